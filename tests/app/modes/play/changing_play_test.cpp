#include "app/board/board.h"
#include "app/board/turn_frames.h"
#include "core/analysis/routes/solution.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QAbstractItemView>
#include <QAction>
#include <QTest>
#include <QToolButton>

using namespace mazewright;
using namespace mazewright::test;

class ChangingPlayTest : public QObject {
    Q_OBJECT

    static QString level(const QString& rows) { return "mazewright level 2//" + rows; }

    /// The rows as the board draws them once it has settled.
    static Draft drawn(WindowDriver& app)
    {
        app.board().setAnimated(false);
        const BoardPose pose = app.board().boardPose().value();
        return draftNow(app.draft(), pose.map, pose.before);
    }

    /// Won in a few moves, but with millions of states besides.
    const QString m_roomy =
        level("S$_........./E.........../..$..$..$.../............/..$..$..$.../............");

private slots:
    void spaceAndTheButtonWaitOnlyWithAChaser()
    {
        WindowDriver app(level("S$O.E/#####/....M"));
        VERIFY_CONTAINS(app.board().accessibleDescription(), "the crate at (1, 2) and the chaser at (3, 5)");
        VERIFY_CONTAINS(app.board().accessibleDescription(), "two steps towards you");
        app.keys("Space");
        QCOMPARE(app.message(), "Waited at (1, 1). The chaser went Left and Left to (3, 3).");
        app.click("wait");
        app.stroke({at(1, 1)});
        QCOMPARE(app.column("history", 1), (QStringList{"Wait", "Wait", "Wait"}));

        WindowDriver other(level("S$O.E"));
        other.keys("Space");
        QCOMPARE(other.label("moves"), "0");
        QVERIFY(!other.find<QToolButton>("wait-button").isVisible());
    }

