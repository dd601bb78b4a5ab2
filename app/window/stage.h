#pragma once

#include <QWidget>

class QBoxLayout;

namespace mazewright {

/// The board, with bars above it, an activity's pane at its left, and a strip under it.
class Stage : public QWidget {
public:
    explicit Stage(QWidget* board);

    void setBars(const QList<QWidget*>& above, QWidget* below);
    /// Null for none. `share` is its width, where the board's is 3.
    void setSidePane(QWidget* pane, int share = 0);

private:
    QBoxLayout* m_column;
    QBoxLayout* m_row;
    QWidget* m_pane = nullptr;
};

} // namespace mazewright
