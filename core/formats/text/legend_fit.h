#pragma once

#include "core/formats/text/grid.h"

namespace mazewright {

/// How much a grid looks like a map. It tells a map from prose and from the other lists of a program.
enum class Likeness {
    None,
    /// It can be a map only if the file holds little else.
    OnlyAlone,
    /// It is a large grid of a few symbols, whose meaning is not known.
    LargeGrid,
    Map,
};

/// The legend that suits a grid best, and how well it does.
struct LegendFit {
    Legend legend;
    /// The cells that it gives a meaning, and those that it does not.
    std::int64_t known = 0;
    std::int64_t unknown = 0;
    /// Set if the user has to say what the unknown symbols mean. Its readings explain them all.
    std::optional<ReadError> question;

    bool isExplained() const { return unknown == 0 || question; }
    bool isPlausible() const { return known > unknown || question; }
};

/// The given legend, a known one that explains every cell, one from the border, or the one with the fewest
/// strays. The user's assignments are part of it.
LegendFit fitLegend(const Grid& grid, const ReadOptions& options);
Likeness likenessOf(const Grid& grid, const LegendFit& fit);

} // namespace mazewright
