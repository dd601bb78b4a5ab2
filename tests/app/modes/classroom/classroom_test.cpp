#include "app/modes/classroom/lesson_activity.h"
#include "core/text/words.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

QString textOf(const WindowDriver& app, const QString& label)
{
    return app.find<QLabel>(label).text();
}

QString keysFor(const Route& route)
{
    QStringList keys;
    std::ranges::transform(route, std::back_inserter(keys), Words::direction);
    return keys.join(' ');
}

void giveAnswer(WindowDriver& app, const LessonModel& lesson, const QString& answer)
{
    if (const qsizetype choice = lesson.choices().indexOf(answer); choice >= 0) {
        app.click(QString("choice-%1").arg(choice));
    } else {
        QTest::keyClicks(QApplication::focusWidget(), answer);
        app.keys("Return");
    }
}

} // namespace

class TeachingTest : public QObject {
    Q_OBJECT

private slots:
    void everyShippedLessonCanBeCompleted_data()
    {
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("answers");
        QTest::newRow("1") << "1,4" << "2,3|1,2|3,2";
        QTest::newRow("2") << "2,5" << "2,4|2|3";
        QTest::newRow("3") << "4" << "8|4,4|win|win";
        QTest::newRow("4") << "valid" << "not valid|not valid";
        QTest::newRow("5") << "blocked" << "start|-0.25|invalid|-1.37|blocked|lose";
        QTest::newRow("6") << "0.5" << "1|1|-0.04|0.5";
    }

    void everyShippedLessonCanBeCompleted()
    {
        QFETCH(QString, wrong);
        QFETCH(QString, answers);
        QStringList left = answers.split('|');
        const qsizetype questions = left.size();
        WindowDriver app;
        app.action(QString("lesson-") + QTest::currentDataTag()).trigger();
        const LessonModel& lesson = dynamic_cast<LessonActivity&>(app.window.activity()).lesson();
        for (std::size_t index = 0; index < lesson.lesson().steps.size(); ++index) {
            QCoreApplication::processEvents();
            QCOMPARE(lesson.index(), index);
            QCOMPARE(textOf(app, "say"), lesson.current().say);
            if (lesson.awaitsAnswer() && left.size() == questions) {
                giveAnswer(app, lesson, wrong);
                QVERIFY2(app.message().startsWith("Not "), qPrintable(app.message()));
                app.keys("Ctrl+R");
                QCoreApplication::processEvents();
            }
            if (lesson.awaitsAnswer()) {
                giveAnswer(app, lesson, left.takeFirst());
                QVERIFY2(app.message().startsWith("Yes: "), qPrintable(app.message()));
            } else if (lesson.current().task == LessonStep::Task::Move) {
                app.keys("Return " + keysFor({opposite(lesson.current().moves.front())}) + ' ' +
                         keysFor(lesson.current().moves));
            } else if (lesson.current().task == LessonStep::Task::Reach) {
                Search search(lesson.game().maze()->openCells(), lesson.game().state().position);
                search.finish();
                app.keys(keysFor(search.routeTo(lesson.current().cell)));
            }
            QVERIFY(lesson.isStepDone() && lesson.index() == index);
            QCOMPARE(app.state() == "Invalid map", !lesson.map().maze());
            app.keys("Return");
        }
        QCOMPARE(lesson.score(), QString("%1 of %2 right").arg(questions - 1).arg(questions));
        QCOMPARE(app.window.activity().panel()->objectName(), "play-panel");
    }

    void aTeachersLessonIsPlainTextAndAsksBeforeReplacingWork()
    {
        WindowDriver app;
        const QByteArray json = QByteArray("{'version': 1, 'title': '<i>T', 'map': ['S.E'], 'steps': "
                                           "[{'say': '<b>x</b>', 'predict': 'position', 'after': 'R'}]}")
                                    .replace('\'', '"');
        app.keys("Ctrl+2 Space");
        app.answer(QMessageBox::Ok);
        app.window.open(MapSource(
            writeFile(app.folder.filePath("bad.lesson"), QByteArray(json).replace("after", "aftr"))));
        QVERIFY(app.lastQuestion.contains("step 1, field “aftr”"));
        app.answer(QMessageBox::Discard);
        app.window.open(MapSource(writeFile(app.folder.filePath("mine.json"), json)));
        QVERIFY(textOf(app, "say") == "<b>x</b>" && app.find<QLabel>("say").textFormat() == Qt::PlainText);
        app.stroke({at(1, 2)});
        QVERIFY(app.message().startsWith("Yes: (1, 2)."));
    }

