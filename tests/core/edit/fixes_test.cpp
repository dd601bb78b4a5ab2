#include "core/analysis/proof/problem.h"
#include "core/analysis/proof/repair.h"
#include "core/analysis/proof/repair_choices.h"
#include "core/edit/edits.h"
#include "core/edit/fixes.h"
#include "core/text/problem_text.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
#include "tests/support/test_main.h"

#include <QTest>

#include <algorithm>
#include <vector>

using namespace mazewright;
using namespace mazewright::test;

class FixesTest : public QObject {
    Q_OBJECT

private slots:
    void fixes_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("fix");
        QTest::addColumn<QString>("result");
        QTest::newRow("pad") << "S../././..E/.../..." << "Pad row 2 with wall" << "S../.##/./..E/.../...";
        QTest::newRow("trim") << "S./..#?/.E" << "Trim row 2" << "S./../.E";
        QTest::newRow("blank row") << "S.//.E" << "Delete row 2" << "S./.E";
        QTest::newRow("stray") << "Séx/é.E" << "Turn it into floor" << "S.x/..E";
        QTest::newRow("keep") << "S.S/SE." << "Keep the start at (1, 3)" << "..S/.E.";
        QTest::newRow("exit") << "S.#./#.#." << "Place the exit" << "S.#./#E#.";
        QTest::newRow("start") << "#../###" << "Place the start" << "#S./###";
        QTest::newRow("no floor") << "S#" << "Place the exit" << "SE";
        QTest::newRow("no room") << "S" << "Place the exit" << "SE";
        QTest::newRow("repair") << "S##E" << "Open the walls at (1, 2) and (1, 3): 3 moves" << "S..E";
        QTest::newRow("stranded") << "SE#./##.." << "Wall it up" << "SE##/####";
    }

    void fixes()
    {
        QFETCH(QString, rows);
        QFETCH(QString, fix);
        QFETCH(QString, result);
        const Report report = validate(draftOf(rows));
        const std::vector<Fix> offered =
            fixesFor(draftOf(rows), report, report.problems.front(), repairChoicesFor(report));
        const auto chosen =
            std::ranges::find(offered, fix, [](const Fix& each) { return ProblemText::title(each); });
        QVERIFY(chosen != offered.end());
        QCOMPARE(withFix(draftOf(rows), report, *chosen), draftOf(result));
    }

    void theFirstFixUndoesASlipOfTheKeyboard()
    {
        for (const char* slip :
             {"#######/#S.x.#E#/#.#.#.#/#.....#/#######", "#######/#S..#E#/#.#/.#.#/#.....#/#######",
              "#######/#S..#E#/ #.#.#.# /#.....#/#######"}) {
            const Draft draft = draftOf(slip);
            const Report report = validate(draft);
            for (const Problem& problem : report.problems) {
                QCOMPARE(withFix(draft, report, fixesFor(draft, report, problem, {}).front()),
                         draftOf(FiveBySeven));
            }
        }
    }

    void repairsAreTheSmallestWithTheLongestRouteFirst()
    {
        std::mt19937 random(4);
        int withChoices = 0;
        for (int round = 0; round < 600; ++round) {
            const Draft draft = round % 2 == 0 ? randomMap(random, 12) : randomLevel(random, 6);
            const Report report = validate(draft);
            const std::vector<Repair> repairs = repairChoicesFor(report);
            QCOMPARE(repairs.empty(), repairFor(report).empty());
            QCOMPARE_LE(repairs.size(), MaxRepairs);
            QVERIFY(std::ranges::is_sorted(repairs, std::greater<>(), &Repair::moves));
            withChoices += repairs.size() > 1 ? 1 : 0;
            for (const Repair& repair : repairs) {
                QCOMPARE(repair.walls.size(), repairFor(report).size());
                const double cost = Oracle(painted(draft, repair.walls, symbols::Floor)).cheapest().cost;
                QVERIFY(report.tiles->hasCosts() ? repair.moves <= cost : repair.moves == cost);
            }
        }
        QCOMPARE_GT(withChoices, 50);
    }

    void takingFixesMendsAnyDraft()
    {
        std::mt19937 random(9);
        for (int round = 0; round < 500; ++round) {
            QString text;
            for (int length = between(random, 0, 30); length > 0; --length) {
                text += QString("###...//SEé")[between(random, 0, 10)];
            }
            Draft draft = draftOf(text);
            for (int steps = 0; !validate(draft).problems.empty(); ++steps) {
                QVERIFY2(steps < 40, qPrintable(text));
                const Report report = validate(draft);
                const std::vector<Fix> offered =
                    fixesFor(draft, report, report.problems.front(), repairChoicesFor(report));
                draft = withFix(draft, report, offered.at(random() % offered.size()));
            }
        }
    }
};

MAZEWRIGHT_TEST(FixesTest)
#include "fixes_test.moc"
