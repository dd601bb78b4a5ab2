#include "core/analysis/figures/insight.h"
#include "core/analysis/proof/repair.h"
#include "core/edit/edits.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

std::vector<Cell> cellsOf(const Draft& draft, Symbol symbol)
{
    std::vector<Cell> cells;
    draft.forEach(symbol, Area::of(draft.extent()), [&](Cell cell) { cells.push_back(cell); });
    return cells;
}

/// Tries every way of opening that many walls.
bool canBeJoined(const Draft& draft, std::size_t walls)
{
    if (Oracle(draft).isWinnable()) {
        return true;
    }
    return walls > 0 && std::ranges::any_of(cellsOf(draft, symbols::Wall), [&](Cell wall) {
               return canBeJoined(painted(draft, {wall}, symbols::Floor), walls - 1);
           });
}

/// Whether the oracle finds a win that never enters the cell.
bool winsAvoiding(const Oracle& oracle, Cell avoided)
{
    std::set<Oracle::Place> seen{oracle.start()};
    std::vector<Oracle::Place> waiting{oracle.start()};
    while (!waiting.empty() && !oracle.isWon(waiting.back())) {
        const Oracle::Place place = waiting.back();
        waiting.pop_back();
        for (int way = 0; way < 4 && !oracle.isLost(place); ++way) {
            const std::optional<Oracle::Step> step = oracle.move(place, way);
            if (step && std::ranges::count(step->path, avoided) == 0 && seen.insert(step->place).second) {
                waiting.push_back(step->place);
            }
        }
    }
    return !waiting.empty();
}

} // namespace

class InsightTest : public QObject {
    Q_OBJECT

private slots:
    void aRepairJoinsTheExitAndNoSmallerOneDoes()
    {
        std::mt19937 random(7);
        std::size_t longest = 0;
        for (int round = 0; round < 600; ++round) {
            const Draft draft = randomMap(random, 6);
            const std::vector<Cell> repair = repairFor(validate(draft));
            QVERIFY(Oracle(painted(draft, repair, symbols::Floor)).isWinnable());
            QVERIFY(repair.empty() || !canBeJoined(draft, repair.size() - 1));
            longest = std::max(longest, repair.size());
        }
        QVERIFY(longest >= 3);
    }

    void chokePointsAreExactlyTheCellsThatCutOffTheExit()
    {
        std::mt19937 random(8);
        std::int64_t found = 0;
        for (int round = 0; round < 400; ++round) {
            const Draft draft = randomMap(random, 9);
            if (const auto insight = insightOf(validate(draft))) {
                std::vector<Cell> cutting = cellsOf(draft, symbols::Floor);
                std::erase_if(cutting, [&](Cell cell) {
                    return Oracle(painted(draft, {cell}, symbols::Wall)).isWinnable();
                });
                QCOMPARE(insight->chokePoints.first(100), cutting);
                QCOMPARE(insight->mustPass->first(100), cutting);
                found += std::ssize(cutting);
            }
        }
        QVERIFY(found > 100);
    }

    void mustPassHasExactlyTheCellsThatEveryWinEnters()
    {
        std::mt19937 random(9);
        int cutting = 0;
        int notCutting = 0;
        for (int round = 0; round < 300; ++round) {
            // Half are mazes with one gem, for their corridors.
            Draft draft = round % 2 == 0 ? randomLevel(random, 7) : randomMap(random, 9).asLevel();
            if (const std::vector<Cell> floor = cellsOf(draft, symbols::Floor);
                round % 2 == 1 && !floor.empty()) {
                draft = painted(draft, {floor[random() % floor.size()]}, U'*');
            }
            const Report report = validate(draft);
            if (!report.maze || report.maze->heldBits() > 3) {
                continue;
            }
            const Insight insight = *insightOf(report);
            const Oracle oracle(draft);
            for (const Cell cell : report.maze->openCells().first(999)) {
                const bool mustPass = !isMarker(*draft.at(cell)) && !winsAvoiding(oracle, cell);
                QVERIFY2(insight.mustPass->contains(cell) == mustPass, draft.toText().c_str());
                if (isOfKind(*draft.at(cell), TileKind::Portal)) {
                    continue; // the oracle has no rule for a portal without its twin
                }
                const bool cuts = mustPass && !Oracle(painted(draft, {cell}, symbols::Wall)).isWinnable();
                QVERIFY2(insight.chokePoints.contains(cell) == cuts, draft.toText().c_str());
                cutting += cuts ? 1 : 0;
                notCutting += mustPass && !cuts ? 1 : 0;
            }
        }
        QCOMPARE_GT(cutting, 100);
        QCOMPARE_GT(notCutting, 30);
    }

    void figuresLeaveOutWhatCannotBeReached()
    {
        const Insight insight = *insightOf(validate(draftOf("S..#../.#.#../...###/#.#E../#....#")));
        const Statistics& figures = insight.statistics;
        QCOMPARE(figures.moves, 8);
        QCOMPARE(figures.shortestRoutes, 1U);
        QCOMPARE(figures.branching->deadEnds.first(9), std::vector{at(4, 6)});
        QCOMPARE(figures.branching->junctions, 3);
        QCOMPARE(figures.branching->loops, 2);
        QCOMPARE(figures.openShare, 20.0 / 30);
        QCOMPARE(insight.fromStart.at(at(4, 6)), 10);
        QVERIFY(!insight.fromStart.at(at(1, 5)));
    }
};

MAZEWRIGHT_TEST(InsightTest)
#include "insight_test.moc"
