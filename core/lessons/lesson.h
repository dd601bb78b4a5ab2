#pragma once

#include "core/analysis/routes/search_record.h"
#include "core/files/map_set.h"
#include "core/formats/text/fields.h"
#include "core/rules/names.h"
#include "core/rules/observation.h"
#include "core/text/error.h"

#include <QJsonArray>

namespace mazewright {

/// What a student is asked to predict.
enum class Question : std::uint8_t {
    Position,
    Moves,
    Reward,
    Total,
    Mode,
    Status,
    Observation,
    Valid,
    Cost,
    Winnable,
    /// How many best routes lead on from the player's state.
    Routes,
    /// The plan's action in the player's cell.
    Best,
    /// One of the teacher's own answers.
    Choice,

    // Of the step's last search.
    Expanded,
    RouteCost
};

/// As a lesson's file names them, in the order of their enumerations.
QStringList questionNames();
QStringList lessonViewNames();
/// The explanation that stands under a step.
enum class LessonView : std::uint8_t { History, Rules, Agent, Checks };

/// One answer to a multiple-choice question.
struct LessonChoice {
    static constexpr qsizetype MaxCount = 6;
    static constexpr qsizetype MaxCharacters = 120;

    QString text;
    bool isRight = false;
    /// What a student who picks it is told. It may be empty.
    QString feedback;
};

/// A sentence on why they do not make a question, or nothing.
QString faultOf(const std::vector<LessonChoice>& choices);
QJsonArray toJson(const std::vector<LessonChoice>& choices);

/// A step sets the scene, says something, and then does at most one of play, move, reach and predict.
struct LessonStep {
    enum class Task : std::uint8_t { None, Play, Move, Reach, Predict };

    QString say;
    // Each of these four starts a new game.
    std::optional<Draft> map;
    std::optional<Rulebook> rules;
    std::optional<Cell> from;
    bool resets = false;
    /// It stays until a later step changes it.
    LessonView view = LessonView::History;

    /// The board shows how these end, side by side.
    std::vector<Algorithm> searches;
    /// The board shows the plan with this discount.
    std::optional<double> plan;

    Task task = Task::None;
    /// What is played, what the student is to press, or what a prediction is about.
    Route moves;
    /// The cell to reach, or the one whose observation is asked for.
    Cell cell;
    Question question = Question::Position;
    std::vector<LessonChoice> choices;

    /// A multiple-choice question is about what has been shown, where a prediction is about what is to come.
    bool showsMovesAtOnce() const { return task == Task::Play || question == Question::Choice; }
    bool startsGame() const { return map || rules || from || resets; }
};

/// Apart from its multiple-choice questions, a lesson holds no answers: the engine works them out.
struct Lesson {
    static constexpr int Version = 3;
    static constexpr qsizetype MaxSteps = 500;
    static constexpr qsizetype MaxCharacters = 2000;
    /// For a step with a search or a plan, which are worked out as it is entered.
    static constexpr int MaxStatesToShow = 10'000;

    QString title;
    /// The first has a map and rules.
    std::vector<LessonStep> steps;
    /// It decides which turns slip, so a class sees the same ones.
    std::uint32_t seed = 0;

    /// Whether it asks about modes or shows observations. Only then does it explain moves in a program's
    /// terms.
    bool isAboutAgents() const;
};

Result<Lesson> readLesson(const QByteArray& bytes);
/// The same, but its steps need not be possible to do yet.
Result<Lesson> readUnfinishedLesson(const QByteArray& bytes);
Result<Lesson> loadLesson(const MapSource& source);

/// Its file, with a line for each step.
QByteArray toJson(const Lesson& lesson);

/// Lessons that would be saved alike have the same.
QString fingerprintOf(const Lesson& lesson);
/// The steps in which the student chooses the way, from the start of the game that `step` is in up to that
/// step. All are counted from one.
std::vector<int> walkingStepsBefore(const Lesson& lesson, int step);

/// The built-in lessons, in their order.
std::vector<MapSource> lessonSet();
TitledSet allBuiltInLessons();
/// By `.lesson` in its name, or for a .json or .txt file by its steps.
bool isLesson(const MapSource& source);

} // namespace mazewright
