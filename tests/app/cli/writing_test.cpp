#include "tests/app/program.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <sys/stat.h>

using namespace mazewright::test;

class WritingTest : public QObject {
    Q_OBJECT

private slots:
    void aMapThatIsReplacedIsKept()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("mine.txt"), "My maze\nS..x.E\n");
        VERIFY_CONTAINS(run({"convert", "-", path}, "S.E").err, "is kept as " + path + '~');
        QCOMPARE(run({"convert", "-", path}, "S.E").err, "");
        QCOMPARE(contentOf(path + '~'), "My maze\nS..x.E\n");

        const QString matrix = writeFile(folder.filePath("made.csv"), "1,1\n0,1\n");
        QCOMPARE(run({"convert", "-", matrix}, "S.E").status, 0);
        QVERIFY(!QFileInfo::exists(matrix + '~'));
    }

    void textIsNeverWrittenUnderAPicturesName()
    {
        const QTemporaryDir folder;
        const Outcome refusal = run({"generate", "-o", folder.filePath("a.BMP")});
        QCOMPARE(refusal.status, 2);
        VERIFY_CONTAINS(refusal.err, ".png, .svg, .pdf");
        QCOMPARE(run({"generate", "-o", folder.filePath("a.dat")}).status, 0);
        QVERIFY(contentOf(folder.filePath("a.dat")).startsWith("S"));
    }

    void aPictureGivesBackItsLevel()
    {
        const QTemporaryDir folder;
        const QByteArray level = "mazewright level 1\ntitle: 迷路  two\n\naS~AE\n";
        QCOMPARE(run({"convert", "-", folder.filePath("a.png"), "--solution"}, level).status, 0);
        QCOMPARE(run({"convert", folder.filePath("a.png"), "-"}).out, QString::fromUtf8(level));
    }

    void aPipeIsWrittenInto()
    {
        const QTemporaryDir folder;
        const QString pipe = folder.filePath("pipe.maze");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        QProcess reader;
        reader.start("cat", {pipe});
        QCOMPARE(run({"convert", "-", pipe}, "S.E").status, 0);
        QVERIFY(reader.waitForFinished());
        QCOMPARE(reader.readAll(), "S.E\n");
        QVERIFY(!QFileInfo(pipe).isFile());
        QCOMPARE(run("convert - /dev/stdout", "S.E").out, "S.E\n");
    }

    void aRouteMayComeOnStandardInput()
    {
        QCOMPARE(run("play builtin:five-by-seven --json --moves -", QByteArray("RL\r\n").repeated(500))
                     .json()["moves"],
                 1000);
        VERIFY_CONTAINS(run("play - --moves -", "S.E").err, "not both");
    }

    void runStopsWhenItsReaderHasGone()
    {
        const QTemporaryDir folder;
        const QString log = folder.filePath("started");
        QProcess process;
        QProcess head;
        process.setStandardOutputProcess(&head);
        process.start(MAZEWRIGHT_PROGRAM,
                      QStringList{"run"} + QStringList(100, "builtin:five-by-seven") +
                          QStringList{"--", "sh", "-c", "echo >> \"$0\"; sleep 0.1", log});
        head.start("head", {"-2"});
        QVERIFY(process.waitForFinished());
        QVERIFY(head.waitForFinished());
        QCOMPARE_LT(contentOf(log).size(), 50);
    }
};

MAZEWRIGHT_TEST(WritingTest)
#include "writing_test.moc"
