#pragma once

#include "app/picture/web/web_page.h"
#include "core/files/map_set.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <stop_token>
#include <vector>

namespace mazewright {

/// The valid levels and lessons of a set, read so that they can be published together.
struct SetPuzzles {
    Q_DECLARE_TR_FUNCTIONS(SetPuzzles)

public:
    QString title;
    std::vector<Puzzle> inOrder;
    std::vector<Puzzle> easiestFirst;
    /// The same as `inOrder`, with the lessons among them.
    std::vector<PageEntry> onAPage;
    /// The names of the maps and the lessons that are not valid.
    QStringList leftOut;
    /// A sentence if nothing can be made of the set.
    QString obstacle;

    static SetPuzzles read(const TitledSet& set, const std::stop_token& stop);
    /// The one that its web page opens on. There must be no obstacle.
    Draft firstMap() const;
    /// A sentence on how many levels and lessons its web page has.
    QString describePage() const;
    /// A sentence on `leftOut`, or nothing.
    QString describeLeftOut() const;
};

} // namespace mazewright
