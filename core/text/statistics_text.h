#pragma once

#include "core/map/cell.h"

#include <QCoreApplication>
#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace mazewright {

class Draft;
struct Report;
struct Statistics;

/// A map's figures, the same in the window and on the command line.
class StatisticsText {
    Q_DECLARE_TR_FUNCTIONS(StatisticsText)

public:
    struct Figure {
        QString name;
        QString value;
        QString meaning;
        /// For a figure that is a count: its name, in the plural form that suits the value.
        QString nameAfterValue = {};

        /// The name as it reads after the value: "1 loop", "2 loops".
        QString countedName() const;
    };

    /// Always six. The last three are a walker's, or else those that take their place. With no statistics,
    /// the values are dashes.
    static std::vector<Figure> figures(const Statistics* statistics, bool hasBranching);
    static Figure difficulty(const Statistics* statistics);
    /// "24 moves, difficulty 2 of 5".
    static QString brief(std::int64_t moves, int difficulty);
    /// "57 points", of difficulty.
    static QString points(std::int64_t points);
    /// "●●○○○".
    static QString dots(int difficulty);
    /// Those that a level adds.
    static std::vector<Figure> levelFigures(const Statistics& statistics);
    /// The cells are null while they are being looked for, and missing if the budget did not last.
    static Figure idlePieces(const std::optional<std::vector<Cell>>* cells);
    /// How the intended solution fares. The report is that of the draft, or nothing while that is checked.
    static Figure solution(const Draft& draft, const std::optional<Report>& report);
};

} // namespace mazewright
