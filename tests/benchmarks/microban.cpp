#include "core/analysis/plain/cell_search.h"
#include "core/analysis/plain/plain_map.h"
#include "core/analysis/plain/regions.h"
#include "core/analysis/states/cheapest_win.h"
#include "core/analysis/states/joined_cells.h"
#include "core/edit/edits.h"
#include "core/map/board_now.h"
#include "core/map/route.h"
#include "tests/benchmarks/bench_window.h"
#include "tests/benchmarks/benchmarks.h"

#include <QDir>
#include <QRegularExpression>

#include <cstdio>
#include <deque>
#include <sys/resource.h>
#include <unordered_set>

namespace mazewright::bench {
namespace {

/// David Skinner's levels, from Debian's cavepacker-data.
const char* const MicrobanFolder = "/usr/share/games/cavepacker/maps";

QString textOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.readAll()) : QString();
}

/// The published solution, in which 3r and 2(ul) are repeats.
Route publishedRoute(QString text)
{
    static const QRegularExpression Repeat(R"((\d+)([a-z])|(\d*)\(([a-z]*)\))");
    for (auto match = Repeat.match(text); match.hasMatch(); match = Repeat.match(text)) {
        const int times = std::max((match.captured(1) + match.captured(3)).toInt(), 1);
        text.replace(match.capturedStart(), match.capturedLength(),
                     (match.captured(2) + match.captured(4)).repeated(times));
    }
    return *parseRoute(text.toStdString());
}

TileMap tileMapOf(const Draft& draft)
{
    Cell start;
    draft.forEach(symbols::Start, Area::of(draft.extent()), [&](Cell cell) { start = cell; });
    return {tilesOf(draft), start, {}, true};
}

/// With walls outside, and the exit on the plain floor that is nearest to where the published solution ends.
/// Nothing if the player starts on a pad, or no such floor is left.
std::optional<Draft> microbanLevel(const QString& path)
{
    static const QRegularExpression RowOfALevel(R"(^[ #@+$*.]*#[ #@+$*.]*$)");
    QStringList rows = textOf(path).remove('\r').split('\n').filter(RowOfALevel);
    if (rows.join(QString()).contains('+')) {
        return std::nullopt;
    }
    const qsizetype width = std::ranges::max(rows, {}, &QString::size).size();
    for (QString& row : rows) {
        row =
            row.leftJustified(width).replace('.', '_').replace(' ', '.').replace('@', 'S').replace('*', '&');
    }
    Draft draft = Draft::fromText(rows.join('\n').toStdString()).asLevel();
    const TileMap open = tileMapOf(draft);
    const CellSet outside = open.openCells().without(cellsJoinedTo(open.start(), open, Walking));
    draft = paintedRegion(draft, outside, symbols::Wall);

    const TileMap map = tileMapOf(draft);
    State end{map.start()};
    for (const Action action : publishedRoute(textOf(QString(path).replace(".sok", ".sol")))) {
        end = transition(map, end, action).after;
    }
    const TileMap walled = map.with(BoardNow(map, end).crates(), symbols::Wall);
    for (CellSearch search(walled.withFloorFor([](const Tile&) { return true; }).openCells(), end.cell);
         !search.isFinished();) {
        if (const Cell cell = search.step(); draft.at(cell) == symbols::Floor) {
            return painted(draft, {cell}, symbols::Exit);
        }
    }
    return std::nullopt;
}

/// The baseline: breadth first by `transition`, with whole states in a standard set. It stops at a win, or
/// when it has as many states as the proof met. Gives their number.
std::size_t searchNaively(const TileMap& map, std::size_t most)
{
    std::unordered_set<State, StateHash> seen{State{map.start()}};
    for (std::deque<State> waiting{State{map.start()}}; !waiting.empty() && seen.size() < most;
         waiting.pop_front()) {
        for (const Action action : map.actions()) {
            const Move move = transition(map, waiting.front(), action);
            if (move.ending == Ending::Win) {
                return seen.size();
            }
            if (move.moved() && seen.insert(move.after).second) {
                waiting.push_back(move.after);
            }
        }
    }
    return seen.size();
}

