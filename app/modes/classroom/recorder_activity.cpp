#include "app/modes/classroom/recorder_activity.h"

#include "app/files/document_manager.h"
#include "app/files/file_dialogs.h"
#include "app/modes/classroom/choice_dialog.h"
#include "app/session/step_controls.h"
#include "app/session/workspace.h"
#include "app/widgets/common_keys.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/models/landings.h"
#include "core/models/report_marks.h"

#include <QAction>
#include <QInputDialog>

namespace mazewright {

RecorderActivity::RecorderActivity(const Workspace& workspace, DocumentManager& documents, QWidget& window)
    : m_workspace(workspace),
      m_documents(documents),
      m_recording(m_document.recording()),
      m_scene(m_recording, workspace, window, this),
      m_undo(newAction(this, "undo-step", tr("&Undo"), CommonKeys::undo())),
      m_redo(newAction(this, "redo-step", tr("Redo"), CommonKeys::redo())),
      m_takeBack(newAction(this, "take-back", tr("Take &back a move"), {Qt::Key_Backspace})),
      m_startAgain(newAction(this, "record-from-start", tr("Rest&art"), CommonKeys::restart())),
      m_earlier(newAction(this, "step-earlier", tr("Move the Step &Earlier"), {Qt::CTRL | Qt::Key_Up})),
      m_later(newAction(this, "step-later", tr("Move the Step &Later"), {Qt::CTRL | Qt::Key_Down})),
      m_reword(newAction(this, "reword-step", tr("&Reword the Step…"))),
      m_remove(newAction(this, "delete-step", tr("&Delete the Step"))),
      m_new(newAction(this, "new-lesson", tr("&New Lesson"))),
      m_open(newAction(this, "edit-lesson", tr("&Open a Lesson to Change…"))),
      m_try(newAction(this, "try-lesson", tr("&Try the Lesson"), {Qt::CTRL | Qt::Key_T})),
      m_save(newAction(this, "save-lesson", tr("&Save the Lesson"))),
      m_close(newCloseAction(tr("&Close the Recorder"))),
      m_panel(new RecorderPanel(m_recording, m_scene, {m_takeBack, m_startAgain},
                                {m_earlier, m_later, m_reword, m_remove}))
{
    m_undo->setIcon(icon("undo"));
    m_redo->setIcon(icon("redo"));
    for (const auto& [action, brief] : {std::pair(m_earlier, tr("Earlier")),
                                        {m_later, tr("Later")},
                                        {m_reword, tr("Reword")},
                                        {m_remove, tr("Delete")}}) {
        action->setIconText(brief);
    }
    for (const auto& [action, picture] : {std::pair(m_try, "play"), {m_save, "save"}}) {
        action->setIcon(icon(picture));
        action->setPriority(QAction::HighPriority);
    }
    connect(m_undo, &QAction::triggered, &m_recording.history(), &QUndoStack::undo);
    connect(m_redo, &QAction::triggered, &m_recording.history(), &QUndoStack::redo);
    connect(m_takeBack, &QAction::triggered, &m_recording, &LessonRecording::takeBack);
    connect(m_startAgain, &QAction::triggered, &m_recording, &LessonRecording::startAgain);
    connect(m_earlier, &QAction::triggered, this, [this] { m_recording.moveBy(-1); });
    connect(m_later, &QAction::triggered, this, [this] { m_recording.moveBy(1); });
    connect(m_reword, &QAction::triggered, this, &RecorderActivity::reword);
    connect(m_remove, &QAction::triggered, &m_recording, &LessonRecording::remove);
    connect(m_new, &QAction::triggered, this, &RecorderActivity::beginAfresh);
    connect(m_open, &QAction::triggered, this, &RecorderActivity::open);
    connect(m_save, &QAction::triggered, this, [this] { m_documents.save(m_document); });
    connect(m_try, &QAction::triggered, this, &RecorderActivity::tryLesson);
    connect(m_panel, &RecorderPanel::stepAdded, this, &Activity::boardFocusRequested);
    connect(&m_recording, &LessonRecording::changed, this, &RecorderActivity::refresh);
    connect(&m_document, &Document::stateChanged, this, &RecorderActivity::refresh);
}

bool RecorderActivity::begin()
{
    if (m_document.isModified() && m_recording.firstMap() == m_workspace.document().draft()) {
        return true;
    }
    return beginAfresh();
}

bool RecorderActivity::createDocument()
{
    beginAfresh();
    return true;
}

bool RecorderActivity::beginAfresh()
{
    const Draft& draft = m_workspace.document().draft();
    if (const QString refusal = LessonRecording::whyNotOn(draft); !refusal.isEmpty()) {
        tellOfFailure(*m_panel->window(), tr("Cannot Record"), refusal);
        return false;
    }
    if (!m_documents.mayReplace(m_document)) {
        return false;
    }
    m_document.begin(draft, m_workspace.game().rules(), m_workspace.game().seed() % RandomSeeds);
    return true;
}

void RecorderActivity::open()
{
    if (const QString path = askForLesson(*m_panel->window()); !path.isEmpty()) {
        m_documents.open(m_document, path);
    }
}

void RecorderActivity::reword()
{
    const LessonStep& step = m_recording.steps()[m_recording.current()];
    if (step.question == Question::Choice) {
        if (ChoiceDialog dialog(*m_panel->window(), step.say, step.choices);
            dialog.exec() == QDialog::Accepted) {
            m_recording.reword(dialog.question(), dialog.choices());
        }
        return;
    }
    const QString say = QInputDialog::getMultiLineText(m_panel->window(), tr("Reword the Step"),
                                                       tr("What the step says:"), step.say);
    if (!say.trimmed().isEmpty()) {
        m_recording.reword(say);
    }
}

void RecorderActivity::tryLesson()
{
    if (const QString obstacle = m_document.whyNotReady(); !obstacle.isEmpty()) {
        tellOfFailure(*m_panel->window(), tr("The Lesson Is Not Ready"), obstacle);
        return;
    }
    emit trialRequested(*m_recording.lesson());
}

std::vector<ActivityMenu> RecorderActivity::menus() const
{
    const QList<QAction*> moving{m_undo, m_redo, nullptr, m_takeBack, m_startAgain};
    const QList<QAction*> rest{nullptr, m_earlier, m_later, m_reword, m_remove, nullptr,
                               m_try,   m_save,    m_open,  m_new,    nullptr,  m_close};
    return {{tr("&Record"), moving + m_scene.actions() + rest}};
}

std::vector<KeyGroup> RecorderActivity::boardKeys()
{
    std::vector<KeyGroup> groups =
        StepControls::keysWithArrows(m_recording.game(), tr("Make the next step's moves"),
                                     [this](Action step) { m_recording.move(step); });
    groups.push_back({tr("Enter"),
                      tr("Type its sentence, where Enter adds the step"),
                      {{Qt::Key_Return, [this] { m_panel->focusSentence(); }}}});
    return groups;
}

void RecorderActivity::press(Cell cell, Qt::MouseButton)
{
    if (m_scene.paintAction()->isChecked()) {
        if (const QString refusal = m_recording.switchWall(cell); !refusal.isEmpty()) {
            emit noted(refusal);
        }
    } else if (const std::optional<Action> step = stepAskedFor(m_recording.game(), cell)) {
        m_recording.move(*step);
    }
}

BoardContent RecorderActivity::boardContent() const
{
    return {.map = &m_recording.map(),
            .game = &m_recording.game(),
            .marks = marks(),
            .announcement = m_panel->message()};
}

PanelHints RecorderActivity::panelHints() const
{
    return {.panel = m_panel, .isToolBarOptional = true};
}

Marks RecorderActivity::marks() const
{
    const MapModel& shown = m_recording.map();
    if (!shown.maze()) {
        return shown.report() ? marksFor(*shown.report()) : Marks();
    }
    Marks marks = marksFor(m_recording.game());
    std::ranges::move(StepControls::marks(m_recording.game()), std::back_inserter(marks));
    return marks;
}

void RecorderActivity::refresh()
{
    const int current = m_recording.current();
    const QUndoStack& history = m_recording.history();
    m_undo->setText(history.canUndo() ? tr("&Undo %1").arg(history.undoText()) : tr("&Undo"));
    m_redo->setText(history.canRedo() ? tr("Redo %1").arg(history.redoText()) : tr("Redo"));
    m_undo->setEnabled(history.canUndo());
    m_redo->setEnabled(history.canRedo());
    m_takeBack->setEnabled(!m_recording.next().moves.empty() || m_recording.next().startsGame());
    m_earlier->setEnabled(current > 0);
    m_later->setEnabled(current + 1 < std::ssize(m_recording.steps()));
    for (QAction* action : {m_reword, m_remove, m_try}) {
        setUnavailable(action, current >= 0 ? QString() : tr("Add a step first."));
    }
    setUnavailable(m_save, hasWork() ? QString() : tr("Add a step first."));
    emit changed();
}

} // namespace mazewright
