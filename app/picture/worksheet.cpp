#include "app/picture/worksheet.h"

#include "app/picture/paper.h"
#include "app/picture/paper_map.h"
#include "app/picture/puzzle.h"
#include "core/analysis/routes/solution.h"
#include "core/formats/format_table.h"
#include "core/map/route.h"
#include "core/map/transition.h"
#include "core/rules/names.h"
#include "core/text/words.h"

#include <QBuffer>
#include <QFontMetricsF>
#include <QLocale>
#include <QPageSize>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QPdfWriter>
#include <QRectF>
#include <QSizeF>
#include <Qt>

#include <algorithm>
#include <memory>
#include <vector>

namespace mazewright {
namespace {

struct Sheets {
    Q_DECLARE_TR_FUNCTIONS(Sheets)
};

QString otherBestRoutes(int routes, bool hasCosts)
{
    if (routes == MaxCountedRoutes) {
        return hasCosts
                   ? Sheets::tr("This is one of over a billion that are as cheap, and each of them is right.")
                   : Sheets::tr(
                         "This is one of over a billion that are as short, and each of them is right.");
    }
    return hasCosts ? Sheets::tr("This is one of %n that are as cheap, and each of them is right.", nullptr,
                                 routes)
                    : Sheets::tr("This is one of %n that are as short, and each of them is right.", nullptr,
                                 routes);
}

// The page is laid out in points, and scaled to whatever paper there is.
constexpr QSizeF Page(595, 842);
constexpr QRectF Body(42, 40, Page.width() - 84, Page.height() - 88);
constexpr qreal TallestMap = 400;
constexpr qreal RowHeight = 19;
constexpr qreal BlockGap = 9;
constexpr int MaxKeyPages = 10;

constexpr qreal HeadingEnd = Body.top() + 104;
constexpr qreal GapAboveTable = 22;
/// Where the table begins on the further pages of a key.
constexpr qreal ContinuedTableTop = Body.top() + 28;

constexpr int RuleTextHeight = 10;

/// Where the heading ends, with the rule of a movement under it.
qreal headingEndOf(const Maze& maze)
{
    return HeadingEnd + heightOfRule(maze.movement(), Body.width(), RuleTextHeight);
}

/// The room for the map, which gives way to a legend that ends at `top`.
QRectF mapRoomBelow(qreal top)
{
    return {Body.left(), top, Body.width(), TallestMap - (top - HeadingEnd) / 2};
}

/// A table of steps is in blocks side by side.
struct StepTable {
    std::size_t blocks = 0;
    std::size_t rows = 0;
};

StepTable tableFor(std::size_t steps, qreal top)
{
    constexpr std::size_t RoundTo = 6;
    const auto mostRows = static_cast<std::size_t>((Body.bottom() - top) / RowHeight) - 1;
    const std::size_t blocks = steps > 3 * mostRows ? 4 : 3;
    return {blocks, std::min(mostRows, (steps / blocks / RoundTo + 1) * RoundTo)};
}

/// One page of a task or of its key.
struct SheetPage {
    std::size_t task = 0;
    std::shared_ptr<const Solution> solution;
    bool isKey = false;
    /// The steps that earlier pages of the key have listed.
    std::size_t firstStep = 0;
    bool isLastOfItsTask = true;
};

/// A key goes on to further pages until its table is done.
std::vector<SheetPage> keyPagesOf(const Maze& maze, SheetPage page)
{
    const std::size_t steps = page.solution->route.size();
    qreal top = paperMapRect(mapRoomBelow(headingEndOf(maze)), maze.size()).bottom() + GapAboveTable;
    page.isKey = true;
    page.isLastOfItsTask = false;
    std::vector<SheetPage> pages;
    while (page.firstStep < steps && std::ssize(pages) < MaxKeyPages) {
        pages.push_back(page);
        const StepTable table = tableFor(steps - page.firstStep, top);
        page.firstStep += table.blocks * table.rows;
        top = ContinuedTableTop;
    }
    pages.back().isLastOfItsTask = true;
    return pages;
}

SheetPage taskPageOf(const Worksheet& sheet, std::size_t task)
{
    return {task, std::make_shared<const Solution>(solutionOf(sheet.tasks[task].maze))};
}

class PagePainter {
public:
    PagePainter(QPainter& painter, const Worksheet& sheet, const SheetPage& page)
        : m_painter(painter),
          m_sheet(sheet),
          m_page(page),
          m_task(sheet.tasks[page.task]),
          m_isKey(page.isKey),
          m_solution(*page.solution),
          m_route(m_solution.route)
    {
    }

