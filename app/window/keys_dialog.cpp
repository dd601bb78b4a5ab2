#include "app/window/keys_dialog.h"

#include "app/session/activity.h"
#include "app/widgets/controls.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenu>
#include <QTreeWidget>

namespace mazewright {

KeysDialog::KeysDialog(QWidget* parent) : QDialog(parent), m_list(new QTreeWidget)
{
    setWindowTitle(tr("Keys"));
    m_list->setAccessibleName(tr("Keys"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_list);
    layout->addWidget(newDialogButtons(*this, QDialogButtonBox::Close));
    resize(QSize(640, 680).boundedTo(parent->size()));
}

void KeysDialog::addSection(const QString& title, const std::vector<KeyGroup>& groups,
                            const QList<QAction*>& actions)
{
    auto* heading = new QTreeWidgetItem(m_list, {title});
    QFont bold = font();
    bold.setBold(true);
    heading->setFont(0, bold);
    heading->setForeground(0, palette().link());
    for (const KeyGroup& group : groups) {
        new QTreeWidgetItem(m_list, {group.keys, group.effect});
    }
    addActionRows(actions);
}

void KeysDialog::addActionRows(const QList<QAction*>& actions)
{
    for (const QAction* action : actions) {
        if (action->menu()) {
            addActionRows(action->menu()->actions());
        } else if (!action->shortcut().isEmpty()) {
            new QTreeWidgetItem(m_list, {action->shortcut().toString(QKeySequence::NativeText),
                                         QString(action->text()).remove('&')});
        }
    }
}

} // namespace mazewright
