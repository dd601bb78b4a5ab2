#include "core/generate/generator.h"
#include "core/store/personal_bests.h"
#include "core/store/progress.h"
#include "core/store/saved_games.h"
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

class PersonalBestsTest : public QObject {
    Q_OBJECT

private slots:

    void bestsAreKeptByMapAndRulesAndSharedBetweenWindows()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new");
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
        writeFile(
            folder.filePath("bests.json"),
            "{\"version\":1,\"maps\":{\"663206221a9698d0c38057acfb3b61cf14230ef4f3d6a45b2eeb7c6d657b394f\":"
            "{\"notebook\":{\"moves\":1,\"milliseconds\":250,\"total_hundredths\":75}}}}");
        QVERIFY(PersonalBests(folder.path()).find(fingerprintOf(draftOf("SE")), *findRulebook("notebook")) ==
                (Score{1, 250ms, 75}));
    }

    void starsOnlyGrowAndAreSharedBetweenWindows()
    {
        const QTemporaryDir folder;
        Progress one(folder.path());
        Progress other(folder.path());
        QCOMPARE(other.starsOf("a", 8), 0);
        QCOMPARE(one.addStars("a", 2), "");
        QCOMPARE(other.addStars("b", 3), "");
        QCOMPARE(other.addStars("a", 1), "");
        QCOMPARE(one.bests().add("c", classicRules(), {10, 1s}, 2), "");
        const Progress later(folder.path());
        QCOMPARE(later.starsOf("a", 8), 2);
        QCOMPARE(later.starsOf("b", 8), 3);
        QCOMPARE(later.starsOf("c", 8), 2);
        QVERIFY(!later.bests().find("c", classicRules()));
    }

    void versionOneOfProgressAndSavedGamesIsRead()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("progress.json"), "{\"version\":1,\"stars\":{\"a\":2}}");
        writeFile(folder.filePath("games.json"),
                  "{\"version\":1,\"last\":{\"map\":\"m\",\"route\":\"RD\",\"stepped_back\":true,\"recipe\":{"
                  "\"kind\":\"ice\",\"rows\":7,\"cols\":9,\"seed\":\"18446744073709551615\"}},"
                  "\"campaign\":{\"map\":\"m\",\"recipe\":{\"kind\":\"ice\",\"rows\":7000,\"cols\":9}}}");
        QCOMPARE(Progress(folder.path()).starsOf("a", 1), 2);
        const SavedGames games(folder.path());
        QVERIFY(games.last() == (SavedGame{.map = "m",
                                           .recipe = Recipe{*findMazeKind("ice"), {7, 9}, ~0ULL},
                                           .route = routeOf("RD")}));
        QVERIFY(!games.lastOfCampaign());
    }

    void aDamagedFileIsSetAsideAndALaterOneLeftAlone()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("bests.json");
        for (const char* damage :
             {"{\"version\":1,\"ma", "{\"version\":1,\"maps\":{\"a\":{\"classic\":7}}}"}) {
            writeFile(path, damage);
            const QString message = PersonalBests(folder.path()).add("a", classicRules(), {3, 100ms});
            QCOMPARE(contentOf(message.section(' ', -1).chopped(1)), damage);
            QVERIFY(PersonalBests(folder.path()).find("a", classicRules()));
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 3);

        writeFile(path, "{\"version\":2}");
        QVERIFY(PersonalBests(folder.path()).add("a", classicRules(), {3, 100ms}).contains("later version"));
        QCOMPARE(contentOf(path), "{\"version\":2}");
    }
};

MAZEWRIGHT_TEST(PersonalBestsTest)
#include "personal_bests_test.moc"
