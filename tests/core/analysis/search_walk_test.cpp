#include "core/analysis/search_walk.h"
#include "core/analysis/solution.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
#include "tests/support/test_main.h"

#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class SearchWalkTest : public QObject {
    Q_OBJECT

private slots:
    void theSteppersVerdictIsTheValidators()
    {
        std::mt19937 random(3);
        int valid = 0;
        for (int round = 0; round < 400; ++round) {
            const Draft draft = round % 2 == 0 ? randomMap(random, 12) : randomLevel(random, 6);
            const Report report = validate(draft);
            SearchWalk walk(*report.tiles);
            std::int64_t queued = 1;
            while (walk.steps() < walk.lastStep()) {
                const State first = walk.search().queue().front().state;
                walk.seek(walk.steps() + 1);
                QCOMPARE(walk.visit()->state, first);
                queued += std::ranges::count(walk.visit()->outcomes, SearchWalk::Outcome::Queued);
            }
            QCOMPARE(queued, walk.search().reachedCount());
            QCOMPARE(walk.hasFoundExit(), report.isValid());
            if (report.isValid()) {
                ++valid;
                QVERIFY(report.maze->hasCosts() || walk.visit()->distance == Oracle(draft).cheapest().cost);
            } else {
                QVERIFY(walk.search().isFinished());
                QVERIFY(draft.hasPieces() || queued == report.reached.count());
            }
            const int middle = between(random, 1, walk.lastStep());
            SearchWalk fresh(*report.tiles);
            fresh.seek(middle);
            walk.seek(middle);
            QCOMPARE(walk.search().queue().size(), fresh.search().queue().size());
            QCOMPARE(walk.visit()->state, fresh.visit()->state);
            QCOMPARE(walk.visit()->outcomes, fresh.visit()->outcomes);
        }
        QCOMPARE_GT(valid, 40);
        QCOMPARE_LT(valid, 360);
    }
};

MAZEWRIGHT_TEST(SearchWalkTest)
#include "search_walk_test.moc"
