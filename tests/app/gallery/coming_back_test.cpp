#include "core/text/words.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QFile>
#include <QLabel>
#include <QPoint>
#include <QPushButton>
#include <QTest>
#include <QToolBar>
#include <QToolButton>
#include <QWidget>

using namespace mazewright;
using namespace mazewright::test;
using namespace std::chrono_literals;

namespace {

void clickInside(QWidget& widget, QPoint place)
{
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                      widget.mapTo(widget.window(), place));
}

void clickLevels(WindowDriver& app)
{
    auto* button = qobject_cast<QToolButton*>(
        app.window.findChild<QToolBar*>()->widgetForAction(&app.action("gallery")));
    QCOMPARE(button->text(), "Levels");
    QCOMPARE(button->toolButtonStyle(), Qt::ToolButtonTextBesideIcon);
    clickInside(*button, button->rect().center());
}

void clickContinue(WindowDriver& app, const QString& expected)
{
    app.onDialog([expected](QDialog& gallery) {
        auto* button = gallery.findChild<QPushButton*>("continue");
        const QString text = button->text();
        clickInside(*button, button->rect().center());
        QCOMPARE(text, "&Continue: " + expected);
    });
    clickLevels(app);
}

QString routeSoFar(const WindowDriver& app)
{
    return toQString(toLetters(app.workspace.game().turns().actions()));
}

} // namespace

class ComingBackTest : public QObject {
    Q_OBJECT

private slots:
    void aFileIsReadAgainAsItsPlayerChose()
    {
        const QTemporaryDir data;
        const QString path = writeFile(data.filePath("own.txt"), "WWWWW\nW@__W\nW_WKW\nWWWWW\n");
        {
            WindowDriver app(QDir(data.path()));
            app.onDialog([](QDialog& readings) { readings.accept(); });
            app.window.open(MapSource(path));
            app.click("right");
            QCOMPARE(routeSoFar(app), "R");
            QVERIFY(app.window.close());
        }
        WindowDriver app(QDir(data.path()));
        QCOMPARE(app.draft(), draftOf("#####/#S..#/#.#E#/#####"));
        QCOMPARE(routeSoFar(app), "R");
    }

    void withTheMouseAloneAPlayerWinsEarnsStarsQuitsAndComesBack()
    {
        const QTemporaryDir data;
        {
            WindowDriver app(QDir(data.path()));
            QCOMPARE(app.workspace.document().origin().name, "five-by-seven");
            app.stroke({at(2, 2), at(4, 2), at(4, 6), at(2, 6)});
            QCOMPARE(app.state(), "Won in 8 moves");
            app.click("next-level");
            QCOMPARE(app.label("level-title"), "First steps");
            app.stroke({at(2, 2), at(2, 6), at(4, 6), at(4, 8)});
            QCOMPARE(app.label("stars"), "★★★");
            clickContinue(app, "The fork");
            app.stroke({at(4, 2), at(6, 2), at(6, 4)});
            app.click("up");
            QVERIFY(app.window.close());
        }
        WindowDriver app(QDir(data.path()));
        QCOMPARE(app.label("level-title"), "The fork");
        QCOMPARE(routeSoFar(app), "DDRRU");
        QCOMPARE(app.label("position"), "(6, 4)");
        app.onDialog([](QDialog& gallery) {
            gallery.reject();
            QCOMPARE(gallery.findChild<QLabel*>("total-stars")->text(), "3 of 294 stars in the campaign");
        });
        clickLevels(app);
    }

    void aGameKeepsItsRulesFogTimeAndHelpWithoutBeingClosed()
    {
        WindowDriver first("S...E");
        first.action("rules-treasure").trigger();
        first.keys("@fog Right");
        first.now += 3s;
        first.keys("Right H");
        // As after a kill: the first window does nothing but let a moment pass.
        QTRY_VERIFY(SavedGames(first.dataFolder()).last().value_or(SavedGame()).help.wasShownTheWay);

        WindowDriver app(QDir(first.dataFolder()));
        QCOMPARE(app.workspace.game().rules().name, "treasure");
        QCOMPARE(app.workspace.game().sight(), 2);
        QCOMPARE(app.workspace.records().time().count(), 3000);
        app.keys("Right Right");
        QCOMPARE(app.label("stars"), "★☆☆");
    }

    void continueGoesBackToTheTurnAfterOtherMaps()
    {
        WindowDriver app;
        app.window.open(MapSource("builtin:01-first-steps"));
        app.keys("Right Right Ctrl+G");
        clickContinue(app, "First steps");
        QCOMPARE(routeSoFar(app), "RR");
    }

    void aRandomMazeIsMadeAgain()
    {
        WindowDriver first;
        first.keys("Ctrl+G Right Down");
        first.window.keepWork();
        WindowDriver app(QDir(first.dataFolder()));
        QCOMPARE(app.draft(), first.draft());
        QCOMPARE(routeSoFar(app), "RD");
    }

    void aWinIsShownAgainAndSetsNoNewTime()
    {
        WindowDriver first("S.E");
        first.keys("Right");
        first.now += 2s;
        first.keys("Right");
        first.window.keepWork();
        WindowDriver app(QDir(first.dataFolder()));
        QCOMPARE(app.state(), "Won in 2 moves");
        QCOMPARE(app.workspace.records().best()->time.count(), 2000);
    }

