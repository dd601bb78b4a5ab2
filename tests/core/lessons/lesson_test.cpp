#include "core/lessons/lesson_model.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QStringConverter>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include <ranges>

using namespace mazewright;
using namespace mazewright::test;

namespace {

/// JSON is written with single quotes.
Result<Lesson> lessonOf(const QString& steps,
                        const QString& top = "'version': 1, 'title': 'T', 'map': ['S.#', '..E']")
{
    return readLesson(
        QString("{%1, 'maps': {'bad': ['S#E']}, 'steps': [%2]}").arg(top, steps).replace('\'', '"').toUtf8());
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private slots:

    void aMistakeInALessonIsNamedByStepAndField_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* steps, const char* error) { QTest::newRow(steps) << steps << error; };
        row("{'say': 'a'}, {'move': 'R'}", "step 2, field “say”: It is missing");
        row("{'say': 'a', 'mvoe': 'R'}", "step 1, field “mvoe”: It is not one of");
        row("{'say': 'a', 'move': 'RX'}", "step 1, field “move”: “RX” at character 1");
        row("{'say': 'a', 'move': 'R', 'play': 'D'}", "step 1, field “move”: A step takes only one");
        row("{'say': 'a', 'from': [1, 3]}", "step 1, field “from”: A game cannot start from (1, 3)");
        row("{'say': 'a', 'map': 'bad'}, {'say': 'b', 'reach': [1, 3]}",
            "step 2, field “reach”: It needs a valid map");
        row("{'say': 'a', 'map': 'none'}", "step 1, field “map”: It must be");
        row("{'say': 'a', 'play': 'DRR'}, {'say': 'b', 'move': 'L'}",
            "step 2, field “move”: The game is over");
        row("{'say': 'a', 'predict': 'reward', 'after': 'R'}", "step 1, field “predict”: The classic rules");
        row("{'say': 'a', 'predict': 'observation', 'cell': [9, 9]}",
            "step 1, field “cell”: (9, 9) is outside");
        row("{'say': 'a', 'predict': 'choice'}", "step 1, field “choices”: It is missing");
        row("{'say': 'a', 'predict': 'choice', 'choices': [{'text': 'x'}, {'text': 'y'}]}",
            "step 1, field “choices”: At least one");
        row("{'say': 'a', 'predict': 'choice', 'choices': [{'text': 'x'}, {'txt': 'y'}]}",
            "step 1, choice 2, field “txt”");
        row("3", "step 1: It must be an object");
        row("{'say': 'a', 'rules': 'cliff,slip=7'}", "step 1, field “rules”: “slip=7” is not a chance");
        row("{'say': 'a', 'search': ['bfs', 'best']}", "step 1, field “search”: It must be one or two of");
        row("{'say': 'a', 'plan': 1}", "step 1, field “plan”: A plan needs rewards");
        row("{'say': 'a', 'predict': 'expanded'}", "step 1, field “predict”: It needs a");
        row("{'say': “a”}", "Line 1 has a curly quotation mark");
        row("{'say': 'a”},\n{'say': 'b'}", "Line 1 has a curly quotation mark");
        row("{'say': }", "Line 1 is not JSON");
    }

    void aMistakeInALessonIsNamedByStepAndField()
    {
        QFETCH(QString, steps);
        QFETCH(QString, error);
        const auto lesson = lessonOf(steps);
        QVERIFY(!lesson);
        QVERIFY2(lesson.error().text().startsWith(error), qPrintable(lesson.error().text()));
    }

    void aCellMayBeReachedByGoingRoundTheExit()
    {
        QVERIFY(
            lessonOf("{'say': 'a', 'reach': [1, 3]}", "'version': 1, 'title': 'T', 'map': ['SE.', '...']"));
        VERIFY_CONTAINS(
            lessonOf("{'say': 'a', 'reach': [1, 3]}", "'version': 1, 'title': 'T', 'map': ['SE.']")
                .error()
                .text(),
            "No move leads from (1, 1) to (1, 3)");
    }

    void everyMoveThatIsWorthAsMuchAsThePlansIsRight()
    {
        const auto lesson = lessonOf("{'say': 'a', 'rules': 'cliff', 'plan': 0.9, 'predict': 'best'}");
        for (const auto& [given, score] : {std::pair("Right", "1 of 1 right"),
                                           {"Down", "1 of 1 right"},
                                           {"Up", "0 of 1 right"},
                                           {"Left", "0 of 1 right"}}) {
            LessonModel model;
            model.begin(*lesson);
            model.answer(given);
            QCOMPARE(model.score(), score);
        }
    }

    void aPlanReachesBackAlongTheLongestRoute()
    {
        const QString top = QString("'version': 1, 'title': 'T', 'map': ['S%1E']").arg(QString(2500, '.'));
        LessonModel model;
        model.begin(*lessonOf("{'say': 'a', 'rules': 'cliff', 'plan': 1, 'predict': 'best'}", top));
        QCOMPARE(model.rightAnswersAt({}), QStringList{"Right"});
    }

    void aLessonMayUseALevel()
    {
        LessonModel model;
        model.begin(*lessonOf(
            "{'say': 'a', 'predict': 'position', 'after': 'R'}, {'say': 'b', 'reach': [1, 6]}",
            "'version': 1, 'title': 'T', 'map': ['mazewright level 1', 'rules: notebook', 'aS~~A.E']"));
        model.answer("1, 4");
        QCOMPARE(model.feedback().text,
                 "Correct! The answer is “(1, 4)”. Slid Right to (1, 4). -0.04 for a new cell.");
        model.next();
        for (const Action action : routeOf("LLRRR")) {
            model.move(action);
        }
        QVERIFY(model.isStepDone());
    }

    void theLessonsOnMovementHaveTheAnswersThatTheirTextsTell()
    {
        QStringList answers;
        const auto lessons = lessonSet();
        for (const MapSource& source : std::views::drop(lessons, 12)) {
            LessonModel model;
            model.begin(*loadLesson(source));
            for (int step = 1; step <= std::ssize(model.lesson().steps); ++step) {
                if (model.lesson().steps[step - 1].task == LessonStep::Task::Predict) {
                    answers << model.rightAnswersAt({step}).front();
                }
            }
        }
        QCOMPARE(answers.join("; "), "(3, 5); not valid; 3.41; not valid; (4, 3); 2; not valid; 2; 3; 6; 20; "
                                     "8; no; (4, 4); (3, 4); 12");
    }

    void everyLessonIsWrittenAsItIsRead()
    {
        for (const MapSource& source : lessonSet()) {
            const QByteArray written = toJson(*loadLesson(source));
            const auto again = readLesson(written);
            QVERIFY2(again, qPrintable(source.text()));
            QCOMPARE(again->steps.size(), loadLesson(source)->steps.size());
            QCOMPARE(toJson(*again), written);
        }
    }

    void aLessonIsKnownHoweverAnEditorSavedIt()
    {
        const QTemporaryDir folder;
        const QString text = QString::fromUtf8(toJson(*lessonOf("{'say': 'a “word”'}")));
        const QByteArray utf16 =
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom).encode(text);
        for (const char* name : {"a.lesson", "a.LESSON.txt", "a.json", "a.txt"}) {
            const MapSource source(writeFile(folder.filePath(name), utf16));
            QVERIFY2(isLesson(source), name);
            QCOMPARE(loadLesson(source)->steps.front().say, "a “word”");
        }
        QVERIFY(!isLesson(MapSource(writeFile(folder.filePath("b.txt"), "S.E"))));
    }

    void aLaterVersionIsRefusedAsSuch()
    {
        QVERIFY(lessonOf("{'say': 'a'}", "'version': 4, 'new': 1").error().code == ErrorCode::LaterVersion);
    }

    void answersComeFromTheEngineAndGoingBackRestoresTheGame()
    {
        LessonModel model;
        model.begin(*lessonOf("{'say': 'a', 'reach': [2, 2], 'rules': 'notebook'}, {'say': 'b', 'predict': "
                              "'total', 'after': 'D'}"));
        for (const Action action : routeOf("DURD")) {
            model.move(action);
        }
        model.next();
        model.answer("a lot");
        QVERIFY(model.awaitsAnswer());
        model.answer("−0,5");
        QVERIFY2(model.feedback().text.startsWith("You said “-0.50”, but the answer is “-0.62”."),
                 qPrintable(model.feedback().text));
        model.repeatStep();
        model.answer("-.62");
        QCOMPARE(model.feedback().tone, Tone::Good);
        QCOMPARE(model.score(), "0 of 1 right");
        model.back();
        QVERIFY(model.game().turns().empty());
        QVERIFY(!model.isStepDone());
    }

    void anAnswerIsExplainedInTheTermsOfItsQuestion_data()
    {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("explanation");
        const auto row = [](const char* step, const char* explanation) {
            QTest::newRow(step) << step << explanation;
        };
        row("'cost', 'after': 'RRR'", "The moves cost 5 + 5 + 1 = 11.");
        row("'cost', 'after': 'DUDUDUDUDUDUR'", "The moves cost 12 × 1 + 5 = 17.");
        row("'expanded', 'search': 'dfs'", "In their order, it expands (1, 1), (2, 1), (2, 2), (2, 3) and "
                                           "(2, 4). Then it takes the exit, which does not count.");
        row("'route-cost', 'search': 'bfs'", "It goes Right, Right and Right. The moves cost 5 + 5 + 1 = 11. "
                                             "Its route costs 11, but the best costs 5.");
        row("'moves', 'after': 'UUD'", "A refused try is no move. Tries: 3, refused: 2, and 3 − 2 = 1.");
        row("'position', 'after': 'UDR'",
            "Before the last move: Up (refused), Down to (2, 1). Moved Right to (2, 2).");
        row("'total', 'after': 'DU', 'rules': 'treasure'",
            "The rewards so far, -0.04 and -0.25, add up to -0.29.");
        row("'routes'", "Count the best routes from (1, 1) by how they begin: 1 with Down.");
        row("'winnable', 'after': 'DRR'", "From (2, 3) these moves still win: Right and Up.");
        row("'observation', 'cell': [1, 4]",
            "The fox could stand on (1, 4) but is elsewhere, and such a cell is 1.");
        row("'choice', 'choices': [{'text': 'x', 'feedback': 'Not x.'}, {'text': 'y', 'right': true}]",
            "the answer is “y”. Not x.");
    }

    void anAnswerIsExplainedInTheTermsOfItsQuestion()
    {
        QFETCH(QString, step);
        QFETCH(QString, explanation);
        LessonModel model;
        model.begin(*lessonOf("{'say': 'a', 'predict': " + step + "}",
                              "'version': 3, 'title': 'T', 'map': ['mazewright level 1', 'S::E', '....']"));
        model.answer(model.choices().value(0, step.startsWith("'position") ? "9, 9" : "99"));
        QCOMPARE(model.feedback().text.right(explanation.size()), explanation);
    }

    void onlyTheLessonsAboutAgentsSpeakAProgramsTerms()
    {
        QStringList aboutAgents;
        for (const MapSource& source : lessonSet()) {
            if (loadLesson(source)->isAboutAgents()) {
                aboutAgents << source.name().left(2);
            }
        }
        QCOMPARE(aboutAgents, QStringList({"05", "06"}));
    }
};

MAZEWRIGHT_TEST(LessonTest)
#include "lesson_test.moc"
