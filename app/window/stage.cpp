#include "app/window/stage.h"

#include "app/widgets/controls.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QResizeEvent>
#include <QVBoxLayout>

#include <tuple>

namespace mazewright {

Stage::Stage(Board* board)
    : m_board(board),
      m_second(new Board),
      m_headings{newLabel({}, "board-heading"), newLabel({}, "board-heading")},
      m_secondSide(new QWidget),
      m_boards(new QHBoxLayout),
      m_column(new QVBoxLayout(this)),
      m_row(new QHBoxLayout)
{
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addLayout(m_row, 1);
    m_row->setSpacing(0);
    m_row->addLayout(m_boards, 3);
    m_boards->setSpacing(2);
    for (const auto& [side, heading, each] :
         {std::tuple(new QWidget, m_headings[0], m_board), {m_secondSide, m_headings[1], m_second}}) {
        auto* layout = new QVBoxLayout(side);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(heading);
        layout->addWidget(each, 1);
        heading->setAlignment(Qt::AlignCenter);
        heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        each->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        each->setMinimumSize(80, 80);
        m_boards->addWidget(side, 1);
    }
    m_headings[0]->setObjectName("first-heading");
    m_headings[1]->setObjectName("second-heading");
    m_second->setObjectName("second-board");
    m_second->setFocusProxy(m_board);
    m_second->setFocusPolicy(Qt::ClickFocus);
    m_board->setFocusPolicy(Qt::StrongFocus);
    connect(m_board, &Board::themeChanged, this, [this] { m_second->setTheme(m_board->theme()); });
    connect(m_board, &ZoomView::viewChanged, this, [this] {
        if (m_secondSide->isVisible()) {
            m_second->setPlace(m_board->place());
        }
    });
    setComparison(std::nullopt, nullptr);
}

void Stage::setComparison(std::optional<Comparison> comparison, const MapModel* map)
{
    m_headings[0]->setVisible(comparison.has_value());
    m_secondSide->setVisible(comparison.has_value());
    m_second->setModels(!comparison ? nullptr : comparison->otherMap ? comparison->otherMap : map, nullptr);
    m_second->setMarks(comparison ? std::move(comparison->otherMarks) : Marks());
    if (comparison) {
        m_headings[0]->setText(comparison->heading);
        m_headings[1]->setText(comparison->otherHeading);
        m_second->setAccessibleName(comparison->otherHeading);
        arrangeBoards();
    }
}

void Stage::setTypeScale(qreal scale)
{
    m_second->setTypeScale(scale);
    m_board->setTypeScale(scale);
}

void Stage::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    arrangeBoards();
}

/// Whichever way leaves the larger cells.
void Stage::arrangeBoards()
{
    const Size map = m_second->draft().extent();
    const bool isWide = std::int64_t{map.cols} * (height() - 4 * m_headings[0]->fontMetrics().height()) >
                        std::int64_t{map.rows + 1} * width();
    m_boards->setDirection(isWide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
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
