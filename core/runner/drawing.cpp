#include "core/runner/drawing.h"

#include <algorithm>

namespace mazewright {

void Drawing::add(Entry entry)
{
    Q_ASSERT(m_size.contains(entry.cell));
    std::vector<int>& places = m_entriesOfCell[m_size.indexOf(entry.cell)];
    if (std::ssize(m_entries) < MaxKept) {
        places.push_back(static_cast<int>(m_entries.size()));
        entry.cellCount = cellCount();
        m_entries.push_back(std::move(entry));
    }
}

const Drawing::Entry* Drawing::shownAt(Cell cell, int count) const
{
    const auto places = m_entriesOfCell.constFind(m_size.indexOf(cell));
    if (!m_size.contains(cell) || places == m_entriesOfCell.cend()) {
        return nullptr;
    }
    const auto later = std::ranges::lower_bound(*places, count);
    return later == places->begin() ? nullptr : &m_entries[*std::prev(later)];
}

} // namespace mazewright
