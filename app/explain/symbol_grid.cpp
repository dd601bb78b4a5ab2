#include "app/explain/symbol_grid.h"

#include "app/picture/canvas.h"

#include <QPaintEvent>
#include <Qt>

namespace mazewright {

SymbolGrid::SymbolGrid(const QString& name)
{
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SymbolGrid::present(Size size, Cell centre, std::function<Entry(Cell)> entryAt)
{
    m_size = size;
    m_centre = centre;
    m_entryAt = std::move(entryAt);
    updateGeometry();
    update();
}

QSize SymbolGrid::minimumSizeHint() const
{
    constexpr int MaxRowsAskedFor = 5;
    return QSize(4, std::min(m_size.rows, MaxRowsAskedFor)) * smallestSide() + QSize(1, 1);
}

QSize SymbolGrid::sizeHint() const
{
    constexpr int MaxRowsWanted = 8;
    return QSize(4, std::min(m_size.rows, MaxRowsWanted)) * smallestSide() * 3 / 2 + QSize(1, 1);
}

void SymbolGrid::paintEvent(QPaintEvent*)
{
    if (m_size.cellCount() == 0) {
        return;
    }
    const QSize room = size() - QSize(1, 1);
    const int side = std::clamp(std::min(room.width() / m_size.cols, room.height() / m_size.rows),
                                smallestSide(), smallestSide() * 5 / 2);
    const Size shown{std::min(m_size.rows, room.height() / side), std::min(m_size.cols, room.width() / side)};
    const Cell first{std::clamp(m_centre.row - shown.rows / 2, 0, m_size.rows - shown.rows),
                     std::clamp(m_centre.col - shown.cols / 2, 0, m_size.cols - shown.cols)};
    const QPalette& colours = palette();
    QPainter painter(this);
    painter.translate(QPoint((room.width() - shown.cols * side) / 2, 0));
    for (int row = 0; row < shown.rows; ++row) {
        for (int col = 0; col < shown.cols; ++col) {
            const Entry entry = m_entryAt({first.row + row, first.col + col});
            const QRect box(col * side, row * side, side, side);
            painter.setPen(colours.color(QPalette::Disabled, QPalette::Text));
            painter.setBrush(entry.look == Entry::Look::Marked ? colours.highlight()
                             : entry.look == Entry::Look::Dark ? colours.placeholderText()
                                                               : colours.base());
            painter.drawRect(box);
            drawLabel(
                painter, box, entry.text, side * (entry.text.size() > 1 ? 0.44 : 0.56),
                colours.color(entry.look == Entry::Look::Plain ? QPalette::Text : QPalette::HighlightedText));
        }
    }
    // A cut edge is dashed, so that a part is not taken for the whole.
    if (shown != m_size) {
        painter.setPen(QPen(colours.highlight(), 3, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(1, 1, shown.cols * side - 2, shown.rows * side - 2);
    }
}

} // namespace mazewright
