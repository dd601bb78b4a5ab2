#include "core/grading/answer_grader.h"
#include "core/lessons/answers.h"
#include "tests/app/program.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QApplication>
#include <QInputDialog>
#include <QJsonArray>
#include <QPushButton>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

/// The first answer depends on the way that the student walks.
QByteArray countingLesson()
{
    return json("{'version': 2, 'title': 'Counting', 'map': ['S..E', '....'], 'steps': ["
                "{'say': 'Walk.', 'reach': [1, 2]},"
                "{'say': 'Count.', 'predict': 'moves'},"
                "{'say': 'Guess.', 'predict': 'position', 'after': 'R'},"
                "{'say': 'Done.'}]}")
        .toJson();
}

void typeAnswer(WindowDriver& app, const QString& answer)
{
    QTest::keyClicks(QApplication::focusWidget(), answer);
    app.keys("Return");
}

void giveName(WindowDriver& app, const QString& name)
{
    app.onDialog([name](QDialog& dialog) {
        static_cast<QInputDialog&>(dialog).setTextValue(name);
        dialog.accept();
    });
}

Answers handIn(WindowDriver& app, const QString& name, const QString& path)
{
    QFile::remove(path);
    giveName(app, name);
    app.chooseFile(path);
    app.action("save-answers").trigger();
    return *Answers::load(MapSource(path));
}

Grade gradeIn(const QByteArray& answers, const TeachersLessons& lessons)
{
    return gradeAnswers({*Answers::fromJson(json(answers).object())}, lessons)
        .front()
        .byStep.begin()
        ->second.grade;
}

} // namespace

class AnswersTest : public QObject {
    Q_OBJECT

private slots:
    void thePlaceAndTheFirstAnswersOutliveTheWindow()
    {
        const QTemporaryDir data;
        const MapSource lesson(writeFile(data.filePath("counting.lesson"), countingLesson()));
        {
            WindowDriver first(QDir(data.path()));
            first.window.open(lesson);
            first.keys("Down Right Up Return");
            typeAnswer(first, "1");
            first.keys("Return");
            // The window has not been closed, so a kill would find this too.
            VERIFY_CONTAINS(contentOf(data.filePath("lessons.json")), "\"step\": 3");
        }
        WindowDriver app(QDir(data.path()));
        app.window.open(lesson);
        QCOMPARE(app.label("lesson-place"), "Step 3 of 4");
        QCOMPARE(app.window.activity().boardContent().game->state().moves, 3);
        app.click("previous");
        typeAnswer(app, "3");
        VERIFY_CONTAINS(app.message(), "Only your first answer counts. It was “1”.");
        app.keys("Esc");
        app.openLesson(1);
        app.window.open(lesson);
        QCOMPARE(app.label("lesson-place"), "Step 2 of 4");
        const Answers answers = handIn(app, "One", data.filePath("one.answers"));
        QCOMPARE(answers.byStep.at(2).given, "1");
        QCOMPARE(answers.attempts, 1);
    }

    void theListOffersToSaveAnswersUntilTheyAreHandedIn()
    {
        WindowDriver app;
        app.keys("Ctrl+3");
        const auto& button = app.find<QWidget>("hand-in-button");
        QVERIFY(!button.isVisible());
        app.window.open(MapSource(writeFile(app.folder.filePath("counting.lesson"), countingLesson())));
        app.keys("Right Return");
        typeAnswer(app, "1");
        app.keys("Esc");
        VERIFY_CONTAINS(app.label("lessons-help"), "Your answers to “Counting”");

        giveName(app, "Pupil 1");
        app.chooseFile(app.folder.filePath("one.answers"));
        app.click("hand-in");
        QCOMPARE(Answers::load(MapSource(app.folder.filePath("one.answers")))->student, "Pupil 1");
        QVERIFY(!button.isVisible());
        app.click("last-lesson");
        app.keys("Esc");
        QVERIFY(!button.isVisible());
    }

    void aNewProgramIsNamedAfterTheStudent()
    {
        WindowDriver app;
        app.keys("Ctrl+4");
        const Document& program = *app.window.activity().document();
        QCOMPARE(program.suggestedName(), "four-moves");
        app.keys("Ctrl+Shift+L");
        giveName(app, "Pupil 1");
        app.action("change-student").trigger();
        QCOMPARE(program.suggestedName(), "Pupil 1 - four-moves");
    }

    void theListLeadsBackToAQuestionAsItWasAnswered()
    {
        WindowDriver app;
        app.keys("Ctrl+3");
        QVERIFY(!app.action("last-lesson").isVisible());
        app.window.open(MapSource(writeFile(app.folder.filePath("counting.lesson"), countingLesson())));
        app.keys("Right Return");
        typeAnswer(app, "7");
        app.keys("Esc");

        QCOMPARE(app.action("last-lesson").text(), "&Go On with “counting”");
        app.click("last-lesson");
        QCOMPARE(app.label("lesson-place"), "Step 2 of 4");
        VERIFY_CONTAINS(app.message(), "You said “7”");
        app.keys("Return");
        QCOMPARE(app.label("lesson-place"), "Step 3 of 4");
    }

