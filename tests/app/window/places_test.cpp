#include "app/widgets/banner.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QSlider>
#include <QTest>
#include <QToolButton>

using namespace mazewright;
using namespace mazewright::test;

class PlacesTest : public QObject {
    Q_OBJECT

    static int explainingParts(const WindowDriver& app)
    {
        int shown = app.board().showsRulers() ? 1 : 0;
        for (const char* name : {"position", "history", "views", "replay-slider", "inspect-button"}) {
            shown += app.find<QWidget>(name).isVisible() ? 1 : 0;
        }
        return shown;
    }

    static QStringList highlightedIn(const WindowDriver& app)
    {
        QStringList names;
        for (const QToolButton* button : app.window.findChildren<QToolButton*>()) {
            if (button->isVisible() && button->property("highlighted").toBool()) {
                names << button->text();
            }
        }
        return names;
    }

private slots:
    void aLevelIsAGameUntilItIsExplained()
    {
        WindowDriver app;
        QCOMPARE(explainingParts(app), 6);
        app.window.open(MapSource::builtin("01-first-steps"));
        QCOMPARE(explainingParts(app), 0);
        QVERIFY(app.find<QLabel>("par").isVisible());
        QCOMPARE(app.label("par"), "8");
        QCOMPARE(app.label("place-in-set"), "Hedges, 1 of 3");
        app.keys("Up");
        QCOMPARE(app.message(), "A wall is in the way.");
        VERIFY_CONTAINS(app.board().accessibleDescription(), "(1, 2) is a wall");
        app.click("right");
        QCOMPARE(app.label("moves"), "1");

        app.keys("F7 Ctrl+PgDown");
        QCOMPARE(app.label("level-title"), "The fork");
        QCOMPARE(explainingParts(app), 6);
        app.keys("F7");
        app.window.open(MapSource(writeFile(app.mapPath(), "S.E\n")));
        QCOMPARE(explainingParts(app), 6);
    }

    void undoRedoAndRestartForfeitNoRecord()
    {
        WindowDriver app("S...E");
        app.keys("Right Left Up Z");
        QCOMPARE(app.label("position"), "(1, 2)");
        app.keys("Right Backspace Y R");
        QCOMPARE(app.label("moves"), "0");
        app.keys("Z");
        QCOMPARE(app.message(), "Took back the restart.");
        app.keys("Right Right");
        QCOMPARE(app.state(), "Won in 4 moves");
        VERIFY_CONTAINS(app.label("best"), "First win: 4 moves");
    }

    void aRaceLeavesNothingToUndo()
    {
        WindowDriver app("S....E");
        app.keys("@race-1");
        QTRY_VERIFY((app.now += std::chrono::milliseconds(200), app.action("right").isEnabled()));
        app.keys("Right Z");
        QCOMPARE(app.label("moves"), "1");
        app.keys("@race-0");
        QVERIFY(!app.action("undo-move").isEnabled());
    }

    void whereZIsInThePlaceOfWItMoves()
    {
        constexpr quint32 PlaceOfW = 25;
        WindowDriver app("../SE");
        QKeyEvent press(QEvent::KeyPress, Qt::Key_Z, Qt::NoModifier, PlaceOfW, 0, 0, "z");
        QCoreApplication::sendEvent(&app.board(), &press);
        QCOMPARE(app.label("position"), "(1, 1)");
        app.keys("Backspace");
        QCOMPARE(app.label("position"), "(2, 1)");
    }

    void zAndYUndoAndRedoForAKnightAndInEdit()
    {
        WindowDriver app("mazewright level 2/movement: knight//S.../..../...E");
        app.keys("V Z");
        QCOMPARE(app.label("position"), "(1, 1)");
        app.keys("Y");
        QCOMPARE(app.label("position"), "(3, 2)");
        const Draft before = app.draft();
        app.keys("Ctrl+2 Z Y Shift+Z X");
        QCOMPARE(app.draft(), before);
        app.keys("Right Space Z");
        QCOMPARE(app.draft(), before);
        app.keys("Y");
        QVERIFY(app.draft() != before);
    }

    void enterPressesTheHighlightedButton()
    {
        WindowDriver app("mazewright level 1/SO/.E");
        writeFile(app.folder.filePath("next.maze"), "S.E\n");
        app.keys("Return Right");
        QCOMPARE(highlightedIn(app), QStringList{"Undo"});
        app.keys("Return");
        QCOMPARE(highlightedIn(app), QStringList());
        app.keys("Down Right");
        QCOMPARE(highlightedIn(app), QStringList{"Next level"});
        app.keys("Return");
        QCOMPARE(app.draft(), draftOf("S.E"));
    }

