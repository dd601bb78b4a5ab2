#include "app/widgets/movement_form.h"
#include "core/lessons/lesson_recording.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

void addStepSaying(WindowDriver& app, const QString& sentence)
{
    app.find<QLineEdit>("step-say").setText(sentence);
    app.action("add-step").trigger();
}

} // namespace

class RecorderTest : public QObject {
    Q_OBJECT

private slots:
    void aLessonIsRecordedOnTwoMapsWithAQuestionOfItsOwn()
    {
        WindowDriver app("S.E");
        app.keys("Ctrl+3 @record-lesson Right");
        addStepSaying(app, "Walk.");

        app.chooseFile(writeFile(app.folder.filePath("square.maze"), "S..\n...\n..E"));
        app.action("step-file").trigger();
        app.onDialog([](QDialog& dialog) {
            dialog.findChild<MovementForm*>()->setMovement(*parseMovement("king"));
            dialog.accept();
        });
        app.action("step-movement").trigger();
        app.action("step-paint").trigger();
        app.stroke({at(1, 3)});
        app.onDialog([](QDialog& dialog) {
            for (const auto& [name, text] : {std::pair("question", "How many moves?"),
                                             {"answer-1", "R&D: two"},
                                             {"answer-3", "Four"},
                                             {"feedback-3", "A walker needs four."}}) {
                dialog.findChild<QLineEdit*>(name)->setText(text);
            }
            dialog.accept();
            QVERIFY(dialog.isVisible()); // No answer is marked as right yet.
            dialog.findChild<QCheckBox*>("right-1")->setChecked(true);
            dialog.accept();
        });
        app.action("add-choice").trigger();
        app.stroke({at(2, 2)});
        addStepSaying(app, "Cut across.");

        const QString path = app.folder.filePath("two.lesson");
        app.chooseFile(path);
        app.action("save-lesson").trigger();
        const Lesson lesson = *loadLesson(MapSource(path));
        QCOMPARE(*lesson.steps[1].map, levelOf("S.#/.../..E", "king"));
        QCOMPARE(toLetters(lesson.steps[2].moves), "(DR)");

        app.keys("@try-lesson Return");
        QCOMPARE(app.action("choice-0").iconText(), "R&&D: two");
        app.click("choice-1");
        QCOMPARE(app.message(), "You said “Four”, but the answer is “R&D: two”. A walker needs four.");
    }

    void aStepThatIsTypedButNotAddedIsUnsavedWork()
    {
        WindowDriver app("S.E");
        app.keys("Ctrl+3 @record-lesson Return");
        auto& sentence = app.find<QLineEdit>("step-say");
        QTest::keyClicks(&sentence, "Your turn.");
        QVERIFY(app.window.isWindowModified());

        // The student cannot press the teacher's moves before there are any.
        app.find<QComboBox>("step-task").setCurrentIndex(1);
        app.answer(QMessageBox::Save);
        app.answer(QMessageBox::Ok);
        QVERIFY(!app.window.close());
        VERIFY_CONTAINS(app.lastQuestion, "Make the step's moves first");
        QCOMPARE(sentence.text(), "Your turn.");

        QTest::keyClick(&app.board(), Qt::Key_Right);
        const QString path = app.folder.filePath("typed.lesson");
        app.answer(QMessageBox::Save);
        app.chooseFile(path);
        QVERIFY(app.window.close());
        const Lesson lesson = *loadLesson(MapSource(path));
        QCOMPARE(lesson.steps.size(), 1U);
        QCOMPARE(lesson.steps[0].say, "Your turn.");
        QCOMPARE(lesson.steps[0].task, LessonStep::Task::Move);
        QCOMPARE(sentence.text(), "");
        QVERIFY(!app.window.isWindowModified());
    }

    void aDiscardedLessonTakesItsTypedStepWithIt()
    {
        WindowDriver app("S.E");
        app.keys("Ctrl+3 @record-lesson");
        app.find<QLineEdit>("step-say").setText("Never mind.");
        app.answer(QMessageBox::Discard);
        app.action("new-lesson").trigger();
        QCOMPARE(app.find<QLineEdit>("step-say").text(), "");
        QVERIFY(!app.window.isWindowModified());
    }

    void aStepThatLosesItsMovementIsNamedAndStillRecovered()
    {
        LessonRecording recording;
        recording.begin(draftOf("S./.E"), classicRules(), 0);
        QCOMPARE(recording.add({.say = "Look."}), "");
        QCOMPARE(recording.changeMovement(*parseMovement("king")), "");
        QCOMPARE(recording.add({.say = "A king."}), "");
        recording.move(parseAnyRoute("(DR)")->front());
        QCOMPARE(recording.add({.say = "Across."}), "");
        recording.select(1);
        recording.remove();
        QCOMPARE(recording.fault()->sentence, "The movement here has no step down-right.");
        QCOMPARE(toLetters(readUnfinishedLesson(toJson(recording.whole()))->steps.back().moves), "(DR)");
    }

    void aChildsLessonHasNoneOfAProgramsTerms()
    {
        WindowDriver app;
        app.openLesson(1);
        app.keys("Return Right");
        QCOMPARE(app.column("lesson-decision", 1),
                 QStringList({"Right", "(1, 2)", "Yes", "Yes", "(1, 2)", "0 → 1", "Left, Right"}));
    }
};

MAZEWRIGHT_TEST(RecorderTest)
#include "recorder_test.moc"
