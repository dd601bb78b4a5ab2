#pragma once

#include "app/explain/game_view.h"

class QTreeView;
class QLabel;
class QAction;
class QLineEdit;

namespace mazewright {

class ReplayModel;
class TableModel;

/// Takes a route to watch, and sets the shown game beside a pinned route.
class CompareView : public GameView {
    Q_OBJECT

public:
    explicit CompareView(ReplayModel& replay);

    /// Pin or unpin, and the two shortest routes.
    QList<QAction*> commands() const { return {m_pin, m_shortest}; }

signals:
    /// Before the game is given over to a route.
    void takingOver();
    /// A route has begun to play.
    void routeLoaded();

private:
    void refresh() override;
    void refreshCommands();
    void watchRoute();
    void compareBestRoutes();
    QString verdict() const;

    ReplayModel& m_replay;
    QLineEdit* m_route;
    QAction* m_pin;
    QAction* m_shortest;
    QLabel* m_verdict;
    TableModel* m_rows;
    QTreeView* m_table;
};

} // namespace mazewright
