#pragma once

class QPagedPaintDevice;

#include "core/formats/format_table.h"
#include "core/map/maze.h"
#include "core/map/tiles.h"

#include <QByteArray>
#include <QImage>
#include <QPageSize>
#include <QPainter>
#include <QRectF>
#include <QSizeF>
#include <QString>
#include <Qt>

#include <functional>
#include <vector>

namespace mazewright {

/// In points.
QSizeF sizeOf(Paper paper);
QPageSize pageSizeOf(Paper paper);

QByteArray pdfOf(const QString& title, Paper paper, const std::function<void(QPagedPaintDevice&)>& paint);

/// Makes the painter's device a page of that size, as large as fits.
void fitPage(QPainter& painter, QSizeF page);

/// A white page `height` pixels high, which `paint` fills in points.
QImage pictureOfPage(QSizeF page, int height, const std::function<void(QPainter&)>& paint);

/// One line of black text, cut to fit.
void writeLine(QPainter& painter, const QRectF& rect, const QString& text, int height,
               Qt::Alignment side = Qt::AlignLeft, bool isBold = false);

/// The height that the rule of a movement takes in that width, in text of `height`. Walking takes none.
qreal heightOfRule(const Movement& movement, qreal width, int height);
/// Writes it at the top of `room`, and returns the room that is left.
QRectF writeRule(QPainter& painter, const QRectF& room, const Movement& movement, int height);

/// One piece of each kind that the mazes have.
std::vector<Tile> legendOf(const std::vector<Maze>& mazes);
/// A line of a legend: the piece, and its rule.
void paintLegendLine(QPainter& painter, const QRectF& line, const Tile& piece);

} // namespace mazewright
