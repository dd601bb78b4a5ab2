#include "core/edit/edits.h"
#include "core/models/check_list_model.h"
#include "core/models/game_model.h"
#include "core/models/history_model.h"
#include "core/models/insight_model.h"
#include "core/models/latest_job.h"
#include "core/models/map_model.h"
#include "core/models/playback.h"
#include "core/models/problem_list_model.h"
#include "core/models/rules_model.h"
#include "core/models/write_queue.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
#include "tests/support/test_main.h"

#include <QAbstractItemModelTester>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

constexpr Size Large{1000, 1100};

Draft cutOff(const Draft& room)
{
    return painted(room, {{0, 1}, {1, 0}}, symbols::Wall);
}

} // namespace

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void aSmallMapIsValidatedAtOnce()
    {
        MapModel map;
        map.replace(draftOf(FiveBySeven));
        QVERIFY(map.maze());
        Area changed;
        connect(&map, &MapModel::edited, this, [&](Area area) { changed = area; });
        const quint64 revision = map.revision();
        map.edit(draftOf(FiveBySeven));
        QCOMPARE(map.revision(), revision);
        map.edit(draftOf(IsolatedExit));
        QVERIFY(changed == (Area{2, 5, 3, 6}));
        QCOMPARE(codesOf(*map.report()), "unreachable-exit");
    }

    void aLargeMapHasNoReportUntilItsOwnArrives()
    {
        const Draft room = newRoom(Large, false);
        MapModel map;
        map.replace(room);
        QVERIFY(!map.report());
        QTRY_VERIFY(map.maze());

        bool sawStaleMaze = false;
        connect(&map, &MapModel::reportChanged, this, [&] { sawStaleMaze |= map.maze().has_value(); });
        map.edit(cutOff(room));
        QVERIFY(!map.report());
        QVERIFY(!map.maze());
        map.edit(room);

        map.edit(cutOff(room));
        QTRY_VERIFY(map.report());
        QCOMPARE(codesOf(*map.report()), "unreachable-exit");
        QVERIFY(!sawStaleMaze);
    }

    void aJobThatEndedButWasOvertakenIsNotDelivered()
    {
        std::vector<int> delivered;
        LatestJob<int> job([&](int value) { delivered.push_back(value); });
        QSemaphore hasRun;
        job.start([&](const std::stop_token&) {
            hasRun.release();
            return 1;
        });
        hasRun.acquire();
        job.start([](const std::stop_token&) { return 2; });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(delivered, std::vector{2});
    }

    void aCancelledJobDeliversNothing()
    {
        int deliveries = 0;
        LatestJob<int> job([&](int) { ++deliveries; });
        job.start([](const std::stop_token& stop) -> int {
            while (true) {
                throwIfCancelled(stop);
            }
        });
        job.cancel();
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(deliveries, 0);
    }

    void writesKeepTheirOrderAndAllHappen()
    {
        std::vector<int> written;
        std::vector<int> reported;
        WriteQueue queue;
        for (int number = 0; number < 50; ++number) {
            queue.add([&written, number] { return written.emplace_back(number); },
                      [&](int result) { reported.push_back(result); });
        }
        queue.finish();
        QCOMPARE(written.size(), 50U);
        QVERIFY(std::ranges::is_sorted(written));
        QTRY_COMPARE(reported, written);
    }

    void aPlaybackRunsToItsEndAndBeginsAgain()
    {
        Playback playback;
        playback.setPace(1000);
        playback.setPlace(0, 50);
        std::vector<int> places;
        connect(&playback, &Playback::moved, this, [&](int place) { places.push_back(place); });
        playback.play();
        QTRY_VERIFY(!playback.isPlaying());
        QCOMPARE(places, (std::vector{20, 40, 50}));
        playback.play();
        QCOMPARE(playback.position(), 0);
        playback.seek(7);
        QVERIFY(!playback.isPlaying());
        QCOMPARE(places.back(), 7);
    }

    void rulesForTheMapReachEveryModeAndGoWithIt()
    {
        RulesModel rules;
        rules.chooseForCode(notebookRules());
        rules.useOnThisMap(gridworldRules());
        for (const Rulebook& each : {rules.forPlay(), rules.forTraining(), rules.forCode()}) {
            QCOMPARE(each, gridworldRules());
        }
        rules.beginMap(classicRules());
        QCOMPARE(rules.forTraining(), treasureRules());
        QCOMPARE(rules.forCode(), classicRules());

        rules.chooseForTraining(notebookRules());
        rules.chooseForCode(treasureRules());
        rules.beginMap(classicRules());
        QCOMPARE(rules.forTraining(), notebookRules());
        QCOMPARE(rules.forCode(), treasureRules());
    }

    void aSmallMapOvertakesALargeOne()
    {
        MapModel map;
        map.replace(newRoom(Large, false));
        map.replace(draftOf(IsolatedExit));
        QSignalSpy reports(&map, &MapModel::reportChanged);
        QVERIFY(!reports.wait(200));
        QVERIFY(!map.maze());
    }

    void insightAndRepairFollowTheVerdictAndAreNeverStale()
    {
        const Draft room = newRoom({100, 120}, false);
        MapModel map;
        bool sawStaleResults = false;
        const InsightModel insight(map);
        connect(&map, &MapModel::reportChanged, this,
                [&] { sawStaleResults |= insight.insight() || !insight.repair().empty(); });
        map.replace(room);
        QVERIFY(map.maze());
        QVERIFY(!insight.insight());
        QTRY_VERIFY(insight.insight());
        QCOMPARE(insight.insight()->statistics.moves, 218);
        map.edit(cutOff(room));
        QTRY_COMPARE(insight.repair().size(), 1U);
        QVERIFY(!insight.insight());
        map.edit(room);
        QVERIFY(!sawStaleResults);
    }

    void steppingBackRestoresEachEarlierState()
    {
        GameModel game;
        game.setMaze(mazeOf(FiveBySeven));
        std::vector<GameState> states;
        for (const Action action : routeOf("RRRLRDU")) {
            states.push_back(game.state());
            game.play({action});
        }
        for (; !states.empty(); states.pop_back()) {
            game.rewindTo(game.turns().size() - 1);
            QVERIFY(game.state() == states.back());
        }
        QVERIFY(game.turns().empty());
    }

    void followingHintsIsAShortestRoute()
    {
        std::mt19937 random(5);
        GameModel game;
        for (int round = 0; round < 100; ++round) {
            const Draft draft = randomMap(random, 12);
            game.setMaze(validate(draft).maze);
            while (const auto hint = game.takeHint()) {
                game.play({*hint});
            }
            QCOMPARE(game.state().status, game.maze() ? Status::Win : Status::NotOver);
            const auto shortest = static_cast<int>(Oracle(draft).cheapest().cost);
            QCOMPARE(game.state().moves, shortest);
            QCOMPARE(game.leastCost().value_or(0), shortest);
        }
    }

    void theHistoryFollowsTheGame()
    {
        GameModel game;
        HistoryModel history(game);
        const QAbstractItemModelTester tester(&history);
        game.setMaze(mazeOf(FiveBySeven));
        game.play(routeOf("RRRDD"));
        game.rewindTo(game.turns().size() - 1);
        QCOMPARE(columnOf(history, 0), (QStringList{"1", "2", "", "3"}));
        QCOMPARE(columnOf(history, 2), (QStringList{"(2, 3)", "(2, 4)", "(2, 5) is a wall", "(3, 4)"}));
        game.reset();
        QCOMPARE(history.rowCount(), 0);
    }

    void checksAndProblemsFollowTheMap()
    {
        MapModel map;
        CheckListModel checks(map);
        const InsightModel insight(map);
        ProblemListModel problems(insight);
        const QAbstractItemModelTester checksTester(&checks);
        const QAbstractItemModelTester problemsTester(&problems);
        map.edit(draftOf("S?."));
        QCOMPARE(columnOf(checks, 1), (QStringList{"passed", "failed", "passed", "failed", "not run"}));
        QCOMPARE(columnOf(problems, 0).last(2), (QStringList{"There is no exit (E).", "Place the exit"}));
        map.edit(draftOf(QString("../").repeated(200) + QString("./").repeated(110)));
        QCOMPARE(columnOf(problems, 0).last(), "and 13 more problems");
        map.edit(newRoom(Large, false));
        QCOMPARE(columnOf(checks, 1), QStringList(5, "checking…"));
        QCOMPARE(problems.rowCount(), 0);
        QTRY_COMPARE(columnOf(checks, 1), QStringList(5, "passed"));
    }
};

MAZEWRIGHT_TEST(ModelsTest)
#include "models_test.moc"
