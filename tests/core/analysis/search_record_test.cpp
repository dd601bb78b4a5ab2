#include "core/analysis/routes/one_route.h"
#include "core/analysis/routes/search_record.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

/// The routes from a place that never come back to one, counted as far as two.
int simpleRoutes(const Oracle& oracle, const Oracle::Place& place, std::set<Oracle::Place>& passed)
{
    if (oracle.isWon(place) || oracle.isLost(place) || !passed.insert(place).second) {
        return oracle.isWon(place) ? 1 : 0;
    }
    int routes = 0;
    for (int way = 0; way < 4 && routes < 2; ++way) {
        if (const auto next = oracle.move(place, way)) {
            routes += simpleRoutes(oracle, next->place, passed);
        }
    }
    passed.erase(place);
    return routes;
}

} // namespace

class SearchRecordTest : public QObject {
    Q_OBJECT

private slots:
    void eachSearchFindsWhatItPromises()
    {
        std::mt19937 random(3);
        for (int round = 0; round < 400; ++round) {
            const Draft draft = randomLevel(random, 7);
            const TileMap map = *validate(draft).tiles;
            if (map.stateCount() > 150) { // the frontier is sorted afresh at each step
                continue;
            }
            const Oracle::Best best = Oracle(draft).cheapest();
            for (const Algorithm algorithm :
                 {Algorithm::Bfs, Algorithm::Dfs, Algorithm::Dijkstra, Algorithm::Greedy, Algorithm::AStar}) {
                const SearchRecord search(map, algorithm);
                QCOMPARE(search.wins(), best.routes > 0);
                if (search.wins() && (algorithm == Algorithm::Dijkstra || algorithm == Algorithm::AStar)) {
                    QCOMPARE(search.takenAt(search.lastStep()).g.toReal(), best.cost);
                }
                // What a step takes is the first entry of the frontier before it that is not stale.
                for (int step = 1; step <= search.lastStep(); ++step) {
                    auto waiting = search.frontierAfter(step - 1, SIZE_MAX);
                    std::erase_if(waiting, [&](const auto& entry) {
                        return search.expansionOf(entry.state, step - 1).has_value();
                    });
                    QCOMPARE(waiting.front().number, search.takenAt(step).number);
                }
                QVERIFY(search.wins() || search.frontierAfter(search.lastStep()).empty());
            }
        }
    }

    void aStarIsAsCheapAsDijkstraWithIceAndPortals()
    {
        std::mt19937 random(22);
        int compared = 0;
        int quicker = 0;
        for (int round = 0; round < 600; ++round) {
            const Draft draft = randomLevel(random, 10);
            const TileMap map = *validate(draft).tiles;
            if (!hasShortcuts(map) || map.heldBits() > 3) {
                continue;
            }
            const SearchRecord dijkstra(map, Algorithm::Dijkstra);
            const SearchRecord aStar(map, Algorithm::AStar);
            QCOMPARE(aStar.wins(), dijkstra.wins());
            if (aStar.wins()) {
                QVERIFY2(aStar.takenAt(aStar.lastStep()).g == dijkstra.takenAt(dijkstra.lastStep()).g,
                         draft.toText().c_str());
                ++compared;
                quicker += aStar.lastStep() < dijkstra.lastStep() ? 1 : 0;
            }
        }
        QCOMPARE_GT(compared, 100);
        QCOMPARE_GT(quicker, compared / 2);
    }

    void noMoveLowersTheEstimateByMoreThanOne()
    {
        std::mt19937 random(23);
        for (int round = 0; round < 200; ++round) {
            const Draft draft = randomLevel(random, 9);
            const TileMap map = *validate(draft).tiles;
            const Oracle oracle(draft);
            const Estimate estimate(map);
            QCOMPARE(estimate.from(map.exit()), 0);
            for (const Cell cell : map.openCells().first(999)) {
                for (const std::set<char>& keys : {std::set<char>(), std::set{'a', 'b', 'c', 'd'}}) {
                    for (int way = 0; way < 4; ++way) {
                        const auto step = oracle.move({cell, keys}, way);
                        QVERIFY2(!step || estimate.from(cell) <= 1 + estimate.from(step->place.cell),
                                 draft.toText().c_str());
                    }
                }
            }
        }
    }

    void onlyAStarLeavesOutIceAndJumps()
    {
        const auto hOfStart = [](const QString& rows, Algorithm algorithm) {
            return SearchRecord(mazeOf(rows), algorithm).takenAt(1).h;
        };
        QCOMPARE(hOfStart("S~~~.E", Algorithm::AStar), 2);
        QCOMPARE(hOfStart("S~~~.E", Algorithm::Greedy), 5);
        QCOMPARE(hOfStart("1.S...E/######1", Algorithm::AStar), 3);
        QCOMPARE(hOfStart("1.S...E/######1", Algorithm::Greedy), 4);
        QCOMPARE(hOfStart("S:#E/....", Algorithm::AStar), 3);
    }

    void theOrderOfMovesDecidesDepthFirst()
    {
        const Maze ring = mazeOf("S.E/.#./...");
        const SearchRecord down(ring, Algorithm::Dfs);
        QCOMPARE(toLetters(down.routeAt(down.lastStep())), "DDRRUU");
        QCOMPARE(down.expandedAfter(down.lastStep()), 6);
        const SearchRecord right(ring, Algorithm::Dfs, {routeOf("UDRL")});
        QCOMPARE(toLetters(right.routeAt(right.lastStep())), "RR");
    }

    void aHandFollowsItsWallOrComesRound()
    {
        const SearchRecord right(mazeOf("S.E/.#./..."), Algorithm::RightHand);
        QCOMPARE(toLetters(right.routeAt(right.lastStep())), "DDRRUU");
        const SearchRecord left(mazeOf("S..../...../..E../...../....."), Algorithm::LeftHand);
        QVERIFY(!left.wins());
        QCOMPARE(left.expandedAfter(left.lastStep()), 16);
    }

    void oneRouteAgreesWithTryingThemAll()
    {
        std::mt19937 random(8);
        std::array<int, 2> seen{};
        for (int round = 0; round < 1500; ++round) {
            const Draft draft = round % 2 == 0 ? randomLevel(random, 6) : randomMap(random, 5);
            if (const std::optional<Maze> maze = validate(draft).maze; maze && maze->stateCount() <= 30) {
                const Oracle oracle(draft);
                std::set<Oracle::Place> passed;
                const bool hasOne = simpleRoutes(oracle, oracle.start(), passed) == 1;
                QVERIFY2(hasOneRoute(*maze) == hasOne, draft.toText().c_str());
                ++seen[hasOne ? 1 : 0];
            }
        }
        QCOMPARE_GT(std::ranges::min(seen), 50);
    }
};

MAZEWRIGHT_TEST(SearchRecordTest)
#include "search_record_test.moc"
