#include "tests/app/window_driver.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>

#include <csignal>

using namespace mazewright;
using namespace mazewright::test;

namespace {

void runProgram(WindowDriver& app, const QString& command)
{
    app.find<QLineEdit>("command").setText(command);
    app.click("start-program");
}

} // namespace

class CommandTest : public QObject {
    Q_OBJECT

private slots:
    void aProgramPlaysOnTheBoard()
    {
        WindowDriver app;
        app.keys("Ctrl+4 Ctrl+U");
        runProgram(app, "python3 \"" MAZEWRIGHT_SOURCE "/docs/examples/solver.py"
                        "\"");
        QCOMPARE(app.workspace.mode(), Mode::Code);
        QTRY_VERIFY_WITH_TIMEOUT(app.message().contains("a perfect route"), 30'000);
        QCOMPARE(app.find<QPlainTextEdit>("program-output").toPlainText(), "12 cells lead to the exit\n");
        QCOMPARE(app.state(), "Won in 8 moves");
        QVERIFY(!app.action("stop-program").isEnabled());
        runProgram(app, "no-such-program");
        QTRY_VERIFY(app.message().contains("cannot be started"));
        runProgram(app, "yes <b>");
        QTRY_VERIFY(app.message().startsWith("Reply 1 was “<b>”"));
    }

    void theCommandIsOutOfSightUntilItIsAskedFor()
    {
        WindowDriver app;
        app.keys("Ctrl+4");
        const QLineEdit& command = app.find<QLineEdit>("command");
        QVERIFY(!command.isVisible());
        app.keys("Ctrl+U");
        QVERIFY(command.hasFocus());
        app.keys("Return");
        QCOMPARE(app.message(), "Type a command, or choose a file.");
        app.click("to-editor");
        QVERIFY(app.find<QPlainTextEdit>("code-editor").hasFocus());
    }

    void aTildeIsTheHomeFolder()
    {
        WindowDriver app;
        app.keys("Ctrl+4 Ctrl+U");
        runProgram(app, "sh -c \"echo $0 $1 >&2\" ~/a b~");
        QTRY_COMPARE(app.find<QPlainTextEdit>("program-output").toPlainText(), QDir::homePath() + "/a b~\n");
    }

    void leavingEndsAProgramThatFloodsItsErrors()
    {
        WindowDriver app;
        app.keys("Ctrl+4 Ctrl+U");
        runProgram(app, "sh -c \"exec yes $$ >&2\"");
        const QPlainTextEdit& errors = app.find<QPlainTextEdit>("program-output");
        QTRY_VERIFY(errors.blockCount() > 10);
        const int process = errors.toPlainText().section('\n', 2, 2).toInt();
        QCOMPARE_GT(process, 1);
        QCOMPARE(kill(process, 0), 0);
        app.keys("Ctrl+1");
        QVERIFY(kill(process, 0) != 0);
    }
};

MAZEWRIGHT_TEST(CommandTest)
#include "command_test.moc"
