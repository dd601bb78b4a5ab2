#include "core/edit/edits.h"
#include "core/text/turn_text.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QTest>

#include <csignal>

using namespace mazewright;
using namespace mazewright::test;

namespace {

const Trainer::Progress& progressOf(WindowDriver& app)
{
    return app.workspace.training().snapshot().progress;
}

void chooseFlatOut(WindowDriver& app)
{
    app.find<QComboBox>("training-pace").setCurrentText("Flat out");
}

/// With a learning rate of zero, so that it goes on until it is stopped.
void trainWithoutEnd(WindowDriver& app)
{
    app.goToLearner();
    app.find<QDoubleSpinBox>("learning-rate").setValue(0);
    app.keys("F5");
    QTRY_VERIFY(progressOf(app).updates > 0);
}

} // namespace

class RewardsTest : public QObject {
    Q_OBJECT

private slots:
    void thePlanIsShownSweepBySweepAndItsRulesAreKept()
    {
        WindowDriver app;
        app.window.open(MapSource::builtin("gridworld-4x3"));
        app.keys("F3");
        QTRY_VERIFY(app.board().accessibleDescription().contains("S is worth 0.745"));
        app.keys("Home");
        QTRY_VERIFY(app.message().startsWith("Every value begins as 0"));
        app.keys("PgDown");
        QTRY_VERIFY(app.message().startsWith("The largest change"));
        app.moveTo(at(1, 3));
        QCOMPARE(app.column("equation", 1).mid(0, 4),
                 QStringList({"0.8 × (+1.00 + 1 × 0.000)", "0.1 × (-0.04 + 1 × 0.000)",
                              "0.1 × (-0.04 + 1 × 0.000)", "0.792"}));

        app.find<QDoubleSpinBox>("rewards-slip").setValue(1);
        app.find<QDoubleSpinBox>("rewards-move").setValue(-0.5);
        QCOMPARE(app.find<QDoubleSpinBox>("rewards-invalid").value(), -0.5);
        app.keys("Up");
        QVERIFY(app.label("tried-turn").startsWith("Meant Up, but slipped "));
        app.keys("@keep-rules Ctrl+1");
        QCOMPARE(app.draft().header()->value("rules"), "gridworld,slip=1,move=-0.5");
        QCOMPARE(app.workspace.training().setup().rules.slip, 1.0);
        app.keys("Up");
        VERIFY_CONTAINS(app.message(), "Meant Up, but slipped ");
    }

    void rewardsSaysWhyAPlanIsNotSettled()
    {
        const QString pits(26, 'O');
        WindowDriver app("mazewright level 1/rules: cliff,slip=0.5/" + pits + "/S" + QString(24, '.') + "E/" +
                         pits);
        app.keys("F3");
        app.find<QDoubleSpinBox>("rewards-discount").setValue(1);
        QTRY_VERIFY(app.message().startsWith("The budget of updates ran out"));
        app.find<QDoubleSpinBox>("rewards-move").setValue(1);
        app.find<QDoubleSpinBox>("rewards-slip").setValue(0);
        QTRY_VERIFY(app.message().contains("rewards add up for ever"));
    }

    void aDearerMoveDoesNotMakeARevisitABargain()
    {
        WindowDriver app;
        app.goToLearner();
        app.find<QDoubleSpinBox>("rewards-move").setValue(-0.1);
        QCOMPARE(app.find<QDoubleSpinBox>("rewards-revisit").value(), -0.25);
        app.find<QDoubleSpinBox>("rewards-move").setValue(-0.5);
        QCOMPARE(app.find<QDoubleSpinBox>("rewards-revisit").value(), -0.5);
        app.find<QDoubleSpinBox>("rewards-revisit").setValue(0);
        app.keys("F5");
        QTRY_VERIFY(app.message().contains("A revisit earns more than a move"));
    }

