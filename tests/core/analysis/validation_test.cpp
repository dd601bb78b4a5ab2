#include "core/analysis/plain/cell_search.h"
#include "core/analysis/routes/solution.h"
#include "core/base/cancellation.h"
#include "core/map/builtin_maps.h"
#include "core/text/problem_text.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

/// Depth first, on the text itself: it shares nothing with the engine's search.
void flood(std::vector<std::string>& rows, int row, int col)
{
    if (row < 0 || row >= std::ssize(rows) || col < 0 || col >= std::ssize(rows[row]) ||
        rows[row][col] == '#' || rows[row][col] == '~') {
        return;
    }
    rows[row][col] = '~';
    flood(rows, row - 1, col);
    flood(rows, row + 1, col);
    flood(rows, row, col - 1);
    flood(rows, row, col + 1);
}

/// Counts every walk of exactly `moves` steps from the start to the exit.
std::uint32_t countWalks(const Maze& maze, Cell from, int moves)
{
    if (!maze.isOpen(from) || moves == 0) {
        return from == maze.exit() ? 1 : 0;
    }
    std::uint32_t walks = 0;
    for (const Direction direction : AllDirections) {
        walks += countWalks(maze, neighbour(from, direction), moves - 1);
    }
    return walks;
}

} // namespace

