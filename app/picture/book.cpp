#include "app/picture/book.h"

#include "app/picture/paper.h"
#include "app/picture/paper_map.h"
#include "app/picture/puzzle.h"
#include "core/analysis/figures/difficulty.h"
#include "core/analysis/figures/insight.h"
#include "core/analysis/plain/plain_map.h"
#include "core/analysis/proof/validation.h"
#include "core/analysis/routes/solution.h"
#include "core/map/cell.h"
#include "core/map/maze.h"
#include "core/map/tiles.h"
#include "core/map/transition.h"
#include "core/rules/game.h"
#include "core/rules/names.h"
#include "core/text/piece_text.h"
#include "core/text/statistics_text.h"
#include "core/text/words.h"

#include <QFont>
#include <QFontMetricsF>
#include <QImage>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QPen>
#include <QRectF>
#include <QSizeF>
#include <QString>
#include <QStringList>
#include <Qt>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace mazewright {

namespace {

constexpr int SolutionsOnAPage = 6;

int pagesFor(const Book& book, int perPage)
{
    return static_cast<int>((std::ssize(book.puzzles) + perPage - 1) / perPage);
}

/// In a book that has one-way gates, any arrow would be taken for one.
MarkerStyle markerStyleOf(const Book& book)
{
    const auto hasGates = [](const Puzzle& puzzle) { return puzzle.maze.has(TileKind::OneWay); };
    return std::ranges::any_of(book.puzzles, hasGates) ? MarkerStyle::Letters : MarkerStyle::Arrows;
}

class BookPage {
    Q_DECLARE_TR_FUNCTIONS(BookPage)

public:
    BookPage(QPainter& painter, const Book& book)
        : m_painter(painter),
          m_book(book),
          m_markers(markerStyleOf(book)),
          m_body(QRectF({}, sizeOf(book.paper)).adjusted(48, 46, -48, -58))
    {
    }

    void paint(int page) const
    {
        const int puzzlePages = pagesFor(m_book, m_book.perPage);
        if (page == 0) {
            paintCover();
            return;
        }
        if (page <= puzzlePages) {
            paintPuzzles(numbersOn(page - 1, m_book.perPage));
        } else {
            paintSolutions(numbersOn(page - 1 - puzzlePages, SolutionsOnAPage));
        }
        writeLine(m_painter, {m_body.left(), m_body.bottom() + 16, m_body.width(), 14},
                  QString::number(page + 1), 10, Qt::AlignHCenter);
    }

private:
    static constexpr qreal Gap = 22;

    /// Counted from zero, as is the page within its part of the book.
    std::vector<int> numbersOn(int page, int perPage) const
    {
        std::vector<int> numbers(std::min(perPage, static_cast<int>(m_book.puzzles.size()) - page * perPage));
        std::iota(numbers.begin(), numbers.end(), page * perPage);
        return numbers;
    }

    static QRectF placeIn(const QRectF& room, int index, Size grid)
    {
        const qreal width = (room.width() + Gap) / grid.cols;
        const qreal height = (room.height() + Gap) / grid.rows;
        const int row = index / grid.cols;
        return {room.left() + width * (index % grid.cols), room.top() + height * row, width - Gap,
                height - Gap};
    }

    void rule(const QRectF& above, qreal width) const
    {
        m_painter.setPen(QPen(Qt::black, width, Qt::SolidLine, Qt::FlatCap));
        m_painter.drawLine(above.bottomLeft(), above.bottomRight());
    }

