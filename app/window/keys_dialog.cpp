#include "app/window/keys_dialog.h"

#include "app/session/activity.h"
#include "app/widgets/controls.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenu>
#include <QTabWidget>
#include <QTreeWidget>

namespace mazewright {

namespace {

QTreeWidget* newList(const QString& name, const QString& accessibleName)
{
    auto* list = new QTreeWidget;
    list->setObjectName(name);
    list->setAccessibleName(accessibleName);
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return list;
}

} // namespace

KeysDialog::KeysDialog(QWidget* parent) : QDialog(parent), m_list(newList("keys", tr("Keys")))
{
    setWindowTitle(tr("Keys"));
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(m_list, tr("&Keys"));
    tabs->addTab(newListOfWhatMoved(), tr("What has &moved"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(newDialogButtons(*this, QDialogButtonBox::Close));
    resize(QSize(720, 680).boundedTo(parent->size()));
    m_list->setFocus();
}

QWidget* KeysDialog::newListOfWhatMoved()
{
    const QList<QStringList> rows{
        {tr("Lessons menu"), tr("Learn › Lessons")},
        {tr("Search lab"), tr("Learn › Searches (F4)")},
        {tr("Check Folder"), tr("File › Mark a Class's Work (Ctrl+K)")},
        {tr("Rule lab, and Train"), tr("Learn › Rewards (F3). Ctrl+3 goes to Learn.")},
        {tr("Code"), tr("Learn › Code (Ctrl+4)")},
        {tr("Space or K, to play or pause"), tr("F5")},
        {tr("N, E, P, R and B in Train"), tr("F6 steps, and Ctrl+F6 runs an episode. The rest are buttons.")},
        {tr("Ctrl+R to run a program"), tr("F5. Ctrl+R restarts, everywhere.")},
        {tr("Rulers, history and tabs in a level"), tr("Explain (F7)")},
        {tr("F5 to F8, for Play's tabs"), tr("Alt+1 to Alt+4. The Rules tab is called Why.")},
        {tr("Step back"), tr("Undo (Z, Backspace or Ctrl+Z)")},
        {tr("Reset, and Play again"), tr("Restart (R or Ctrl+R)")},
        {tr("N for the next map, B out of a trap"), tr("Enter, which presses the highlighted button")},
        {tr("Ctrl+C for a maze's recipe"), tr("The Game menu. Ctrl+C copies the route.")},
        {tr("F and 0 to 3, for fog and a race"), tr("The Rules and Race buttons")},
        {tr("Space to pause a race"), tr("P")},
        {tr("X and Y, to flip in Edit"), tr("Shift+H and Shift+V")},
        {tr("Z and Shift+Z, to rotate in Edit"), tr("Ctrl+Shift+Right and Ctrl+Shift+Left")},
        {tr("Pictures, worksheets and books"), tr("File › Export (Ctrl+Shift+E)")}};
    QTreeWidget* list = newList("moved", tr("What has moved"));
    list->setHeaderLabels({tr("Before"), tr("Now")});
    list->setHeaderHidden(false);
    for (const QStringList& row : rows) {
        new QTreeWidgetItem(list, row);
    }
    return list;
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
        } else if (!keysOf(action).isEmpty()) {
            QStringList names;
            for (const QKeySequence& keys : keysOf(action)) {
                names << keys.toString(QKeySequence::NativeText);
            }
            new QTreeWidgetItem(m_list, {names.join(", "), QString(action->text()).remove('&')});
        }
    }
}

} // namespace mazewright
