#include "core/runner/program_run.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class ProgramRunTest : public QObject {
    Q_OBJECT

private slots:
    void onlyALibraryMayTakeLongerThanAMove_data()
    {
        QTest::addColumn<QString>("moduleFile");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("library") << "libraries/slow.py" << "win";
        QTest::newRow("the program's own") << "slow.py" << "timeout";
    }

    void onlyALibraryMayTakeLongerThanAMove()
    {
        QFETCH(QString, moduleFile);
        QFETCH(QString, outcome);
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("libraries");
        writeFile(folder.filePath(moduleFile), "import time\ntime.sleep(2.5)\n");
        const auto launch = Launch::ofSource(
            "from fox import *\nimport sys\nsys.path.append('libraries')\nright()\nimport slow\nright()",
            folder.filePath("main.py"));
        QVERIFY(launch);
        ProgramRun run(*launch, mazeOf("S.E"), {.moveSeconds = 1.5, .firstMoveFactor = 20},
                       ProgramRun::Errors::Collect);
        QVERIFY(QSignalSpy(&run, &ProgramRun::finished).wait(60'000));
        QCOMPARE(run.referee().outcomeName(), outcome);
    }

    void aLimitOnTheWholeRunEndsAProgramThatKeepsMoving()
    {
        const Launch launch{{"sh", "-c", "while read line; do sleep 0.2; echo U; done"}};
        ProgramRun run(launch, mazeOf("S.E"), {.maxTurns = 1000, .secondsInAll = 1},
                       ProgramRun::Errors::Collect);
        QVERIFY(QSignalSpy(&run, &ProgramRun::finished).wait(60'000));
        QCOMPARE(run.referee().outcomeName(), "timeout");
        QVERIFY(run.isOverdue());
    }
};

MAZEWRIGHT_TEST(ProgramRunTest)
#include "program_run_test.moc"
