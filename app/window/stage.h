#pragma once

#include "app/board/board.h"
#include "app/session/activity.h"
#include "core/models/map_model.h"

#include <QResizeEvent>
#include <QWidget>

class QBoxLayout;
class QLabel;

namespace mazewright {

/// The board, with bars above it, an activity's pane at its left, a strip under it, and if wanted a second
/// board.
class Stage : public QWidget {
public:
    explicit Stage(Board* board);

    /// It looks, zooms and pans as the first does.
    Board& secondBoard() const { return *m_second; }
    /// The map must outlive its showing.
    void setComparison(std::optional<Comparison> comparison, const MapModel* map);
    /// Of both boards.
    void setTypeScale(qreal scale);

    void setBars(const QList<QWidget*>& above, QWidget* below);
    /// Null for none. `share` is its width, where the board's is 3.
    void setSidePane(QWidget* pane, int share = 0);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrangeBoards();

    Board* m_board;
    Board* m_second;
    std::array<QLabel*, 2> m_headings;
    QWidget* m_secondSide;
    QBoxLayout* m_boards;
    QBoxLayout* m_column;
    QBoxLayout* m_row;
    QWidget* m_pane = nullptr;
};

} // namespace mazewright
