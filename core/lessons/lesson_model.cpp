#include "core/lessons/lesson_model.h"

#include "core/text/problem_text.h"
#include "core/text/score_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {
namespace {

using Task = LessonStep::Task;

} // namespace

void LessonModel::begin(Lesson lesson)
{
    m_lesson = std::move(lesson);
    m_firstAnswers.clear();
    m_scenes.assign(1, {});
    enterStep();
}

void LessonModel::next()
{
    if (m_isDone && !isLast()) {
        m_scenes.push_back({m_map.draft(), m_game.rules(), m_game.origin(), m_game.turns().actions()});
        enterStep();
    }
}

void LessonModel::back()
{
    if (index() > 0) {
        m_scenes.pop_back();
        enterStep();
    }
}

void LessonModel::repeatStep()
{
    enterStep();
}

void LessonModel::enterStep()
{
    const LessonStep& step = current();
    const Scene& scene = m_scenes.back();
    if (const Draft& draft = step.map ? *step.map : scene.draft; draft != m_map.draft()) {
        m_map.replace(draft);
    }
    const bool isInPlace = m_game.maze() && m_map.maze() && m_game.maze()->isCopyOf(*m_map.maze()) &&
                           m_game.origin() == scene.origin && m_game.rules() == scene.rules &&
                           m_game.turns().actions() == scene.played;
    if (step.startsGame()) {
        m_game.start(m_map.maze(), step.rules.value_or(scene.rules), step.from);
    } else if (!isInPlace) {
        m_game.start(m_map.maze(), scene.rules, scene.origin);
        m_game.play(scene.played);
    }
    if (step.task == Task::Play) {
        m_game.play(step.moves);
    }
    m_movesMade = 0;
    // A student's detours may have ended the game early, and must not leave a step that cannot be done.
    m_isDone = step.task == Task::None || step.task == Task::Play ||
               (step.task != Task::Predict && !m_game.isRunning());
    m_feedback = {step.task == Task::Play ? explanation() : QString()};
    emit changed();
}

QString LessonModel::prompt() const
{
    const LessonStep& step = current();
    if (m_isDone) {
        return {};
    }
    if (step.task != Task::Predict) {
        return step.task == Task::Move ? tr("Press %1.").arg(Words::direction(step.moves[m_movesMade]))
                                       : tr("Walk to %1.").arg(Words::cell(step.cell));
    }
    QStringList moves;
    std::ranges::transform(step.moves, std::back_inserter(moves), Words::direction);
    const QString question = QStringList{tr("where will you be?"),
                                         tr("what is the move count?"),
                                         tr("what is the last reward?"),
                                         tr("what is the total reward?"),
                                         tr("what is the mode?"),
                                         tr("what is the status?"),
                                         tr("what does observe() hold for %1?").arg(Words::cell(step.cell)),
                                         tr("is this map valid?")}[static_cast<int>(step.question)];
    return moves.isEmpty() ? Words::capitalised(question)
                           : tr("After %1: %2").arg(moves.join(", "), question);
}

QStringList LessonModel::choices() const
{
    const auto names = [](auto... values) { return QStringList{toQString(nameOf(values))...}; };
    switch (current().question) {
    case Question::Mode:
        return names(TurnMode::Start, TurnMode::Valid, TurnMode::Invalid, TurnMode::Blocked);
    case Question::Status:
        return names(Status::NotOver, Status::Win, Status::Lose);
    case Question::Observation:
        return {"0", "0.5", "1"};
    case Question::Valid:
        return {tr("valid"), tr("not valid")};
    default:
        return {};
    }
}

QString LessonModel::truth() const
{
    const GameState& state = m_game.state();
    switch (current().question) {
    case Question::Position:
        return Words::cell(state.position);
    case Question::Moves:
        return QString::number(state.moves);
    case Question::Reward:
        return TurnText::reward(m_game.turns().empty() ? 0 : m_game.turns().back().reward);
    case Question::Total:
        return TurnText::reward(state.total);
    case Question::Mode:
        return toQString(nameOf(state.mode));
    case Question::Status:
        return toQString(nameOf(state.status));
    case Question::Observation:
        return Observation(*m_game.maze(), state.here())
            .spelledAt(current().cell.row * m_game.maze()->size().cols + current().cell.col);
    case Question::Valid:
        break;
    }
    return choices()[m_map.maze() ? 0 : 1];
}

