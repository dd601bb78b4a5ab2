#include "core/formats/text/matrix.h"

#include "core/analysis/reach.h"
#include "core/analysis/regions.h"
#include "core/formats/markers.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

struct Matrix {
    Q_DECLARE_TR_FUNCTIONS(Matrix)
};

constexpr int SmallestBordered = 5;

/// The drafts with 0 as wall and with 1.
using Readings = std::array<Draft, 2>;

struct Decision {
    /// Only a guess if there is a doubt.
    int wall = 1;
    QString doubt;
};

bool joins(const Draft& draft, Cell start, Cell exit)
{
    const CellSet open = openCellsOf(draft);
    return open.contains(start) && reachableFrom(open, start).contains(exit);
}

/// The value that is wall in the only reading that joins the two cells.
std::optional<int> onlyJoining(const Readings& readings, Cell start, Cell exit)
{
    const bool withOne = joins(readings[1], start, exit);
    return joins(readings[0], start, exit) == withOne ? std::nullopt : std::optional<int>(withOne);
}

bool holdsAnywhere(const Readings& readings, int value)
{
    const auto isNotThatValue = [](char asWall, char asFloor) {
        return asWall != symbols::Wall || asFloor != symbols::Floor;
    };
    return !std::ranges::equal(readings[value].rows(), readings[1 - value].rows(),
                               [&](const Row& one, const Row& other) {
                                   return std::ranges::equal(one.bytes(), other.bytes(), isNotThatValue);
                               });
}

/// Whether the border is wall but for two openings that are joined.
bool leadsThrough(const Draft& draft)
{
    const auto openings = openingsOf(draft);
    return openings && joins(draft, (*openings)[0], (*openings)[1]);
}

Decision decide(const Readings& readings)
{
    const Draft& ones = readings[1];
    const Size size = ones.extent();
    // A cell that is the same in both readings is a marker, or was assigned.
    const auto holds = [&](int value, Cell cell) {
        return readings[value].at(cell) == symbols::Wall && readings[1 - value].at(cell) == symbols::Floor;
    };
    for (const int value : {1, 0}) {
        if (!holdsAnywhere(readings, value)) {
            return {value};
        }
    }
    std::array<int, 2> onBorder{};
    for (const Cell cell : borderOf(size)) {
        onBorder[0] += holds(0, cell) ? 1 : 0;
        onBorder[1] += holds(1, cell) ? 1 : 0;
    }
    const int border = onBorder[1] > onBorder[0] ? 1 : 0;
    const bool canHaveBorder = std::min(size.rows, size.cols) >= SmallestBordered && onBorder[border] > 0;
    const auto start = firstCellWith(ones, symbols::Start);
    const auto exit = firstCellWith(ones, symbols::Exit);
    // An unsolvable maze must not be turned inside out to make it valid.
    if (start && exit && canHaveBorder && onBorder[1 - border] == 0) {
        return {border,
                joins(readings[border], *start, *exit)
                    ? QString()
                    : Matrix::tr("the border is all %1, but with %1 as wall the exit cannot be reached")
                          .arg(border)};
    }
    if (start && exit) {
        const std::optional<int> wall = onlyJoining(readings, *start, *exit);
        return {wall.value_or(1), wall ? QString()
                                  : joins(ones, *start, *exit)
                                      ? Matrix::tr("either joins the start to the exit")
                                      : Matrix::tr("neither joins the start to the exit")};
    }
    const Cell last{size.rows - 1, size.cols - 1};
    if (canHaveBorder && (onBorder[1 - border] <= 2 ||
                          (holds(border, {}) && holds(border, last) && leadsThrough(readings[border]) &&
                           !joins(readings[1 - border], {}, last)))) {
        return {border, Matrix::tr("the border of %1s may be a wall or a way round").arg(border)};
    }
    if (ones.at({}) == readings[0].at({}) && ones.at(last) == readings[0].at(last) && !start && !exit) {
        return {1, Matrix::tr("no marker or corner tells")};
    }
    const std::optional<Symbol> corner = ones.at({});
    return {corner == symbols::Wall ? 0 : 1,
            corner == ones.at(last) ? QString() : Matrix::tr("the top-left and bottom-right cells differ")};
}

bool hasMistakes(const Draft& draft)
{
    return std::ranges::any_of(
        draft.rows(), [&](const Row& row) { return !row.isPlain() || row.width() != draft.extent().cols; });
}

} // namespace

ReadResult withWallsDecided(LoadedMap map, const Draft& withZeroAsWall, const ReadOptions& options)
{
    const Readings readings{withZeroAsWall, map.draft};
    Decision decision = options.wall ? Decision{*options.wall} : decide(readings);
    if (!decision.doubt.isEmpty() && options.start && options.exit) {
        if (const std::optional<int> wall = onlyJoining(readings, *options.start, *options.exit)) {
            decision = {*wall};
        }
    }
    if (!decision.doubt.isEmpty() && !hasMistakes(map.draft)) {
        ReadError error{.code = ReadError::Code::Ambiguous,
                        .cause = Matrix::tr("0 or 1 could be wall, as %1").arg(decision.doubt),
                        .option = Matrix::tr("choose with --wall 0 or --wall 1")};
        for (const Draft& reading : readings) {
            LoadedMap shown{reading};
            implyMarkers(shown);
            error.readings.push_back(shown.draft);
        }
        return error;
    }
    map.draft = readings[decision.wall];
    map.wall = decision.wall;
    map.notes << notes::TookAsWall{decision.wall};
    implyMarkers(map);
    return map;
}

} // namespace mazewright