    void aFileThatHasChangedStartsAgainAndOneThatIsGoneIsLeft()
    {
        const QTemporaryDir data;
        const QString path = writeFile(data.filePath("a.maze"), "S..E\n");
        {
            WindowDriver app(QDir(data.path()));
            app.window.open(MapSource(path));
            app.keys("Right");
        }
        writeFile(path, "S...E\n");
        {
            WindowDriver app(QDir(data.path()));
            QCOMPARE(app.draft(), draftOf("S...E"));
            QCOMPARE(routeSoFar(app), "");
            VERIFY_CONTAINS(app.statusBar(), "has changed");
        }
        QVERIFY(QFile::remove(path));
        WindowDriver app(QDir(data.path()));
        QCOMPARE(app.workspace.document().origin().name, "five-by-seven");
        VERIFY_CONTAINS(app.statusBar(), "is gone");
    }

    void everyLevelKeepsItsOwnGameHoweverItIsOpened()
    {
        const QTemporaryDir data;
        const QString path = writeFile(data.filePath("a.maze"), "S...E\n");
        QVERIFY(QFile::link(path, data.filePath("link.maze")));
        {
            WindowDriver app(QDir(data.path()));
            app.window.open(MapSource::builtin("01-first-steps"));
            app.keys("Right Right");
            app.window.open(MapSource::builtin("02-the-fork"));
            app.keys("Down");
            app.action("daily").trigger();
            app.keys("Up Left");
            app.window.open(MapSource(path));
            app.keys("Right Ctrl+G");
        }
        WindowDriver app(QDir(data.path()));
        app.window.open(MapSource(data.filePath("link.maze")));
        QCOMPARE(routeSoFar(app), "R");
        VERIFY_CONTAINS(app.statusBar(), "where you left off");
        app.action("daily").trigger();
        QCOMPARE(routeSoFar(app), "UL");
        app.window.open(MapSource::builtin("01-first-steps"));
        app.keys("Right Right Down Down Right Right");
        QCOMPARE(app.state(), "Won in 8 moves");
        app.click("next-level");
        QCOMPARE(routeSoFar(app), "D");

        // A win and Reset leave nothing to come back to.
        app.keys("Ctrl+R");
        for (const char* level : {"01-first-steps", "02-the-fork"}) {
            app.window.open(MapSource::builtin(level));
            QCOMPARE(routeSoFar(app), "");
        }
    }

    void aReferenceMapThatIsNamedStartsFresh()
    {
        WindowDriver first;
        first.keys("@fog Right");
        first.window.keepWork();
        WindowDriver app(QDir(first.dataFolder()));
        QCOMPARE(routeSoFar(app), "R");
        app.window.open(MapSource::builtin("five-by-seven"));
        QCOMPARE(routeSoFar(app), "");
    }

    void whatInterruptsAGameGivesItBack_data()
    {
        QTest::addColumn<QString>("away");
        QTest::addColumn<QString>("back");
        QTest::newRow("inspection") << "Ctrl+I" << "Ctrl+R";
        QTest::newRow("inspection, left by Edit") << "Ctrl+I" << "Ctrl+2 Ctrl+1";
        QTest::newRow("fog") << "@fog" << "Down @fog";
        QTest::newRow("race") << "@race-1" << "Ctrl+R @race-0";
        QTest::newRow("an edit that is undone") << "Ctrl+2 Down Space Ctrl+1" << "Right Ctrl+2 Ctrl+Z Ctrl+1";
    }

    void whatInterruptsAGameGivesItBack()
    {
        QFETCH(QString, away);
        QFETCH(QString, back);
        WindowDriver app("S....E/......");
        app.keys("Right");
        app.now += 2s;
        app.keys("Right H " + away);
        QCOMPARE(routeSoFar(app), "");
        app.keys(back);
        QCOMPARE(routeSoFar(app), "RR");
        QCOMPARE(app.workspace.records().time().count(), 2000);
        QVERIFY(app.workspace.game().help().wasShownTheWay);
    }

    void aRaceThatIsQuitLeavesTheGameBeforeIt()
    {
        WindowDriver first("S....E");
        first.keys("Right Right @race-1");
        first.window.keepWork();
        QCOMPARE(routeSoFar(WindowDriver(QDir(first.dataFolder()))), "RR");
    }

    void theClassicMazeStartsFreshAfterItsInspection()
    {
        WindowDriver app;
        app.keys("Right Ctrl+I Ctrl+R");
        QCOMPARE(app.state(), "Playing");
        QCOMPARE(routeSoFar(app), "");
    }

    void aDraftAndATestDisplaceNoGame()
    {
        WindowDriver first("S..E/....");
        first.keys("Right Ctrl+2 Down Space Ctrl+1 Right Right");
        first.window.keepWork();
        QCOMPARE(routeSoFar(WindowDriver(QDir(first.dataFolder()))), "R");
    }
};

MAZEWRIGHT_TEST(ComingBackTest)
#include "coming_back_test.moc"