std::optional<QString> LessonModel::normalised(const QString& text) const
{
    constexpr double LargestNumber = 1e9;
    if (const QStringList offered = choices(); !offered.isEmpty()) {
        return offered.contains(text) ? std::optional(text) : std::nullopt;
    }
    if (current().question == Question::Position) {
        const std::optional<Cell> cell = Words::parseCell(text);
        return cell ? std::optional(Words::cell(*cell)) : std::nullopt;
    }
    bool isNumber = false;
    const double number = QString(text).replace(u'−', '-').replace(',', '.').toDouble(&isNumber);
    if (!isNumber || !(std::abs(number) < LargestNumber)) {
        return std::nullopt;
    }
    return current().question == Question::Moves ? QString::number(number)
                                                 : TurnText::reward(std::llround(number * 100));
}

QString LessonModel::explanation() const
{
    if (!m_map.maze()) {
        return Words::sentence(ProblemText::describe(m_map.report()->problems.front()));
    }
    if (m_game.turns().empty()) {
        return {};
    }
    const Turn& turn = m_game.turns().back();
    const QString reward =
        m_game.rules().scoring
            ? tr(" %1 for %2.").arg(TurnText::reward(turn.reward), ScoreText::reason(turn.rule))
            : QString();
    return Words::sentence(TurnText::describe(turn)) + reward +
           (m_game.isRunning() ? QString() : ' ' + Words::sentence(TurnText::status(m_game.state())));
}

void LessonModel::move(Action action)
{
    const LessonStep& step = current();
    if (m_isDone || step.task == Task::Predict) {
        const QString advice = !m_isDone  ? tr("Make your prediction first.")
                               : isLast() ? tr("The lesson is over. Enter closes it.")
                                          : tr("Enter goes on to the next step.");
        m_feedback = !m_game.maze() ? Feedback{tr("Movement is off. %1").arg(explanation()), Tone::Bad}
                                    : Feedback{advice};
    } else if (step.task == Task::Move && action != step.moves[m_movesMade]) {
        m_feedback = {tr("That was %1. Nothing has changed.").arg(Words::direction(action)), Tone::Warning};
    } else {
        m_game.play({action});
        m_isDone = step.task == Task::Move ? ++m_movesMade == step.moves.size() || !m_game.isRunning()
                                           : m_game.state().position == step.cell;
        m_feedback = {explanation(), m_isDone ? Tone::Good : Tone::Plain};
        if (!m_isDone && !m_game.isRunning()) {
            const QString reason = explanation();
            enterStep();
            m_feedback = {tr("%1 Try this step again.").arg(reason), Tone::Warning};
        }
    }
    emit changed();
}

void LessonModel::answer(const QString& text)
{
    if (!awaitsAnswer()) {
        return;
    }
    if (const std::optional<QString> given = normalised(text.trimmed())) {
        m_game.play(current().moves);
        const bool isRight = *given == truth();
        m_firstAnswers.emplace(index(), isRight);
        m_isDone = true;
        m_feedback = {(isRight ? tr("Yes: %1.").arg(truth()) : tr("Not %1: it is %2.").arg(*given, truth())) +
                          ' ' + explanation(),
                      isRight ? Tone::Good : Tone::Warning};
    } else {
        m_feedback = {current().question == Question::Position
                          ? tr("Click a cell, or type a row and a column, such as 2, 3.")
                          : tr("Type a number."),
                      Tone::Warning};
    }
    emit changed();
}

QString LessonModel::score() const
{
    const auto right = std::ranges::count(m_firstAnswers, true, &std::pair<const std::size_t, bool>::second);
    return m_firstAnswers.empty() ? QString() : tr("%1 of %2 right").arg(right).arg(m_firstAnswers.size());
}

} // namespace mazewright
