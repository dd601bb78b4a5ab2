#include "core/analysis/solution.h"
#include "core/formats/map_set.h"
#include "core/store/personal_bests.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

using namespace std::chrono_literals;

} // namespace

class ProgressTest : public QObject {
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
            const std::size_t moves = shortestRoute(*report.maze).size();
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

    void bestsAreKeptByMapAndRulesAndSharedBetweenWindows()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new/bests.json");
        const QString map = fingerprintOf(draftOf("SE"));
        PersonalBests one(path);
        PersonalBests other(path);
        QVERIFY(!other.find(map, treasureRules()));
        QCOMPARE(one.add(map, treasureRules(), {9, 500ms, -20}), "");
        QCOMPARE(other.add(map, treasureRules(), {7, 900ms, -75}), "");
        QCOMPARE(one.add(map, classicRules(), {3, 100ms}), "");
        QVERIFY(PersonalBests(path).find(map, treasureRules()) == (Score{7, 500ms, -20}));
        QVERIFY(one.find(map, classicRules()) == (Score{3, 100ms}));
        QVERIFY(!one.find(fingerprintOf(draftOf("ES")), classicRules()));
    }

    void aVersionOneFileIsRead()
    {
        const QTemporaryDir folder;
        // The key is what sha256sum gives for the map's file.
        const QString path = writeFile(
            folder.filePath("bests.json"),
            "{\"version\":1,\"maps\":{\"663206221a9698d0c38057acfb3b61cf14230ef4f3d6a45b2eeb7c6d657b394f\":"
            "{\"notebook\":{\"moves\":1,\"milliseconds\":250,\"total_hundredths\":75}}}}");
        QVERIFY(PersonalBests(path).find(fingerprintOf(draftOf("SE")), *findRulebook("notebook")) ==
                (Score{1, 250ms, 75}));
    }

    void aDamagedFileIsSetAsideAndALaterOneLeftAlone()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("bests.json");
        for (const char* damage :
             {"{\"version\":1,\"ma", "{\"version\":1,\"maps\":{\"a\":{\"classic\":7}}}"}) {
            writeFile(path, damage);
            const QString message = PersonalBests(path).add("a", classicRules(), {3, 100ms});
            QCOMPARE(contentOf(message.section(' ', -1).chopped(1)), damage);
            QVERIFY(PersonalBests(path).find("a", classicRules()));
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 3);

        writeFile(path, "{\"version\":2}");
        QVERIFY(PersonalBests(path).add("a", classicRules(), {3, 100ms}).contains("later version"));
        QCOMPARE(contentOf(path), "{\"version\":2}");
    }
};

MAZEWRIGHT_TEST(ProgressTest)
#include "personal_bests_test.moc"
