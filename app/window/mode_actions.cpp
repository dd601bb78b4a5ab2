#include "app/window/mode_actions.h"

#include "app/workspace.h"
#include "editor/widgets/controls.h"

#include <QAction>
#include <QActionGroup>
#include <QShortcut>
#include <QWidget>

namespace mazewright {

ModeActions::ModeActions(Workspace& workspace, QWidget& window)
    : m_workspace(workspace),
      m_play(newAction(this, "play", tr("&Play"), {Qt::CTRL | Qt::Key_1})),
      m_edit(newAction(this, "edit", tr("&Edit"), {Qt::CTRL | Qt::Key_2})),
      m_refusedPlay(new QShortcut(m_play->shortcut(), &window))
{
    auto* group = new QActionGroup(this);
    for (QAction* action : actions()) {
        group->addAction(action)->setCheckable(true);
    }
    connect(m_play, &QAction::triggered, this, [this] { m_workspace.setMode(Mode::Play); });
    connect(m_edit, &QAction::triggered, this, [this] { m_workspace.setMode(Mode::Edit); });
    connect(group, &QActionGroup::triggered, this, &ModeActions::chosen);
    // A disabled action is deaf to its key, and whoever presses it should hear why.
    connect(m_refusedPlay, &QShortcut::activated, this, [this] { emit noted(m_workspace.whyNotPlay()); });
    connect(&workspace, &Workspace::modeChanged, this, &ModeActions::refresh);
    connect(&workspace, &Workspace::shownMapChanged, this, &ModeActions::refresh);
    refresh();
}

void ModeActions::refresh()
{
    setUnavailable(m_play, m_workspace.whyNotPlay());
    m_refusedPlay->setEnabled(!m_play->isEnabled());
    (m_workspace.mode() == Mode::Play ? m_play : m_edit)->setChecked(true);
}

} // namespace mazewright
