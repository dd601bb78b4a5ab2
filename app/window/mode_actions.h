#pragma once

#include <QObject>

#include <vector>

class QAction;
class QShortcut;

namespace mazewright {

class Workspace;
enum class Mode;

/// The actions that switch between the modes. They show what the workspace allows, and why not.
class ModeActions : public QObject {
    Q_OBJECT

public:
    ModeActions(Workspace& workspace, QWidget& window);

    QAction* actionFor(Mode mode) const;
    QList<QAction*> actions() const { return {m_play, m_edit, m_train, m_code}; }

signals:
    /// For the status bar.
    void noted(const QString& message);
    /// Even the mode that is on already.
    void chosen();

private:
    void refresh();

    Workspace& m_workspace;
    QAction* m_play;
    QAction* m_edit;
    QAction* m_train;
    QAction* m_code;
    /// For all but Edit.
    std::vector<std::pair<QAction*, QShortcut*>> m_refusals;
};

} // namespace mazewright
