#include "core/edit/edits.h"
#include "core/edit/patch.h"
#include "core/edit/reshape.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

/// Ragged, with strays, and with long stretches that two such drafts have in common.
Draft randomDraft(std::mt19937& random)
{
    std::vector<Row> rows;
    for (int row = between(random, 0, 5); row > 0; --row) {
        std::u32string cells(between(random, 0, 3) == 0 ? between(random, 0, 90) : 90, U'.');
        for (int change = between(random, 0, 3); change > 0 && !cells.empty(); --change) {
            cells[random() % cells.size()] = U"#SE?é🙂"[between(random, 0, 5)];
        }
        rows.emplace_back(cells);
    }
    return Draft(std::move(rows));
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void patchesGoBothWaysAndKnowTheirArea()
    {
        std::mt19937 random(3);
        for (int round = 0; round < 1500; ++round) {
            const Draft before = randomDraft(random);
            const Draft after = randomDraft(random);
            const Patch patch = Patch::between(before, after);
            const Area area = changedArea(before, after);
            QCOMPARE(patch.applied(before), after);
            QCOMPARE(patch.reverted(after), before);
            QCOMPARE(patch.isEmpty(), before == after);
            QCOMPARE(Draft::fromText(after.toText()), after);
            for (int index = 0; index < 5 * 90; ++index) {
                const Cell cell{index / 90, index % 90};
                QVERIFY(before.at(cell) == after.at(cell) || area.contains(cell));
            }
        }
    }

    void aPatchKeepsOnlyWhatChanged()
    {
        const Draft room = newRoom({1000, 2000}, true);
        const Draft dotted = painted(room, {{5, 5}, {5, 1900}, {900, 7}}, symbols::Wall);
        QCOMPARE(Patch::between(room, dotted).storedCells(), 6);
        QVERIFY(changedArea(room, dotted) == (Area{5, 5, 901, 1901}));
    }

    void newRoomsAreValidAtAnySize()
    {
        QCOMPARE(newRoom({3, 5}, true), draftOf("#####/#S.E#/#####"));
        for (const Size size : {Size{1, 2}, Size{2, 1}, Size{3, 3}, Size{2, 9}, Size{4, 3}}) {
            const Report report = validate(newRoom(size, true));
            QVERIFY(report.isValid());
            QCOMPARE(report.size, size);
        }
    }

    void placingAMarkerMovesIt()
    {
        QCOMPARE(withSymbol(draftOf("S#S/..E"), at(2, 1), symbols::Start), draftOf(".#./S.E"));
        QCOMPARE(withSymbol(draftOf("S.E"), at(1, 4), symbols::Start), draftOf("S.E"));
    }

    void paintingExtendsAShortRow()
    {
        QCOMPARE(painted(draftOf("S..E/é"), {at(2, 4), at(3, 1), at(0, 1)}, symbols::Wall),
                 draftOf("S..E/é..#"));
    }

    void linesHaveNoGaps()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 200; ++round) {
            const Cell from{between(random, -9, 9), between(random, -9, 9)};
            const Cell to{between(random, -9, 9), between(random, -9, 9)};
            const std::vector<Cell> line = lineOfCells(from, to);
            QCOMPARE(line.front(), from);
            QCOMPARE(line.back(), to);
            QCOMPARE(std::ssize(line), std::abs(to.row - from.row) + std::abs(to.col - from.col) + 1);
        }
    }

    void resizesFromEachAnchor()
    {
        const Draft draft = draftOf("S.#/.é./#.E");
        QCOMPARE(resized(draft, {2, 4}, {0, 0}, symbols::Wall), draftOf("S.##/.é.#"));
        QCOMPARE(resized(draft, {4, 2}, {2, 2}, symbols::Floor), draftOf("../.#/é./.E"));
        QCOMPARE(resized(draft, {1, 5}, {1, 1}, symbols::Wall), draftOf("#.é.#"));
        QCOMPARE(withBorder(draftOf("S./E")), draftOf("####/#S.#/#E.#/####"));
    }

    void turnsAndFlipsAnOblongMap()
    {
        const Draft draft = draftOf("S.#/é.E");
        QCOMPARE(rotatedClockwise(draft), draftOf("éS/../E#"));
        QCOMPARE(rotatedAnticlockwise(draft), draftOf("#E/../Sé"));
        QCOMPARE(flippedLeftToRight(draft), draftOf("#.S/E.é"));
        QCOMPARE(flippedTopToBottom(draft), draftOf("é.E/S.#"));
        QCOMPARE(inverted(draft), draftOf("S#./é#E"));
        QCOMPARE(cleared(draft), draftOf("S../..E"));
        std::mt19937 random(6);
        const Draft wide = randomMap(random, 200);
        QCOMPARE(rotatedClockwise(rotatedClockwise(wide)), flippedLeftToRight(flippedTopToBottom(wide)));
    }

    void insertedLinesStretchWallsAndCorridors()
    {
        const Draft draft = draftOf(FiveBySeven);
        QCOMPARE(withRowInserted(draft, 2), draftOf("#######/#S..#E#/#...#.#/#.#.#.#/#.....#/#######"));
        QCOMPARE(withColumnInserted(draftOf("S#/##/.E"), 1), draftOf("S.#/###/..E"));
        QCOMPARE(withoutRows(withRowInserted(draft, 5), 5, 6), draft);
        QCOMPARE(withoutColumns(draftOf("S.#E/./.#.."), 1, 3), draftOf("SE/./.."));
    }

    void isolatesTheExit()
    {
        QCOMPARE(withIsolatedExit(draftOf(FiveBySeven), mazeOf(FiveBySeven)), draftOf(IsolatedExit));
        QCOMPARE(withIsolatedExit(draftOf("S../..E"), mazeOf("S../..E")), draftOf("S.#/.#E"));
        QVERIFY(!canIsolateExit(mazeOf("SE")));
    }
};

MAZEWRIGHT_TEST(EditsTest)
#include "edits_test.moc"