    void startingOverCountsAndSomeoneElseStartsAfresh()
    {
        WindowDriver app;
        const QString file = app.folder.filePath("a.answers");
        app.window.open(MapSource(writeFile(app.folder.filePath("counting.lesson"), countingLesson())));
        app.keys("Right Return");
        typeAnswer(app, "7");
        app.answer(QMessageBox::Yes);
        app.action("start-over").trigger();
        app.keys("Right Return");
        typeAnswer(app, "1");
        QCOMPARE(handIn(app, "One", file).attempts, 2);

        giveName(app, "Two");
        app.action("change-student").trigger();
        QCOMPARE(app.label("lesson-place"), "Step 1 of 4");
        QCOMPARE(app.label("lesson-student"), "Answering as Two");
        app.keys("Right Return");
        typeAnswer(app, "2");
        QCOMPARE(handIn(app, "Two", file).attempts, 1);

        giveName(app, "One");
        app.action("change-student").trigger();
        const Answers again = handIn(app, "One", file);
        QCOMPARE(again.attempts, 2);
        QCOMPARE(again.byStep.at(2).given, "1");
    }

    void aFolderIsMarkedAgainstTheTeachersLessonWhichIsAskedFor()
    {
        WindowDriver app;
        const QTemporaryDir handedIn;
        const QString lesson = writeFile(app.folder.filePath("counting.lesson"), countingLesson());
        app.window.open(MapSource(lesson));
        app.keys("Down Right Up Return");
        typeAnswer(app, "3");
        app.keys("Return");
        typeAnswer(app, "2,2");
        Answers edited = handIn(app, "Detour", handedIn.filePath("a.answers"));
        edited.byStep[3].wanted = edited.byStep[3].given;
        edited.byStep[4] = {"x", "x"};
        edited.questions = 1;
        writeFile(handedIn.filePath("b.answers"), QJsonDocument(edited.toJson()).toJson());

        // The lesson is no longer where the teacher had it.
        const QString moved = app.folder.filePath("moved.lesson");
        QVERIFY(QFile::rename(lesson, moved));
        app.chooseFile(handedIn.path());
        app.action("mark").trigger();
        QTRY_COMPARE(app.column("marks", 3), QStringList({"? 3", "? 3"}));
        VERIFY_CONTAINS(app.label("lesson-request"), "choose the file of the lesson “Counting”");

        app.chooseFile(moved);
        app.find<QPushButton>("choose-lesson").click();
        QTRY_COMPARE(app.column("marks", 1), QStringList({"1", "1"}));
        QCOMPARE(app.column("marks", 0), QStringList({"Detour", "Detour (b.answers)"}));
        QCOMPARE(app.column("marks", 2), QStringList({"2", "2"}));
        QCOMPARE(app.column("marks", 4), QStringList({"✗ (2, 2)", "✗ (2, 2)"}));
        VERIFY_CONTAINS(app.column("marks", 5).last(), "steps that ask nothing");
    }

    void aWalkCountsOnlyIfItIsKnownAndLeadsToItsCell()
    {
        const TeachersLessons lessons{.found = {*readLesson(countingLesson())}};
        const QByteArray file = "{'version': 1, 'student': 'A', 'lesson': 'Counting', 'answers': [%]}";
        const auto gradeOf = [&](const QByteArray& answer) {
            return gradeIn(QByteArray(file).replace("%", answer), lessons);
        };
        QCOMPARE(gradeOf("{'step': 2, 'given': '1'}"), Grade::Right);
        QCOMPARE(gradeOf("{'step': 2, 'given': '3'}"), Grade::Unknown);
        QCOMPARE(gradeOf("{'step': 2, 'given': '3', 'walks': {'1': 'DRU'}}"), Grade::Right);
        QCOMPARE(gradeOf("{'step': 2, 'given': '2', 'walks': {'1': 'RR'}}"), Grade::Wrong);
    }

    void twoLessonsOfOneTitleAreToldApartOrAskedAbout()
    {
        const Lesson right = *readLesson(countingLesson());
        const Lesson down = *readLesson(countingLesson().replace("\"R\"", "\"D\""));
        const QByteArray file = "{'version': 1, 'student': 'A', 'lesson': 'Counting', 'fingerprint': '%',"
                                "'answers': [{'step': 3, 'given': '(2, 2)'}]}";
        const QByteArray onDown = QByteArray(file).replace("%", fingerprintOf(down).toLatin1());
        QCOMPARE(gradeIn(file, {.found = {right, down}}), Grade::Unknown);
        QCOMPARE(gradeIn(onDown, {.found = {right, down}}), Grade::Right);
        QCOMPARE(gradeIn(onDown, {.chosen = {right}, .found = {down}}), Grade::Wrong);
    }
};

MAZEWRIGHT_TEST(AnswersTest)
#include "answers_test.moc"