    void aCopiedRoutePlaysBackAndTheGameBeforeItCanBeHadAgain()
    {
        WindowDriver app("S.E/...");
        app.keys("Right Up Right Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), "RR");
        app.keys("R Down");
        QGuiApplication::clipboard()->setText("see <b>you</b>");
        app.keys("Ctrl+V");
        VERIFY_CONTAINS(app.statusBar(), "no route");
        QCOMPARE(app.label("position"), "(2, 1)");

        QGuiApplication::clipboard()->setText(" r\r\n");
        app.keys("Ctrl+V");
        QTRY_COMPARE(app.label("position"), "(1, 2)");
        app.keys("Z Z");
        QCOMPARE(app.label("position"), "(2, 1)");
        QGuiApplication::clipboard()->setText("UU");
        app.keys("Ctrl+V");
        VERIFY_CONTAINS(app.statusBar(), "another level");
        QGuiApplication::clipboard()->setText("RR");
        app.keys("Ctrl+V");
        QTRY_COMPARE(app.state(), "Won in 2 moves");
        VERIFY_CONTAINS(app.label("best"), "sets no best");
    }

    void theFirstScreenPointsToTheCampaignUntilTheFirstMove()
    {
        WindowDriver app;
        const auto& tip = app.find<Banner>("tip");
        QVERIFY(tip.isVisible());
        VERIFY_CONTAINS(tip.message(), "Levels has the campaign");
        app.keys("Right");
        QVERIFY(!tip.isVisible());
    }

    void theFirstHintOfALevelSaysWhatItCosts()
    {
        WindowDriver app;
        app.window.open(MapSource("builtin:02-the-fork"));
        app.keys("H");
        QTRY_COMPARE(app.message(), "Hint: go Down. A win now earns one star. Restart to try for three.");
        app.keys("H");
        QCOMPARE(app.message(), "Hint: go Down.");
        app.win();
        QCOMPARE(app.label("best"), "This win sets no best, as you had help");
    }

    void theDailyPuzzlesWinGivesOneLine()
    {
        WindowDriver app;
        app.keys("@animate @daily");
        QTRY_VERIFY(app.workspace.game().maze());
        QVERIFY(!app.action("copy-result").isVisible());
        app.win();
        app.click("copy-result");
        const QString line = QGuiApplication::clipboard()->text();
        QCOMPARE(line, app.label("result-to-share"));
        QVERIFY(!line.contains('\n'));
        VERIFY_CONTAINS(line, app.label("level-title") + " · ★★★ · ");
        VERIFY_CONTAINS(line, "par " + app.label("par"));
    }

    void learnStaysLitInEveryTopicAndComesBackToTheLast()
    {
        WindowDriver app;
        app.keys("Ctrl+3");
        QCOMPARE(app.state(), "Lessons");
        for (const char* topic : {"moves", "searches", "rewards", "code", "lessons", "moves"}) {
            app.action(topic).trigger();
            QVERIFY(app.action(topic).isChecked());
            QVERIFY(app.action("learn").isChecked());
            QVERIFY(!app.action("play").isChecked());
        }
        app.keys("Ctrl+1 Ctrl+3");
        QCOMPARE(app.state(), "Moves");
        app.openLesson(2);
        QVERIFY(app.action("lessons").isChecked());
        app.window.open(MapSource::builtin("five-by-seven"));
        QVERIFY(app.action("play").isChecked());
    }

    void aTopicFollowsTheMapThatIsOpened()
    {
        WindowDriver app;
        app.keys("F4");
        app.window.open(MapSource(writeFile(app.mapPath(), "S#E\n")));
        QTRY_COMPARE(app.board().draft(), draftOf("S#E"));
        QCOMPARE(app.workspace.mode(), Mode::Searches);
        app.window.open(MapSource::builtin("five-by-seven"));
        app.keys("F3");
        app.window.open(MapSource::builtin("cliff"));
        QTRY_VERIFY(app.board().accessibleDescription().contains("S is worth -13.000"));
    }

    void theSameKeysPlayStepAndRestartInSearchesAndThePlan()
    {
        for (const auto& [topic, slider] : {std::pair("F4", "search-slider"), {"F3", "sweep-slider"}}) {
            WindowDriver app;
            const QSlider& steps = app.find<QSlider>(slider);
            app.keys(topic);
            QTRY_VERIFY(steps.maximum() > 3);
            app.keys("F6");
            QTRY_VERIFY(steps.value() > 0);
            app.keys("Ctrl+R");
            QTRY_COMPARE(steps.value(), 0);
            app.keys("F5");
            QTRY_VERIFY(steps.value() > 0);
            app.keys("F5");
            const int paused = steps.value();
            app.keys("F6");
            QTRY_COMPARE(steps.value(), paused + 1);
        }
    }
};

MAZEWRIGHT_TEST(PlacesTest)
#include "places_test.moc"
