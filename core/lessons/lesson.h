#pragma once

#include "core/formats/map_file.h"
#include "core/formats/text/fields.h"
#include "core/rules/observation.h"
#include "core/rules/route.h"

namespace mazewright {

/// What a student is asked to predict.
enum class Question : std::uint8_t { Position, Moves, Reward, Total, Mode, Status, Observation, Valid };
/// The explanation that stands under a step.
enum class LessonView : std::uint8_t { History, Rules, Agent, Checks };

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

    Task task = Task::None;
    /// What is played, what the student is to press, or what a prediction is about.
    Route moves;
    /// The cell to reach, or the one whose observation is asked for.
    Cell cell;
    Question question = Question::Position;

    bool startsGame() const { return map || rules || from || resets; }
};

/// A lesson holds no answers: the engine works them out.
struct Lesson {
    static constexpr int Version = 1;

    QString title;
    /// The first has a map and rules.
    std::vector<LessonStep> steps;
};

/// The error is a clause that names the step and the field.
Result<Lesson, QString> readLesson(const QByteArray& bytes);
Result<Lesson, QString> loadLesson(const MapSource& source);

/// The built-in lessons, in their order.
std::vector<MapSource> lessonSet();
/// By its extension, or for a .json file by its steps.
bool isLesson(const MapSource& source);

} // namespace mazewright
