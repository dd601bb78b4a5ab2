#include "core/analysis/figures/difficulty.h"
#include "core/analysis/figures/insight.h"
#include "core/analysis/plain/reach.h"
#include "core/analysis/plain/regions.h"
#include "core/analysis/proof/validation.h"
#include "core/analysis/routes/solution.h"
#include "core/edit/edits.h"
#include "core/edit/reshape.h"
#include "core/generate/generator.h"
#include "core/generate/grow.h"
#include "core/generate/rising_set.h"
#include "core/generate/shape.h"
#include "core/map/cell.h"
#include "core/map/cell_set.h"
#include "core/map/draft.h"
#include "core/rules/names.h"
#include "core/store/personal_bests.h"
#include "core/text/grow_text.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
#include "tests/support/test_main.h"

#include <QObject>
#include <QString>
#include <QStringList>
#include <QTest>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

using namespace mazewright;
using namespace mazewright::test;

namespace {

Draft grownOf(const Draft& draft, const Growth& growth)
{
    return grow(draft, validate(draft), growth)->draft;
}

Statistics figuresOfMap(const Draft& draft)
{
    return statisticsOf(validate(draft)).value();
}

/// Overlapping boxes and lines of floor in solid wall, with no start and no exit.
Draft randomShape(std::mt19937& random)
{
    const Size size{between(random, 15, 40), between(random, 15, 40)};
    Draft draft(std::vector(size.rows, Row(std::string(size.cols, '#'))));
    for (int parts = between(random, 1, 6); parts > 0; --parts) {
        const Cell corner{between(random, 1, size.rows - 8), between(random, 1, size.cols - 8)};
        const Area box = Area::of({between(random, 1, 20), between(random, 6, 20)}, corner);
        draft = paintedArea(draft, box.intersected(Area::of(size).grown(-1)), symbols::Floor);
    }
    return draft;
}

bool staysOpen(const Draft& before, const Draft& after)
{
    return openCellsOf(before).without(openCellsOf(after)).count() == 0;
}

const QString WindingRoute = "RRRRRRDDDDLLLLDDDDDDRRRRRRRRUUUUUURRRRRRDDDDDDDDDD";

} // namespace

class GrowingTest : public QObject {
    Q_OBJECT

private slots:
    // A released seed keeps its maze. If this fails, mend the generator and not the test.
    void outputIsPinned()
    {
        const Draft room = newRoom({17, 19}, true);
        const Draft line = paintedRegion(inverted(room), CellSet::of({17, 19}, lineOfCells({1, 2}, {15, 16})),
                                         symbols::Floor);
        QStringList hashes;
        for (const Draft& draft :
             {grownOf(room, {.seed = 1}),
              grownOf(room, {.seed = 2, .loops = 50, .route = routeOf(qPrintable(WindingRoute))}),
              grownOf(paintedOutline(line, Area::of({17, 19}), symbols::Wall), {GrowInto::Walls, 3}),
              grownOf(painted(painted(room, {{3, 8}}, 'a'), {{9, 4}, {12, 12}}, '*'), {.seed = 4}),
              generate({*findMazeKind("prim"), {21, 32}, 5, 0, 0, 180})->draft,
              generate({*findMazeKind("backtracker"), {30, 21}, 6, 40, 0, 60})->draft}) {
            hashes << fingerprintOf(draft).left(10);
        }
        QCOMPARE(hashes.join(' '), "6f9937149d 65bfc8dd5c 1f0ab05abb 1b10411f3d cf1ecb0691 85db40dfa0");
    }

