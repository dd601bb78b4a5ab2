#pragma once

#include <QCoreApplication>
#include <QString>

#include <vector>

namespace mazewright {

struct Statistics;

/// A map's figures, the same in the window and on the command line.
class StatisticsText {
    Q_DECLARE_TR_FUNCTIONS(StatisticsText)

public:
    struct Figure {
        QString name;
        QString value;
        QString meaning;
    };

    /// Always the same six. With no statistics, the values are dashes.
    static std::vector<Figure> figures(const Statistics* statistics);
    /// Those that a level adds.
    static std::vector<Figure> levelFigures(const Statistics& statistics);
};

} // namespace mazewright
