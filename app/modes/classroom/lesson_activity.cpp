#include "app/modes/classroom/lesson_activity.h"

#include "app/explain/rule_inspector.h"
#include "app/modes/classroom/lesson_files.h"
#include "app/modes/classroom/lesson_panel.h"
#include "app/widgets/controls.h"
#include "core/models/report_marks.h"
#include "core/models/search_marks.h"
#include "core/text/search_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QFileInfo>

namespace mazewright {

LessonActivity::LessonActivity()
    : m_back(newAction(this, "previous", tr("&Back"), {Qt::Key_PageUp})),
      m_repeat(newAction(this, "repeat-step", tr("&Repeat the Step"), {Qt::CTRL | Qt::Key_R})),
      m_next(newAction(this, "next", tr("&Next"), {Qt::Key_Return, Qt::Key_Enter, Qt::Key_PageDown})),
      m_saveAnswers(newAction(this, "save-answers", tr("&Save My Answers…"))),
      m_close(newCloseAction(tr("&Close the Lesson")))
{
    QList<QAction*> moves;
    for (const Action action : AllDirections) {
        moves << newAction(this, toQString(nameOf(action)), Words::direction(action));
        moves.last()->setObjectName("lesson-" + moves.last()->objectName());
        connect(moves.last(), &QAction::triggered, this, [this, action] { m_lesson.move(action); });
    }
    m_panel = new LessonPanel(m_lesson, {m_back, m_next}, moves, m_saveAnswers);
    connect(m_saveAnswers, &QAction::triggered, this, [this] {
        if (const QString path = saveAnswers(*m_panel->window(), m_lesson.answers()); !path.isEmpty()) {
            emit noted(tr("Saved %1").arg(QFileInfo(path).fileName()));
        }
    });
    setUnavailable(m_saveAnswers, tr("No question has been answered yet."));
    connect(m_back, &QAction::triggered, &m_lesson, &LessonModel::back);
    connect(m_repeat, &QAction::triggered, &m_lesson, &LessonModel::repeatStep);
    connect(m_next, &QAction::triggered, this,
            [this] { m_lesson.isLast() ? emit finished() : m_lesson.next(); });
    connect(&m_lesson, &LessonModel::changed, this, &LessonActivity::refresh);
}

std::vector<KeyGroup> LessonActivity::boardKeys()
{
    return {directionKeys(
        tr("Arrows or WASD"), tr("Move one cell"), Qt::NoModifier,
        [this](Direction direction) { m_lesson.move(direction); }, [] {})};
}

QWidget* LessonActivity::panel() const
{
    return m_panel;
}

QString LessonActivity::state() const
{
    return hidesVerdict()          ? tr("Playing")
           : m_lesson.map().maze() ? TurnText::status(m_lesson.game().state())
                                   : tr("Invalid map");
}

Marks LessonActivity::marks() const
{
    if (!m_lesson.map().maze()) {
        return hidesVerdict() ? Marks() : marksFor(*m_lesson.map().report());
    }
    const LessonStep& step = m_lesson.current();
    if (!m_lesson.searches().empty()) {
        return marksFor(m_lesson.searches().front(), m_lesson.searches().front().lastStep());
    }
    Marks marks = marksFor(m_lesson.game());
    if (m_lesson.plan()) {
        marks = {
            PolicyMark{MarkRole::Value, *m_lesson.plan(), std::nullopt, m_lesson.game().state().held, true}};
    }
    if (step.view == LessonView::Rules) {
        std::ranges::move(RuleInspector::marksOf(m_lesson.game()), std::back_inserter(marks));
    }
    if (step.task == LessonStep::Task::Reach ? !m_lesson.isStepDone()
                                             : step.question == Question::Observation) {
        marks.emplace_back(CellsMark{MarkRole::Hint, {step.cell}});
    }
    return marks;
}

std::optional<Comparison> LessonActivity::comparison() const
{
    const std::span<const SearchRecord> searches = m_lesson.searches();
    if (m_lesson.current().searches.size() < 2) {
        return std::nullopt;
    }
    const auto headingOf = [](const SearchRecord& search) {
        return tr("%1: %2 expanded, cost %3")
            .arg(SearchText::title(search.algorithm()),
                 Words::number(search.expandedAfter(search.lastStep())),
                 Words::number(search.takenAt(search.lastStep()).g));
    };
    return searches.size() > 1
               ? Comparison{headingOf(searches[0]), headingOf(searches[1]),
                            marksFor(searches[1], searches[1].lastStep())}
               : Comparison{headingOf(searches[0]),
                            tr("%1: ?").arg(SearchText::title(m_lesson.current().searches.back())),
                            {}};
}

QString LessonActivity::announcement() const
{
    const QString& feedback = m_lesson.feedback().text;
    return (feedback.isEmpty() ? m_lesson.current().say : feedback) + ' ' + m_lesson.prompt() +
           (m_lesson.awaitsAnswer() && !m_lesson.choices().isEmpty()
                ? ' ' + tr("The choices are %1.").arg(Words::list(m_lesson.choices()))
                : QString());
}

void LessonActivity::press(Cell cell, Qt::MouseButton)
{
    if (m_lesson.current().question == Question::Position && m_lesson.map().draft().extent().contains(cell)) {
        m_lesson.answer(Words::cell(cell));
    }
}

void LessonActivity::refresh()
{
    m_back->setEnabled(m_lesson.index() > 0);
    m_next->setText(m_lesson.isLast() ? tr("Fi&nish") : tr("&Next"));
    setUnavailable(m_next, m_lesson.prompt());
    setUnavailable(m_saveAnswers,
                   m_lesson.answers().byStep.empty() ? tr("No question has been answered yet.") : QString());
    m_panel->refresh();
    focus();
    emit changed();
}

void LessonActivity::focus()
{
    if (!m_panel->focusAnswer()) {
        emit boardFocusRequested();
    }
}

} // namespace mazewright