    void anyShapeBecomesATreeThatFillsIt()
    {
        std::mt19937 random(1);
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            const Draft drawn = randomShape(random);
            const Draft shape = readyToGrow(drawn, Area::of(drawn.extent()));
            QVERIFY(validate(shape).problems.empty());
            const Draft maze = grownOf(shape, {.seed = seed});
            QVERIFY(validate(maze).problems.empty());
            QVERIFY(staysOpen(maze, shape));
            QCOMPARE(figuresOfMap(maze).branching->loops, 0);
            QCOMPARE_GT(openCellsOf(maze).count() * 100, openCellsOf(shape).count() * 38);
        }
    }

    void corridorsAreLongWithFewStubs()
    {
        const Draft maze = grownOf(newRoom({61, 61}, true), {.seed = 7});
        QCOMPARE(openCellsOf(maze).count(), 2 * 30 * 30 - 1);
        QCOMPARE_LT(figuresOfMap(maze).branching->deadEndCount, 30 * 30 / 6);
        QCOMPARE_GT(figuresOfMap(maze).moves, 200);
    }

    void diggingAddsNoNewWay()
    {
        std::mt19937 random(2);
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const Draft drawn = randomShape(random);
            const Draft shape = readyToGrow(drawn, Area::of(drawn.extent()));
            const Draft maze = grownOf(shape, {GrowInto::Walls, seed});
            QVERIFY(staysOpen(shape, maze));
            QVERIFY(hasBorder(maze));
            QVERIFY(validate(maze).problems.empty());
            QCOMPARE(figuresOfMap(maze).branching->loops, figuresOfMap(shape).branching->loops);
            QCOMPARE(Oracle(maze).cheapest().cost, Oracle(shape).cheapest().cost);
        }
    }

    void theRouteThatIsAskedForIsTheOnlyBestEvenWithLoops()
    {
        const Route route = routeOf(qPrintable(WindingRoute));
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const int loops = seed % 2 == 0 ? 0 : 100;
            const Draft maze =
                grownOf(newRoom({17, 19}, true), {.seed = seed, .loops = loops, .route = route});
            QCOMPARE(bestRoute(*validate(maze).maze), route);
            QCOMPARE(Oracle(maze).cheapest().routes, 1);
            QCOMPARE(figuresOfMap(maze).branching->loops > 0, loops > 0);
        }
    }

    void aRouteThatDoesNotFitNamesItsMove()
    {
        const Draft room = newRoom({5, 5}, true);
        const auto errorOf = [&](const char* route) {
            return GrowText::describe(grow(room, validate(room), {.route = routeOf(route)}).error());
        };
        QCOMPARE(errorOf("RU"), "move 2 of the route is refused: (1, 3) is a wall");
        VERIFY_CONTAINS(errorOf("RDLDRR"), "move 3 of the route, to (3, 2), touches");
        QCOMPARE(errorOf("RRD"), "the route ends at (3, 4) without winning");
        QCOMPARE(errorOf("RRDDL"), "the route wins with move 4, but goes on");
    }

    void aGrownLevelKeepsItsPiecesAndCanBeWon()
    {
        const Draft halves = paintedArea(newRoom({13, 21}, true), {0, 10, 13, 11}, symbols::Wall);
        const Draft withDoor =
            painted(painted(painted(halves, {{6, 10}}, 'A'), {{10, 3}}, 'a'), {{2, 16}}, '*');
        for (const Draft& level :
             {withDoor, painted(halves, {{4, 6}, {8, 14}}, '1'), painted(halves, {{5, 10}}, '>')}) {
            for (std::uint64_t seed = 0; seed < 10; ++seed) {
                const Draft maze = grownOf(level, {.seed = seed});
                QVERIFY(Oracle(maze).isWinnable());
                QCOMPARE(replaced(maze, symbols::Wall, symbols::Floor),
                         replaced(level, symbols::Wall, symbols::Floor));
                QCOMPARE(figuresOfMap(maze).branching->loops, 0);
                QCOMPARE_LT(openCellsOf(maze).count() * 100, openCellsOf(level).count() * 70);
            }
        }
    }

    void aSelectionKeepsItsOpeningsAndWhatIsOutside()
    {
        const Area area{3, 3, 12, 16};
        const Draft hall = painted(paintedOutline(newRoom({15, 19}, true), area.grown(1), symbols::Wall),
                                   {{2, 7}, {8, 16}}, symbols::Floor);
        const Draft maze = grownOf(hall, {.seed = 1, .within = area});
        QCOMPARE(paintedArea(maze, area, symbols::Floor), hall);
        const Draft inside = cropped(maze, area);
        QVERIFY(reachableFrom(openCellsOf(inside), {0, 4}).contains({5, 12}));
        QCOMPARE_LT(openCellsOf(inside).count(), area.size().cellCount() * 2 / 3);
    }

    void aCorridorIsTooCramped()
    {
        const Draft corridor = draftOf("#######/#S...E#/#######");
        for (const GrowInto into : {GrowInto::Floor, GrowInto::Walls}) {
            const auto grown = grow(corridor, validate(corridor), {into});
            QVERIFY(grown->isCramped);
            QCOMPARE(grown->draft, corridor);
        }
    }

    void aRouteIsReshapedToAnyLengthInItsRange()
    {
        std::mt19937 random(3);
        for (std::uint64_t seed = 0; seed < 180; ++seed) {
            Recipe recipe{mazeKinds()[1 + seed % 3],
                          {between(random, 5, 30), between(random, 5, 30)},
                          seed,
                          seed % 4 == 0 ? 60 : 0};
            const auto [least, most] = routeLengthsFor(recipe.size);
            recipe.routeLength = std::array{least, most, between(random, least, most)}[seed / 3 % 3];
            const Draft maze = generate(recipe).value().draft;
            QCOMPARE(maze.extent(), recipe.size);
            QCOMPARE_LE(std::abs(Oracle(maze).cheapest().cost - recipe.routeLength),
                        std::max(2, recipe.routeLength / 10));
            QVERIFY(validate(maze).problems.empty());
            QVERIFY(recipe.loops > 0 || figuresOfMap(maze).branching->loops == 0);
        }
    }

    void difficultyComesFromWhatMisleads()
    {
        QCOMPARE(figuresOfMap(newRoom({1, 400}, false)).difficulty(), 1);
        QCOMPARE(figuresOfMap(newRoom({80, 80}, true)).difficulty(), 1);
        // A branch of depth 3 beside a move towards the exit is 2, and one of depth 1 beside a move away from
        // it 2 × 1 + 1.
        const Report report = validate(draftOf("S....#E/#.##.#./#.#..#./#.##..."));
        QCOMPARE(difficultyPointsOf(report, bestRoute(*report.maze)), 2 + 3);
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            QCOMPARE_GE(figuresOfMap(generate({*findMazeKind("wilson"), {61, 61}, seed})->draft).difficulty(),
                        4);
        }
    }

    void aSetRisesFromEasyToHard()
    {
        std::vector<int> difficulties;
        for (const auto& [recipe, maze] : generateSet({*findMazeKind("wilson"), {61, 45}, 1}, 20, true)) {
            QCOMPARE(generate(recipe)->draft, maze);
            difficulties.push_back(figuresOfMap(maze).difficulty());
        }
        QCOMPARE(difficulties.size(), 20U);
        QVERIFY(std::ranges::is_sorted(difficulties));
        QCOMPARE_GE(difficulties.back() - difficulties.front(), 2);
    }
};

MAZEWRIGHT_TEST(GrowingTest)
#include "growing_test.moc"