    void paintCover() const
    {
        m_painter.setBrush(Qt::NoBrush);
        for (const auto& [inset, width] : {std::pair(-8.0, 3.0), std::pair(-2.0, 0.7)}) {
            m_painter.setPen(QPen(Qt::black, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            m_painter.drawRect(m_body.adjusted(inset, inset, -inset, -inset + 12));
        }
        const QRectF room = m_body.adjusted(30, 30, -30, -20);
        const QRectF head(room.topLeft(), QSizeF(room.width(), 150));
        const QString title = m_book.title.isEmpty() ? tr("Mazes") : Words::printable(m_book.title);
        constexpr int Layout = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
        QFont font;
        font.setBold(true);
        font.setHintingPreference(QFont::PreferNoHinting);
        for (int height = 48; height >= 12; height -= 4) {
            font.setPixelSize(height);
            if (head.contains(QFontMetricsF(font).boundingRect(head, Layout, title))) {
                break;
            }
        }
        m_painter.setFont(font);
        m_painter.drawText(head, Layout, title);
        writeLine(m_painter, {room.left(), head.bottom() + 12, room.width(), 22},
                  tr("%n maze(s), with their solution(s)", nullptr, std::ssize(m_book.puzzles)), 15,
                  Qt::AlignHCenter);
        constexpr std::int64_t HandsomestOpenCells = 900;
        const auto shown = std::ranges::min_element(m_book.puzzles, {}, [](const Puzzle& puzzle) {
            return std::abs(puzzle.maze.openCells().count() - HandsomestOpenCells);
        });
        paintPuzzle(m_painter, room.adjusted(20, head.height() + 60, -20, -60), shown->maze, {}, m_markers);
        writeLine(m_painter, {room.left(), room.bottom() - 36, room.width(), 16}, task(), 11,
                  Qt::AlignHCenter);
        const bool areAllWalked = std::ranges::all_of(
            m_book.puzzles, [](const Puzzle& puzzle) { return puzzle.maze.movement().isWalking(); });
        writeLine(m_painter, {room.left(), room.bottom() - 18, room.width(), 16},
                  areAllWalked ? tr("Never cross a wall. The more dots, the harder the maze.")
                               : tr("Move as the rule above a maze says. The more dots, the harder it is."),
                  11, Qt::AlignHCenter);
    }

    QString task() const
    {
        const auto withArrows = std::ranges::count_if(m_book.puzzles, [this](const Puzzle& puzzle) {
            return markerStyleFor(puzzle.maze, m_markers) == MarkerStyle::Arrows;
        });
        if (withArrows == 0) {
            return tr("Go from S to E.");
        }
        return withArrows == std::ssize(m_book.puzzles)
                   ? tr("Go in at one arrow, and out at the other.")
                   : tr("Go in at one arrow and out at the other, or from S to E.");
    }

    void paintPuzzles(const std::vector<int>& numbers) const
    {
        constexpr qreal LegendLine = 13;
        QRectF room = m_body;
        const std::vector<Tile> legend =
            legendOf(mazesOf(std::span(m_book.puzzles).subspan(numbers.front(), numbers.size())));
        for (auto piece = legend.rbegin(); piece != legend.rend(); ++piece) {
            room.setBottom(room.bottom() - LegendLine);
            paintLegendLine(m_painter, {room.bottomLeft(), QSizeF(room.width(), LegendLine)}, *piece);
        }
        const Size grid{std::min(m_book.perPage, 2), m_book.perPage > 2 ? 2 : 1};
        const int height = m_book.perPage == 1 ? 20 : 14;
        for (const int number : numbers) {
            const Puzzle& puzzle = m_book.puzzles[number];
            const QRectF place = placeIn(room, number - numbers.front(), grid);
            const QRectF head(place.topLeft(), QSizeF(place.width(), height * 1.5));
            const int difficulty =
                difficultyFor(difficultyPointsOf(validate(puzzle.draft), bestRoute(puzzle.maze)));
            writeLine(m_painter, head, labelOf(number), height, Qt::AlignLeft, true);
            writeLine(m_painter, head.adjusted(height * 4.4, 0, -height * 4.4, 0),
                      PieceText::field(puzzle.maze.header(), "title"), height * 3 / 4, Qt::AlignHCenter);
            writeLine(m_painter, head, StatisticsText::dots(difficulty), height * 3 / 4, Qt::AlignRight);
            rule(head, 0.6);
            const QRectF below = place.adjusted(0, head.height() + 8, 0, -4);
            paintPuzzle(m_painter, writeRule(m_painter, below, puzzle.maze.movement(), height / 2 + 1),
                        puzzle.maze, {}, m_markers);
        }
    }

    void paintSolutions(const std::vector<int>& numbers) const
    {
        const QRectF head(m_body.topLeft(), QSizeF(m_body.width(), 28));
        writeLine(m_painter, head, tr("Solutions"), 18, Qt::AlignLeft, true);
        rule(head, 0.6);
        for (const int number : numbers) {
            const Maze& maze = m_book.puzzles[number].maze;
            const QRectF place =
                placeIn(m_body.adjusted(0, head.height() + 12, 0, 0), number - numbers.front(), {3, 2});
            writeLine(m_painter, {place.topLeft(), QSizeF(place.width(), 14)}, labelOf(number), 11,
                      Qt::AlignHCenter, true);
            // On any map but a plain one a route may go to and fro, which one line cannot show.
            const Route route = bestRoute(maze);
            const qreal lettersHeight = isPlainMap(maze) ? 0 : 20;
            paintPuzzle(m_painter, place.adjusted(0, 16, 0, -lettersHeight), maze,
                        cellsAlong(maze, {maze.start()}, route), m_markers);
            if (!isPlainMap(maze)) {
                writeLine(m_painter,
                          {place.left(), place.bottom() - lettersHeight, place.width(), lettersHeight},
                          orderOf(maze, route), 8, Qt::AlignHCenter);
            }
        }
    }

    /// What a route picks up, or if that is nothing, its moves.
    static QString orderOf(const Maze& maze, const Route& route)
    {
        QStringList steps;
        for (const Cell cell : pickUpsAlong(maze, cellsAlong(maze, {maze.start()}, route))) {
            steps << PieceText::name(maze.tileAt(cell));
        }
        QString arrows;
        for (const Action action : route) {
            arrows += isLeap(action) ? Words::arrow(action) + ' ' : Words::arrow(action);
        }
        constexpr int MostArrows = 34;
        const QString moves = Words::moves(std::ssize(route));
        return arrows.size() <= MostArrows ? arrows
               : steps.isEmpty()           ? moves
                                           : tr("%1: %2").arg(moves, steps.join(", "));
    }

    static QString labelOf(int number) { return tr("No. %1").arg(number + 1); }

    QPainter& m_painter;
    const Book& m_book;
    MarkerStyle m_markers;
    QRectF m_body;
};

} // namespace

int Book::pageCount() const
{
    return 1 + pagesFor(*this, perPage) + pagesFor(*this, SolutionsOnAPage);
}

PageList Book::pages() const
{
    return {sizeOf(paper), pageCount(),
            [book = *this](QPainter& painter, int page) { BookPage(painter, book).paint(page); }};
}

bool Book::print(QPagedPaintDevice& device) const
{
    const PageList list = pages();
    return list.print(device, list.all());
}

QImage Book::preview(int page, int height) const
{
    return pictureOfPage(sizeOf(paper), height, [&](QPainter& painter) {
        if (page < pageCount()) {
            BookPage(painter, *this).paint(page);
        }
    });
}

} // namespace mazewright
