#include "app/modes/classroom/lesson_activity.h"
#include "core/analysis/search.h"
#include "core/text/words.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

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

class ClassroomTest : public QObject {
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
            QCOMPARE(app.label("say"), lesson.current().say);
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
            QVERIFY(lesson.isStepDone());
            QCOMPARE(lesson.index(), index);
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
        QCOMPARE(app.label("say"), "<b>x</b>");
        QCOMPARE(app.find<QLabel>("say").textFormat(), Qt::PlainText);
        app.stroke({at(1, 2)});
        QVERIFY(app.message().startsWith("Yes: (1, 2)."));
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
        QVERIFY(app.message().startsWith("The queue is empty"));
        QCOMPARE(app.state(), "Invalid map");
        app.keys("Ctrl+2 Down Right Space F4");
        QVERIFY(app.message().contains("there is no start"));
    }
};

MAZEWRIGHT_TEST(ClassroomTest)
#include "classroom_test.moc"
