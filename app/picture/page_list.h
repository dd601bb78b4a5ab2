#pragma once

#include <QSizeF>

#include <functional>
#include <stop_token>
#include <vector>

class QPagedPaintDevice;
class QPainter;

namespace mazewright {

/// Pages that can be painted one at a time, in any order. They are counted from zero.
struct PageList {
    /// In points. It is scaled to whatever paper there is.
    QSizeF size;
    int count = 0;
    /// It holds its own copy of what it paints.
    std::function<void(QPainter&, int page)> paint;

    std::vector<int> all() const;
    /// Puts these pages on a printer or a PDF. False if it cannot be painted on.
    bool print(QPagedPaintDevice& device, const std::vector<int>& pages,
               const std::stop_token& stop = {}) const;
};

} // namespace mazewright
