#include "app/picture/web/web_lesson.h"
#include "core/grading/answer_grader.h"
#include "core/lessons/lesson_model.h"
#include "core/rules/runs.h"
#include "core/text/words.h"
#include "tests/app/picture/web/page_fixture.h"
#include "tests/support/test_main.h"

#include <QFile>
#include <QTest>

#include <memory>

using namespace mazewright;
using namespace mazewright::test;

namespace {

/// A pupil who walks about, presses wrong keys, guesses, goes back and reloads.
class RandomPupil {
public:
    RandomPupil(const Lesson& lesson, unsigned seed) : m_random(seed) { m_model.begin(lesson); }

    const LessonModel& model() const { return m_model; }

    /// As `takeLesson` of compared.js takes it.
    QJsonArray act()
    {
        const int dice = between(m_random, 0, 29);
        if (dice == 0) {
            m_model.back();
            return {"back"};
        }
        if (dice == 1) {
            m_model.begin(Lesson(m_model.lesson()), m_model.record());
            return {"reload"};
        }
        if (m_model.isStepDone()) {
            m_model.next();
            return {"next"};
        }
        if (m_model.awaitsAnswer()) {
            const QStringList typed{"2, 3", "(3 2)", "1", "2", "-0,04", "−1", "+1.0", "2.83", "many", "0"};
            const QString text = anyOf(m_random, m_model.choices().isEmpty() ? typed : m_model.choices());
            m_model.answer(text);
            return {"answer", text};
        }
        const Action action = dice < 10 ? anyOf(m_random, m_model.game().maze()->actions()) : usefulAction();
        m_model.move(action);
        return {"move", toQString(lettersOf(action))};
    }

private:
    Action usefulAction()
    {
        const LessonStep& step = m_model.current();
        const GameModel& game = m_model.game();
        if (step.task == LessonStep::Task::Move) {
            return anyOf(m_random, step.moves);
        }
        const auto walk = walkOver(*game.maze(), game.state().here, step.cell, [](Cell) { return true; });
        return walk && !walk->empty() ? walk->front() : anyOf(m_random, game.maze()->actions());
    }

    std::mt19937 m_random;
    LessonModel m_model;
};

/// Its questions depend on the way that the pupil walks, on what they push, and on the slips.
const QByteArray LessonOfWalks =
    QByteArray(
        "{'version': 3, 'title': 'Walks', 'rules': 'gridworld', 'seed': 5,"
        " 'map': ['mazewright level 2', 'S....a', '.$._.A', '.....E'],"
        " 'maps': {'keys': ['mazewright level 2', 'movement: king, no-back', 'S..a', '.O..', '..AE']},"
        " 'steps': [{'say': '1', 'reach': [3, 3]}, {'say': '2', 'predict': 'winnable', 'after': 'U'},"
        " {'say': '3', 'predict': 'routes'}, {'say': '4', 'predict': 'total'},"
        " {'say': '5', 'map': 'keys', 'rules': 'cliff,slip=0.2', 'reach': [2, 3]},"
        " {'say': '6', 'predict': 'best', 'plan': 0.9}, {'say': '7', 'predict': 'routes', 'after': 'U'},"
        " {'say': '8', 'predict': 'moves'}, {'say': '9', 'predict': 'cost'}, {'say': '10', 'predict': "
        "'status'},"
        " {'say': '11', 'predict': 'choice', 'reset': true, 'after': 'R', 'choices': [{'text': 'a', "
        "'feedback': 'No.'}, {'text': 'b', "
        "'right': true}]}]}")
        .replace('\'', '"');

} // namespace

/// Takes lessons on a web page, beside the engine and as a pupil with a phone does.
class WebLessonTest : public QObject, PageFixture {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_CHROMIUM()
        m_browser = std::make_unique<Browser>();
        m_browser->emulate(Browser::Device::Phone);
    }

    void init() { m_browser->clearStorage(); }
    void cleanup() { QCOMPARE(m_browser->takeFaults(), QStringList()); }
    void cleanupTestCase() { m_browser.reset(); }

    void aLessonGoesAsOnTheDesktop()
    {
        openForComparing();
        std::vector<Lesson> lessons(8, *readLesson(LessonOfWalks));
        for (const MapSource& source : lessonSet()) {
            lessons.push_back(*loadLesson(source));
        }
        unsigned seed = 0;
        for (const Lesson& lesson : lessons) {
            ++seed;
            RandomPupil pupil(lesson, seed);
            const LessonModel& model = pupil.model();
            QJsonArray deeds;
            QStringList expected;
            while (!(model.isLast() && model.isStepDone())) {
                QVERIFY2(deeds.size() < 3000, qPrintable(lesson.title));
                deeds.append(pupil.act());
                expected << QStringList{QString::number(model.index() + 1),
                                        model.isStepDone() ? "true" : "false", model.prompt(),
                                        model.feedback().text, model.score()}
                                .join(" | ");
            }
            const QJsonValue taken = m_browser->apply("takeLesson", {webLessonOf(lesson), deeds});
            QCOMPARE(taken["seen"].toVariant().toStringList(), expected);
            QCOMPARE(taken["file"].toObject(), model.answers().toJson());
        }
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
        QCOMPARE(m_browser->textOf("#feedback"),
                 "Correct! The answer is “3”. Since the game began, the fox has made 3 moves.");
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
        const Answers answers = *Answers::load(MapSource(file));
        const GradedAnswers graded =
            gradeAnswers({answers}, {.chosen = {*loadLesson(MapSource(lesson))}}).front();
        QCOMPARE(answers.student, "Pupil 7");
        for (const auto& [step, grade] : {std::pair(2, Grade::Right), {3, Grade::Wrong}, {4, Grade::Right}}) {
            QCOMPARE(graded.byStep.at(step).grade, grade);
        }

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

    void everyStepOfTheBuiltInLessonsIsShown()
    {
        const QString frame = "await new Promise(requestAnimationFrame);";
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
};

MAZEWRIGHT_TEST(WebLessonTest)
#include "web_lesson_test.moc"
