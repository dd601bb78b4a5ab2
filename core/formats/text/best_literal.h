#pragma once

#include "core/formats/text/detector.h"

namespace mazewright {

/// The literal of a text that is most like its map.
struct BestLiteral {
    enum class Rank { None, Grid, Plausible, LargeGrid, Map };

    Rank rank = Rank::None;
    Literal literal;
    Candidate candidate;
    /// How many of them stand out as maps.
    int maps = 0;

    static Rank rankOf(const Candidate& candidate);

    void offer(Literal other, const Detector& detector);

    /// Whether it is the map, rather than the text's own lines. The lines of a program that has several look
    /// like one map with many mistakes.
    bool beats(const Candidates& ofLines) const;

    std::optional<ReadError> damage() const;
};

Result<BestLiteral, ReadError> bestLiteralIn(std::string_view text, const Detector& detector);

} // namespace mazewright