    void steppingBackAndTheReplayShowTheWholeBoard()
    {
        WindowDriver app(level("S%$O!=E/#######/M......"));
        app.keys("Right Right Right Right");
        QCOMPARE(drawn(app).rowsText(), "SO..!-E\n#######\n....M..\n");
        app.keys("PgUp PgUp PgUp");
        QCOMPARE(drawn(app).rowsText(), "S%$O!=E\n#######\n.M.....\n");
        app.keys("End Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(drawn(app), app.draft());
    }

    void theWordsGiveNothingAwayInFog()
    {
        WindowDriver app("mazewright level 2/sight: 1//S$~~~O...E/.########./.........M");
        app.keys("Alt+2 Right");
        const QString words =
            "Moved Right to (1, 2). The crate slid into the fog. The chaser is somewhere in the fog.";
        QCOMPARE(app.message(), words);
        QCOMPARE(app.find<QAbstractItemView>("history").model()->index(0, 0).data(Qt::ToolTipRole), words);
        const QString decision = app.column("decision", 1).join('\n');
        VERIFY_CONTAINS(decision, "The crate slid into the fog.");
        VERIFY_CONTAINS(decision, "The chaser is somewhere in the fog");
        app.keys("Left Space Space");
        VERIFY_CONTAINS(app.message(), "The chaser is somewhere in the fog");
        app.keys("Space");
        VERIFY_CONTAINS(app.message(), "The chaser went Left and Up to (2, 1)");
    }

    void aCaptureCanBeTakenBack()
    {
        WindowDriver app(level("ES..M"));
        app.keys("Right");
        QCOMPARE(app.state(), "Lost");
        QCOMPARE(app.message(), "The chaser caught you at (1, 3). Undo takes the move back.");
        app.keys("Ctrl+Z Left");
        QCOMPARE(app.label("stars"), "★★★");
    }

    void theFramesOfATurnFollowTheOrderOfTheRules()
    {
        const Maze maze = mazeOf("S$~~OE/######/...M..");
        const Turn turn = TurnLog::of(maze, classicRules(), maze.start(), routeOf("R")).back();
        QStringList seen;
        for (const TurnFrame& frame : framesOf(turn)) {
            const BoardPose pose = poseDuring(turn, maze, {maze.start()}, frame);
            seen << QString("%1 %2 %3")
                        .arg(pose.pushed->place.x())
                        .arg(pose.pushed->size)
                        .arg(pose.chaser->x());
        }
        QCOMPARE(seen, (QStringList{"2 1 3", "3 1 3", "4 1 3", "4 0.5 3", "4 0 3", "4 0 2.5", "4 0 2",
                                    "4 0 1.5", "4 0 1"}));
    }

    void aHintPushesAndLeadsOutOfATrap()
    {
        WindowDriver app(level("S$_./...E"));
        QCOMPARE(app.label("inventory"), "Pads with a crate: 0 of 1.");
        app.keys("H");
        QCOMPARE(app.message(), "Hint: push the crate at (1, 2) Right.");
        app.keys("Right Right Down H");
        VERIFY_CONTAINS(app.message(), "since you went Right from (1, 2)");
        app.keys("Return");
        QCOMPARE(app.label("inventory"), "Pads with a crate: 1 of 1.");
    }

    void aLevelWithTooManyStatesStillGivesHints()
    {
        WindowDriver app(m_roomy);
        app.keys("Down H");
        QTRY_COMPARE_WITH_TIMEOUT(app.message(), "Hint: go Up, to (1, 1).", 60'000);
    }

    void whatALevelIsTooLargeForSaysSo()
    {
        WindowDriver app(m_roomy);
        app.goToLearner();
        VERIFY_CONTAINS(app.message(), "takes up to 10,000 states");
        VERIFY_CONTAINS(app.action("plan-beside").statusTip(), "131,072 states");
    }

    void theSearchLabShowsTheBoardOfEachStep()
    {
        WindowDriver app(level("S$O.E"));
        app.keys("F4 Right Right");
        QCOMPARE(drawn(app).rowsText(), "S...E\n");
    }

    void aGameWithAWaitIsTakenUpAgain()
    {
        WindowDriver app(level("S$O.E/#####/....M"));
        app.keys("Space Right Ctrl+2 Ctrl+1");
        app.window.open(MapSource::builtin("cliff"));
        app.window.open(MapSource(app.mapPath()));
        QCOMPARE(app.workspace.game().turns().actions(), routeOf("WR"));
    }

    void randomUseKeepsTheBoardAndTheVerdictInStep()
    {
        const QStringList keys = QString("Left Up Right Down Left Up Right Down Space Space Shift+Right H B "
                                         "Ctrl+Z Ctrl+R Ctrl+1 Ctrl+1 Ctrl+1 Ctrl+2 Ctrl+3 "
                                         "1 3 4 5 K PgUp PgDown Home End Esc Return P F2 F3 F4 F5 F6 F7 F9 "
                                         "Ctrl+M @race-0 @race-3 @fog")
                                     .split(' ');
        WindowDriver app;
        app.standingAnswer = QMessageBox::Discard;
        std::mt19937 random(59);
        int turns = 0;
        for (int step = 0; step < 2000; ++step) {
            app.now += std::chrono::milliseconds(between(random, 0, 900));
            if (step % 50 == 0) {
                Draft draft = randomChangingLevel(random);
                while (!validate(draft).isValid()) {
                    draft = randomChangingLevel(random);
                }
                app.workspace.document().replace(draft.withField("solution", "RDWL"), {"random"});
                app.workspace.playOnceChecked();
            }
            if (between(random, 0, 14) == 0) {
                app.stroke({{between(random, 0, 4), between(random, 0, 4)}},
                           between(random, 0, 1) == 0 ? Qt::LeftButton : Qt::RightButton);
            } else {
                app.keys(keys[between(random, 0, static_cast<int>(keys.size()) - 1)]);
            }
            QVERIFY(!app.action("play").isEnabled() || validate(app.draft()).isValid());
            turns += app.workspace.game().turns().empty() ? 0 : 1;
        }
        QCOMPARE_GT(turns, 100);
    }
};

MAZEWRIGHT_TEST(ChangingPlayTest)
#include "changing_play_test.moc"
