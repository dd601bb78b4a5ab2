#pragma once

#include <QWidget>

class QTreeView;
class QEvent;

namespace mazewright {

class GameModel;

/// A game's turns, scrolled to the last. Its columns follow the font.
class HistoryTable : public QWidget {
    Q_OBJECT

public:
    HistoryTable(const GameModel& game, const QString& name);

    QTreeView& view() const { return *m_view; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void fitColumns();

    const GameModel& m_game;
    QTreeView* m_view;
};

} // namespace mazewright
