#pragma once

#include "core/map/cell.h"

#include <QColor>
#include <QHash>
#include <QString>

#include <vector>

namespace mazewright {

/// The marks that a program has put on the cells in one game, in their order.
class Drawing {
public:
    /// Later ones are only counted, as a program may mark for ever.
    static constexpr int MaxKept = 1'000'000;

    struct Entry {
        Cell cell;
        QString text;
        /// Not valid for the theme's own.
        QColor colour;
        /// How many turns came before it.
        std::int64_t turns = 0;
        /// How many different cells have a mark with it.
        int cellCount = 0;
    };

    explicit Drawing(Size size) : m_size(size) {}

    /// Its cell must be in the map. Its count is filled in.
    void add(Entry entry);

    const std::vector<Entry>& entries() const { return m_entries; }
    /// Each counts once, however often it was marked.
    int cellCount() const { return static_cast<int>(m_entriesOfCell.size()); }
    /// The cell's last mark among the first `count`, or null.
    const Entry* shownAt(Cell cell, int count) const;

private:
    Size m_size;
    std::vector<Entry> m_entries;
    /// By the cell's index, the places of its entries in rising order.
    QHash<std::int64_t, std::vector<int>> m_entriesOfCell;
};

} // namespace mazewright