    void theInspectorExplainsAnyTurn()
    {
        WindowDriver app;
        app.action("rules-treasure").trigger();
        app.keys("Right Right Right Down");
        app.clickRow("history", 2);
        app.keys("F6");
        const QStringList decision{"Right = 2, delta (0, +1)",
                                   "(2, 5), from zero [1, 4]",
                                   "Yes",
                                   "No, it is a wall",
                                   "invalid",
                                   "(2, 4), from zero [1, 3]",
                                   "Still 2",
                                   "-0.75 by row 3, a refused move",
                                   "[0, 3]: Left, Down"};
        QCOMPARE(app.column("decision", 1), decision);
        QCOMPARE(textOf(app, "other-reward"), "Under notebook this turn gives -0.25, not -0.75.");
        QCOMPARE(app.marked(MarkRole::ValidAction), (std::vector{at(2, 3), at(3, 4)}));
        QCOMPARE(app.workspace.game().turns().size(), 4U);
        app.keys("Home F7 F9");
        QCOMPARE(app.board().playerPose()->place, QPointF(1, 1));
        QVERIFY(textOf(app, "state-values").startsWith("P at (2, 2)"));
        app.action("copy-array").trigger();
        QVERIFY(
            QGuiApplication::clipboard()->text().startsWith("[0, 0, 0, 0, 0, 0, 0, 0, 0.5, 1, 1, 0, 1, 0,"));
        app.keys("Down");
        QCOMPARE(textOf(app, "position"), "(3, 4)");
        app.keys("Ctrl+Shift+C");
        QVERIFY(QGuiApplication::clipboard()->text().contains(
            "|  | Right | (2, 5) is a wall | -0.75 |\n| 3 | Down | (3, 4) | -0.04 |\n"));
        app.chooseFile(app.folder.filePath("h.csv"));
        app.action("save-history").trigger();
        QVERIFY(contentOf(app.folder.filePath("h.csv")).endsWith("3,Down,\"(3, 4)\",-0.04\n"));
    }

    void routesAreWatchedPinnedAndCompared()
    {
        WindowDriver app;
        app.keys("F8");
        app.click("two-routes");
        QCOMPARE(textOf(app, "parting"), "They part at turn 1. 8 moves against 8.");
        QCOMPARE(app.marked(MarkRole::Pinned)[1], at(2, 3));
        QCOMPARE(app.marked(MarkRole::Trail)[1], at(3, 2));
        QVERIFY(!app.workspace.records().result()->counts);
        app.find<QLineEdit>("route").setText("right, sideways");
        app.click("watch-route");
        QVERIFY(textOf(app, "parting").contains("“sideways” at character 8"));
        app.find<QLineEdit>("route").setText("right, left, down");
        app.click("watch-route");
        QTRY_COMPARE(app.workspace.game().turns().size(), 1U);
        app.keys("End");
        QCOMPARE(app.column("comparison", 2).mid(0, 4),
                 QStringList({"Right (2, 3)", "Left (2, 2)", "Down (3, 2)", ""}));
        QVERIFY(textOf(app, "parting").startsWith("They part at turn 2."));
        app.keys("Ctrl+B Ctrl+B");
        QCOMPARE(app.marked(MarkRole::Pinned).size(), 4U);
        app.keys("Ctrl+2 Space Ctrl+1");
        QVERIFY(app.marked(MarkRole::Pinned).empty());
    }

    void theValidatorIsWatchedToEitherEnd()
    {
        WindowDriver app;
        app.keys("F4 Right Right");
        QCOMPARE(app.column("neighbours", 1),
                 QStringList({"(2, 2) was seen before", "(1, 3) is a wall", "(2, 4) is new: queued at 2",
                              "(3, 3) is a wall"}));
        QCOMPARE(app.marked(MarkRole::Queued), (std::vector{at(3, 2), at(2, 4)}));
        app.keys("Left");
        QCOMPARE(app.marked(MarkRole::Cursor), std::vector{at(2, 2)});
        app.find<QComboBox>("search-pace").setCurrentIndex(5);
        app.keys("Space");
        QTRY_COMPARE(app.marked(MarkRole::ShortestRoute).size(), 9U);
        app.keys("Esc Ctrl+I F4 End");
        QVERIFY(app.message().startsWith("The queue is empty") && app.state() == "Invalid map");
        app.keys("Ctrl+2 Down Right Space F4");
        QVERIFY(app.message().contains("there is no start"));
    }

    void presentationShowsKeysInLargeType()
    {
        WindowDriver app;
        const int usual = app.find<QLabel>("position").fontMetrics().height();
        app.keys("F11 Right");
        QVERIFY(app.window.isFullScreen() && app.find<QLabel>("position").fontMetrics().height() > usual);
        QCOMPARE(textOf(app, "last-key"), "Right");
        app.keys("Ctrl+R");
        QCOMPARE(textOf(app, "last-key"), "Ctrl+R");
        app.keys("F11");
        QVERIFY(!app.window.isFullScreen() && !app.find<QLabel>("last-key").isVisible());
        QCOMPARE(app.find<QLabel>("position").fontMetrics().height(), usual);
    }
};

MAZEWRIGHT_TEST(TeachingTest)
#include "classroom_test.moc"
