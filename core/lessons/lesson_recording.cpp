#include "core/lessons/lesson_recording.h"

#include "core/edit/edits.h"
#include "core/text/words.h"

namespace mazewright {

/// One step of the history. A lesson is small, so it holds the whole of both versions.
class LessonRecording::Change : public QUndoCommand {
public:
    enum class Part { Steps, Title };

    Change(LessonRecording& recording, const QString& name, Content after, Part part)
        : QUndoCommand(name),
          m_recording(recording),
          m_before(recording.m_content),
          m_after(std::move(after)),
          m_part(part)
    {
    }

    void undo() override { show(m_before); }
    void redo() override { show(m_after); }
    /// The letters that are typed into the title are undone together.
    int id() const override { return m_part == Part::Title ? 1 : -1; }
    bool mergeWith(const QUndoCommand* later) override
    {
        m_after = static_cast<const Change*>(later)->m_after;
        return true;
    }

private:
    void show(const Content& content)
    {
        if (m_part == Part::Title) { // The moves of the next step stay as they are.
            m_recording.m_content.lesson.title = content.lesson.title;
            emit m_recording.changed();
        } else {
            m_recording.m_content = content;
            m_recording.select(content.current);
        }
    }

    LessonRecording& m_recording;
    Content m_before;
    Content m_after;
    Part m_part;
};

LessonRecording::LessonRecording()
{
    connect(&m_history, &QUndoStack::indexChanged, this, &LessonRecording::historyChanged);
}

LessonRecording::~LessonRecording()
{
    m_history.disconnect(); // It signals as it is destroyed.
}

LessonRecording::Content LessonRecording::contentOf(Lesson lesson)
{
    LessonStep& first = lesson.steps.front();
    Content content{.draft = *first.map, .rules = *first.rules};
    first.map.reset();
    first.rules.reset();
    content.current = static_cast<int>(lesson.steps.size()) - 1;
    content.lesson = std::move(lesson);
    return content;
}

void LessonRecording::begin(Draft draft, const Rulebook& rules, std::uint32_t seed)
{
    restart({.lesson = {.seed = seed}, .draft = std::move(draft), .rules = rules});
}

void LessonRecording::open(const Lesson& lesson)
{
    restart(contentOf(lesson));
}

void LessonRecording::reload(const Lesson& lesson)
{
    change(tr("Reload"), contentOf(lesson));
}

void LessonRecording::restart(Content content)
{
    m_content = std::move(content);
    m_typedStep = {};
    m_history.clear();
    select(current());
}

void LessonRecording::change(const QString& name, Content content)
{
    m_history.push(new Change(*this, name, std::move(content), Change::Part::Steps));
}

void LessonRecording::setModified(bool isModified)
{
    if (isModified) {
        m_history.resetClean();
    } else {
        m_history.setClean();
    }
    emit historyChanged();
}

Lesson LessonRecording::lessonOf(const Content& content)
{
    Lesson lesson = content.lesson;
    if (lesson.title.trimmed().isEmpty()) {
        lesson.title = tr("My lesson");
    }
    if (lesson.steps.empty()) {
        lesson.steps.emplace_back();
    }
    lesson.steps.front().map = lesson.steps.front().map.value_or(content.draft);
    lesson.steps.front().rules = lesson.steps.front().rules.value_or(content.rules);
    return lesson;
}

Lesson LessonRecording::wholeWithTypedStep() const
{
    if (!hasTypedStep() || std::ssize(steps()) == Lesson::MaxSteps) {
        return whole();
    }
    return lessonOf(withStep(completed({.say = m_typedStep.say})));
}

Result<Lesson> LessonRecording::lesson() const
{
    if (steps().empty()) {
        return Error{ErrorCode::Invalid, {}, tr("It has no step yet.")};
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
            m_fault = {index, Words::sentence(fault->sentence.section(';', 0, 0))};
        }
        if (index == std::max(current(), 0)) {
            scene = checker.scene();
        }
    }
    if (const Draft& draft = m_next.map ? *m_next.map : scene.draft; draft != m_map.draft()) {
        m_map.replace(draft);
    }
    m_game.setSeed(lesson.seed);
    m_game.start(m_map.maze(), m_next.rules.value_or(scene.rules),
                 m_next.startsGame() ? std::nullopt : std::optional(scene.origin));
    m_game.play(m_next.startsGame() ? Route() : scene.played);
    m_game.play(m_next.moves);
    emit changed();
}

void LessonRecording::select(int step)
{
    m_content.current = step;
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
    if (m_next.moves.empty()) {
        m_next = {};
    } else {
        m_next.moves.pop_back();
    }
    replay();
}

void LessonRecording::startAgain()
{
    m_next.moves.clear();
    m_next.resets = !steps().empty();
    replay();
}

QString LessonRecording::whyNotOn(const Draft& draft)
{
    // It is tried as a lesson of one step, so that it is the reader's limits that hold.
    const auto trial = readLesson(toJson(Lesson{"-", {{.say = "-", .map = draft}}}));
    return trial ? QString() : tr("This map cannot be a lesson's. %1").arg(trial.error().sentence);
}

