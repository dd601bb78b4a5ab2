#include "app/cli/commands.h"
#include "app/window/main_window.h"
#include "core/platform/child_process.h"
#include "core/platform/console.h"
#include "core/platform/file_names.h"
#include "core/platform/termination.h"
#include "core/store/recovery_slot.h"
#include "core/text/plurals.h"

#include <QApplication>
#include <QCoreApplication>
#include <QGuiApplication>
#include <QLoggingCategory>
#include <QRandomGenerator>
#include <QSettings>

namespace {

using namespace mazewright;

cli::ExitStatus runCommand(int argc, char** argv, const QStringList& arguments)
{
    platform::keepFreedMemory();
    std::unique_ptr<QCoreApplication> application;
    if (cli::mayDraw(arguments)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");                   // a desktop's theme would ask for its display
        QLoggingCategory::setFilterRules("*.warning=false"); // such as that there is no desktop session
        application = std::make_unique<QGuiApplication>(argc, argv);
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    installEnglishPlurals();
    QTextStream out(stdout);
    QTextStream err(stderr);
    if (cli::wantsWindow(arguments)) {
        err << QCoreApplication::translate("main",
                                           "mazewright: there is no display for the window. The commands "
                                           "need none: try “mazewright --help”.\n");
        return cli::ExitStatus::Trouble;
    }
    const bool isTerminal = platform::isOutputATerminal();
    const bool hasColour = isTerminal && qEnvironmentVariableIsEmpty("NO_COLOR");
    const cli::ExitStatus status =
        cli::run(arguments, {out, err, hasColour, isTerminal, platform::isErrorOutputATerminal()});
    out.flush();
    if (out.status() != QTextStream::Ok) {
        err << QCoreApplication::translate(
            "main", "mazewright: the result could not be written to standard output.\n");
        return cli::ExitStatus::Trouble;
    }
    return status;
}

int runWindow(int argc, char** argv, const QStringList& arguments)
{
    const QApplication application(argc, argv);
    installEnglishPlurals();
    QApplication::setDesktopFileName("org.mazewright.Mazewright");
    QApplication::setStyle("Fusion"); // the one style that takes every theme's colours
    ChildProcess::endWithThisProcess();
    QSettings settings(QSettings::IniFormat, QSettings::UserScope, "mazewright", "mazewright");
    Workspace workspace(defaultDataFolder(), steadyClock, QRandomGenerator::global()->generate64());
    MainWindow window(workspace, settings, RecoverySlot::defaultFolder());
    const platform::Termination termination;
    QObject::connect(&termination, &platform::Termination::ending, &window, &MainWindow::keepWork);
    window.show();
    if (arguments.isEmpty()) {
        window.reopenLastGame();
    } else {
        window.open(MapSource(arguments.front()));
    }
    window.offerRecovery();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("mazewright");
    QCoreApplication::setApplicationVersion(MAZEWRIGHT_VERSION);
    QStringList arguments;
    std::transform(argv + 1, argv + argc, std::back_inserter(arguments),
                   [](const char* text) { return platform::decodedName(text); });
    arguments = cli::withoutSessionOptions(arguments);
    if (cli::wantsWindow(arguments) && platform::hasDisplay()) {
        return runWindow(argc, argv, arguments);
    }
    return static_cast<int>(runCommand(argc, argv, arguments));
}
