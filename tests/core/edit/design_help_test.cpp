#include "core/analysis/figures/difficulty.h"
#include "core/analysis/figures/idle_pieces.h"
#include "core/analysis/routes/solution.h"
#include "core/edit/edits.h"
#include "core/edit/fixes.h"
#include "core/edit/reshape.h"
#include "core/edit/suggestions.h"
#include "core/text/problem_text.h"
#include "core/text/solution_text.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class DesignHelpTest : public QObject {
    Q_OBJECT

    static std::vector<Cell> idleByTheOracle(const Draft& draft)
    {
        const Oracle oracle(draft);
        const double cost = oracle.cheapest().cost;
        std::vector<Cell> idle;
        for (int index = 0; index < draft.extent().cellCount(); ++index) {
            const Cell cell = draft.extent().cellAt(index);
            const auto symbol = static_cast<char>(*draft.at(cell));
            const std::vector<Cell> tried = std::isdigit(symbol) ? oracle.cellsOf(symbol) : std::vector{cell};
            if (!QByteArray("#.SE~").contains(symbol) &&
                std::abs(Oracle(painted(draft, tried, '.')).cheapest().cost - cost) < 1e-7) {
                idle.push_back(cell);
            }
        }
        return idle;
    }

    static std::int64_t pointsOf(const Report& report)
    {
        return difficultyPointsOf(report, bestRoute(*report.maze));
    }

