#pragma once

#include <QDialogButtonBox>
#include <QKeySequence>
#include <QList>
#include <QString>

class QComboBox;
class QDialog;
class QDoubleSpinBox;
class QAbstractItemModel;
class QAction;
class QLabel;
class QLayout;
class QMainWindow;
class QObject;
class QPushButton;
class QSpinBox;
class QToolBar;
class QToolButton;
class QTreeView;
class QWidget;

/// The controls that panels are made of. None takes the focus on a click, so the keys stay with the board.
namespace mazewright {

/// `name` is the object name, and the name of its icon if there is one.
QAction* newAction(QObject* owner, const QString& name, const QString& text,
                   const QList<QKeySequence>& keys = {});

/// Keys without Ctrl or Alt, function keys aside, work only while the board has the focus. The action's tip
/// names the first key.
void setKeys(QAction* action, const QList<QKeySequence>& keys);
QList<QKeySequence> keysOf(const QAction* action);
/// Those of them that need the board to have the focus.
QList<QKeySequence> boardKeysOf(const QAction* action);

/// Enables the action, or disables it with the reason in its tips.
void setUnavailable(QAction* action, const QString& reason);

/// Always plain text. `style` names a rule of the style sheet.
QLabel* newLabel(const QString& text, const QString& style = {});
/// The same, for text that wraps. `name` is the object name.
QLabel* newParagraph(const QString& name, const QString& style = {});
QToolButton* newButton(QAction* action);
/// For a dialog. Enter does not press it.
QPushButton* newSideButton(const QString& name, const QString& text);
/// Side by side, sharing the width.
QLayout* newButtonRow(const QList<QAction*>& actions);
/// A button that shows and hides `content`, which begins hidden.
QToolButton* newFold(const QString& name, const QString& text, QWidget& content);
QComboBox* newChoice(const QString& name, const QString& accessibleName);
QSpinBox* newSpinBox(const QString& name, int least, int most);
/// It reports a typed number only once that is finished.
QDoubleSpinBox* newNumberBox(const QString& name, double least, double most, int decimals);
/// They accept or reject `dialog`.
QDialogButtonBox* newDialogButtons(QDialog& dialog, QDialogButtonBox::StandardButtons which);
QToolBar* newToolBar(QMainWindow& window, const QString& title);
/// A flat list with columns, whose rows show their Tone.
QTreeView* newTable(QAbstractItemModel* model, const QString& name, const QString& accessibleName);

/// Two columns without headings, as high as its rows.
QTreeView* newFactTable(QAbstractItemModel* model, const QString& name, const QString& accessibleName);

} // namespace mazewright
