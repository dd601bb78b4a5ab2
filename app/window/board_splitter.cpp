#include "app/window/board_splitter.h"

#include <QWidget>

namespace mazewright {
namespace {

constexpr int NarrowWidth = 760;
constexpr int UsualPanelWidth = 350;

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
            m_panelWidth = qRound(sizes().last() / m_panelScale);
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

void BoardSplitter::arrange()
{
    const bool isNarrow = width() < NarrowWidth;
    const Qt::Orientation wanted = isNarrow ? Qt::Vertical : Qt::Horizontal;
    if (orientation() != wanted) {
        setOrientation(wanted);
        setSizes({height(), height()});
        emit narrowChanged(isNarrow);
    }
    if (!isNarrow) {
        const int panel = qRound(m_panelWidth * m_panelScale);
        setSizes({std::max(width() - handleWidth() - panel, 1), panel});
    }
}

} // namespace mazewright
