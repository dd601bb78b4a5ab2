#pragma once

#include <QWidget>

class QBoxLayout;

namespace mazewright {

/// The board, with bars above it, an activity's pane at its left, and a strip under it.
class Stage : public QWidget {
public:
    explicit Stage(QWidget* board);

    void setBars(const QList<QWidget*>& above, QWidget* below);
    /// Null for none.
    void setSidePane(QWidget* pane);

private:
    QBoxLayout* m_column;
    QBoxLayout* m_row;
    QWidget* m_pane = nullptr;
};

} // namespace mazewright
