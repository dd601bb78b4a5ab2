#include "core/analysis/solution.h"
#include "core/formats/map_set.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QTemporaryDir>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class MapSetTest : public QObject {
    Q_OBJECT

private slots:
    void everyBuiltInMapButOneIsValidAndLevelsGetLonger()
    {
        for (const MapSource& source : referenceSet()) {
            QCOMPARE(validate(source.load()->draft).isValid(), source.name() != "isolated-exit");
        }
        QCOMPARE(levelSet().size(), 12U);
        std::size_t last = 0;
        for (const MapSource& source : levelSet()) {
            const Report report = validate(source.load()->draft);
            QVERIFY2(report.problems.empty(), qPrintable(source.name()));
            const std::size_t moves = bestRoute(*report.maze).size();
            QVERIFY2(std::exchange(last, moves) < moves, qPrintable(source.name()));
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
        for (const MapSource& source : folderSet(folder.path())) {
            names << source.name();
        }
        QCOMPARE(names, (QStringList{"level1.maze", "level2.txt", "Level3.maze", "level10.maze"}));
        QCOMPARE(nextValidMap({"level2.txt", folder.filePath("level2.txt")})->name(), "level10.maze");
        QVERIFY(!nextValidMap({"level10.maze", folder.filePath("level10.maze")}));
        QCOMPARE(nextValidMap({"five-by-seven"})->name(), "treasure-original");
        QCOMPARE(nextValidMap({"01-first-steps"})->name(), "02-the-fork");
        QVERIFY(!nextValidMap({"untitled"}));
    }
};

MAZEWRIGHT_TEST(MapSetTest)
#include "map_set_test.moc"
