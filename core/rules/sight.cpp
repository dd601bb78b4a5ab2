#include "core/rules/sight.h"

#include <algorithm>

namespace mazewright {

CellSet seenFrom(Size size, std::vector<Cell> trail, int sight)
{
    std::ranges::sort(trail);
    trail.erase(std::unique(trail.begin(), trail.end()), trail.end());
    const PaddedGrid grid(size);
    CellSet::Bytes seen(grid.length());
    for (const Cell cell : trail) {
        const Area view = Area::of({1, 1}, cell).grown(sight).intersected(Area::of(size));
        for (int row = view.top; row < view.bottom; ++row) {
            std::fill_n(seen.begin() + grid.indexOf({row, view.left}), view.size().cols, 1);
        }
    }
    return {grid, std::move(seen)};
}

} // namespace mazewright
