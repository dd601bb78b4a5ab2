#include "tests/app/program.h"

#include <QProcess>
#include <QTest>

namespace mazewright::test {

Outcome run(const QStringList& arguments, const QByteArray& input)
{
    // A search that runs into its limit takes over a minute under the sanitizers.
    constexpr int PatienceMs = 300'000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    // A sanitizer's usual exit status, 1, is also one of the program's own.
    for (const char* name : {"ASAN_OPTIONS", "UBSAN_OPTIONS"}) {
        environment.insert(name, "abort_on_error=1");
    }
    // The C library never frees its copy of this path.
    if (environment.contains("LOCPATH")) {
        environment.insert("LSAN_OPTIONS", "detect_leaks=0");
    }
    QProcess program;
    program.setProcessEnvironment(environment);
    program.start(MAZEWRIGHT_PROGRAM, arguments);
    program.write(input);
    program.closeWriteChannel();
    const bool hasFinished = program.waitForFinished(PatienceMs);
    Outcome outcome{program.exitCode(), program.readAllStandardOutput(), program.readAllStandardError()};
    if (!hasFinished || program.exitStatus() != QProcess::NormalExit) {
        const QString message =
            "mazewright " + arguments.join(' ') + ": " + program.errorString() + '\n' + outcome.err;
        QTest::qFail(qPrintable(message), __FILE__, __LINE__);
    }
    return outcome;
}

Outcome run(const QString& arguments, const QByteArray& input)
{
    return run(QProcess::splitCommand(arguments), input);
}

QJsonDocument json(QByteArray text)
{
    return QJsonDocument::fromJson(text.replace('\'', '"'));
}

} // namespace mazewright::test
