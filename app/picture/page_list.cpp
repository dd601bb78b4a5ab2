#include "app/picture/page_list.h"

#include "app/picture/paper.h"
#include "core/base/cancellation.h"

#include <QPagedPaintDevice>
#include <QPainter>

#include <numeric>

namespace mazewright {

std::vector<int> PageList::all() const
{
    std::vector<int> pages(count);
    std::iota(pages.begin(), pages.end(), 0);
    return pages;
}

bool PageList::print(QPagedPaintDevice& device, const std::vector<int>& pages,
                     const std::stop_token& stop) const
{
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    fitPage(painter, size);
    for (std::size_t index = 0; index < pages.size(); ++index) {
        throwIfCancelled(stop);
        if (index > 0 && !device.newPage()) {
            return false;
        }
        Q_ASSERT(pages[index] >= 0 && pages[index] < count);
        paint(painter, pages[index]);
    }
    return painter.end();
}

} // namespace mazewright
