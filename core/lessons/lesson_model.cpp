#include "core/lessons/lesson_model.h"

#include "core/analysis/routes/solution.h"
#include "core/lessons/answer_text.h"
#include "core/text/phrases.h"
#include "core/text/problem_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {

namespace {

/// To two decimals, as a cost by length has no end of them.
QString numberAsAnswer(double number)
{
    return QString::number(std::round(number * 100) / 100, 'g', 12);
}

} // namespace

void LessonModel::begin(Lesson lesson, const std::optional<LessonRecord>& record)
{
    m_lesson = std::move(lesson);
    m_isReview = false;
    const auto questions = std::ranges::count(m_lesson.steps, LessonStep::Task::Predict, &LessonStep::task);
    m_answers = {.lesson = m_lesson.title,
                 .fingerprint = fingerprintOf(m_lesson),
                 .questions = static_cast<int>(questions)};
    if (record) {
        m_answers.attempts = record->answers.attempts;
        m_answers.byStep = record->answers.byStep;
    }
    m_game.setSeed(m_lesson.seed);
    goTo(record ? record->place : LessonPlace());
    // A question that was left answered must not look as if its answer had been lost.
    showFirstAnswer();
}

void LessonModel::review(Lesson lesson, const Answers& answers, int step)
{
    LessonRecord record{{step, {}}, answers};
    for (const auto& [number, answer] : answers.byStep) {
        record.place.walks.insert(answer.walks.begin(), answer.walks.end());
    }
    // The walks of this very answer count, should the student have gone back and walked again.
    if (const auto shown = answers.byStep.find(step); shown != answers.byStep.end()) {
        for (const auto& [number, walk] : shown->second.walks) {
            record.place.walks[number] = walk;
        }
    }
    begin(std::move(lesson), record);
    m_isReview = true;
    emit changed();
}

void LessonModel::showFirstAnswer()
{
    if (const auto earlier = m_answers.byStep.find(stepNumber()); earlier != m_answers.byStep.end()) {
        answer(earlier->second.given);
    }
}

void LessonModel::startOver()
{
    if (!m_answers.byStep.empty()) {
        m_answers.byStep.clear();
        ++m_answers.attempts;
    }
    goTo({});
}

QStringList LessonModel::rightAnswersAt(const LessonPlace& place)
{
    goTo(place);
    Q_ASSERT(awaitsAnswer());
    playPredictedMoves();
    return rightAnswers();
}

void LessonModel::playPredictedMoves()
{
    if (!current().showsMovesAtOnce()) {
        m_game.play(current().moves);
    }
}

void LessonModel::goTo(const LessonPlace& place)
{
    const int target = std::clamp(place.step, 1, static_cast<int>(m_lesson.steps.size()));
    m_walks = place.walks;
    m_walks.erase(m_walks.lower_bound(target), m_walks.end());
    m_scenes.assign(1, {});
    LessonChecker checker(m_lesson.seed);
    while (stepNumber() < target) {
        const auto walk = m_walks.find(stepNumber());
        // A detour may have ended the game early. That is no fault here, as the student went on too.
        checker.take(current(), walk == m_walks.end() ? Route() : walk->second);
        m_scenes.push_back(checker.scene());
    }
    enterStep();
}

void LessonModel::next()
{
    if (!m_isDone || isLast()) {
        return;
    }
    const Route played = m_game.turns().actions();
    if (current().task == LessonStep::Task::Reach) {
        const std::size_t before =
            current().startsGame() ? 0 : std::min(m_scenes.back().played.size(), played.size());
        m_walks[stepNumber()] = Route(played.begin() + static_cast<std::ptrdiff_t>(before), played.end());
    }
    m_scenes.push_back({m_map.draft(), m_game.rules(), m_game.origin(), played});
    enterStep();
    if (m_isReview) {
        showFirstAnswer();
    }
}

