#pragma once

#include "app/picture/puzzle.h"
#include "core/files/map_set.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <stop_token>
#include <vector>

namespace mazewright {

/// The valid levels of a set, read so that they can be published together.
struct SetPuzzles {
    Q_DECLARE_TR_FUNCTIONS(SetPuzzles)

public:
    QString title;
    std::vector<Puzzle> inOrder;
    std::vector<Puzzle> easiestFirst;
    /// The names of the maps that are not valid.
    QStringList leftOut;
    /// A sentence if nothing can be made of the set.
    QString obstacle;
    /// A sentence if its levels cannot be played on one web page.
    QString webObstacle;

    static SetPuzzles read(const TitledSet& set, const std::stop_token& stop);
    /// A sentence on `leftOut`, or nothing.
    QString describeLeftOut() const;
};

} // namespace mazewright