QString LessonRecording::setNextMap(const Draft& draft)
{
    QString refusal = whyNotOn(draft);
    if (refusal.isEmpty()) {
        m_next.map = draft;
        m_next.moves.clear();
        replay();
    }
    return refusal;
}

QString LessonRecording::changeMap(const Draft& draft)
{
    QString refusal = setNextMap(draft);
    const std::optional<Rulebook> own = rulebookOf(draft.header().get());
    if (refusal.isEmpty() && own && own->scoring && *own != m_game.rules()) {
        changeRules(*own);
    }
    return refusal;
}

QString LessonRecording::changeMovement(const Movement& movement)
{
    return setNextMap(m_map.draft().withMovement(movement));
}

QString LessonRecording::switchWall(Cell cell)
{
    const std::optional<Symbol> symbol = m_map.draft().at(cell);
    if (!symbol || isMarker(*symbol)) {
        return symbol ? tr("The start and the exit stay. Edit can move them.") : QString();
    }
    return setNextMap(
        painted(m_map.draft(), {cell}, symbol == symbols::Wall ? symbols::Floor : symbols::Wall));
}

void LessonRecording::changeRules(const Rulebook& rules)
{
    m_next.rules = rules;
    m_next.moves.clear();
    replay();
}

void LessonRecording::setTypedStep(const LessonStep& wanted)
{
    m_typedStep = wanted;
    emit historyChanged();
}

LessonStep LessonRecording::completed(const LessonStep& wanted) const
{
    using Task = LessonStep::Task;
    LessonStep step = wanted;
    step.say = wanted.say.trimmed();
    step.resets = m_next.resets;
    step.map = m_next.map;
    step.rules = m_next.rules;
    step.task = wanted.task == Task::None && !m_next.moves.empty() ? Task::Play : wanted.task;
    step.moves = step.task == Task::Reach ? Route() : m_next.moves;
    step.cell = m_game.state().here.cell;
    return step;
}

LessonRecording::Content LessonRecording::withStep(LessonStep step) const
{
    Content content = m_content;
    if (steps().empty()) { // The lesson then begins in this way, whichever step comes to be first.
        content.draft = step.map.value_or(content.draft);
        content.rules = step.rules.value_or(content.rules);
        step.map.reset();
        step.rules.reset();
    }
    ++content.current;
    content.lesson.steps.insert(content.lesson.steps.begin() + content.current, std::move(step));
    return content;
}

QString LessonRecording::add(const LessonStep& wanted)
{
    using Task = LessonStep::Task;
    const LessonStep step = completed(wanted);
    const bool asksOfRewards =
        step.task == Task::Predict && (step.question == Question::Reward || step.question == Question::Total);
    if (step.say.isEmpty() || step.say.size() > Lesson::MaxCharacters) {
        return step.say.isEmpty()
                   ? tr("Type what the step says first.")
                   : tr("A step says at most %n character(s).", nullptr, Lesson::MaxCharacters);
    }
    if (std::ssize(steps()) == Lesson::MaxSteps) {
        return tr("A lesson has at most %n step(s).", nullptr, Lesson::MaxSteps);
    }
    if (asksOfRewards && !m_game.rules().scoring) {
        return tr("The classic rules have no rewards to ask about. Choose others under Change.");
    }
    if (m_next.moves.empty() && (step.task == Task::Move || step.task == Task::Reach ||
                                 (asksOfRewards && step.question == Question::Reward))) {
        return tr("Make the step's moves first: click the board, and use the arrow keys.");
    }
    if (const QString fault = step.question == Question::Choice ? faultOf(step.choices) : QString();
        !fault.isEmpty()) {
        return fault;
    }
    m_typedStep = {};
    change(tr("Add Step"), withStep(step));
    return {};
}

void LessonRecording::setTitle(const QString& title)
{
    Content content = m_content;
    content.lesson.title = title;
    m_history.push(new Change(*this, tr("Change Title"), std::move(content), Change::Part::Title));
}

void LessonRecording::reword(const QString& say, const std::vector<LessonChoice>& choices)
{
    Q_ASSERT(current() >= 0 && choices.empty() == steps()[current()].choices.empty());
    Content content = m_content;
    content.lesson.steps[current()].say = say.trimmed().left(Lesson::MaxCharacters);
    content.lesson.steps[current()].choices = choices;
    change(tr("Reword Step"), std::move(content));
}

void LessonRecording::remove()
{
    Q_ASSERT(current() >= 0);
    Content content = m_content;
    content.lesson.steps.erase(content.lesson.steps.begin() + current());
    content.current = std::min(current(), static_cast<int>(content.lesson.steps.size()) - 1);
    change(tr("Delete Step"), std::move(content));
}

void LessonRecording::moveBy(int places)
{
    Content content = m_content;
    content.current += places;
    Q_ASSERT(content.current >= 0 && content.current < std::ssize(steps()));
    std::swap(content.lesson.steps[current()], content.lesson.steps[content.current]);
    change(tr("Move Step"), std::move(content));
}

} // namespace mazewright
