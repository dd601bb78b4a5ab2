#include "core/files/map_set.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QTemporaryDir>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class MapSetTest : public QObject {
    Q_OBJECT

private slots:
    void aProgramIsSkippedAndAPhotographCountsOnlyIfItHoldsAMaze()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("solver.py"), "import sys\n\nfor line in sys.stdin:\n    print(line)\n");
        writeFile(folder.filePath("game.PY"), "import sys\nlevel = ['S.#', '#.#', '#.#']\n");
        writeFile(folder.filePath("holiday.jpg"), "\xFF\xD8\xFF");
        writeFile(folder.filePath("__init__.py"), "");
        writeFile(folder.filePath("letter.txt"), "Dear class,\nbring a pencil.\n");
        writeFile(folder.filePath("mazewright-tiles.png"), "");
        QStringList names;
        for (const MapSource& map : folderSet(folder.path()).levels) {
            names << map.name();
        }
        QCOMPARE(names, QStringList({"letter.txt"}));
        FolderScan scan;
        scan.add(folder.path());
        QCOMPARE(scan.skipped.size(), 5);
    }

    void aFolderIsInNaturalOrderAndNextSkipsWhatIsInvalid()
    {
        const QTemporaryDir folder;
        for (const char* name :
             {"level10.maze", "level2.txt", "Level3.maze", ".hidden.maze", "notes.md", "level1.maze"}) {
            writeFile(folder.filePath(name), QByteArray(name) == "Level3.maze" ? "S#E" : "SE");
        }
        QStringList names;
        for (const MapSource& source : folderSet(folder.path()).levels) {
            names << source.name();
        }
        QCOMPARE(names, (QStringList{"level1.maze", "level2.txt", "Level3.maze", "level10.maze"}));
        QCOMPARE(nextValidMap({"level2.txt", folder.filePath("level2.txt")})->name(), "level10.maze");
        QVERIFY(!nextValidMap({"level10.maze", folder.filePath("level10.maze")}));
        QCOMPARE(nextValidMap({"five-by-seven"})->name(), "01-first-steps");
        QVERIFY(!nextValidMap({"03-two-ways-round"}));
        QCOMPARE(nextValidMap({"01-first-steps"})->name(), "02-the-fork");
        QVERIFY(!nextValidMap({"untitled"}));
    }
};

MAZEWRIGHT_TEST(MapSetTest)
#include "map_set_test.moc"
