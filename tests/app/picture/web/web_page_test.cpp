#include "core/edit/edits.h"
#include "core/files/checked_map.h"
#include "core/lessons/answer_grader.h"
#include "core/store/personal_bests.h"
#include "tests/app/program.h"
#include "tests/support/browser.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QTest>

#include <memory>

using namespace mazewright;
using namespace mazewright::test;

/// Uses exported pages as a player does, on a phone unless a test says otherwise.
class WebPageTest : public QObject {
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
        VERIFY_CONTAINS(message(), "which leads back to the start. -100.00 for a pit.");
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

    void aPupilTakesALessonAndHandsItIn()
    {
        const QString lesson = writeFile(m_folder.filePath("walk.lesson"),
                                         json("{'version': 2, 'title': 'A <b>walk', 'map': ['S..', '..E'], "
                                              "'steps': [{'say': 'Go.', 'reach': [1, 2]},"
                                              "{'say': 'Count.', 'predict': 'moves'}, {'say': 'Look.', "
                                              "'predict': 'position', 'after': 'R'},"
                                              "{'say': 'Think.', 'predict': 'winnable'}]}")
                                             .toJson());
        m_browser->open(pageOf(lesson));
        for (const char* button : {"#next", "#step-D", "#step-R", "#step-U", "#next", "#answer"}) {
            m_browser->tap(button);
        }
        m_browser->call("Input.insertText", {{"text", "3"}});
        m_browser->tap("#typed button");
        m_browser->reload();
        QCOMPARE(m_browser->textOf("#feedback"), "Correct! The answer is “3”. Moved Up to (1, 2).");
        m_browser->tap("#next");
        m_browser->tap(pointOf(1, 1));
        VERIFY_CONTAINS(m_browser->textOf("#feedback"), "You said “(1, 1)”, but the answer is “(1, 3)”.");
        m_browser->tap("#next");
        m_browser->tap("#choices button");
        QCOMPARE(m_browser->textOf("#prompt"), "That was the last step. 2 of 3 right.");
        m_browser->tap("#hand-in");
        m_browser->call("Input.insertText", {{"text", "Pupil 7"}});
        m_browser->tap("#accept");
        const QString file = m_browser->downloadFolder() + "/Pupil 7 - A bwalk.answers";
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(file), 60'000);
        QCOMPARE(gradeAnswers({MapSource(file)}, {.chosen = {*loadLesson(MapSource(lesson))}})
                     .table.rows.front()
                     .first(8),
                 QStringList({"Pupil 7", "A <b>walk", "2", "3", "✓", "✗ (1, 1)", "✓", "1"}));

        for (const auto& [name, place] :
             {std::pair("Pupil 8", "Step 1 of 4"), std::pair("Pupil 7", "Step 4 of 4")}) {
            m_browser->tap("#show-more");
            m_browser->tap("#change-student");
            m_browser->call("Input.insertText", {{"text", name}});
            m_browser->press("Enter");
            QTRY_COMPARE(m_browser->textOf("#place"), QString(place) + " · Answering as " + name);
        }
    }

    void workWithoutANameIsNeverLeftBehind()
    {
        const QString first = pageOf(MAZEWRIGHT_SOURCE "/resources/lessons/02-the-wall.lesson");
        const QString second = pageOf(MAZEWRIGHT_SOURCE "/resources/lessons/07-keys-and-states.lesson");
        const auto giveName = [this](const char* asked, const char* name) {
            QTRY_VERIFY(m_browser->textOf("#question").contains(asked));
            m_browser->call("Input.insertText", {{"text", name}});
            m_browser->press("Enter");
        };
        m_browser->open(first);
        m_browser->press("ArrowRight ArrowRight Enter");
        m_browser->open(second);
        m_browser->tap("#show-more");
        m_browser->tap("#change-student");
        giveName("whose is the work so far", "Pupil 1");
        giveName("Work is kept for Pupil 1.", "Pupil 2");
        QTRY_VERIFY(m_browser->textOf("#place").endsWith("Pupil 2"));
        m_browser->open(first);
        m_browser->tap("#show-more");
        m_browser->tap("#change-student");
        giveName("Work is kept for Pupil 1.", "Pupil 1");
        QTRY_COMPARE(m_browser->textOf("#place"), "Step 2 of 6 · Answering as Pupil 1");
    }

