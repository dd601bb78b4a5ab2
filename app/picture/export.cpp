#include "app/picture/export.h"

#include "app/picture/map_painter.h"
#include "app/picture/marks_painter.h"
#include "app/picture/paper_map.h"
#include "app/picture/ruler_painter.h"
#include "app/picture/token_painter.h"
#include "app/picture/worksheet.h"
#include "core/analysis/insight.h"
#include "core/analysis/solution.h"
#include "core/formats/image.h"
#include "core/models/report_marks.h"
#include "core/text/words.h"

#include <QBuffer>
#include <QPageLayout>
#include <QPagedPaintDevice>
#include <QSvgGenerator>
#include <Qt>

namespace mazewright {
namespace {

QByteArray pngOf(const Draft& draft, const Maze& maze, const std::vector<Cell>& route)
{
    constexpr int WantedSide = 2400;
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
    paintMarks(canvas, size, {solution}, art.theme());
    paintTokens(canvas, draft, {}, art);
    paintRulers(canvas, image.rect(), size, art.theme());
    painter.end();
    carryMapIn(image, draft);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray svgOf(const Maze& maze, const std::vector<Cell>& route)
{
    constexpr int Margin = 24;
    const Size size = maze.size();
    const qreal cell = std::clamp(1200.0 / std::max(size.rows, size.cols), 0.5, 48.0);
    const QRectF room(0, Margin / 3.0, cell * size.cols + 2 * Margin, cell * size.rows + Margin);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(QSizeF(room.width(), room.height() + Margin).toSize());
    generator.setViewBox(QRect({}, generator.size()));
    generator.setTitle(QCoreApplication::translate("Export", "A maze of %1 cells").arg(Words::size(size)));
    generator.setDescription("Mazewright");
    QPainter painter(&generator);
    painter.fillRect(generator.viewBox(), Qt::white);
    paintPaperMap(painter, room, maze, route);
    painter.end();
    return buffer.data();
}

void printMap(QPagedPaintDevice& paper, const Maze& maze, const std::vector<Cell>& route)
{
    constexpr qreal Margin = 36;
    paper.setPageOrientation(maze.size().cols > maze.size().rows ? QPageLayout::Landscape
                                                                 : QPageLayout::Portrait);
    const QRectF page = paper.pageLayout().fullRect(QPageLayout::Point);
    QPainter painter(&paper);
    painter.scale(paper.width() / page.width(), paper.width() / page.width());
    paintPaperMap(painter, page.adjusted(Margin, Margin, -Margin, -Margin), maze, route);
}

class Pictures : public PictureWriter {
public:
    QByteArray png(const WriteRequest& request) const override
    {
        return pngOf(request.draft, *request.maze, routeFor(request));
    }
    QByteArray svg(const WriteRequest& request) const override
    {
        return svgOf(*request.maze, routeFor(request));
    }

    QByteArray pdf(const WriteRequest& request) const override
    {
        return pdfOf({},
                     [&](QPagedPaintDevice& paper) { printMap(paper, *request.maze, routeFor(request)); });
    }

private:
    static std::vector<Cell> routeFor(const WriteRequest& request)
    {
        return request.withSolution
                   ? cellsAlong(*request.maze, {request.maze->start()}, bestRoute(*request.maze))
                   : std::vector<Cell>();
    }
};

} // namespace

QByteArray exported(const Format& format, const WriteRequest& request)
{
    return format.write(request, Pictures());
}

} // namespace mazewright