class ValidationTest : public QObject {
    Q_OBJECT

private slots:
    void reportsProblems_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("codes");
        QTest::addColumn<QString>("firstMessage");
        QTest::newRow("empty") << "" << "empty" << "the map is empty";
        QTest::newRow("only line ends") << "//" << "empty" << "the map is empty";
        QTest::newRow("short row") << "S../../..E" << "ragged-row"
                                   << "row 2 has 2 cells, but the map is 3 wide";
        QTest::newRow("tie") << "S/.E" << "ragged-row" << "row 2 has 2 cells, but the map is 1 wide";
        QTest::newRow("strays") << "S🙂x🙂E" << "unknown-symbol unknown-symbol"
                                << "“🙂” (U+1F642) at (1, 2) and (1, 4) is not a map symbol (# . S E)";
        QTest::newRow("escape") << "S\x1b"
                                   "E"
                                << "unknown-symbol" << "U+001B at (1, 2) is not a map symbol (# . S E)";
        QTest::newRow("no markers") << ".#" << "no-start no-exit" << "there is no start (S)";
        QTest::newRow("many") << "SSSSSEE" << "many-starts many-exits"
                              << "there are 5 starts, at (1, 1), (1, 2), (1, 3) and 2 more; a map has one";
        QTest::newRow("isolated") << IsolatedExit << "unreachable-exit"
                                  << "the exit (2, 6) cannot be reached";
        QTest::newRow("diagonal") << "S#/#E" << "unreachable-exit" << "the exit (2, 2) cannot be reached";
        QTest::newRow("no wrapping") << ".#S/E##" << "unreachable-exit"
                                     << "the exit (2, 1) cannot be reached";
        QTest::newRow("stranded") << "SE#." << "unreachable-floor"
                                  << "the floor at (1, 4) cannot be reached from the start";
    }

    void reportsProblems()
    {
        QFETCH(QString, rows);
        QFETCH(QString, codes);
        const Report report = validate(draftOf(rows));
        QCOMPARE(codesOf(report), codes);
        QTEST(ProblemText::describe(report.problems.front()), "firstMessage");
        QCOMPARE(report.isValid(), codes == "unreachable-floor");
    }

    void firstFourChecksRunTogetherAndGateTheFifth()
    {
        const Report report = validate(draftOf("S.S/?./..../..."));
        QCOMPARE(codesOf(report), "ragged-row ragged-row unknown-symbol many-starts no-exit");
        QCOMPARE(report.problems[0].cells, std::vector{at(2, 3)});
        QCOMPARE(report.problems[1].cells, std::vector{at(3, 4)});
        QCOMPARE(report.verdictOf(Check::Reachable), Verdict::NotRun);
    }

    void longReportsAreCutButNameEveryFailedCheck()
    {
        const Report report = validate(draftOf(QString("SS?/").repeated(200) + QString("../").repeated(150)));
        QCOMPARE(report.problems.size(), 100U);
        QCOMPARE(report.unlistedProblems, 53);
        QVERIFY(codesOf(report).endsWith("ragged-row unknown-symbol many-starts no-exit"));
        QCOMPARE(report.problems[98].cells.size(), 100U);
        QCOMPARE(report.problems[98].cellCount, 400);
    }

    void agreesWithAnIndependentFloodFill()
    {
        std::mt19937 random(1);
        int validMaps = 0;
        for (int round = 0; round < 2000; ++round) {
            const Draft draft = randomMap(random, 14);
            const Report report = validate(draft);
            std::vector<std::string> rows;
            for (const Row& row : draft.rows()) {
                rows.push_back(row.toUtf8());
            }
            flood(rows, report.start->row, report.start->col);
            const bool joined = rows[report.exit->row][report.exit->col] == '~';
            bool stranded = false;
            for (int row = 0; row < report.size.rows; ++row) {
                for (int col = 0; col < report.size.cols; ++col) {
                    QCOMPARE(report.reached.contains({row, col}), rows[row][col] == '~');
                    stranded |= rows[row][col] == '.';
                }
            }
            QCOMPARE(report.isValid(), joined);
            QCOMPARE(codesOf(report), !joined ? "unreachable-exit" : stranded ? "unreachable-floor" : "");
            validMaps += joined ? 1 : 0;
        }
        QCOMPARE_GT(validMaps, 400);
        QCOMPARE_LT(validMaps, 1600);
    }

    void aCancelledValidationGivesNoReport()
    {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, validate(draftOf(FiveBySeven), stop.get_token()));
    }

    void searchVisitsEachCellOnceInQueueOrder()
    {
        const Maze maze = mazeOf(".../.S./#.E");
        CellSearch search(maze.openCells(), maze.start());
        std::vector<Cell> order;
        while (!search.isFinished()) {
            order.push_back(search.step());
        }
        QCOMPARE(order, (std::vector{at(2, 2), at(2, 1), at(1, 2), at(2, 3), at(3, 2), at(1, 1), at(1, 3),
                                     at(3, 3)}));
    }

    void solvesTheReferenceMaps()
    {
        const auto reference = [](const char* name) { return Draft::fromText(findReferenceMap(name)->text); };
        QCOMPARE(reference("five-by-seven"), draftOf(FiveBySeven));
        QCOMPARE(reference("isolated-exit"), draftOf(IsolatedExit));
        QCOMPARE(bestRoute(mazeOf(FiveBySeven)), routeOf("RRDDRRUU"));
        QCOMPARE(solutionOf(mazeOf(FiveBySeven)).routes, 2U);
        QCOMPARE(bestRoute(*validate(reference("treasure-original")).maze).size(), 24U);
    }

    void countsRoutesLikeBruteForce()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 300; ++round) {
            if (const auto maze = validate(randomMap(random, 5)).maze) {
                const auto moves = static_cast<int>(bestRoute(*maze).size());
                QCOMPARE(solutionOf(*maze).routes, countWalks(*maze, maze->start(), moves));
                QCOMPARE(countWalks(*maze, maze->start(), moves - 2 + (moves == 1 ? 1 : 0)), 0U);
            }
        }
        const QString row(39, '.');
        QCOMPARE(solutionOf(mazeOf("S" + row + ("/." + row).repeated(38) + '/' + row + 'E')).routes,
                 MaxCountedRoutes);
    }

    void theFastPathsAgreeWithTheQueueSearch()
    {
        std::mt19937 random(12);
        for (int round = 0; round < 900; ++round) {
            // Wide enough for rows to end anywhere in a word of bits, and to span several.
            const Report report = validate(randomMap(random, round % 10 == 0 ? 140 : 14));
            CellSearch reference(report.tiles->openCells(), *report.start);
            reference.finish();
            std::vector<Cell> stranded = report.tiles->openCells().first(report.size.cellCount());
            QVERIFY(std::ranges::all_of(stranded, [&](Cell cell) {
                return report.reached.contains(cell) == reference.hasReached(cell);
            }));
            QCOMPARE(report.reached.count(), reference.reachedCount());
            QCOMPARE(report.isValid(), reference.hasReached(*report.exit));
            if (report.isValid()) {
                std::erase_if(stranded, [&](Cell cell) { return reference.hasReached(cell); });
                QCOMPARE(codesOf(report), stranded.empty() ? "" : "unreachable-floor");
                QVERIFY(report.stranded.first(report.size.cellCount()) == stranded);
                QVERIFY(bestRoute(*report.maze) == reference.routeTo(*report.exit));
            }
        }
    }
};

MAZEWRIGHT_TEST(ValidationTest)
#include "validation_test.moc"