    void nothingGivesAwayAVerdictThatIsAskedFor()
    {
        m_browser->open(pageOf(writeFile(m_folder.filePath("valid.lesson"),
                                         json("{'version': 2, 'title': 'Shut', 'map': ['S#E'], 'steps': "
                                              "[{'say': 'Look.', 'predict': 'valid', 'show': 'checks'}]}")
                                             .toJson())));
        m_browser->press("ArrowRight");
        QCOMPARE(title() + m_browser->textOf("#feedback") + m_browser->textOf("#explanation"),
                 "Shut — Playing — MazewrightMake your prediction first.");
        m_browser->tap("#choices button");
        QCOMPARE(title(), "Shut — Invalid map — Mazewright");
        VERIFY_CONTAINS(m_browser->textOf("#explanation").simplified(), "Exit reachable failed");
    }

    void twoSearchesAreShownWholeOnAPhone()
    {
        m_browser->open(pageOf(
            writeFile(m_folder.filePath("searches.lesson"),
                      json("{'version': 2, 'title': 'Two', 'map': ['S........', '.#.#.#.#.', '.........', "
                           "'.#.#.#.#.', '.........', '.#.#.#.#.', '........E'],"
                           "'steps': [{'say': 'Look.', 'search': ['bfs', 'dfs'], 'predict': 'route-cost'}]}")
                          .toJson())));
        VERIFY_CONTAINS(m_browser->textOf("#heading"), "cost 14");
        QCOMPARE(m_browser->textOf("#second-heading"), "Depth first: ?");
        QVERIFY(
            m_browser->evaluate("page.boards.every(({camera}) => camera.showsWholeMap && camera.cell >= 16)")
                .toBool());
    }

    void everyLevelAndEveryStepOfTheBuiltInLessonsIsShown()
    {
        const QString frame = "await new Promise(requestAnimationFrame);";
        m_browser->open(m_campaign);
        QCOMPARE(
            m_browser->evaluate(
                "(async () => { let count = 0; for (const entry of pageData.entries) { page.open(entry);" +
                frame + "count += element('status').innerText === 'Playing'; } return count; })()"),
            static_cast<int>(levelSet().size()));
        QCOMPARE_LT(contentOf(m_campaign).size(), 1'000'000);

        int steps = 0;
        for (const MapSource& source : lessonSet()) {
            steps += static_cast<int>(loadLesson(source)->steps.size());
        }
        m_browser->open(pageOf("builtin:lessons"));
        QCOMPARE(m_browser->evaluate(
                     "(async () => { let count = 0; for (const entry of pageData.entries) {"
                     "for (const [index, step] of entry.steps.entries()) {"
                     "storeLesson(entry, '', {step: index + 1, walks: {}, answers: [], attempts: 1}); "
                     "page.open(entry);" +
                     frame + "count += element('say').textContent === step.say; } } return count; })()"),
                 steps);
    }

private:
    QString pageOf(const QString& source)
    {
        ++m_pages;
        const QString path = m_folder.filePath(QString("%1.html").arg(m_pages));
        const Outcome outcome = run({"convert", source, path});
        if (outcome.status != 0) {
            qFatal("%s", qPrintable(outcome.out + outcome.err));
        }
        return path;
    }

    QString pageOfText(const QByteArray& text)
    {
        return pageOf(writeFile(m_folder.filePath("map.maze"), text));
    }
    QString title() { return m_browser->evaluate("document.title").toString(); }
    QString message() { return m_browser->textOf("#message"); }
    QString figures() { return m_browser->textOf("#figures"); }
    QString spoken() { return m_browser->evaluate("element('spoken').textContent").toString(); }

    /// The script gives a point in the board's own pixels. It is run once the board is at rest.
    QPointF pointOnBoard(const QString& script)
    {
        m_browser->waitFor("!page.boards[0].isFrameDue");
        const QJsonValue point = m_browser->evaluate(script);
        const QJsonValue corner = m_browser->evaluate("element('board').getBoundingClientRect().toJSON()");
        return {corner["x"].toDouble() + point["x"].toDouble(),
                corner["y"].toDouble() + point["y"].toDouble()};
    }

    QPointF pointOf(int row, int col)
    {
        return pointOnBoard(
            QString("page.boards[0].camera.pointOf({row: %1, col: %2})").arg(row - 1).arg(col - 1));
    }

    QTemporaryDir m_folder;
    std::unique_ptr<Browser> m_browser;
    int m_pages = 0;
    QString m_classic;
    QString m_campaign;
};

MAZEWRIGHT_TEST(WebPageTest)
#include "web_page_test.moc"
