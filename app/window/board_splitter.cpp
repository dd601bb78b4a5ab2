#include "app/window/board_splitter.h"

#include <QWidget>

#include <algorithm>

namespace mazewright {
namespace {

constexpr int NarrowWidth = 760;
constexpr int UsualPanelWidth = 350;
// Play's message, its buttons and a few rows of its history.
constexpr int SmallestPanelHeight = 292;

} // namespace

BoardSplitter::BoardSplitter(QWidget* board, QWidget* panel, QWidget* parent) : QSplitter(parent)
{
    addWidget(board);
    addWidget(panel);
    setChildrenCollapsible(false);
    setHandleWidth(1);
    setPanelWidth(UsualPanelWidth);
    connect(this, &QSplitter::splitterMoved, this, [this] {
        if (orientation() == Qt::Horizontal) {
            m_panelWidth = qRound(sizes().last() / panelScale());
        }
    });
}

void BoardSplitter::setPanelWidth(int width)
{
    m_panelWidth = width >= UsualPanelWidth / 2 && width <= UsualPanelWidth * 4 ? width : UsualPanelWidth;
}

void BoardSplitter::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    arrange();
}

void BoardSplitter::setPanelScale(qreal scale)
{
    m_panelScale = scale;
    arrange();
}

void BoardSplitter::setMaxPanelScale(qreal scale)
{
    if (scale == m_maxPanelScale) {
        return;
    }
    m_maxPanelScale = scale;
    if (m_panelScale > 1) {
        arrange();
    }
}

void BoardSplitter::arrange()
{
    const bool isNarrow = width() < NarrowWidth;
    if (isNarrow != m_isNarrow) {
        m_isNarrow = isNarrow;
        emit narrowChanged(isNarrow);
    }
    // By the window, whose shape does not change with its tool bars. In a short one the board would collapse.
    const bool isUpright = m_isNarrow && window()->width() < window()->height() * 5 / 4;
    setOrientation(isUpright ? Qt::Vertical : Qt::Horizontal);
    if (isUpright) {
        const int panel = std::min(std::max(height() / 2, SmallestPanelHeight), height() * 2 / 3);
        setSizes({height() - panel, panel});
    } else {
        const int panel = std::min(qRound(m_panelWidth * panelScale()), m_isNarrow ? width() / 2 : width());
        setSizes({std::max(width() - handleWidth() - panel, 1), panel});
    }
}

} // namespace mazewright
