#pragma once

#include "core/analysis/routes/search_record.h"
#include "core/text/table_row.h"

#include <QCoreApplication>

namespace mazewright {

/// What there is to say of a search and its steps. It only reads what the search has recorded.
class SearchText {
    Q_DECLARE_TR_FUNCTIONS(SearchText)

public:
    /// "Breadth first".
    static QString title(Algorithm algorithm);
    /// Which entry it takes next, as a sentence.
    static QString rule(Algorithm algorithm);
    /// What a step did, as a sentence or two. Step zero is the beginning.
    static QString step(const SearchRecord& search, int step);
    /// What became of each action in a step, in the order in which they are tried.
    static std::vector<TableRow> actions(const SearchRecord& search, int step);
    /// How it ended, beside the cost of a best route, as sentences.
    static QString result(const SearchRecord& search, Cost leastCost);
    /// What the h of its entries stands for, as a sentence.
    static QString estimate(const SearchRecord& search);
    /// "bfs, dfs, … or right-hand".
    static QString algorithmNames();
};

} // namespace mazewright