/// Each event opens or closes the wall in the map's corner, which leaves the proof as long as it was.
double timeOfBrushOn(const Draft& draft, int runs)
{
    Bench bench(draft);
    bench.workspace.setMode(Mode::Edit);
    bench.awaitVerdict();
    return timeOf(runs, [&] {
        const bool isWall = bench.workspace.document().draft().at({}) == symbols::Wall;
        emit bench.board.pressed({}, isWall ? Qt::RightButton : Qt::LeftButton);
        emit bench.board.released();
        bench.awaitVerdict();
    });
}

void measureTheLimit()
{
    // Twelve crates in an open room, and then the widest state that there is room for.
    const std::string field(20, '%');
    std::string cracked = "S" + field + "%\n";
    for (int row = 0; row < 21; ++row) {
        cracked += field + "%%\n";
    }
    const std::string crates =
        "S...........\n............\n..$.$.$.$...\n............\n..$.$.$.$...\n............\n"
        "..$.$.$.$...\n............\n____________\n...........E\n";
    for (const auto& [name, rows] :
         {std::pair("12 crates", crates), {"504 cracked cells", cracked + field + "%E\n"}}) {
        Report report;
        const Draft level = Draft::fromText(rows).asLevel();
        const double time = timeOf(1, [&] { report = validate(level); });
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        std::printf("%s: %s in %.0f ms, with %ld MiB at the peak so far\n", name,
                    std::string(nameOf(report.problems.at(0).code)).c_str(), time, usage.ru_maxrss / 1024);
    }
}

} // namespace

void measureMicroban()
{
    QApplication::setStyle("Fusion");
    measureTheLimit();

    const QFileInfoList files = QDir(MicrobanFolder).entryInfoList({"microban01_*.sok"});
    if (files.isEmpty()) {
        std::puts("cavepacker-data is not installed");
        return;
    }
    std::vector<double> brushTimes;
    int proved = 0;
    double provedTime = 0;
    struct Rate {
        double states = 0;
        double milliseconds = 0;
    };
    Rate ours;
    Rate baseline;
    for (const QFileInfo& file : files) {
        const std::optional<Draft> level = microbanLevel(file.filePath());
        if (!level) {
            continue;
        }
        Report report;
        const double time = timeOf(1, [&] { report = validate(*level); });
        // A slow level cannot be the median, so its proof's time will do.
        brushTimes.push_back(time < 100 ? timeOfBrushOn(*level, 7) : time);
        if (!report.maze) {
            continue;
        }
        ++proved;
        provedTime += time;
        if (const int states = report.maze->stateCount(); states > 100'000) {
            ours.states += states;
            ours.milliseconds += time;
            baseline.milliseconds += timeOf(
                1, [&] { baseline.states += static_cast<double>(searchNaively(*report.maze, states)); });
        }
    }
    std::ranges::sort(brushTimes);
    const auto millionsASecond = [](Rate rate) { return rate.states / rate.milliseconds / 1000; };
    std::printf("Microban: %d of %zu proved, in %.1f s together\n", proved, brushTimes.size(),
                provedTime / 1000);
    std::printf("from a brush event to the repainted verdict: the median level %.1f ms, and %td levels "
                "within a frame\n",
                brushTimes[brushTimes.size() / 2],
                std::ranges::lower_bound(brushTimes, 1000.0 / 60) - brushTimes.begin());
    std::printf(
        "past 100,000 states: %.2f million a second against the baseline's %.2f, %.1f times as many\n",
        millionsASecond(ours), millionsASecond(baseline), millionsASecond(ours) / millionsASecond(baseline));
}

} // namespace mazewright::bench
