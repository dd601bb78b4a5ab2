#include "app/modes/code/code_trials.h"

#include "app/files/file_actions.h"
#include "app/files/file_dialogs.h"
#include "app/session/current_set.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/text/words.h"

#include <QAction>
#include <QFileInfo>

namespace mazewright {

CodeTrials::CodeTrials(Workspace& workspace, const CurrentSet& set, FileActions& files, CodeSession& session,
                       QWidget& window, QObject* parent)
    : QObject(parent),
      m_workspace(workspace),
      m_set(set),
      m_files(files),
      m_session(session),
      m_window(window),
      m_try(newAction(this, "try-mazes", tr("Try on Other &Mazes"), {Qt::CTRL | Qt::Key_T}))
{
    connect(m_try, &QAction::triggered, this, &CodeTrials::tryProgram);
    connect(&set, &CurrentSet::changed, this, &CodeTrials::followSet);
    // This is queued, because a new verdict first ends whatever run Code shows.
    connect(&workspace, &Workspace::shownMapChanged, this, &CodeTrials::replayOnceChecked,
            Qt::QueuedConnection);
    followSet();
}

void CodeTrials::followSet()
{
    const TitledSet* task = m_set.task();
    m_try->setText(task ? tr("Try on the Task's %n &Maze(s)", nullptr, std::ssize(task->levels))
                        : tr("Try on %n &Maze(s)", nullptr, ProgrammingTask::PracticeMazes));
}

void CodeTrials::tryProgram()
{
    if (!m_set.task()) {
        m_session.tryMazes(ProgrammingTask::practice());
        return;
    }
    const QString folder = QFileInfo(m_workspace.document().origin().path).absolutePath();
    const auto task =
        runCancellably(m_window, tr("Reading the task's mazes…"),
                       [folder](const std::stop_token& stop) { return ProgrammingTask::load(folder, stop); });
    if (task && *task) {
        m_session.tryMazes(**task);
    } else if (task) {
        tellOfFailure(m_window, tr("Cannot Try the Program"), task->error().text());
    }
}

bool CodeTrials::replay(const Trial::Attempt& attempt, const std::optional<QString>& source)
{
    const ProgrammingTask::Level& level = attempt.level;
    const MapDocument& document = m_workspace.document();
    const quint64 revision = document.map().revision();
    if (document.draft() != level.draft && level.file) {
        m_files.open(*level.file);
    } else if (document.draft() != level.draft && m_files.mayReplaceDocument()) {
        m_workspace.openGenerated(*level.recipe, level.draft);
    }
    if (document.draft() != level.draft) {
        if (document.map().revision() != revision) {
            emit noted(tr("This maze has been changed since the program ran on it."));
        }
        return false;
    }
    m_pending = {attempt, source};
    replayOnceChecked();
    return true;
}

void CodeTrials::replayOnceChecked()
{
    if (!m_pending || !m_workspace.document().map().report()) {
        return;
    }
    const Replay due = *m_pending;
    m_pending.reset();
    if (m_workspace.document().draft() == due.attempt.level.draft) {
        m_workspace.setMode(Mode::Code);
        m_session.showAttempt(due.attempt, due.source);
    }
}

} // namespace mazewright
