#include "core/lessons/lesson_recording.h"

#include "core/text/words.h"

namespace mazewright {

void LessonRecording::begin(Draft draft, const Rulebook& rules, std::uint32_t seed)
{
    m_lesson = {.seed = seed};
    m_draft = std::move(draft);
    m_rules = rules;
    m_isModified = false;
    select(-1);
}

void LessonRecording::open(Lesson lesson)
{
    // They stay at the beginning, whichever step comes first.
    m_draft = *std::exchange(lesson.steps.front().map, std::nullopt);
    m_rules = *std::exchange(lesson.steps.front().rules, std::nullopt);
    m_lesson = std::move(lesson);
    m_isModified = false;
    select(static_cast<int>(steps().size()) - 1);
}

Lesson LessonRecording::whole() const
{
    Lesson lesson = m_lesson;
    lesson.title = title().trimmed().isEmpty() ? tr("My lesson") : title();
    if (lesson.steps.empty()) {
        lesson.steps.emplace_back();
    }
    lesson.steps.front().map = lesson.steps.front().map.value_or(m_draft);
    lesson.steps.front().rules = lesson.steps.front().rules.value_or(m_rules);
    return lesson;
}

Result<Lesson, QString> LessonRecording::lesson() const
{
    if (steps().empty()) {
        return tr("it has no step yet");
    }
    return readLesson(toJson(whole()));
}

void LessonRecording::replay()
{
    const Lesson lesson = whole();
    LessonChecker checker(lesson.seed);
    LessonChecker::Scene scene;
    m_fault.reset();
    for (int index = 0; index < std::ssize(lesson.steps); ++index) {
        if (const auto fault = checker.take(lesson.steps[index]); fault && !m_fault) {
            // Its advice is about the file's fields.
            m_fault = {index, fault->complaint.section(';', 0, 0)};
        }
        if (index == std::max(m_current, 0)) {
            scene = checker.scene();
        }
    }
    if (scene.draft != m_map.draft()) {
        m_map.replace(scene.draft);
    }
    m_game.setSeed(lesson.seed);
    m_game.start(m_map.maze(), scene.rules, m_next.resets ? std::nullopt : std::optional(scene.origin));
    m_game.play(m_next.resets ? Route() : scene.played);
    m_game.play(m_next.moves);
    emit changed();
}

void LessonRecording::edited()
{
    m_isModified = true;
    select(m_current);
}

void LessonRecording::select(int step)
{
    m_current = step;
    m_next = {};
    replay();
}

void LessonRecording::move(Action action)
{
    if (m_game.isRunning() && std::ssize(m_next.moves) < Lesson::MaxCharacters) {
        m_next.moves.push_back(action);
        m_game.play({action});
        emit changed();
    }
}

void LessonRecording::takeBack()
{
    m_next.moves.empty() ? void(m_next.resets = false) : m_next.moves.pop_back();
    replay();
}

void LessonRecording::startAgain()
{
    m_next = {.resets = !steps().empty()};
    replay();
}

QString LessonRecording::add(const LessonStep& wanted)
{
    using Task = LessonStep::Task;
    LessonStep step = wanted;
    step.say = wanted.say.trimmed();
    step.resets = m_next.resets;
    step.task = wanted.task == Task::None && !m_next.moves.empty() ? Task::Play : wanted.task;
    step.moves = step.task == Task::Reach ? Route() : m_next.moves;
    step.cell = m_game.state().position;
    const bool asksOfRewards =
        step.task == Task::Predict && (step.question == Question::Reward || step.question == Question::Total);
    if (step.say.isEmpty() || step.say.size() > Lesson::MaxCharacters) {
        return step.say.isEmpty()
                   ? tr("Type what the step says first.")
                   : tr("A step says at most %1 characters.").arg(Words::number(Lesson::MaxCharacters));
    }
    if (std::ssize(steps()) == Lesson::MaxSteps) {
        return tr("A lesson has at most %1 steps.").arg(Lesson::MaxSteps);
    }
    if (asksOfRewards && !m_game.rules().scoring) {
        return tr("The classic rules have no rewards to ask about. Choose other rules in Play, and begin a "
                  "new lesson.");
    }
    if (m_next.moves.empty() && (step.task == Task::Move || step.task == Task::Reach ||
                                 (asksOfRewards && step.question == Question::Reward))) {
        return tr("Make the step's moves first: click the board, and use the arrow keys.");
    }
    m_lesson.steps.insert(m_lesson.steps.begin() + ++m_current, std::move(step));
    edited();
    return {};
}

void LessonRecording::setTitle(const QString& title)
{
    m_lesson.title = title;
    m_isModified = !steps().empty();
}

void LessonRecording::reword(const QString& say)
{
    m_lesson.steps[m_current].say = say.trimmed().left(Lesson::MaxCharacters);
    edited();
}

void LessonRecording::remove()
{
    m_lesson.steps.erase(m_lesson.steps.begin() + m_current);
    m_current = std::min(m_current, static_cast<int>(steps().size()) - 1);
    edited();
}

void LessonRecording::moveBy(int places)
{
    std::swap(m_lesson.steps[m_current], m_lesson.steps[m_current + places]);
    m_current += places;
    edited();
}

} // namespace mazewright