    void theLearnerTrainsUnderTheRewardsThatWereSet()
    {
        WindowDriver app("S..E");
        app.keys("F3");
        app.find<QDoubleSpinBox>("rewards-exit").setValue(5);
        app.find<QDoubleSpinBox>("rewards-move").setValue(-1);
        app.find<QDoubleSpinBox>("rewards-discount").setValue(0.5);
        app.goToLearner();
        // The way is worth -1 + 0.5 × (-1 + 0.5 × 5).
        QTRY_COMPARE(app.label("second-heading"), "Planned: S is worth -0.250");
        app.keys("F6");
        QTRY_COMPARE(progressOf(app).updates, 1);
        QCOMPARE(app.workspace.training().setup().rules.scoring->exit, 500);
        VERIFY_CONTAINS(app.column("update", 1).value(2), "0.5 × 0.000");

        app.keys("@use-rules Right");
        QCOMPARE(app.label("reward"), "-1.00");
    }

    void anAgentLearnsPlaysAndRaces()
    {
        WindowDriver app;
        app.goToLearner();
        QCOMPARE(app.state(), "Training");
        app.keys("F6");
        QTRY_COMPARE(progressOf(app).updates, 1);
        const QString reward = TurnText::reward(app.workspace.training().snapshot().lastStep->reward);
        QCOMPARE(app.column("update", 1).value(2),
                 QString("%1 + 0.95 × 0.000 = %2").arg(reward, QString::number(reward.toDouble(), 'f', 3)));
        chooseFlatOut(app);
        app.keys("Ctrl+F6");
        QTRY_COMPARE(progressOf(app).episodes, 1);
        QVERIFY(!app.workspace.training().isRunning());
        app.keys("F5");
        QTRY_VERIFY(progressOf(app).verdict.isSolved);
        app.moveTo(at(3, 6));
        QVERIFY(app.board().accessibleDescription().contains("(3, 6): Left "));
        app.keys("@watch-agent");
        QTRY_VERIFY(app.message().contains("a perfect route"));
        app.keys("@race");
        QCOMPARE(app.workspace.mode(), Mode::Play);
        QVERIFY(app.workspace.race().isAgainstAgent());
        app.now += std::chrono::seconds(10);
        QTRY_COMPARE(app.state(), "Lost");
        QVERIFY(app.workspace.race().rival().turns().actions() ==
                app.workspace.training().snapshot().policy.routeThrough(*app.workspace.game().maze()));
        app.keys("Ctrl+2 Space");
        QVERIFY(!app.workspace.race().isOn());
        QCOMPARE(progressOf(app).updates, 0);
        app.goToLearner();
        QVERIFY(app.message().contains("training was dropped"));
    }

    void theNetworkTrainsInTheWindowAndALargeMapIsRefused()
    {
        WindowDriver app("S../.#./..E");
        app.goToLearner();
        app.find<QComboBox>("learner").setCurrentIndex(1);
        chooseFlatOut(app);
        app.click("run-training");
        QTRY_VERIFY(progressOf(app).verdict.isSolved);
        app.workspace.document().replace(newRoom({17, 17}, true), {"large"});
        VERIFY_CONTAINS(app.message(), "up to 256 cells");
        QVERIFY(!app.action("run-training").isEnabled());
    }

    void trainingPausesSurvivesAChangeOfModeAndResets()
    {
        WindowDriver app;
        trainWithoutEnd(app);
        app.keys("F5");
        QTRY_VERIFY(!app.workspace.training().isBusy());
        const std::int64_t updates = progressOf(app).updates;
        app.keys("Ctrl+1 Ctrl+3");
        QVERIFY(!app.workspace.training().isRunning() && !app.workspace.training().isBusy());
        QCOMPARE(progressOf(app).updates, updates);
        app.keys("F5 Ctrl+R");
        QTRY_VERIFY(!app.workspace.training().isBusy());
        QVERIFY(!app.workspace.training().isRunning());
        QCOMPARE(progressOf(app).updates, 0);
        app.keys("Ctrl+2 Down Right Space F3");
        QCOMPARE(app.workspace.mode(), Mode::Edit);
        QVERIFY(app.statusBar().startsWith("Rewards is off: there is no start"));
    }

