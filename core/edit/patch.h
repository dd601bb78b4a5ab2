#pragma once

#include "core/map/cell_set.h"
#include "core/map/draft.h"

namespace mazewright {

/// One invertible edit of a draft. It keeps what changed, not the rest of the map.
class Patch {
public:
    static Patch between(const Draft& before, const Draft& after);

    /// `before` must equal the draft that the patch was made from.
    Draft applied(const Draft& before) const;
    /// `after` must equal the draft that the patch leads to.
    Draft reverted(const Draft& after) const;

    bool isEmpty() const
    {
        return m_rowEdits.empty() && m_removed.empty() && m_inserted.empty() && !m_headers;
    }

    /// How many cells the patch holds, both sides together.
    std::int64_t storedCells() const;
    /// About how much memory it keeps alive.
    std::int64_t bytes() const;

private:
    /// UTF-8 text that is exchanged within a row.
    struct Splice {
        int col;
        std::string before;
        std::string after;
    };
    /// Splices keep the row's width, so every `col` holds in both directions.
    struct RowEdit {
        int row;
        std::vector<Splice> splices;
        /// In place of splices, where much of the row changes: the row before and after, which drafts share.
        std::optional<std::pair<Row, Row>> whole;
    };

    void addRowEdit(int row, const Row& before, const Row& after);
    template <typename Text>
    static std::vector<Splice> splicesBetween(Text from, Text to);
    Draft exchanged(const Draft& draft, bool forwards) const;

    std::vector<RowEdit> m_rowEdits;
    // Whole rows come and go at one place, below every row edit.
    int m_rowsAt = 0;
    std::vector<Row> m_removed;
    std::vector<Row> m_inserted;
    /// Drafts without rows that have the header before and after, if it changes.
    std::optional<std::pair<Draft, Draft>> m_headers;
};

/// Covers every cell that differs between two drafts.
Area changedArea(const Draft& before, const Draft& after);
/// Where two drafts differ. A cell that only one of them has differs.
CellSet differences(const Draft& one, const Draft& other);

} // namespace mazewright
