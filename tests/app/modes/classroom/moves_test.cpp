#include "app/widgets/banner.h"
#include "app/widgets/step_grid.h"
#include "core/edit/edits.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMouseEvent>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class MovesTest : public QObject {
    Q_OBJECT

    static void clickStep(const QWidget& holder, const char* letters)
    {
        auto* grid = holder.findChild<StepGrid*>();
        const Cell step = stepOf(*parseStep(letters));
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {},
                          grid->rect().center() + QPoint(step.col, step.row) * grid->width() / 7);
    }

    static QString verdictOf(const WindowDriver& app)
    {
        return app.window.activity().panel()->findChild<Banner*>()->headline();
    }

    static void compareWith(const WindowDriver& app, int downs)
    {
        for (int press = 0; press < downs; ++press) {
            QTest::keyClick(&app.find<QComboBox>("second-movement"), Qt::Key_Down);
        }
    }

private slots:
    void aKnightReachesWhatAWalkerCannotAndIsKept()
    {
        WindowDriver app("S#./.#E");
        app.keys("Ctrl+M");
        QCOMPARE(verdictOf(app), "No way to the exit");
        app.click("steps-knight");
        QCOMPARE(verdictOf(app), "Exit in 1 move");
        compareWith(app, 1);
        QCOMPARE(app.message(), "“Knight” reaches the exit in 1 move, and “Walk” never does.");
        QCOMPARE(app.label("second-heading"), "Walk: no way to the exit");
        QCOMPARE(app.draft(), draftOf("S#./.#E"));
        QVERIFY(!app.action("play").isEnabled());

        app.click("keep-movement");
        QCOMPARE(app.draft(), levelOf("S#./.#E", "knight"));
        QVERIFY(app.action("play").isEnabled());
        app.keys("Ctrl+2 Ctrl+Z");
        QCOMPARE(app.draft(), draftOf("S#./.#E"));
    }

    void aMovementIsPlayedInOneStep()
    {
        WindowDriver app("S#./.#E");
        app.keys("Ctrl+M");
        QVERIFY(!app.action("play-movement").isEnabled());
        app.click("steps-knight");
        app.keys("@play-movement");
        app.stroke({at(2, 3)});
        QCOMPARE(app.state(), "Won in 1 move");
    }

    void anInventedMovementIsJudgedAtEachClick()
    {
        WindowDriver app;
        app.keys("Ctrl+M");
        QCOMPARE(verdictOf(app), "Exit in 8 moves");
        clickStep(app.window, "U");
        QCOMPARE(verdictOf(app), "No way to the exit");
        clickStep(app.window, "RR");
        QCOMPARE(verdictOf(app), "Exit in 2 moves");
        app.keys("Ctrl+Z Ctrl+Z");
        QCOMPARE(verdictOf(app), "Exit in 8 moves");
        app.find<QCheckBox>("option-slide").click();
        QCOMPARE(verdictOf(app), "Exit in 3 moves");
    }

    void pointingAtACellGivesTheReasonForEachStep()
    {
        WindowDriver app("S#/../.E");
        app.keys("Ctrl+M");
        app.click("steps-king");
        app.moveTo(at(1, 1));
        const QStringList reasons = app.column("steps", 1);
        QCOMPARE(reasons.size(), 8);
        QCOMPARE(reasons[3], "Yes, to (2, 1)");
        QCOMPARE(reasons[6], "No: it would cut the corner of the wall at (1, 2)");

        compareWith(app, 1);
        QCoreApplication::processEvents();
        const Board& other = app.find<Board>("second-board");
        QMouseEvent pointing(QEvent::MouseMove, other.centreOf(at(2, 1)), {}, Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(other.viewport(), &pointing);
        QCOMPARE(app.label("probed-steps"), "Walk, from (2, 1)");
        QCOMPARE(app.column("steps", 1).size(), 4);
    }

    void inPresentationTheNewerOfVerdictAndStepsIsShown()
    {
        WindowDriver app("S#E");
        app.keys("Ctrl+M F11");
        const QWidget& steps = app.find<QWidget>("steps");
        app.stroke({at(1, 2)});
        QCOMPARE(verdictOf(app), "Exit in 2 moves");
        QVERIFY(!steps.isVisible());
        app.moveTo(at(1, 1));
        QVERIFY(steps.isVisible());
    }

    void levelPropertiesHaveTheSameControl()
    {
        WindowDriver app("S./.E");
        app.onDialog([](QDialog& dialog) {
            clickStep(dialog, "DR");
            dialog.findChild<QCheckBox*>("option-wrap")->click();
            dialog.accept();
        });
        app.keys("Ctrl+2 Alt+Return");
        QCOMPARE(app.draft(), levelOf("S./.E", "L U R D DR, wrap"));
    }

    void playMarksWhereEachMoveEndsAndAClickMakesIt()
    {
        WindowDriver app("mazewright level 2/movement: slide//S..#/..../...E");
        QCOMPARE(app.marked(MarkRole::ValidAction), (std::vector{at(1, 3), at(3, 1)}));
        app.stroke({at(1, 3)});
        QCOMPARE(app.message(), "Slid Right to (1, 3).");
        app.keys("Down Right");
        QCOMPARE(app.state(), "Won in 3 moves");
    }

    void everyStepHasAKey()
    {
        WindowDriver king("mazewright level 2/movement: king//S../.../..E");
        king.keys("Num+3 Num+8 1");
        QCOMPARE(king.label("position"), "(2, 1)");

        WindowDriver knight("mazewright level 2/movement: knight//S.../..../...E");
        knight.keys("Right");
        VERIFY_CONTAINS(knight.message(), "Cannot move Right");
        knight.keys("V H");
        QCOMPARE(knight.label("position"), "(3, 2)");
        VERIFY_CONTAINS(knight.message(), "Hint: go up-up-right");
    }

    void noBareKeyStartsFogOrARace()
    {
        WindowDriver app;
        app.keys("Right F 1 2 3");
        QCOMPARE(app.label("position"), "(2, 3)");
        QVERIFY(!app.action("fog").isChecked());
        QVERIFY(!app.workspace.race().level());
    }

    void anUnfinishedGameComesBackWithItsHeading()
    {
        WindowDriver first("mazewright level 2/movement: king, no-left//.../S../..E");
        first.keys("9");
        first.window.close();
        const WindowDriver later{QDir(first.dataFolder())};
        QCOMPARE(later.label("position"), "(1, 2)");
        QCOMPARE(later.marked(MarkRole::ValidAction), (std::vector{at(1, 3), at(2, 2), at(2, 3)}));
    }

    void randomUseUnderAnyMovementNeverPlaysAnInvalidMap()
    {
        const QStringList keys =
            QString("Left Up Right Down 1 3 7 9 T U I O X C V Y Z Shift+Right Shift+Down "
                    "Ctrl+1 Ctrl+1 Ctrl+1 Ctrl+1 Ctrl+2 "
                    "Ctrl+3 Ctrl+M Ctrl+Z Ctrl+R Ctrl+I Ctrl+B Space Return Esc H B P K "
                    "R E F2 F3 F4 F5 F6 F7 F8 F9 PgUp "
                    "Home End @race-0 @race-0 @race-1 @fog @two-routes")
                .split(' ');
        WindowDriver app;
        app.standingAnswer = QMessageBox::Discard;
        std::mt19937 random(50);
        int turns = 0;
        for (int step = 0; step < 1500; ++step) {
            app.now += std::chrono::milliseconds(between(random, 0, 900));
            if (step % 50 == 0) {
                const Draft cells =
                    step % 100 == 0 ? randomMap(random, 6) : replaced(randomLevel(random, 6), '*', '.');
                app.workspace.document().replace(cells.withMovement(randomMovement(random)), {"random"});
            }
            if (between(random, 0, 5) == 0) {
                app.stroke({{between(random, 0, 5), between(random, 0, 5)},
                            {between(random, 0, 5), between(random, 0, 5)}});
            } else {
                app.keys(keys[between(random, 0, static_cast<int>(keys.size()) - 1)]);
            }
            QCOMPARE(app.action("play").isEnabled(), validate(app.draft()).isValid());
            turns += app.workspace.game().turns().empty() ? 0 : 1;
        }
        QCOMPARE_GT(turns, 50);
    }

    void theRivalMovesAsThePlayerDoes()
    {
        WindowDriver app("mazewright level 2/movement: knight//S#./.#E");
        app.keys("@race-3");
        QTRY_VERIFY((app.now += std::chrono::seconds(1), app.state() == "Lost"));
    }
};

MAZEWRIGHT_TEST(MovesTest)
#include "moves_test.moc"