    void onTheCliffTwoLearnersShowTwoRoutesBesideThePlan()
    {
        WindowDriver app;
        app.window.open(MapSource::builtin("cliff"));
        app.goToLearner();
        QCOMPARE(app.workspace.training().pace(), 3);
        chooseFlatOut(app);
        const auto trainOn = [&] {
            app.keys("F5");
            QTRY_VERIFY(!app.workspace.training().isRunning());
        };
        trainOn();
        VERIFY_CONTAINS(app.message(), "From S it takes 13 moves, a best route.");
        app.find<QComboBox>("learner").setCurrentText("SARSA table");
        trainOn();
        VERIFY_CONTAINS(app.message(), "but the shortest route takes 13");
        QCOMPARE(app.marked(MarkRole::Pinned).size(), 14U);
        QCOMPARE_GT(app.marked(MarkRole::Found).size(), 14U);

        QTRY_COMPARE(app.label("second-heading"), "Planned: S is worth -13.000");
        const std::int64_t updates = progressOf(app).updates;
        app.keys("F5");
        QTRY_VERIFY(progressOf(app).updates > updates);
    }

    void aValuesFileOpensOnTheBoard()
    {
        WindowDriver app;
        const QByteArray file = QByteArray("{'version': 1, 'map': ['S.E'], 'q': [[0, 0, 1, 0], [0, 0, 2, 0], "
                                           "[0, 0, 0, 0]], 'returns': [1]}")
                                    .replace('\'', '"');
        app.window.open(MapSource(writeFile(app.folder.filePath("q.json"), file)));
        QCOMPARE(app.workspace.mode(), Mode::Learner);
        VERIFY_CONTAINS(app.message(), "From S it takes 2 moves");
        app.keys("@watch-agent");
        QTRY_VERIFY(app.message().contains("a perfect route"));
    }

    void theWindowClosesWhileTraining()
    {
        WindowDriver app;
        trainWithoutEnd(app);
        QVERIFY(app.workspace.training().isRunning());
        QVERIFY(app.window.close());
        QVERIFY(!app.workspace.training().isRunning());
    }

    void theCliffsGraphIsTheBooks()
    {
        WindowDriver app;
        app.window.open(MapSource::builtin("cliff"));
        app.goToLearner();
        chooseFlatOut(app);
        const TrainingModel& training = app.workspace.training();
        const auto lateReward = [](const Curve& curve) {
            double sum = 0;
            for (const Curve::Point& point : curve.points().last(curve.points().size() / 2)) {
                sum += point.reward;
            }
            return 2 * sum / static_cast<double>(curve.points().size());
        };
        for (const char* learner : {"Q-learning table", "SARSA table"}) {
            app.find<QComboBox>("learner").setCurrentText(learner);
            app.keys("F5");
            QTRY_VERIFY(!training.isRunning());
            QCOMPARE(progressOf(app).episodes, 500);
            QCOMPARE(app.find<QDoubleSpinBox>("learning-rate").value(), 0.5);
        }
        // Q-learning knows the shorter route, but falls off it as it explores.
        QCOMPARE(training.earlierRun()->route.size(), 13U);
        QCOMPARE_GT(training.snapshot().route.size(), 13U);
        QCOMPARE_LT(lateReward(training.earlierRun()->curve), -40);
        QCOMPARE_GT(lateReward(training.snapshot().curve), -35);

        app.window.open(MapSource::builtin("five-by-seven"));
        QCOMPARE(app.find<QDoubleSpinBox>("rewards-discount").value(), 0.95);
        QVERIFY(!app.find<QCheckBox>("starts-at-s").isChecked());
    }
};

MAZEWRIGHT_TEST(RewardsTest)
#include "rewards_test.moc"
