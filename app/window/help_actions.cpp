#include "app/window/help_actions.h"

#include "app/session/activity.h"
#include "app/widgets/controls.h"
#include "app/widgets/plain_message_box.h"
#include "app/window/keys_dialog.h"

#include <QAction>
#include <QCoreApplication>

namespace mazewright {

HelpActions::HelpActions(QWidget& window, std::function<std::vector<Section>()> sections)
    : m_window(window),
      m_sections(std::move(sections)),
      m_keys(newAction(this, "keys", tr("&Keys"), {Qt::Key_F1})),
      m_about(newAction(this, "about", tr("&About Mazewright")))
{
    connect(m_keys, &QAction::triggered, this, &HelpActions::showKeys);
    connect(m_about, &QAction::triggered, this, &HelpActions::showAbout);
}

void HelpActions::showKeys()
{
    KeysDialog dialog(&m_window);
    for (const auto& [title, activity] : m_sections()) {
        dialog.addSection(title, activity->boardKeys(), activity->menuActions());
    }
    dialog.addSection(tr("Everywhere"),
                      {{tr("Ctrl+wheel"), tr("Zoom at the pointer")},
                       {tr("Wheel or middle-drag"), tr("Pan")},
                       {tr("Tab, Esc"), tr("Go to the panel, and back to the board")}},
                      m_commonMenus);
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
