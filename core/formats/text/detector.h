#pragma once

#include "core/formats/text/candidate.h"
#include "core/formats/text/literals.h"

namespace mazewright {

/// The legends to try, with what the user has said about the file.
class Detector {
public:
    Detector(const ReadOptions& options, const std::optional<Legend>& only);
    Candidates ofSheet(Sheet sheet) const;
    Candidates ofLines(const std::vector<Line>& lines, const Notes& origin = {}) const;
    Candidates ofLiteral(const Literal& literal) const;

private:
    void addDrawing(Candidates& candidates, const std::vector<Line>& lines) const;

    const ReadOptions& m_options;
    std::vector<Legend> m_legends;
    /// Whether no legend was given or stated.
    bool m_isOpen;
};

/// The reading that explains most of the text, or else has the fewest strays. Null if there is none.
const Candidate* chooseByLegend(const Candidates& candidates);
/// The same, or else the one that looks most like a grid. Null if none does.
const Candidate* chooseGrid(const Candidates& candidates);

} // namespace mazewright
