#include "app/picture/export.h"

#include "app/picture/map_painter.h"
#include "app/picture/marks_painter.h"
#include "app/picture/paper.h"
#include "app/picture/paper_map.h"
#include "app/picture/ruler_painter.h"
#include "app/picture/thumbnail.h"
#include "app/picture/token_painter.h"
#include "app/picture/wall_lines.h"
#include "app/picture/web/web_page.h"
#include "app/picture/worksheet.h"
#include "core/analysis/figures/insight.h"
#include "core/analysis/routes/solution.h"
#include "core/edit/edits.h"
#include "core/formats/image.h"
#include "core/formats/tiled/tiled.h"
#include "core/map/draft.h"
#include "core/map/maze.h"
#include "core/models/report_marks.h"
#include "core/platform/file_names.h"
#include "core/text/words.h"

#include <QBuffer>
#include <QByteArray>
#include <QDir>
#include <QFileInfo>
#include <QImage>
#include <QPageLayout>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QRectF>
#include <QSize>
#include <QSizeF>
#include <QSvgGenerator>
#include <QSvgRenderer>
#include <Qt>
#include <QtMath>

#include <algorithm>
#include <vector>

namespace mazewright {
namespace {

constexpr int WantedSide = 2400;
/// Of the text of a movement's rule, and the least width that it is given.
constexpr int RuleHeight = 11;
constexpr int NarrowestRule = 360;

/// The size of a line drawing whose longer side is `side`.
QSize puzzleSizeOf(const Maze& maze, int side)
{
    const Size cells = openAreaOf(maze).grown(2).size();
    return QSize(cells.cols, cells.rows)
        .scaled(side, side, Qt::KeepAspectRatio)
        .expandedTo({side / 8, side / 8});
}

QImage linePictureOf(const Maze& maze, const std::vector<Cell>& route)
{
    constexpr int SideInPoints = 600;
    const QSize size = puzzleSizeOf(maze, SideInPoints);
    const int scale =
        std::max(WantedSide, std::max(maze.size().rows, maze.size().cols) * 5 / 4) / SideInPoints;
    return pictureOfPage(size, size.height() * scale, [&](QPainter& painter) {
        paintPuzzle(painter, QRectF({}, size).adjusted(6, 6, -6, -6), maze, route);
    });
}

QImage boardPictureOf(const Draft& draft, const Maze& maze, const std::vector<Cell>& route)
{
    constexpr int LargestCell = 96;
    constexpr qreal Scale = 1.5;
    const Size size = draft.extent();
    const int cell = std::clamp(WantedSide / std::max(size.rows, size.cols), 1, LargestCell);
    const QSize margin = (rulerSize(size) * Scale).toSize() + QSize(6, 6);
    const Art art(themes().front());
    QImage image(QSize(size.cols, size.rows) * cell + margin * 2, QImage::Format_RGB32);
    image.fill(art.theme().backdrop);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const Canvas canvas{painter, QPointF(margin.width(), margin.height()), static_cast<qreal>(cell),
                        image.rect(), Scale};
    MapPainter().paint(canvas, draft, art);
    const Mark solution = canvas.isSampled()
                              ? Mark(RegionMark{MarkRole::ShortestRoute, CellSet::of(size, route)})
                              : routeMark(route, pickUpsAlong(maze, route));
    paintMarks(canvas, draft, {solution}, art.theme());
    paintTokens(canvas, draft, {}, art);
    paintRulers(canvas, image.rect(), size, art.theme());
    return image;
}

/// With the rule of the movement in a strip above it, if it has one to print.
QImage withRuleAbove(const QImage& picture, const Movement& movement)
{
    if (movement.isWalking()) {
        return picture;
    }
    const int width = std::max(picture.width(), NarrowestRule);
    const int textHeight = std::max(width / 50, 2 * RuleHeight);
    const int strip = qCeil(heightOfRule(movement, width - 2 * textHeight, textHeight)) + textHeight;
    QImage whole(width, picture.height() + strip, QImage::Format_RGB32);
    whole.fill(Qt::white);
    QPainter painter(&whole);
    writeRule(painter, whole.rect().adjusted(textHeight, textHeight, -textHeight, 0), movement, textHeight);
    painter.drawImage((width - picture.width()) / 2, strip, picture);
    return whole;
}

void paintDrawing(QPainter& painter, const QRectF& room, const Maze& maze, const std::vector<Cell>& route,
                  WallStyle style)
{
    if (style == WallStyle::Lines) {
        paintPuzzle(painter, room, maze, route);
    } else {
        paintPaperMap(painter, room, maze, route, style);
    }
}

QByteArray svgOf(const Maze& maze, const std::vector<Cell>& route, WallStyle style)
{
    constexpr int Margin = 24;
    const Size size = maze.size();
    const qreal cell = std::clamp(1200.0 / std::max(size.rows, size.cols), 0.5, 48.0);
    const QRectF room(0, Margin / 3.0, cell * size.cols + 2 * Margin, cell * size.rows + Margin);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    const QSize drawing = style == WallStyle::Lines ? puzzleSizeOf(maze, 800)
                                                    : QSizeF(room.width(), room.height() + Margin).toSize();
    const int width =
        maze.movement().isWalking() ? drawing.width() : std::max(drawing.width(), NarrowestRule);
    const int strip = qCeil(heightOfRule(maze.movement(), width - 2 * Margin, RuleHeight));
    generator.setSize({width, drawing.height() + strip});
    generator.setViewBox(QRect({}, generator.size()));
    generator.setTitle(QCoreApplication::translate("Export", "A maze of %1 cells").arg(Words::size(size)));
    generator.setDescription("Mazewright");
    QPainter painter(&generator);
    painter.fillRect(generator.viewBox(), Qt::white);
    writeRule(painter, generator.viewBoxF().adjusted(Margin, 8, -Margin, 0), maze.movement(), RuleHeight);
    const QRectF place = style == WallStyle::Lines ? QRectF({}, drawing).adjusted(8, 8, -8, -8) : room;
    paintDrawing(painter, place.translated((width - drawing.width()) / 2.0, strip), maze, route, style);
    painter.end();
    return buffer.data();
}

bool isLandscape(const Maze& maze)
{
    return maze.size().cols > maze.size().rows;
}

/// The page is in points.
void paintPage(QPainter& painter, const QRectF& page, const Maze& maze, const std::vector<Cell>& route,
               WallStyle style)
{
    constexpr qreal Margin = 36;
    const QRectF room = page.adjusted(Margin, Margin, -Margin, -Margin);
    paintDrawing(painter, writeRule(painter, room, maze.movement(), RuleHeight), maze, route, style);
}

void printMap(QPagedPaintDevice& paper, const Maze& maze, const std::vector<Cell>& route, WallStyle style)
{
    paper.setPageOrientation(isLandscape(maze) ? QPageLayout::Landscape : QPageLayout::Portrait);
    const QRectF page = paper.pageLayout().fullRect(QPageLayout::Point);
    QPainter painter(&paper);
    painter.scale(paper.width() / page.width(), paper.width() / page.width());
    paintPage(painter, page, maze, route, style);
}

std::vector<Cell> routeFor(const WriteRequest& request)
{
    return request.withSolution ? cellsAlong(*request.maze, {request.maze->start()}, bestRoute(*request.maze))
                                : std::vector<Cell>();
}

QImage pictureOf(const WriteRequest& request)
{
    const QImage image = request.style == WallStyle::Lines
                             ? linePictureOf(*request.maze, routeFor(request))
                             : boardPictureOf(request.draft, *request.maze, routeFor(request));
    return withRuleAbove(image, request.maze->movement());
}

QImage previewOfText(const QString& text, int height)
{
    constexpr QSizeF Sheet(360, 300);
    constexpr int MostLines = 20;
    constexpr int MostColumns = 60;
    return pictureOfPage(Sheet, height, [&](QPainter& painter) {
        QRectF line(10, 10, Sheet.width() - 20, 14);
        for (const QString& row : text.section('\n', 0, MostLines - 1).split('\n')) {
            writeLine(painter, line, row.left(MostColumns), 11);
            line.translate(0, line.height());
        }
    });
}

/// Each tile is drawn amid its like, so that walls join up as they do on the board.
QImage tileSheet()
{
    const Art art(themes().front());
    QImage sheet(static_cast<int>(Tiles.size()) * TileSheetSide, TileSheetSide, QImage::Format_RGB32);
    sheet.fill(art.theme().floor);
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect square(0, 0, TileSheetSide, TileSheetSide);
    for (const Tile& tile : Tiles) {
        const Row around(std::u32string(3, tile.kind == TileKind::Wall ? symbols::Wall : symbols::Floor));
        const Draft draft = painted(Draft({around, around, around}), {{1, 1}}, tile.symbol);
        const Canvas canvas{painter, QPointF(square.topLeft()) - QPointF(TileSheetSide, TileSheetSide),
                            TileSheetSide, square, 1};
        painter.setClipRect(square);
        MapPainter().paint(canvas, draft, art);
        paintTokens(canvas, draft, {}, art);
        square.translate(TileSheetSide, 0);
    }
    return sheet;
}

class Pictures : public PictureWriter {
public:
    QByteArray png(const WriteRequest& request) const override
    {
        QImage image = pictureOf(request);
        carryMapIn(image, request.draft);
        QBuffer buffer;
        image.save(&buffer, "PNG");
        return buffer.data();
    }
    QByteArray svg(const WriteRequest& request) const override
    {
        return svgOf(*request.maze, routeFor(request), request.style);
    }

