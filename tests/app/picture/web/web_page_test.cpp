#include "core/edit/edits.h"
#include "core/files/map_set.h"
#include "core/store/personal_bests.h"
#include "tests/app/picture/web/page_fixture.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QTest>

#include <memory>

using namespace mazewright;
using namespace mazewright::test;

/// Uses exported pages as a player does, on a phone unless a test says otherwise.
class WebPageTest : public QObject, PageFixture {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_CHROMIUM()
        m_browser = std::make_unique<Browser>();
        m_classic = pageOf("builtin:five-by-seven");
        m_campaign = pageOf("builtin:campaign");
    }

    void init()
    {
        m_browser->clearStorage();
        m_browser->emulate(Browser::Device::Phone);
    }

    void cleanup() { QCOMPARE(m_browser->takeFaults(), QStringList()); }
    void cleanupTestCase() { m_browser.reset(); }

    void aRequestWouldBeNoticed()
    {
        m_browser->open(writeFile(m_folder.filePath("asks.html"),
                                  contentOf(m_classic).replace("<main>", "<main><img src='missing.png'>")));
        VERIFY_CONTAINS(m_browser->takeFaults().join(' '), "missing.png");
    }

    void theIsolatedExitSwitchesPlayOff()
    {
        m_browser->open(m_classic);
        m_browser->press("ArrowRight");
        m_browser->tap("#show-more");
        m_browser->tap("#inspect");
        QCOMPARE(title(), "Five by seven — Invalid map — Mazewright");
        VERIFY_CONTAINS(message(), "the exit (2, 6) cannot be reached");
        m_browser->press("ArrowRight z h");
        QCOMPARE(title(), "Five by seven — Invalid map — Mazewright");
        QCOMPARE(m_browser->textOf("#highlighted"), "Reset original map");
        m_browser->tap("#highlighted");
        QCOMPARE(figures(), "0 moves · par 8");

        m_browser->open(pageOfText("SE\n"));
        m_browser->press("i", Browser::Control);
        VERIFY_CONTAINS(message(), "the start is one step from it");
    }

    void aPageWhoseMapWasChangedDoesNotPlay()
    {
        m_browser->open(
            writeFile(m_folder.filePath("changed.html"), contentOf(m_classic).replace("#S..#E#", "#S..#..")));
        m_browser->press("ArrowRight r");
        QCOMPARE(message(), "Movement is off: there is no exit (E).");
    }

    void aLevelKeepsItsOwnRules()
    {
        m_browser->open(pageOf("builtin:cliff"));
        VERIFY_CONTAINS(m_browser->textOf("#tips"), "Falling into a pit puts you back on the start.");
        m_browser->tap("#step-R");
        VERIFY_CONTAINS(message(), "Fell into a pit, and went back to the start. -100.00 for a pit.");
        VERIFY_CONTAINS(title(), "— Playing —");
    }

    void undoRedoAndARestartThatIsUndone()
    {
        m_browser->open(pageOfText("S...E\n"));
        m_browser->press("ArrowRight ArrowLeft ArrowUp z ArrowRight z y r");
        QCOMPARE(figures(), "0 moves · par 4");
        m_browser->press("z");
        QCOMPARE(figures(), "2 moves · par 4");
        m_browser->pressKey("Z", "KeyZ", Browser::Control);
        m_browser->pressKey("я", "KeyZ", Browser::Control);
        QCOMPARE(figures(), "0 moves · par 4");
        // On a French keyboard the Z lies where WASD has its W, and Ctrl makes it Undo again.
        m_browser->press("y");
        m_browser->pressKey("z", "KeyW", Browser::Control);
        QCOMPARE(figures(), "0 moves · par 4");
    }

    void aGameOutlastsAReloadBackAndItsOwnLink()
    {
        m_browser->open(m_campaign, "#02-the-fork");
        m_browser->press("ArrowDown ArrowRight");
        const QString before = figures() + message();
        m_browser->reload();
        QCOMPARE(figures() + message(), before);
        m_browser->tap("#show-list");
        m_browser->tap("a[aria-current]");
        QCOMPARE(figures() + message(), before);
        m_browser->press("PageDown");
        QCOMPARE(m_browser->evaluate("location.hash"), "#03-two-ways-round");
        m_browser->evaluate("history.back()");
        QVERIFY(m_browser->waitFor("document.title.startsWith('The fork')"));
        QCOMPARE(figures() + message(), before);
        m_browser->open(m_campaign);
        QCOMPARE(figures() + message(), before);
    }

    void theSameTurnsSlipAfterAReload()
    {
        m_browser->emulate(Browser::Device::Laptop);
        m_browser->open(pageOfText("mazewright level 1\nrules: classic,slip=0.5\n\nS..............E\n"));
        m_browser->press(QString("ArrowRight ").repeated(12));
        const QString history = m_browser->textOf("#history");
        m_browser->reload();
        QCOMPARE(m_browser->textOf("#history"), history);
        QCOMPARE(history.count('\n'), 11);
    }

    void oneMoreTapAfterAWinChangesNothing()
    {
        m_browser->open(m_campaign);
        const QPointF right = m_browser->middleOf("#step-R");
        const QPointF undo = m_browser->middleOf("#undo");
        m_browser->press("ArrowRight ArrowRight ArrowRight ArrowRight ArrowDown ArrowDown ArrowRight");
        for (const QPointF point : {right, right, undo, m_browser->middleOf("#board")}) {
            m_browser->tap(point);
            QCOMPARE(title(), "First steps — Won in 8 moves — Mazewright");
        }
        QCOMPARE(figures(), "★★★");
        m_browser->tap("#highlighted");
        QCOMPARE(title(), "The fork — Playing — Mazewright");
    }

    void aPinchZoomsAndMovesNothing()
    {
        m_browser->open(m_classic);
        const QPointF fox = pointOf(2, 2);
        const qreal cell = (pointOf(2, 3) - fox).x();
        m_browser->touch("touchStart", {fox});
        m_browser->touch("touchStart", {fox, fox + QPointF(0, 60)});
        m_browser->touch("touchMove", {fox + QPointF(cell, 0), fox + QPointF(cell, 120)});
        m_browser->touch("touchEnd", {fox + QPointF(cell, 120)});
        m_browser->touch("touchMove", {fox + QPointF(3 * cell, 0)});
        m_browser->touch("touchEnd");
        QCOMPARE(figures(), "0 moves · par 8");
        QCOMPARE_GT((pointOf(2, 3) - pointOf(2, 2)).x(), 1.8 * cell);
    }

    void aCancelledTouchIsForgotten()
    {
        m_browser->open(m_classic);
        m_browser->touch("touchStart", {pointOf(4, 2)});
        m_browser->touch("touchCancel");
        m_browser->tap("#step-R");
        QCOMPARE(figures() + message(), "1 move · par 8Moved Right to (2, 3).");
    }

    void aTapADragAndASwipeEachWalkSeveralCells()
    {
        m_browser->open(m_classic);
        m_browser->tap(pointOf(2, 4));
        QCOMPARE(message(), "Moved Right to (2, 4).");
        m_browser->stroke({pointOf(2, 4), pointOf(3, 4), pointOf(4, 4), pointOf(4, 3)});
        QCOMPARE(figures() + message(), "5 moves · par 8Moved Left to (4, 3).");
        m_browser->tap(pointOf(2, 3));
        QCOMPARE(figures(), "9 moves · par 8");
        m_browser->stroke({pointOf(1, 6), pointOf(1, 4)});
        QCOMPARE(figures() + message(), "14 moves · par 8Moved Right to (4, 4).");
    }

    void aLargeMazeHasAMinimap()
    {
        m_browser->open(pageOfText(QByteArray::fromStdString(newRoom({90, 90}, true).toText())));
        QCOMPARE((pointOf(2, 3) - pointOf(2, 2)).x(), 32);
        m_browser->tap(pointOnBoard("(({x, y}) => ({x: x + 20, y: y + 20}))(page.boards[0].minimap)"));
        QVERIFY(QRectF(0, 0, 360, 640).contains(pointOf(90, 90)));
        m_browser->tap(pointOf(2, 40));
        QCOMPARE((pointOf(2, 3) - pointOf(2, 2)).x(), 32);
        VERIFY_CONTAINS(figures(), "0 moves");
    }

    void eachStepOfAKnightHasACellAButtonAndAKey()
    {
        m_browser->open(pageOfText("mazewright level 2\nmovement: knight\n\nS....\n.....\n.....\n....E\n"));
        QCOMPARE(m_browser->evaluate("document.querySelectorAll('#pad button').length"), 8);
        m_browser->tap(pointOf(3, 2));
        QCOMPARE(message(), "Jumped down-down-right to (3, 2).");
        VERIFY_CONTAINS(spoken(), "up-right-right to (2, 4) with key O");
        m_browser->tap("#step-URR");
        m_browser->press("x");
        QCOMPARE(message(), "Jumped down-left-left to (3, 2).");
    }

    void theChaserCanBeWaitedForAndUndone()
    {
        m_browser->open(pageOfText("mazewright level 2\n\nES.....M\n"));
        m_browser->tap("#step-W");
        m_browser->press("Space");
        QCOMPARE(message(), "Waited at (1, 2). The chaser went Left and Left to (1, 4).");
        m_browser->tap(pointOf(1, 2));
        QCOMPARE(message(), "The chaser caught you at (1, 2). Undo takes the move back.");
        m_browser->press("Enter ArrowLeft");
        VERIFY_CONTAINS(title(), "Won in 3 moves");
    }

    void aHintLeadsOutOfATrapAndEarnsOneStar()
    {
        m_browser->open(pageOfText("mazewright level 2\n\nS$_.\n...E\n"));
        m_browser->press("ArrowRight ArrowRight ArrowDown");
        m_browser->tap("#hint");
        QVERIFY(
            m_browser->waitFor("element('message').innerText.includes('since you went Right from (1, 2)')"));
        m_browser->tap("#highlighted");
        QCOMPARE(message(), "Back at (1, 2), from where the level can be won.");
        m_browser->press("h");
        QVERIFY(m_browser->waitFor("element('message').innerText === 'Hint: go Down, to (2, 2).'"));
        m_browser->reload();
        m_browser->press("ArrowDown ArrowRight ArrowRight");
        QCOMPARE(figures(), "★☆☆");
    }

    void aMoveCallsOffALongSearch()
    {
        m_browser->open(
            pageOfText("mazewright level 2\n\nS........\n.$.$.$.$.\n.........\n._._._._.\n........E\n"));
        m_browser->press("ArrowDown ArrowRight h");
        VERIFY_CONTAINS(message(), "Looking for a hint");
        m_browser->press("ArrowLeft");
        QCOMPARE(message(), "Moved Left to (2, 1).");
    }

    void aRouteIsCopiedAndPasted()
    {
        m_browser->emulate(Browser::Device::Laptop);
        m_browser->open(m_classic);
        m_browser->press("ArrowDown ArrowLeft ArrowDown");
        m_browser->press("c", Browser::Control);
        QVERIFY(m_browser->waitFor("element('message').innerText === 'Copied your route: DD'"));
        m_browser->press("ArrowRight");
        m_browser->call("Input.dispatchKeyEvent", {{"type", "keyDown"}, {"commands", QJsonArray{"paste"}}});
        QCOMPARE(figures() + message(), "2 moves · par 8Moved Down to (4, 2).");
    }

    void theKeysWorkAfterAClickOnTheHistoryAndEachMoveIsSpoken()
    {
        m_browser->emulate(Browser::Device::Laptop);
        m_browser->open(m_classic);
        m_browser->tap("#history");
        m_browser->press("ArrowDown");
        QCOMPARE(spoken(), "Moved Down to (3, 2).");
        m_browser->press("F2");
        VERIFY_CONTAINS(spoken(), "Exit: 1 up and 4 right.");
    }

    void aNewRuleAndTheFogAreExplainedOnTheScreen()
    {
        const QString isOnScreen = "(selector) => [...document.querySelectorAll(selector)].every((each) => {"
                                   "const {x, y, bottom} = each.getBoundingClientRect();"
                                   "return [y + 2, bottom - 2].every((at) => "
                                   "each.contains(document.elementFromPoint(x + 20, at))); })";
        m_browser->open(pageOfText("mazewright level 1\nsight: 2\n\nS.~~.\n....E\n.....\n.....\n.....\n"));
        QCOMPARE(
            m_browser->textOf("#tips").simplified(),
            "Fog hides every cell until you have come within 2 cells of it. Only the exit shows through. "
            "On ice you slide on until it ends or something stops you.");
        QVERIFY(m_browser->apply(isOnScreen, {"#tips li, #pad button, #play-commands button"}).toBool());
        m_browser->press("ArrowRight");
        VERIFY_CONTAINS(spoken(), "On ice you slide");

        m_browser->emulate(Browser::Device::Laptop);
        m_browser->open(m_campaign, "#73-the-box-room");
        QVERIFY(
            m_browser->apply(isOnScreen, {"a[aria-current], #pad button, #play-commands button"}).toBool());
    }

    void eachLevelOfASetHasItsOwnTitleAndStars()
    {
        const QString typed = "</script><img src=x onerror=alert(1)> $& %1";
        const QDir set(m_folder.filePath("set"));
        QVERIFY(set.mkpath("."));
        writeFile(set.filePath("1-the_hall.maze"), "SE\n");
        writeFile(set.filePath("2 é#%.maze"), "mazewright level 1\ntitle: " + typed.toUtf8() + "\n\nSE\n");
        writeFile(set.filePath("3.maze"), "S.E\n");
        const QString page = pageOf(set.path());
        m_browser->open(page);
        m_browser->press("ArrowRight");
        // A page of version 0.1 stored this for a win.
        m_browser->apply("(key) => localStorage.setItem(key, '1')",
                         {"mazewright-won:" + fingerprintOf(draftOf("S.E"))});
        m_browser->press("Enter");
        m_browser->reload();
        QCOMPARE(title(), typed + " — Playing — Mazewright");
        m_browser->tap("#show-list");
        QCOMPARE(m_browser->textOf("#entries").simplified(), "1 The hall ★★★ 2 " + typed + " 3 3 ★☆☆");
    }

    void aBrowserThatStoresNothingSaysSo()
    {
        m_browser->open(m_campaign);
        m_browser->evaluate("Storage.prototype.setItem = () => { throw new Error('full'); }");
        m_browser->press("ArrowRight PageDown PageUp");
        QCOMPARE(figures(), "1 move · par 8");
        VERIFY_CONTAINS(m_browser->textOf("#no-storage"), "will not store your progress");
    }

    void everyLevelOfTheCampaignIsShown()
    {
        const QString frame = "await new Promise(requestAnimationFrame);";
        m_browser->open(m_campaign);
        QCOMPARE(
            m_browser->evaluate(
                "(async () => { let count = 0; for (const entry of pageData.entries) { page.open(entry);" +
                frame + "count += element('status').innerText === 'Playing'; } return count; })()"),
            static_cast<int>(levelSet().size()));
        QCOMPARE_LT(contentOf(m_campaign).size(), 1'000'000);
    }

private:
    QString m_classic;
    QString m_campaign;
};

MAZEWRIGHT_TEST(WebPageTest)
#include "web_page_test.moc"
