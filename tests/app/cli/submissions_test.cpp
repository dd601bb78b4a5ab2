#include "core/runner/sandbox.h"
#include "tests/app/program.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#include <fstream>

using namespace mazewright;
using namespace mazewright::test;

namespace {

const QByteArray TwoStepsRight = "from fox import *\nright()\nright()\n";

/// A teacher's folder, with the submissions in a folder of their own. The map is "S.E".
class TeachersFolder {
public:
    TeachersFolder() { QDir(m_folder.path()).mkdir("handed-in"); }

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString handIn(const QString& name, const QByteArray& source) const
    {
        return writeFile(path("handed-in/" + name), source);
    }
    QString addTool(const QString& name, const QByteArray& script) const
    {
        QFile::setPermissions(writeFile(path(name), script), QFile::ReadOwner | QFile::ExeOwner);
        return path(name);
    }

    /// It is run from the teacher's folder.
    Outcome mark(const QString& options, const QStringList& command = {"python3", "{}"}) const
    {
        const QString before = QDir::currentPath();
        const auto goBack = qScopeGuard([&] { QDir::setCurrent(before); });
        QDir::setCurrent(m_folder.path());
        return run(QProcess::splitCommand("run - --each handed-in " + options + " --") + command, "S.E\n");
    }

private:
    /// Not in /tmp, where the sandbox would hide everything anyway.
    QTemporaryDir m_folder{QCoreApplication::applicationDirPath() + "/class-XXXXXX"};
};

QString outcomesOf(const Outcome& outcome)
{
    QStringList names;
    for (int line = 0; line < outcome.out.count('\n'); ++line) {
        names << outcome.json(line)["outcome"].toString();
    }
    return names.join(' ');
}

bool isRefusal(const Outcome& outcome)
{
    return outcome.status == 2 && outcome.out.isEmpty() && outcome.err.contains("--unconfined");
}

} // namespace

/// Some machines forbid namespaces. There the right result is a refusal, and the rest of a test does not
/// apply.
#define EXPECT_REFUSAL_WITHOUT_A_SANDBOX(outcome)                                                            \
    do {                                                                                                     \
        if (!Sandbox::whyUnavailable().isEmpty()) {                                                          \
            QVERIFY(isRefusal(outcome));                                                                     \
            return;                                                                                          \
        }                                                                                                    \
    } while (false)

class SubmissionsTest : public QObject {
    Q_OBJECT

private slots:
    void aClassIsMarkedInOneTable_data()
    {
        QTest::addColumn<QString>("option");
        QTest::newRow("confined") << "";
        QTest::newRow("unconfined") << "--unconfined";
    }

    void aClassIsMarkedInOneTable()
    {
        QFETCH(QString, option);
        const TeachersFolder teacher;
        teacher.handIn("a.py", "from fox import *\nright(\n");
        teacher.handIn("b, {}.py", "import random\nrandom.random()\n" + TwoStepsRight);
        teacher.handIn("fox.py", TwoStepsRight);
        teacher.handIn("random.py", "from fox import *\nleft()\n");
        teacher.handIn(".hidden", TwoStepsRight);
        QDir(teacher.path("handed-in")).mkdir("more");
        const std::string latin1Name = teacher.path("handed-in").toStdString() + "/jos\xE9.py";
        std::ofstream(latin1Name) << TwoStepsRight.constData();
        const Outcome outcome = teacher.mark("--csv --rules treasure " + option);
        std::remove(latin1Name.c_str());
        if (option.isEmpty()) {
            EXPECT_REFUSAL_WITHOUT_A_SANDBOX(outcome);
        }
        const QStringList rows = QString(outcome.out).remove("handed-in/").trimmed().split('\n');
        QCOMPARE(rows.size(), 6);
        QCOMPARE(rows[0],
                 "file,program,episode,outcome,moves,turns,shortest,total,seed,route,message,marked");
        VERIFY_CONTAINS(rows[1], ",a.py,,exited,0,0,2,0.00,,,");
        VERIFY_CONTAINS(rows[2], ",\"b, {}.py\",,win,2,2,2,0.96,,RR,");
        VERIFY_CONTAINS(rows[3], ",fox.py,,exited,");
        VERIFY_CONTAINS(rows[4], ",jos\\xE9.py,,win,");
        VERIFY_CONTAINS(rows[5], ",random.py,,exited,0,1,");
        QCOMPARE(outcome.err.count("another name"), 1);
        QCOMPARE(outcome.status, 1);
    }

    void aProgramWritesOnlyInItsOwnFolderAndSeesNoOther()
    {
        const TeachersFolder teacher;
        const QString marks = writeFile(teacher.path("marks.csv"), "the marks\n");
        const QString classmate = teacher.handIn("b.py", "import os\nprint(os.listdir())\n" + TwoStepsRight);
        const QString linked = writeFile(teacher.path("late.py"), TwoStepsRight);
        QFile::link(linked, teacher.path("handed-in/c.py"));
        const QString careless = "import os\n"
                                 "for path in '%1', '%2', '%3', 'notes.txt':\n"
                                 "    try:\n"
                                 "        print(len(open(path).read()), end=' ')\n"
                                 "    except OSError:\n"
                                 "        print('unseen', end=' ')\n"
                                 "    try:\n"
                                 "        open(path, 'w').close()\n"
                                 "    except OSError:\n"
                                 "        pass\n"
                                 "print(sorted(os.listdir()))\n";
        teacher.handIn("a.py", careless.arg(marks, classmate, linked).toUtf8() + TwoStepsRight);
        const Outcome outcome = teacher.mark("--json");
        EXPECT_REFUSAL_WITHOUT_A_SANDBOX(outcome);
        QCOMPARE(outcomesOf(outcome), "win win win");
        // The teacher's files can be read, unless the build itself is in the folder that the sandbox hides.
        const QString marksRead = marks.startsWith("/tmp/") ? "unseen" : "10";
        QCOMPARE(outcome.err,
                 marksRead + " unseen unseen unseen ['a.py', 'notes.txt']\n['b.py']\nWon 3 of 3 games\n");
        QCOMPARE(contentOf(marks), "the marks\n");
        QCOMPARE(contentOf(linked), TwoStepsRight);
        QCOMPARE(QDir(teacher.path("handed-in")).entryList(QDir::Files),
                 QStringList({"a.py", "b.py", "c.py"}));
    }

