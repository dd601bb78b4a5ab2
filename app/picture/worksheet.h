#pragma once

#include "core/map/maze.h"

#include <QImage>

#include <functional>

class QPagedPaintDevice;

namespace mazewright {

/// Pages for a class: each map with an empty table of steps, and then, if wanted, each with its answer.
struct Worksheet {
    /// A page's width by its height.
    static constexpr double PageShape = 595.0 / 842;

    struct Task {
        QString name;
        Maze maze;
    };

    /// With none, a page has its map's name.
    QString title;
    std::vector<Task> tasks;
    bool hasKey = false;

    /// Fills the pages of a printer or a PDF. False if it cannot be painted on.
    bool print(QPagedPaintDevice& paper) const;
    QByteArray toPdf() const;
    /// The first task's page, or its answer, `height` pixels high.
    QImage preview(bool ofKey, int height) const;
};

/// A PDF on the paper that is usual where the user lives.
QByteArray pdfOf(const QString& title, const std::function<void(QPagedPaintDevice&)>& paint);

} // namespace mazewright
