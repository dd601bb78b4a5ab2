#include "app/board/board.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QLabel>
#include <QTest>

#include <ranges>

using namespace mazewright;
using namespace mazewright::test;
using namespace std::chrono_literals;

class LevelPlayTest : public QObject {
    Q_OBJECT

    static QString shownText(const WindowDriver& app)
    {
        QStringList texts;
        for (const QLabel* label : app.window.findChildren<QLabel*>()) {
            texts << (label->isVisible() ? label->text() : QString());
        }
        return texts.join('\n');
    }

private slots:
    void aPlainMapShowsNothingOfLevels()
    {
        const WindowDriver app;
        QVERIFY(!app.find<QWidget>("level-bar").isVisible());
        QVERIFY(!app.find<QLabel>("cost").isVisible());
    }

    void theBarShowsTheTitleAndWhatIsHeld()
    {
        WindowDriver app(
            "mazewright level 1/title: <b>Yard/author: Class 4/note: Go left./rules: notebook//*aS:AE");
        QCOMPARE(app.label("level-title"), "<b>Yard, by Class 4");
        QCOMPARE(app.label("level-note"), "Go left.");
        QCOMPARE(app.workspace.game().rules().name, "notebook");
        QCOMPARE(app.label("inventory"), "Holding nothing. 1 gem still missing.");
        app.keys("Left Left");
        QCOMPARE(app.label("inventory"), "Holding key a and 1 gem.");
        app.keys("Right Right Right");
        QCOMPARE(app.label("cost"), "9");
        app.keys("Right Right");
        QCOMPARE(app.message(), "It cost 11, the least possible: a perfect route!");
        VERIFY_CONTAINS(app.label("best"), "First win: 7 moves · cost 11");
    }

    void aPieceIsExplainedOnce()
    {
        WindowDriver app("mazewright level 1//S.~.E");
        QVERIFY(!shownText(app).contains("On ice"));
        app.keys("Right");
        VERIFY_CONTAINS(shownText(app), "On ice you slide");
        app.window.open(MapSource::builtin("33-first-frost"));
        app.win();
        QVERIFY(!shownText(app).contains("On ice"));
    }

    void aTipOutlastsTheNextOneAndARestart()
    {
        WindowDriver app("mazewright level 2//S.%*E");
        app.keys("Right Right Ctrl+R");
        VERIFY_CONTAINS(shownText(app), "Cracked floor");
        VERIFY_CONTAINS(shownText(app), "every gem has been picked up");
    }

    void aFallCanBeTakenBack()
    {
        WindowDriver app("mazewright level 1//OS.E");
        app.keys("Left");
        QCOMPARE(app.state(), "Lost");
        QCOMPARE(app.message(), "You fell into the pit at (1, 1). Undo takes the move back.");
        app.click("undo-move");
        app.keys("Right Right");
        QCOMPARE(app.state(), "Won in 2 moves");
        VERIFY_CONTAINS(app.label("best"), "First win: 2 moves");
    }

    void aHintFetchesTheKeyAndLeadsOutOfATrap()
    {
        WindowDriver app("mazewright level 1//a.S>AE");
        app.keys("H");
        QCOMPARE(app.message(), "Hint: go Left, to (1, 2).");
        app.keys("Left Right Right Right H");
        VERIFY_CONTAINS(app.message(), "can no longer be won, since you went Right from (1, 3)");
        app.click("leave-trap");
        QCOMPARE(app.label("position"), "(1, 3)");
        QCOMPARE(app.label("moves"), "2");
        QVERIFY(!app.action("leave-trap").isVisible());
    }

    void aTakenKeyLeavesTheBoard()
    {
        WindowDriver app("mazewright level 1//S.a.....E");
        app.board().setAnimated(false);
        const auto pixelOfKey = [&] {
            return app.board().viewport()->grab().toImage().pixelColor(
                (app.board().centreOf(at(1, 3)) - QPointF(0.3, 0.13) * app.board().cellSide()).toPoint());
        };
        QCOMPARE(pixelOfKey(), app.board().theme().keys[0]);
        app.keys("Right Right Right Right");
        QCOMPARE_NE(pixelOfKey(), app.board().theme().keys[0]);
    }

    void fogHidesWhatHasNotBeenSeen()
    {
        WindowDriver app("mazewright level 1/sight: 1//S......E");
        const auto seen = [&] {
            const Marks& marks = app.board().marks();
            const auto fog = std::ranges::find_if(
                marks, [](const Mark& mark) { return std::holds_alternative<MaskMark>(mark); });
            return fog == marks.end() ? -1 : std::ranges::count_if(std::views::iota(0, 8), [&](int col) {
                return !std::get<MaskMark>(*fog).contains({0, col});
            });
        };
        QCOMPARE(seen(), 2);
        app.keys("Right Right Left");
        QCOMPARE(seen(), 4);
        app.keys("Shift+Right");
        QCOMPARE(seen(), -1);
    }

    void theEasyRivalKeepsOutOfPitsAndTraps()
    {
        WindowDriver app("mazewright level 1//a..S.~AE/OvO.OOO#/#.#v####");
        app.keys("@race-1");
        app.now += 10min;
        QTRY_COMPARE(app.workspace.race().phase(), RaceModel::Phase::RivalWon);
    }

    void theInspectorListsWhatHappened()
    {
        WindowDriver app("mazewright level 1//S~~aAE");
        app.keys("Alt+2 Right");
        QCOMPARE(app.column("decision", 1).mid(4, 3),
                 (QStringList{"3 cells, to (1, 4)", "Picked up key a.", "key a"}));
    }
};

MAZEWRIGHT_TEST(LevelPlayTest)
#include "level_play_test.moc"