    QByteArray pdf(const WriteRequest& request) const override
    {
        return pdfOf({}, request.paper, [&](QPagedPaintDevice& paper) {
            printMap(paper, *request.maze, routeFor(request), request.style);
        });
    }

    QByteArray html(const WriteRequest& request) const override
    {
        return webPageOf(request.name, {Puzzle{request.name, request.draft, *request.maze}});
    }
};

} // namespace

QByteArray exported(const Format& format, const WriteRequest& request)
{
    return format.write(request, Pictures());
}

QImage previewOf(const Format& format, const WriteRequest& request, int height)
{
    // A larger map would take longer to draw in full than anyone waits for a preview.
    constexpr std::int64_t MostDrawnCells = 250'000;
    const QString suffix = format.kind == Format::Kind::Picture ? format.suffixes.front() : QString();
    const bool isSmall = request.draft.extent().cellCount() <= MostDrawnCells;
    if (isSmall && suffix == "png") {
        return pictureOf(request).scaledToHeight(height, Qt::SmoothTransformation);
    }
    if (isSmall && suffix == "svg") {
        QSvgRenderer drawing(exported(format, request));
        const QSizeF size = drawing.defaultSize();
        return pictureOfPage(size, height,
                             [&](QPainter& painter) { drawing.render(&painter, QRectF({}, size)); });
    }
    if (isSmall && suffix == "pdf") {
        const QSizeF page =
            isLandscape(*request.maze) ? sizeOf(request.paper).transposed() : sizeOf(request.paper);
        return pictureOfPage(page, height, [&](QPainter& painter) {
            paintPage(painter, QRectF({}, page), *request.maze, routeFor(request), request.style);
        });
    }
    if (isSmall && format.kind == Format::Kind::Matrix) {
        return previewOfText(QString::fromUtf8(exported(format, request)), height);
    }
    return thumbnailOf(request.draft, themes().front(), {height * 4 / 3, height}, 1);
}

std::optional<Error> writeCompanionOf(const Format& format, const QString& path)
{
    const QString companion = QFileInfo(path).dir().filePath(TileSheetName);
    if (format.kind != Format::Kind::Tiled || platform::isStream(path)) {
        return std::nullopt;
    }
    QImage sheet = tileSheet();
    if (QFileInfo::exists(companion)) {
        // A user may have painted over the picture, so one that lacks the later tiles only gets those added.
        const QImage existing(companion);
        if (existing.height() != sheet.height() || existing.width() >= sheet.width()) {
            return std::nullopt;
        }
        sheet.convertTo(QImage::Format_ARGB32);
        QPainter painter(&sheet);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.drawImage(0, 0, existing);
    }
    QBuffer buffer;
    sheet.save(&buffer, "PNG");
    const std::optional<Error> error = writeAtomically(companion, buffer.data().toStdString());
    if (!error) {
        return std::nullopt;
    }
    return error->within(
        QCoreApplication::translate("Export", "its tile set's picture %1").arg(TileSheetName));
}

} // namespace mazewright