    void paint() const
    {
        qreal tableTop = ContinuedTableTop;
        if (m_page.firstStep == 0) {
            tableTop = paintHeadingAndMap() + GapAboveTable;
        } else {
            write({Body.left(), Body.top(), Body.width(), 20},
                  Sheets::tr("Answer key, continued: %1").arg(m_task.name), 11);
        }
        const std::size_t done =
            paintSteps(tableTop, m_page.firstStep, m_isKey ? arrivals() : std::vector<Cell>());
        if (done < m_route.size() && m_page.isLastOfItsTask) {
            write({Body.left(), Body.bottom(), Body.width(), 16},
                  m_isKey ? Sheets::tr("The other %n move(s) are on the map only.", nullptr,
                                       static_cast<int>(m_route.size() - done))
                          : Sheets::tr("If the table is full, go on with a sheet of your own."),
                  9);
        }
    }

private:
    void write(const QRectF& rect, const QString& text, int height, Qt::Alignment side = Qt::AlignLeft,
               bool isBold = false) const
    {
        writeLine(m_painter, rect, text, height, side, isBold);
    }

    /// Returns where the map ends.
    qreal paintHeadingAndMap() const
    {
        const Maze& maze = m_task.maze;
        paintHeading();
        writeRule(m_painter, Body.adjusted(0, 94, 0, 0), maze.movement(), RuleTextHeight);
        const QRectF room = mapRoomBelow(m_isKey ? headingEndOf(maze) : paintLegend(headingEndOf(maze)));
        paintPaperMap(m_painter, room, maze,
                      m_isKey ? cellsAlong(maze, {maze.start()}, m_route) : std::vector<Cell>(),
                      m_sheet.style);
        return paperMapRect(room, maze.size()).bottom();
    }

    QString nameOfMove(Action action) const
    {
        return m_task.maze.movement().isWalking() ? Words::direction(action) : toQString(lettersOf(action));
    }

    /// The start, and the cell after each move.
    std::vector<Cell> arrivals() const
    {
        std::vector<Cell> cells{m_task.maze.start()};
        State state{cells.front()};
        for (const Action action : m_route) {
            state = transition(m_task.maze, state, action).after;
            cells.push_back(state.cell);
        }
        return cells;
    }

    /// A line for each kind of piece in the maze. Returns where it ends.
    qreal paintLegend(qreal top) const
    {
        constexpr qreal LineHeight = 16;
        for (const Tile& piece : legendOf({m_task.maze})) {
            paintLegendLine(m_painter, {Body.left(), top - 8, Body.width(), LineHeight}, piece);
            top += LineHeight;
        }
        return top;
    }

    void paintHeading() const
    {
        const Maze& maze = m_task.maze;
        const auto line = [](qreal top, qreal height) {
            return QRectF(Body.left(), Body.top() + top, Body.width(), height);
        };
        write(line(0, 26), m_sheet.title.isEmpty() ? headingOf(m_task) : m_sheet.title, 19, Qt::AlignLeft,
              true);
        if (m_isKey) {
            write(line(34, 20), Sheets::tr("Answer key: %1").arg(m_task.name), 12, Qt::AlignLeft, true);
            write(
                line(64, 14),
                maze.hasCosts()
                    ? Sheets::tr("The cheapest route costs %1, in %n move(s).", nullptr, std::ssize(m_route))
                          .arg(Words::cost(m_solution.cost))
                    : Sheets::tr("The shortest route takes %n move(s).", nullptr, std::ssize(m_route)),
                10);
            write(line(78, 14), otherBestRoutes(m_solution.routes, maze.hasCosts()), 10);
        } else {
            write(line(34, 20), Sheets::tr("Name"), 11);
            write(line(34, 20).adjusted(350, 0, 0, 0), Sheets::tr("Date"), 11);
            m_painter.setPen(QPen(Qt::black, 0.6));
            m_painter.drawLine(QLineF(40, 50, 335, 50).translated(Body.topLeft()));
            m_painter.drawLine(QLineF(384, 50, Body.width(), 50).translated(Body.topLeft()));
            write(
                line(64, 14),
                (maze.hasCosts()
                     ? Sheets::tr("Find a cheapest route from S at %1 to E at %2. A place is (row, column).")
                     : Sheets::tr("Find a shortest route from S at %1 to E at %2. A place is (row, column)."))
                    .arg(Words::cell(maze.start()), Words::cell(maze.exit())),
                10);
            write(
                line(78, 14),
                !maze.movement().isWalking() ? Sheets::tr("No step comes down on a dark wall. Write a step "
                                                          "with a letter for each cell, such as R or UUL.")
                : wallStyleFor(maze, m_sheet.style) == WallStyle::Lines
                    ? Sheets::tr("A step goes one cell up, down, left or right, and never into a cell with a "
                                 "wall through it.")
                    : Sheets::tr("A step goes one cell up, down, left or right, and never into a dark wall."),
                10);
        }
    }

