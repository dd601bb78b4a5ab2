#include "app/window/stage.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QResizeEvent>
#include <QVBoxLayout>

namespace mazewright {

Stage::Stage(QWidget* board) : m_column(new QVBoxLayout(this)), m_row(new QHBoxLayout)
{
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addLayout(m_row, 1);
    m_row->setSpacing(0);
    board->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    board->setMinimumSize(80, 80);
    m_row->addWidget(board, 3);
}

void Stage::setBars(const QList<QWidget*>& above, QWidget* below)
{
    for (int index = 0; index < above.size(); ++index) {
        m_column->insertWidget(index, above[index]);
    }
    m_column->addWidget(below);
}

void Stage::setSidePane(QWidget* pane, int share)
{
    if (pane == m_pane) {
        if (pane) {
            m_row->setStretch(0, share);
        }
        return;
    }
    if (m_pane) {
        m_pane->hide();
        m_row->removeWidget(m_pane);
    }
    m_pane = pane;
    if (pane) {
        pane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_row->insertWidget(0, pane, share);
        pane->show();
    }
}

} // namespace mazewright