void LessonModel::back()
{
    if (index() > 0) {
        m_scenes.pop_back();
        m_walks.erase(stepNumber());
        enterStep();
    }
    if (m_isReview) {
        showFirstAnswer();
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
    if (step.showsMovesAtOnce()) {
        m_game.play(step.moves);
    }
    m_showing = StepShowing::of(step, m_map.maze(), m_game.rules());
    m_movesMade = 0;
    // A student's detours may have ended the game early, and must not leave a step that cannot be done.
    m_isDone = step.task == LessonStep::Task::None || step.task == LessonStep::Task::Play ||
               (step.task != LessonStep::Task::Predict && !m_game.isRunning());
    m_feedback = {step.task == LessonStep::Task::Play ? explanation() : QString()};
    if (!m_showing.planWarning.isEmpty()) {
        m_feedback = {(m_feedback.text + ' ' + m_showing.planWarning).trimmed(), Tone::Warning};
    }
    emit changed();
}

std::span<const SearchRecord> LessonModel::searches() const
{
    return std::span(m_showing.searches)
        .first(m_showing.searches.size() -
               (awaitsAnswer() && current().question >= Question::Expanded ? 1 : 0));
}

const Policy* LessonModel::plan() const
{
    return m_showing.plan && !(awaitsAnswer() && current().question == Question::Best) ? &*m_showing.plan
                                                                                       : nullptr;
}

QString LessonModel::prompt() const
{
    const LessonStep& step = current();
    if (m_isDone) {
        return {};
    }
    if (step.task != LessonStep::Task::Move) {
        return step.task == LessonStep::Task::Reach ? LessonText::cellToReach(step, m_map.draft().movement())
                                                    : LessonText::question(step);
    }
    const Action next = step.moves[m_movesMade];
    if (step.moves.size() == 1) {
        if (next == Action::Wait) {
            return phrase("press-to-wait");
        }
        return (goesToASide(next) ? phrase("press") : phrase("press-or-click")).arg(Words::direction(next));
    }
    // The count shows that a press was heard, even if the next is the same key.
    if (next == Action::Wait) {
        return phrase("press-to-wait-in-series").arg(m_movesMade + 1).arg(step.moves.size());
    }
    return (goesToASide(next) ? phrase("press-in-series") : phrase("press-or-click-in-series"))
        .arg(Words::direction(next))
        .arg(m_movesMade + 1)
        .arg(step.moves.size());
}

std::uint32_t LessonModel::bestRoutesFromHere() const
{
    const State here = m_game.state().here;
    const Guide guide(*m_game.maze(), {}, {here});
    return m_game.state().status != Status::Lose && guide.canWinFrom(here)
               ? guide.countRoutes(here, MaxCountedRoutes)
               : 0;
}

QString LessonModel::truth() const
{
    const GameState& state = m_game.state();
    switch (current().question) {
    case Question::Position:
        return Words::cell(state.here.cell);
    case Question::Moves:
        return QString::number(state.moves);
    case Question::Reward:
        return TurnText::reward(m_game.turns().empty() ? 0 : m_game.turns().back().reward);
    case Question::Total:
        return TurnText::reward(state.total);
    case Question::Mode:
        return toQString(nameOf(state.mode));
    case Question::Status:
        return choices()[static_cast<int>(state.status)];
    case Question::Cost:
        return numberAsAnswer(state.cost.toReal());
    case Question::Winnable:
        return choices()[bestRoutesFromHere() > 0 ? 0 : 1];
    case Question::Routes:
        return QString::number(bestRoutesFromHere());
    case Question::Best:
        return m_showing.bestMovesAt(state.here).first();
    case Question::Expanded:
    case Question::RouteCost:
        return numberAsAnswer(m_showing.figureOfSearch(current().question));
    case Question::Observation:
        return Observation(*m_game.maze(), state.here)
            .spelledAt(current().cell.row * m_game.maze()->size().cols + current().cell.col);
    case Question::Choice:
        Q_UNREACHABLE();
    case Question::Valid:
        break;
    }
    return choices()[m_map.maze() ? 0 : 1];
}

QStringList LessonModel::rightAnswers() const
{
    if (current().question == Question::Choice) {
        QStringList right;
        for (const LessonChoice& choice : current().choices) {
            if (choice.isRight) {
                right << choice.text;
            }
        }
        return right;
    }
    return current().question == Question::Best ? m_showing.bestMovesAt(m_game.state().here)
                                                : QStringList{truth()};
}

std::optional<QString> LessonModel::normalised(const QString& text) const
{
    constexpr double LargestNumber = 2e9;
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
    return current().question == Question::Reward || current().question == Question::Total
               ? TurnText::reward(std::llround(number * 100))
               : numberAsAnswer(number);
}

QString LessonModel::explanation() const
{
    return m_map.maze() ? AnswerText::lastTurn(m_game)
                        : Words::sentence(ProblemText::describe(m_map.report()->problems.front()));
}

QString LessonModel::whyAnswer(const QString& given) const
{
    const LessonStep& step = current();
    if (step.question == Question::Choice) {
        return std::ranges::find(step.choices, given, &LessonChoice::text)->feedback;
    }
    if (!m_map.maze()) {
        return explanation();
    }
    const Maze& maze = *m_game.maze();
    const State here = m_game.state().here;
    if (step.question >= Question::Expanded) {
        return AnswerText::ofSearch(step.question, m_showing.searches.back(), maze);
    }
    if (step.question == Question::Best) {
        return AnswerText::ofBestMove(m_showing.plan.value(), here);
    }
    const bool isAboutRoutes = step.question == Question::Winnable || step.question == Question::Routes;
    if (isAboutRoutes && m_game.state().status != Status::Lose) {
        return AnswerText::ofRoutes(step.question, maze, Guide(maze, {}, {here}), here);
    }
    return AnswerText::ofGame(step, m_game);
}

void LessonModel::move(Action action)
{
    const LessonStep& step = current();
    if (m_isDone || step.task == LessonStep::Task::Predict) {
        const QString advice = !m_isDone  ? phrase("predict-first")
                               : isLast() ? tr("The lesson is over. Enter closes it.")
                                          : tr("Enter goes on to the next step.");
        // While the verdict is asked for, the refusal would give it away.
        m_feedback = !m_game.maze() && !hidesVerdict()
                         ? Feedback{phrase("no-movement").arg(explanation()), Tone::Bad}
                         : Feedback{advice};
    } else if (step.task == LessonStep::Task::Move && action != step.moves[m_movesMade]) {
        m_feedback = {phrase("other-move").arg(Words::direction(action)), Tone::Warning};
    } else {
        m_game.play({action});
        m_isDone = step.task == LessonStep::Task::Move
                       ? ++m_movesMade == step.moves.size() || !m_game.isRunning()
                       : m_game.state().here.cell == step.cell;
        m_feedback = {explanation(), m_isDone ? Tone::Good : Tone::Plain};
        if (!m_isDone && !m_game.isRunning()) {
            const QString reason = explanation();
            enterStep();
            m_feedback = {phrase("try-again").arg(reason), Tone::Warning};
        }
    }
    emit changed();
}

void LessonModel::answer(const QString& text)
{
    if (!awaitsAnswer() || text.trimmed().isEmpty()) {
        return;
    }
    if (const std::optional<QString> given = normalised(text.trimmed())) {
        playPredictedMoves();
        const QStringList right = rightAnswers();
        Answers::Answer answer{*given, right.contains(*given) ? *given : right.first()};
        for (const int earlier : walkingStepsBefore(m_lesson, stepNumber())) {
            if (const auto walk = m_walks.find(earlier); walk != m_walks.end()) {
                answer.walks.insert(*walk);
            }
        }
        const QString first = m_answers.byStep.emplace(stepNumber(), answer).first->second.given;
        const bool isRight = answer.given == answer.wanted;
        m_isDone = true;
        QStringList sentences{isRight ? phrase("right-answer").arg(answer.wanted)
                                      : (isReview() ? tr("The student said “%1”, but the answer is “%2”.")
                                                    : phrase("wrong-answer"))
                                            .arg(answer.given, answer.wanted),
                              whyAnswer(answer.given)};
        if (first != answer.given) {
            sentences << phrase("first-answer-counts").arg(first);
        }
        sentences.removeAll(QString());
        m_feedback = {sentences.join(' '), isRight ? Tone::Good : Tone::Warning};
    } else {
        m_feedback = {current().question == Question::Position ? phrase("needs-cell")
                                                               : phrase("needs-number"),
                      Tone::Warning};
    }
    emit changed();
}

QString LessonModel::score() const
{
    // What a file says was wanted is the student's own word, which a teacher must not be shown as a score.
    if (m_answers.byStep.empty() || m_isReview) {
        return {};
    }
    const auto right = std::ranges::count_if(
        m_answers.byStep, [](const auto& entry) { return entry.second.given == entry.second.wanted; });
    return phrase("score").arg(right).arg(m_answers.byStep.size());
}

} // namespace mazewright
