#include "app/window/help_actions.h"

#include "app/session/activity.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/plain_message_box.h"
#include "app/window/keys_dialog.h"

#include <QAction>
#include <QCoreApplication>

namespace mazewright {

HelpActions::HelpActions(QWidget& window, const Workspace& workspace,
                         const std::map<Mode, Activity*>& activities)
    : m_window(window),
      m_workspace(workspace),
      m_activities(activities),
      m_keys(newAction(this, "keys", tr("&Keys"), {Qt::Key_F1})),
      m_about(newAction(this, "about", tr("&About Mazewright")))
{
    connect(m_keys, &QAction::triggered, this, &HelpActions::showKeys);
    connect(m_about, &QAction::triggered, this, &HelpActions::showAbout);
}

void HelpActions::showKeys()
{
    const std::map<Mode, QString> titles{{Mode::Play, tr("Play")},
                                         {Mode::Edit, tr("Edit")},
                                         {Mode::Lesson, tr("Learn: a lesson")},
                                         {Mode::Recorder, tr("Learn: recording a lesson")},
                                         {Mode::Moves, tr("Learn: Moves")},
                                         {Mode::Searches, tr("Learn: Searches")},
                                         {Mode::Rewards, tr("Learn: Rewards, the plan")},
                                         {Mode::Learner, tr("Learn: Rewards, the learner")},
                                         {Mode::Code, tr("Learn: Code")}};
    KeysDialog dialog(&m_window);
    const auto addSection = [&](Mode mode) {
        Activity& activity = *m_activities.at(mode);
        dialog.addSection(titles.at(mode), activity.boardKeys(), activity.actionsWithKeys());
    };
    if (titles.contains(m_workspace.mode())) {
        addSection(m_workspace.mode());
    }
    dialog.addSection(tr("Everywhere"),
                      {{tr("Ctrl+wheel"), tr("Zoom at the pointer")},
                       {tr("Wheel or middle-drag"), tr("Pan")},
                       {tr("Ctrl+P"), tr("Print a worksheet")},
                       {tr("Tab, Esc"), tr("Go to the panel, and back to the board")}},
                      m_commonMenus);
    for (const auto& [mode, title] : titles) {
        if (mode != m_workspace.mode()) {
            addSection(mode);
        }
    }
    dialog.exec();
}

void HelpActions::showAbout()
{
    PlainMessageBox about(m_window, QMessageBox::NoIcon, tr("About Mazewright"),
                          tr("Mazewright %1\n\nPlay mazes, and design them with live validation.\nFree "
                             "software under the MIT licence.")
                              .arg(QCoreApplication::applicationVersion()));
    about.exec();
}

} // namespace mazewright
