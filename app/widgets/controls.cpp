#include "app/widgets/controls.h"

#include "app/widgets/icons.h"
#include "app/widgets/tone_delegate.h"

#include <QAbstractItemModel>
#include <QAbstractItemView>
#include <QAbstractScrollArea>
#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QFile>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLayout>
#include <QMainWindow>
#include <QPushButton>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>
#include <QTreeView>
#include <QWidget>
#include <Qt>

#include <functional>

namespace mazewright {
namespace {

constexpr const char* KeysProperty = "keys";

bool isTyped(const QKeySequence& sequence)
{
    const QKeyCombination keys = sequence[0];
    const bool isFunctionKey = keys.key() >= Qt::Key_F1 && keys.key() <= Qt::Key_F35;
    return !isFunctionKey && !keys.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

QString usualTip(const QAction* action)
{
    const QString keys = keysOf(action).value(0).toString(QKeySequence::NativeText);
    return keys.isEmpty() ? action->iconText() : QStringLiteral("%1 (%2)").arg(action->iconText(), keys);
}

} // namespace

QAction* newAction(QObject* owner, const QString& name, const QString& text, const QList<QKeySequence>& keys)
{
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    setKeys(action, keys);
    if (QFile::exists(":/icons/" + name + ".svg")) {
        action->setIcon(icon(name));
    }
    return action;
}

void setKeys(QAction* action, const QList<QKeySequence>& keys)
{
    action->setProperty(KeysProperty, QVariant::fromValue(keys));
    action->setToolTip(usualTip(action));
    QList<QKeySequence> windowKeys = keys;
    windowKeys.removeIf(isTyped);

    // A shortcut for one widget never fires from a menu, but the menu still shows it.
    const bool isForBoardOnly = windowKeys.isEmpty();
    action->setShortcuts(isForBoardOnly ? keys : windowKeys);
    action->setShortcutContext(isForBoardOnly ? Qt::WidgetShortcut : Qt::WindowShortcut);
    action->setAutoRepeat(!isForBoardOnly);
}

QList<QKeySequence> keysOf(const QAction* action)
{
    return action->property(KeysProperty).value<QList<QKeySequence>>();
}

QList<QKeySequence> boardKeysOf(const QAction* action)
{
    QList<QKeySequence> keys = keysOf(action);
    keys.removeIf(std::not_fn(isTyped));
    return keys;
}

void setUnavailable(QAction* action, const QString& reason)
{
    action->setEnabled(reason.isEmpty());
    action->setStatusTip(reason);
    action->setToolTip(reason.isEmpty() ? usualTip(action) : "<p>" + reason.toHtmlEscaped() + "</p>");
}

QLabel* newLabel(const QString& text, const QString& style)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("kind", style);
    return label;
}

QToolButton* newButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + "-button");
    button->setProperty("kind", "push");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLabel* newParagraph(const QString& name, const QString& style)
{
    QLabel* label = newLabel({}, style);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // a user's long word must not widen the window
    return label;
}

QPushButton* newSideButton(const QString& name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

QLayout* newButtonRow(const QList<QAction*>& actions)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QAction* action : actions) {
        QToolButton* button = newButton(action);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    return row;
}

QToolButton* newFold(const QString& name, const QString& text, QWidget& content)
{
    auto* button = new QToolButton;
    button->setObjectName(name + "-fold");
    button->setText(text);
    button->setProperty("kind", "fold");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIcon(icon("folded"));
    button->setCheckable(true);
    content.hide();
    QObject::connect(button, &QToolButton::toggled, &content, [button, &content](bool isOpen) {
        button->setIcon(icon(isOpen ? "unfolded" : "folded"));
        content.setVisible(isOpen);
    });
    return button;
}

QComboBox* newChoice(const QString& name, const QString& accessibleName)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setToolTip(accessibleName);
    box->setFocusPolicy(Qt::TabFocus);
    return box;
}

QSpinBox* newSpinBox(const QString& name, int least, int most)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    return box;
}

QDoubleSpinBox* newNumberBox(const QString& name, double least, double most, int decimals)
{
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setSingleStep(0.01);
    box->setKeyboardTracking(false);
    box->setFocusPolicy(Qt::StrongFocus);
    return box;
}

QDialogButtonBox* newDialogButtons(QDialog& dialog, QDialogButtonBox::StandardButtons which)
{
    auto* buttons = new QDialogButtonBox(which);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QToolBar* newToolBar(QMainWindow& window, const QString& title)
{
    QToolBar* bar = window.addToolBar(title);
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    return bar;
}

QTreeView* newTable(QAbstractItemModel* model, const QString& name, const QString& accessibleName)
{
    auto* table = new QTreeView;
    table->setObjectName(name);
    table->setAccessibleName(accessibleName);
    table->setModel(model);
    model->setParent(table);
    table->setItemDelegate(new ToneDelegate(table));
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAllColumnsShowFocus(true);
    table->setFocusPolicy(Qt::TabFocus);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->header()->setSectionsMovable(false);
    return table;
}

QTreeView* newFactTable(QAbstractItemModel* model, const QString& name, const QString& accessibleName)
{
    QTreeView* table = newTable(model, name, accessibleName);
    table->setHeaderHidden(true);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    table->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    return table;
}

} // namespace mazewright
