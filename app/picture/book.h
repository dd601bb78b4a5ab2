#pragma once

class QPagedPaintDevice;

#include "app/picture/page_list.h"
#include "app/picture/puzzle.h"
#include "core/formats/format_table.h"

#include <QImage>
#include <QString>

#include <array>
#include <vector>

namespace mazewright {

/// A puzzle book: a title page, the puzzles, and then their solutions.
struct Book {
    static constexpr std::array PerPageChoices{1, 2, 4};

    /// Empty for a plain one.
    QString title;
    std::vector<Puzzle> puzzles;
    int perPage = 1;
    Paper paper = usualPaper();

    int pageCount() const;
    PageList pages() const;
    /// Puts all the pages on a printer or a PDF. False if it cannot be painted on.
    bool print(QPagedPaintDevice& device) const;
    /// One page, counted from zero, `height` pixels high.
    QImage preview(int page, int height) const;
};

} // namespace mazewright
