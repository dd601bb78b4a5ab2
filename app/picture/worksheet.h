#pragma once

#include "app/picture/page_list.h"
#include "app/picture/puzzle.h"
#include "core/formats/format_table.h"
#include "core/map/maze.h"

#include <QImage>

#include <functional>
#include <vector>

class QPagedPaintDevice;

namespace mazewright {

/// Pages for a class: each map with an empty table of steps, and then, if wanted, each with its answer.
struct Worksheet {
    /// With none, a page has its level's title or its map's name.
    QString title;
    std::vector<Puzzle> tasks;
    bool hasKey = false;
    WallStyle style = WallStyle::Blocks;

    PageList pages() const;
    /// Puts all the pages on a printer or a PDF. False if it cannot be painted on.
    bool print(QPagedPaintDevice& paper) const;

    /// The first task's page, or its answer, `height` pixels high.
    QImage preview(bool ofKey, int height) const;
};

} // namespace mazewright
