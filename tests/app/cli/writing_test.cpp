#include "tests/app/program.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QDir>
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
    }

    void noCopyReplacesAnother()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("marks.csv"), "an hour of work\n");
        QCOMPARE(run({"convert", "-", path}, "S.E").status, 0);
        const QByteArray second = contentOf(path);
        VERIFY_CONTAINS(run({"convert", "-", path}, "S..E").err, "is kept as " + path + ".~2~");
        VERIFY_CONTAINS(run({"convert", "-", path}, "S...E").err, "is kept as " + path + ".~3~");
        QCOMPARE(contentOf(path + '~'), "an hour of work\n");
        QCOMPARE(contentOf(path + ".~2~"), second);
    }

    void everyCommandKeepsTextButNotItsOwnExports_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isExport");
        QTest::newRow("generate") << "generate --seed %1 -o" << "solver.py" << false;
        QTest::newRow("grow") << "grow - --seed %1 -o" << "a.json" << false;
        QTest::newRow("png") << "generate --seed %1 -o" << "a.png" << true;
        QTest::newRow("svg") << "generate --seed %1 -o" << "a.svg" << true;
        QTest::newRow("page") << "generate --seed %1 -o" << "a.html" << true;
        QTest::newRow("book") << "book builtin:five-by-seven --title %1 -o" << "a.pdf" << true;
        QTest::newRow("worksheet") << "worksheet builtin:five-by-seven --title %1 -o" << "a.pdf" << true;
        QTest::newRow("class-set") << "class-set --count 1 --seed %1 -o" << "a.pdf" << true;
        QTest::newRow("train") << "train builtin:five-by-seven --seed %1 --values" << "a.json" << true;
    }

    void everyCommandKeepsTextButNotItsOwnExports()
    {
        QFETCH(QString, command);
        QFETCH(QString, name);
        QFETCH(bool, isExport);
        const QTemporaryDir folder;
        const QByteArray work = "<!DOCTYPE html>\n<p>An hour of work\n";
        const QString path = writeFile(folder.filePath(name), work);
        const auto write = [&](int variant, const QStringList& more) {
            const QStringList words = command.arg(variant).split(' ') << path << more;
            return run(words, "S......\n" + QByteArray(".......\n").repeated(5) + "......E\n").status;
        };
        QCOMPARE(write(1, {}), 0);
        QCOMPARE(contentOf(path + '~'), work);
        const QByteArray first = contentOf(path);
        QCOMPARE(write(2, {}), 0);
        QVERIFY(contentOf(path) != first);
        QCOMPARE(QFileInfo::exists(path + ".~2~"), !isExport);

        writeFile(path, work);
        const QStringList files = QDir(folder.path()).entryList(QDir::Files);
        QCOMPARE(write(3, {"--force"}), 0);
        QVERIFY(contentOf(path) != work);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), files);
    }

    void aPictureThatIsAlsoTheInputIsKept()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("scan.png");
        QCOMPARE(run({"convert", "builtin:five-by-seven", path}).status, 0);
        const QByteArray original = contentOf(path);
        QCOMPARE(run({"convert", folder.filePath("./scan.png"), path, "--solution"}).status, 0);
        QCOMPARE(contentOf(path + '~'), original);
    }

    void aFileThatCannotBeKeptIsLeftAlone()
    {
        const QTemporaryDir folder;
        const QString longestName = QString(251, 'a') + ".txt";
        const QString path = writeFile(folder.filePath(longestName), "an hour of work\n");
        const Outcome outcome = run({"convert", "-", path}, "S.E");
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, "was left alone");
        QCOMPARE(contentOf(path), "an hour of work\n");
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
