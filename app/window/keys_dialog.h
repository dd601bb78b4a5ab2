#pragma once

#include <QDialog>

class QAction;
class QTreeWidget;

namespace mazewright {

struct KeyGroup;

/// The list of keys. It is made from the real bindings, so it cannot fall behind them.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    explicit KeysDialog(QWidget* parent);

    /// Lists the actions that have a shortcut, those in their menus too.
    void addSection(const QString& title, const std::vector<KeyGroup>& groups,
                    const QList<QAction*>& actions);

private:
    /// For those who knew the last release.
    static QWidget* newListOfWhatMoved();
    void addActionRows(const QList<QAction*>& actions);

    QTreeWidget* m_list;
};

} // namespace mazewright
