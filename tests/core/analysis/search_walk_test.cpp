#include "core/analysis/search_walk.h"
#include "core/analysis/solution.h"
#include "tests/support/maps.h"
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
            const Report report = validate(randomMap(random, 12));
            SearchWalk walk(report.open, *report.start, *report.exit);
            std::int64_t queued = 1;
            while (walk.steps() < walk.lastStep()) {
                const Cell first = walk.search().queue(1).front();
                walk.seek(walk.steps() + 1);
                QCOMPARE(walk.visit()->cell, first);
                queued += std::ranges::count(walk.visit()->neighbours, SearchWalk::Outcome::Queued);
            }
            QCOMPARE(queued, walk.search().reachedCount());
            QCOMPARE(walk.hasFoundExit(), report.isValid());
            if (report.isValid()) {
                ++valid;
                QCOMPARE(walk.visit()->distance, std::ssize(shortestRoute(*report.maze)));
            } else {
                QVERIFY(walk.search().isFinished());
                QCOMPARE(queued, report.reached.count());
            }
            const int middle = between(random, 1, walk.lastStep());
            SearchWalk fresh(report.open, *report.start, *report.exit);
            fresh.seek(middle);
            walk.seek(middle);
            QCOMPARE(walk.search().queue(99), fresh.search().queue(99));
            QCOMPARE(walk.visit()->neighbours, fresh.visit()->neighbours);
        }
        QCOMPARE_GT(valid, 40);
        QCOMPARE_LT(valid, 360);
    }
};

MAZEWRIGHT_TEST(SearchWalkTest)
#include "search_walk_test.moc"
