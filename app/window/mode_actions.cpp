#include "app/window/mode_actions.h"

#include "app/session/workspace.h"
#include "app/widgets/controls.h"

#include <QAction>
#include <QActionGroup>
#include <QShortcut>
#include <QWidget>
#include <Qt>

#include <map>

namespace mazewright {

ModeActions::ModeActions(Workspace& workspace, QWidget& window)
    : m_workspace(workspace),
      m_play(newAction(this, "play", tr("&Play"), {Qt::CTRL | Qt::Key_1})),
      m_edit(newAction(this, "edit", tr("&Edit"), {Qt::CTRL | Qt::Key_2})),
      m_train(newAction(this, "train", tr("T&rain"), {Qt::CTRL | Qt::Key_3})),
      m_code(newAction(this, "code", tr("&Code"), {Qt::CTRL | Qt::Key_4}))
{
    auto* group = new QActionGroup(this);
    for (const Mode mode : {Mode::Play, Mode::Edit, Mode::Train, Mode::Code}) {
        QAction* action = group->addAction(actionFor(mode));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, mode] { m_workspace.setMode(mode); });
    }
    connect(group, &QActionGroup::triggered, this, &ModeActions::chosen);
    // A disabled action is deaf to its key, and whoever presses it should hear why.
    for (QAction* action : {m_play, m_train, m_code}) {
        m_refusals.emplace_back(action, new QShortcut(action->shortcut(), &window, this,
                                                      [this, action] { emit noted(action->statusTip()); }));
    }
    connect(&workspace, &Workspace::modeChanged, this, &ModeActions::refresh);
    connect(&workspace, &Workspace::shownMapChanged, this, &ModeActions::refresh);
    refresh();
}

QAction* ModeActions::actionFor(Mode mode) const
{
    const std::map<Mode, QAction*> byMode{
        {Mode::Play, m_play}, {Mode::Edit, m_edit}, {Mode::Train, m_train}, {Mode::Code, m_code}};
    return byMode.at(mode);
}

void ModeActions::refresh()
{
    setUnavailable(m_play, m_workspace.whyNotPlay());
    setUnavailable(m_train, m_workspace.whyNotTrain());
    setUnavailable(m_code, m_workspace.whyNotCode());
    for (const auto& [action, refusal] : m_refusals) {
        refusal->setEnabled(!action->isEnabled());
    }
    actionFor(m_workspace.mode())->setChecked(true);
}

} // namespace mazewright
