#include "core/files/map_file.h"
#include "tests/support/full_disk.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include <sys/stat.h>

using namespace mazewright;
using namespace mazewright::test;

namespace {

QByteArray utf16(QStringEncoder::Encoding encoding, const QString& text)
{
    return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text);
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void acceptsTheUsualForms_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("mayOverwrite");
        QTest::addColumn<int>("notes");
        QTest::newRow("native") << QByteArray("S.#\n..é\n#.E\n") << true << 0;
        QTest::newRow("no final newline") << QByteArray("S.#\n..é\n#.E") << true << 0;
        QTest::newRow("mixed line ends") << QByteArray("S.#\r\n..é\r#.E\n") << true << 0;
        QTest::newRow("BOM") << QByteArray("\xEF\xBB\xBFS.#\r\n..é\r\n#.E\r\n") << true << 0;
        QTest::newRow("blank lines") << QByteArray("\n \t\nS.#\n..é\n#.E\n\n  ") << true << 1;
        QTest::newRow("trailing blanks") << QByteArray("S.# \n..é\t \n#.E  ") << true << 1;
        QTest::newRow("UTF-16 LE") << utf16(QStringEncoder::Utf16LE, "S.#\r\n..é\r\n#.E\r\n") << false << 1;
        QTest::newRow("UTF-16 BE") << utf16(QStringEncoder::Utf16BE, "S.#\n..é\n#.E") << false << 1;
    }

    void acceptsTheUsualForms()
    {
        QFETCH(QByteArray, bytes);
        const auto map = readMap(bytes);
        QVERIFY(map);
        QCOMPARE(map->draft, draftOf("S.#/..é/#.E"));
        QTEST(map->mayOverwrite, "mayOverwrite");
        QTEST(static_cast<int>(map->notes.size()), "notes");
    }

    void knowsWhereEachCellStood()
    {
        const auto map = readMap("\n\nS.\n\n.E\n");
        QCOMPARE(map->draft, draftOf("S.//.E"));
        QCOMPARE(map->placeOf(at(3, 2)).line, 5);
        QCOMPARE(map->placeOf(at(3, 2)).column, 2);
    }

    void exactReadingAssumesNothing()
    {
        QCOMPARE(readMap("\nS. \n.E\n\n", {.reading = Reading::Exact})->draft.toText(), "\nS. \n.E\n\n");
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("cause");
        QTest::newRow("binary") << QByteArray("S\0E", 3) << "unreadable" << "binary";
        QTest::newRow("Moving AI") << QByteArray("type octile\nheight 3\nwidth 2\nmap\n..\n.@\n")
                                   << "unreadable" << "cut short: its header says 3 rows, but it has 2";
        QTest::newRow("bracket") << QByteArray("# a maze\n[[1, 0],\n [1, 1],\n") << "unreadable"
                                 << "cut short: the bracket on line 2";
        QTest::newRow("wide") << "S\n" + QByteArray(5001, '.') << "too-large"
                              << "line 2 has more than the limit of 5,000";
        QTest::newRow("tall") << QByteArray("#\n").repeated(5001) << "too-large" << "5,000 rows";
    }

    void refusesWithTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const auto map = readMap(bytes);
        QVERIFY(!map);
        QTEST(map.error().codeName(), "code");
        QVERIFY2(map.error().cause.contains(cause), qPrintable(map.error().cause));
    }

    void takesMapsAtTheLimit()
    {
        QCOMPARE(readMap(QByteArray("é").repeated(5000) + "  \n")->draft.extent().cols, 5000);
        QCOMPARE(readMap("\n" + QByteArray("#\n").repeated(5000) + "\n")->draft.extent().rows, 5000);
    }

    void neverHangsOnWhatIsNoFile()
    {
        const QTemporaryDir folder;
        QCOMPARE(mkfifo(qPrintable(folder.filePath("pipe")), 0600), 0);
        const auto causeFor = [](const QString& source) { return MapSource(source).load().error().cause; };
        QVERIFY(causeFor(folder.filePath("pipe")).startsWith("nothing arrived"));
        QVERIFY(causeFor("/dev/zero").contains("64 MiB"));
        QVERIFY(causeFor(folder.path()).contains("folder"));
        QCOMPARE(MapSource(folder.filePath("missing")).load().error().codeName(), "unreadable");
        QVERIFY(causeFor("builtin:nothing").contains("no such built-in map"));
    }

    void anInvalidDraftSavesAndReopensAsItIs()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("лабиринт 迷路.maze");
        const Draft draft = draftOf("SS🙂// #x/.");
        QVERIFY(!writeAtomically(path, draft.toText()));
        QCOMPARE(MapSource(path).load()->draft, draft);
    }

    void aFailedWriteLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("a.maze"), "SE\n");
        const bool failed = [&] {
            const FullDisk full;
            return writeAtomically(path, "S......E\n").has_value();
        }();
        QVERIFY(failed);
        QCOMPARE(contentOf(path), "SE\n");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.maze"});
    }
};

MAZEWRIGHT_TEST(FilesTest)
#include "files_test.moc"
