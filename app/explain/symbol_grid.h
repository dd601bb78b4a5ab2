#pragma once

#include "core/map/cell.h"

#include <QWidget>

#include <functional>

class QPaintEvent;

namespace mazewright {

/// A map as a grid of short texts. Where not all fit, it shows those around one cell.
class SymbolGrid : public QWidget {
public:
    struct Entry {
        enum class Look { Plain, Dark, Marked };
        QString text;
        Look look = Look::Plain;

        static Entry fog() { return {"?"}; }
    };

    explicit SymbolGrid(const QString& name);

    /// `entryAt` is called whenever the grid is painted.
    void present(Size size, Cell centre, std::function<Entry(Cell)> entryAt);
    QSize minimumSizeHint() const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int smallestSide() const { return fontMetrics().height() * 9 / 8; }

    Size m_size;
    Cell m_centre;
    std::function<Entry(Cell)> m_entryAt;
};

} // namespace mazewright
