#include "app/modes/classroom/lesson_activity.h"
#include "core/analysis/plain/cell_search.h"
#include "core/analysis/states/state_search.h"
#include "core/lessons/lesson_recording.h"
#include "core/text/words.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QInputDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QTreeView>

using namespace mazewright;
using namespace mazewright::test;

namespace {

QString keysFor(const Route& route)
{
    return Words::directions(route).join(' ');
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
        QTest::newRow("3") << "4" << "8|4,4|won|won";
        QTest::newRow("4") << "valid" << "not valid|not valid";
        QTest::newRow("5") << "blocked" << "start|-0.25|invalid|-1.37|blocked|lost";
        QTest::newRow("6") << "0.5" << "1|1|-0.04|0.5";
        QTest::newRow("7") << "2,7" << "2,6|2,7|9";
        QTest::newRow("8") << "no" << "yes|2,5|no|still on|yes";
        QTest::newRow("9") << "2" << "4|2|6";
        QTest::newRow("10") << "3" << "11|5|11|5|11";
        QTest::newRow("11") << "Left" << "Up|Left|Right";
        QTest::newRow("12") << "-1" << "-100|Up";
    }

    void everyShippedLessonCanBeCompleted()
    {
        QFETCH(QString, wrong);
        QFETCH(QString, answers);
        QStringList left = answers.split('|');
        const qsizetype questions = left.size();
        WindowDriver app;
        app.openLesson(QString(QTest::currentDataTag()).toInt());
        const LessonModel& lesson = dynamic_cast<LessonActivity&>(app.window.activity()).lesson();
        for (std::size_t index = 0; index < lesson.lesson().steps.size(); ++index) {
            QCoreApplication::processEvents();
            QCOMPARE(lesson.index(), index);
            QCOMPARE(app.label("say"), lesson.current().say);
            if (lesson.awaitsAnswer() && left.size() == questions) {
                giveAnswer(app, lesson, wrong);
                QVERIFY2(app.message().startsWith("You said "), qPrintable(app.message()));
                app.keys("Ctrl+R");
                QCoreApplication::processEvents();
            }
            if (lesson.awaitsAnswer()) {
                app.keys("Return"); // one too many
                QVERIFY(lesson.awaitsAnswer());
                giveAnswer(app, lesson, left.takeFirst());
                QVERIFY2(app.message().startsWith("Correct! "), qPrintable(app.message()));
            } else if (lesson.current().task == LessonStep::Task::Move) {
                app.keys("Return " + keysFor({opposite(lesson.current().moves.front())}) + ' ' +
                         keysFor(lesson.current().moves));
            } else if (lesson.current().task == LessonStep::Task::Reach) {
                StateSearch search(*lesson.game().maze(), lesson.game().state().here);
                app.keys(keysFor(search.routeTo(*search.find(
                    [&](const auto& entry) { return entry.state.cell == lesson.current().cell; }))));
            }
            QVERIFY(lesson.isStepDone());
            QCOMPARE(lesson.index(), index);
            QCOMPARE(app.state() == "Invalid map", !lesson.map().maze());
            app.keys("Return");
        }
        QCOMPARE(lesson.score(), QString("%1 of %2 right").arg(questions - 1).arg(questions));
        QCOMPARE(app.state(), "Lessons");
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
        QVERIFY(app.message().startsWith("Correct! The answer is “(1, 2)”."));
    }

    void aLessonIsRecordedTriedSavedAndAnswered()
    {
        WindowDriver app;
        const auto addStep = [&](const QString& moves, int task, const QString& say) {
            app.keys(moves + " Return");
            app.find<QComboBox>("step-task").setCurrentIndex(task);
            QTest::keyClicks(QApplication::focusWidget(), say);
            app.keys("Return");
        };
        app.action("record-lesson").trigger();
        addStep("Right Right", 1, "Go right.");
        addStep("Down Left Backspace Down", 3, "Now down.");
        addStep("Right Right Up Up", 0, "To the end.");
        QCOMPARE(app.column("recorded-steps", 0).value(1),
                 "2. Now down.\nAfter Down, Down: Where will you be?");

        app.click("step-earlier");
        app.click("step-later");
        app.keys("Ctrl+T Right Right Return");
        QCOMPARE(app.label("say"), "Now down.");
        QTest::keyClicks(QApplication::focusWidget(), "4,3");
        app.keys("Return Return");
        app.onDialog([](QDialog& dialog) {
            static_cast<QInputDialog&>(dialog).setTextValue("=A student");
            dialog.accept();
        });
        const QTemporaryDir handedIn;
        app.chooseFile(handedIn.filePath("mine.answers"));
        app.click("save-answers");
        app.keys("Esc");
        QTRY_COMPARE(app.state(), "Recording a lesson");

        app.answer(QMessageBox::Cancel);
        QVERIFY(!app.window.close());
        app.chooseFile(app.folder.filePath("mine.lesson"));
        app.action("save-lesson").trigger();
        QCOMPARE(loadLesson(MapSource(app.folder.filePath("mine.lesson")))->steps.size(), 3U);

        // The lesson that was just saved is found, though it is not among the answers.
        app.chooseFile(handedIn.path());
        app.action("mark").trigger();
        QTRY_COMPARE(app.column("marks", 3), QStringList{"✗ (4, 3)"});
        QCOMPARE(app.column("marks", 0), QStringList{"=A student"});
    }

    void aStepThatReorderingBreaksIsNamed()
    {
        LessonRecording recording;
        recording.begin(draftOf("S.E"), classicRules(), 0);
        for (const char* moves : {"U", "RR"}) {
            std::ranges::for_each(routeOf(moves), [&](Action action) { recording.move(action); });
            QCOMPARE(recording.add({.say = moves}), "");
        }
        recording.moveBy(-1);
        QCOMPARE(recording.fault()->step, 1);
        QVERIFY(!recording.lesson());
        recording.moveBy(1);
        QVERIFY(recording.lesson());
    }

    void aClassSetIsOneDialog()
    {
        WindowDriver app;
        app.onDialog([&](QDialog& dialog) {
            dialog.findChild<QPlainTextEdit*>("names")->setPlainText("First\nSecond");
            QTimer::singleShot(0, dialog.findChild<QPushButton*>("save-file"), &QPushButton::click);
        });
        app.chooseFile(app.folder.filePath("class.pdf"));
        app.action("class-set").trigger();
        QCOMPARE(contentOf(app.folder.filePath("class.pdf")).count("/Type /Page\n"), 4);
    }
};

MAZEWRIGHT_TEST(ClassroomTest)
#include "classroom_test.moc"
