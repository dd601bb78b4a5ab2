#include "core/analysis/routes/solution.h"
#include "core/files/map_set.h"
#include "core/text/words.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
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

    void everyBuiltInMapButOneIsValidAndLevelsGetLonger()
    {
        for (const MapSource& source : referenceSet()) {
            QCOMPARE(validate(source.load()->draft).isValid(), source.name() != "isolated-exit");
        }
        const MapSet hedges = campaignWorlds().front().levels;
        QCOMPARE(hedges.size(), 12U);
        std::size_t last = 0;
        for (const MapSource& source : hedges) {
            const Report report = validate(source.load()->draft);
            QVERIFY2(report.problems.empty(), qPrintable(source.name()));
            const std::size_t moves = bestRoute(*report.maze).size();
            QVERIFY2(std::exchange(last, moves) < moves, qPrintable(source.name()));
        }
    }

    void everyLevelOfTheCampaignCanBeWonAndItsPiecesMatter()
    {
        const MapSet levels = levelSet();
        QCOMPARE(levels.size(), 52U);
        QStringList withTraps;
        std::map<TileKind, int> levelsWith;
        for (std::size_t index = 12; index < levels.size(); ++index) {
            const QString name = levels[index].name();
            const Draft draft = levels[index].load()->draft;
            const Report report = validate(draft);
            const Oracle oracle(draft);
            QCOMPARE(name, QString("%1-%2").arg(index + 1).arg(
                               toQString(draft.header()->value("title")).toLower().replace(' ', '-')));
            QVERIFY2(report.isValid(), qPrintable(name));
            QVERIFY2(oracle.isWinnable(), qPrintable(name));
            QVERIFY2(oracle.stranded().empty(), qPrintable(name));
            QCOMPARE(leastCostOf(*report.maze).toReal(), oracle.cheapest().cost);
            const Draft bare =
                draft.rewritten([](int, auto& cells) { std::ranges::replace_if(cells, isPiece, '.'); });
            QVERIFY2(Oracle(bare).cheapest().cost != oracle.cheapest().cost, qPrintable(name));
            if (report.traps.count > 0) {
                withTraps << name;
            }
            for (const Tile& tile : Tiles) {
                levelsWith[tile.kind] +=
                    tile.isPiece() && tile.number == 0 && report.maze->has(tile.kind) ? 1 : 0;
            }
        }
        QCOMPARE(withTraps, (QStringList{"26-the-terraces", "41-safety-catch"}));
        for (const Tile& tile : Tiles) {
            QVERIFY(!tile.isPiece() || changesBoard(tile.symbol) || levelsWith[tile.kind] >= 4);
        }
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
        QVERIFY(!nextValidMap({"12-nine-courts"}));
        QCOMPARE(nextValidMap({"01-first-steps"})->name(), "02-the-fork");
        QVERIFY(!nextValidMap({"untitled"}));
    }
};

MAZEWRIGHT_TEST(MapSetTest)
#include "map_set_test.moc"