    void paintHeadings(const QRectF& row) const
    {
        paintRow(row, {Sheets::tr("Step"), Sheets::tr("Move"), Sheets::tr("Arrival")}, true);
    }

    /// A table from step `done` on, in blocks side by side. Returns how many steps there are rows for by its
    /// end.
    std::size_t paintSteps(qreal top, std::size_t done, const std::vector<Cell>& cells) const
    {
        // The empty table has spare rows, so that its length does not give the answer away.
        const auto [blocks, rows] = tableFor(m_route.size() - done + (m_isKey ? 0 : 2), top);
        const qreal width = (Body.width() + BlockGap) / static_cast<qreal>(blocks);
        for (std::size_t block = 0; block < blocks && (!m_isKey || done < m_route.size()); ++block) {
            QRectF row(Body.left() + width * static_cast<qreal>(block), top, width - BlockGap, RowHeight);
            paintHeadings(row);
            for (std::size_t index = 0; index < rows && (!m_isKey || done < m_route.size());
                 ++index, ++done) {
                row.translate(0, RowHeight);
                paintRow(row,
                         {QString::number(done + 1), m_isKey ? nameOfMove(m_route[done]) : QString(),
                          m_isKey ? Words::cell(cells[done + 1]) : QString()},
                         false);
            }
        }
        return done;
    }

    void paintRow(const QRectF& row, const QStringList& fields, bool isHeading) const
    {
        constexpr std::array Edges{0.0, 0.23, 0.53, 1.0};
        for (int column = 0; column < fields.size(); ++column) {
            const QRectF box(row.left() + row.width() * Edges[column], row.top(),
                             row.width() * (Edges[column + 1] - Edges[column]), row.height());
            m_painter.setPen(QPen(Qt::black, 0.5));
            m_painter.setBrush(isHeading ? QColor(228, 228, 228) : Qt::white);
            m_painter.drawRect(box);
            write(box, fields[column], row.width() > 150 ? 10 : 8, Qt::AlignHCenter, isHeading);
        }
        m_painter.setBrush(Qt::NoBrush);
    }

    QPainter& m_painter;
    const Worksheet& m_sheet;
    const SheetPage& m_page;
    const Puzzle& m_task;
    bool m_isKey;
    const Solution& m_solution;
    const Route& m_route;
};

/// The foot of a page names its map, as the heading may be a title.
void paintFoot(QPainter& painter, const Puzzle& task, int page)
{
    const QRectF line(Body.left(), Body.bottom() + 15, Body.width(), 12);
    writeLine(painter, line.adjusted(0, 0, -70, 0), task.name, 9);
    writeLine(painter, line, Sheets::tr("Page %1").arg(page), 9, Qt::AlignRight);
}

} // namespace

PageList Worksheet::pages() const
{
    std::vector<SheetPage> layout;
    for (std::size_t task = 0; task < tasks.size(); ++task) {
        layout.push_back(taskPageOf(*this, task));
    }
    for (std::size_t task = 0; hasKey && task < tasks.size(); ++task) {
        const std::vector<SheetPage> key = keyPagesOf(tasks[task].maze, layout[task]);
        layout.insert(layout.end(), key.begin(), key.end());
    }
    return {Page, static_cast<int>(layout.size()), [sheet = *this, layout](QPainter& painter, int page) {
                paintFoot(painter, sheet.tasks[layout[page].task], page + 1);
                PagePainter(painter, sheet, layout[page]).paint();
            }};
}

bool Worksheet::print(QPagedPaintDevice& paper) const
{
    const PageList list = pages();
    return list.print(paper, list.all());
}

QImage Worksheet::preview(bool ofKey, int height) const
{
    const SheetPage task = taskPageOf(*this, 0);
    const SheetPage page = ofKey ? keyPagesOf(tasks.front().maze, task).front() : task;
    return pictureOfPage(Page, height, [&](QPainter& painter) {
        paintFoot(painter, tasks.front(), ofKey ? static_cast<int>(tasks.size()) + 1 : 1);
        PagePainter(painter, *this, page).paint();
    });
}

} // namespace mazewright