    void aProgramHasNoNetwork()
    {
        QProcess listener;
        listener.start("python3", {"-u", "-c",
                                   "import socket\nserver = socket.create_server(('127.0.0.1', 0))\n"
                                   "print(server.getsockname()[1])\ninput()"});
        const auto endListener = qScopeGuard([&] {
            listener.write("\n");
            listener.waitForFinished();
        });
        while (!listener.canReadLine()) {
            QVERIFY(listener.waitForReadyRead());
        }
        const TeachersFolder teacher;
        teacher.handIn("a.py", "import socket\nsocket.create_connection(('127.0.0.1', " +
                                   listener.readLine().trimmed() + "))\n" + TwoStepsRight);
        QCOMPARE(outcomesOf(teacher.mark("--json --unconfined")), "win");
        const Outcome outcome = teacher.mark("--json");
        EXPECT_REFUSAL_WITHOUT_A_SANDBOX(outcome);
        QCOMPARE(outcomesOf(outcome), "exited");
        VERIFY_CONTAINS(outcome.err, "ConnectionRefusedError");
    }

    void aProgramCannotEmptyTheTeachersLogOrSteerTheTerminal()
    {
        const TeachersFolder teacher;
        teacher.handIn("a.py",
                       "print('\\x1b[2J', file=open('/dev/stderr', 'w'), flush=True)\n" + TwoStepsRight);
        const QString log = writeFile(teacher.path("log.txt"), "last week\n");
        QProcess marking;
        marking.setStandardErrorFile(log, QIODevice::Append);
        marking.start(MAZEWRIGHT_PROGRAM, {"run", "builtin:five-by-seven", "--unconfined", "--each",
                                           teacher.path("handed-in"), "--", "python3", "{}"});
        QVERIFY(marking.waitForFinished());
        QCOMPARE(contentOf(log), "last week\n<U+001B>[2J\n");
    }

    void theTeachersOwnFilesAreStillFound()
    {
        const TeachersFolder teacher;
        teacher.handIn("a.py", "import shared\n" + TwoStepsRight);
        teacher.addTool("wrapper", "#!/bin/sh\ncat \"$1\" >&2\nexec python3 \"$2\"\n");
        writeFile(teacher.path("settings.txt"), "settings\n");
        const QTemporaryDir modules;
        writeFile(modules.filePath("shared.py"), "print('shared')\n");
        qputenv("PYTHONPATH", modules.path().toUtf8());
        const Outcome outcome = teacher.mark("--json", {"./wrapper", "settings.txt", "{}"});
        qunsetenv("PYTHONPATH");
        EXPECT_REFUSAL_WITHOUT_A_SANDBOX(outcome);
        QCOMPARE(outcome.err, "settings\nshared\nWon 1 of 1 game\n");
    }

    void whatCannotBeStartedIsNamed()
    {
        const TeachersFolder teacher;
        teacher.handIn("a.py", TwoStepsRight);
        teacher.addTool("handed-in/b.py", "#!/usr/bin/env python3\n" + TwoStepsRight);
        const Outcome outcome = teacher.mark("--json", {"{}"});
        EXPECT_REFUSAL_WITHOUT_A_SANDBOX(outcome);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcomesOf(outcome), "win");
        VERIFY_CONTAINS(outcome.err, "“handed-in/a.py” cannot be started");

        const Outcome misspelt = teacher.mark("--json", {"pyhton3", "{}"});
        QCOMPARE(misspelt.status, 2);
        QCOMPARE(misspelt.err.count("“pyhton3” cannot be started"), 1);
    }

    void withoutConfinementNothingRuns()
    {
        const TeachersFolder teacher;
        teacher.handIn("a.sh", "echo R; echo R\n");
        const QByteArray searchPath = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", searchPath); });
        qputenv("PATH", teacher.path("").toUtf8());

        const Outcome missing = teacher.mark("--csv", {"/bin/sh", "{}"});
        QVERIFY(isRefusal(missing));
        VERIFY_CONTAINS(missing.err, "not installed");

        teacher.addTool("bwrap",
                        "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2\nexit 1\n");
        const Outcome forbidden = teacher.mark("--csv", {"/bin/sh", "{}"});
        QVERIFY(isRefusal(forbidden));
        VERIFY_CONTAINS(forbidden.err, "No permissions to create new namespace");
        QCOMPARE(outcomesOf(teacher.mark("--json --unconfined", {"/bin/sh", "{}"})), "win");
    }
};

MAZEWRIGHT_TEST(SubmissionsTest)
#include "submissions_test.moc"