private slots:
    void theSolutionIsJudged_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("solution");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* rows, const char* solution, const char* message) {
            QTest::addRow("%s %s", rows, solution) << rows << solution << message;
        };
        row("S.E/...", "RR", "");
        row("S.E/...", "R", "the solution ends at (1, 2) after 1 move, without a win");
        row("S.E/.#.", "RDR", "the solution fails in move 2, Down: (2, 2) is a wall");
        row("S.E/...", "RRD", "the solution goes on after it has won, in move 2");
        row("S.E/O..", "D", "the solution fails in move 1, which ends in the pit at (2, 1)");
        row("S.E/...", "WRR", "the solution fails in move 1, Wait: only a level with a chaser has waiting");
        row("S.E/...", "RDRU",
            "a shortcut takes 2 moves where the solution takes 4: it saves 2 between (1, 2) and (1, 3)");
        row("S..E/.$O.", "DRRRU",
            "a shortcut takes 3 moves where the solution takes 5: it skips the crate at (2, 2) and the pit "
            "at (2, 3)");
        row("*S*E", "RLLRRR",
            "a shortcut takes 4 moves where the solution takes 6: it goes to the gem at (1, 1) before the "
            "gem at (1, 3)");
        row("S:E/...", "RR",
            "a shortcut costs 4 where the solution costs 6: it saves 2 between (1, 1) and (1, 3)");
        row("S.~~~./.....E/......", "DRUDRRRR",
            "a shortcut takes 3 moves where the solution takes 8: it saves 3 between (1, 2) and (2, 6)");
    }

    void theSolutionIsJudged()
    {
        QFETCH(QString, rows);
        QFETCH(QString, solution);
        const Report report = validate(levelOf(rows).withField("solution", solution.toStdString()));
        QVERIFY(report.isValid());
        QTEST(report.problems.empty() ? QString() : ProblemText::describe(report.problems.back()), "message");
    }

    void anAdoptedShortcutHoldsAndTurnsWithTheMap()
    {
        const Draft draft = levelOf("S$_/..E").withField("solution", "DURDR");
        const Report report = validate(draft);
        const Draft adopted =
            withFix(draft, report, fixesFor(draft, report, report.problems.at(0), {}).at(0));
        QCOMPARE(adopted.header()->value("solution"), "RDR");
        for (const auto change :
             {flippedLeftToRight, flippedTopToBottom, rotatedClockwise, rotatedAnticlockwise}) {
            QCOMPARE(codesOf(validate(change(adopted))), "");
        }
    }

    void onlyAWinFromTheStartIsWorthKeeping()
    {
        const Maze maze = mazeOf("S.E/.O.");
        const auto kept = [&](const char* rules, Cell from, const char* route) {
            return routeWorthKeeping(maze, TurnLog::of(maze, *findRulebook(rules), from, routeOf(route)));
        };
        QCOMPARE(kept("classic", maze.start(), "URLLRR"), routeOf("RLRR"));
        QVERIFY(!kept("classic", at(1, 2), "R"));
        QVERIFY(!kept("cliff", maze.start(), "RDRR"));
    }

    void idlePiecesAreTheOracles()
    {
        std::mt19937 random(58);
        std::size_t idle = 0;
        for (int round = 0; round < 120; ++round) {
            const Draft draft =
                round % 3 == 0 ? replaced(randomLevel(random, 6), '*', '.') : randomChangingLevel(random);
            if (const std::optional<Maze> maze = validate(draft).maze) {
                const std::vector<Cell> found = idlePiecesOf(*maze).value();
                QVERIFY2(found == idleByTheOracle(draft), draft.toText().c_str());
                idle += found.size();
            }
        }
        QCOMPARE_GT(idle, 50U);
    }

    void pastTheBudgetIdlePiecesAreUnknown()
    {
        QVERIFY(!idlePiecesOf(mazeOf("S" + QString(4998, ':') + "E")));
    }

    void suggestionsAreTheHardestSingleChanges()
    {
        const Draft draft = levelOf("S...../.$..$./....../._..._/...E..");
        const Report report = validate(draft);
        const Suggestions found = suggestionsFor(draft, report, [] { return true; });
        QCOMPARE(found.best.size(), Suggestions::MaxCount);
        QCOMPARE(found.tried, found.possible);
        std::int64_t ceiling = found.best.front().points;
        for (const Suggestion& suggestion : found.best) {
            const Draft changed = withSuggestion(draft, suggestion);
            QVERIFY(Oracle(changed).isWinnable());
            QCOMPARE(pointsOf(validate(changed)), suggestion.points);
            QVERIFY(suggestion.points <= ceiling && suggestion.points >= pointsOf(report));
            ceiling = suggestion.points;
        }
        for (const Cell cell : Oracle(draft).cellsOf('.')) {
            const Report walled = validate(painted(draft, {cell}, '#'));
            const bool isListed = std::ranges::count(found.best, cell, &Suggestion::cell) > 0;
            QVERIFY(isListed || !walled.isValid() || pointsOf(walled) <= ceiling);
        }
        const Suggestions none = suggestionsFor(draft, report, [] { return false; });
        QVERIFY(none.best.empty() && none.tried == 0 && none.possible == found.possible);
    }

    void suggestionsPutRocksOnIceAndMoveTheExitOfALevel()
    {
        const Draft lanes = levelOf("#######/#S~~~E#/#~###~#/#~~~~~#/#######");
        const Suggestions found = suggestionsFor(lanes, validate(lanes), [] { return true; });
        QCOMPARE(found.best.at(0).kind, Suggestion::Kind::AddWall);
        const Draft rink = levelOf("S~~~~/~~#~~/~~~~~/~~~~~/~~~~E");
        QCOMPARE(withSuggestion(rink, {Suggestion::Kind::RemoveWall, at(2, 3), at(2, 3)}),
                 levelOf("S~~~~/~~~~~/~~~~~/~~~~~/~~~~E"));

        const Draft corridor = levelOf("S*E.");
        const Suggestion move = suggestionsFor(corridor, validate(corridor), [] { return true; }).best.at(0);
        QCOMPARE(SolutionText::title(move, corridor), "Move the exit to (1, 4)");
        QCOMPARE(withSuggestion(corridor, move), levelOf("S*.E"));
        QVERIFY(suggestionsFor(draftOf("S.E."), validate(draftOf("S.E.")), [] { return true; }).best.empty());
    }

    void whatStandsInIceLeavesIce()
    {
        const Draft rink = levelOf("~~~../~*~a./~S~.E");
        QCOMPARE(brushed(rink, {at(2, 2), at(2, 4), at(1, 1)}, '.'), levelOf(".~~../~~~../~S~.E"));
        QCOMPARE(withSymbol(rink, at(1, 5), 'S'), levelOf("~~~.S/~*~a./~~~.E"));
        QCOMPARE(erasedArea(rink, Area::spanning(at(2, 2), at(3, 2))), levelOf("~~~../~~~a./~~~.E"));
        QCOMPARE(erasedArea(levelOf("~~~/~~~"), Area::of({1, 1}, at(1, 2))), levelOf("~.~/~~~"));
    }

    void aCrateAndAPadShareACell()
    {
        QCOMPARE(brushed(levelOf("_.&"), {at(1, 1), at(1, 2), at(1, 3)}, '$'), levelOf("&$&"));
        QCOMPARE(brushed(levelOf("$."), {at(1, 1), at(1, 2)}, '_'), levelOf("&_"));
    }

    void pastedPortalsGetFreeDigits()
    {
        QCOMPARE(withFreePortals(levelOf("1133"), levelOf("S11224E")), levelOf("5533"));
        QCOMPARE(withFreePortals(levelOf("4.1"), levelOf("S114E")), levelOf("4.2"));
    }
};

MAZEWRIGHT_TEST(DesignHelpTest)
#include "design_help_test.moc"
