#include "core/formats/text/matrix.h"

#include "core/analysis/reach.h"
#include "core/analysis/regions.h"
#include "core/edit/edits.h"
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

Decision decide(const Readings& readings)
{
    const Draft& ones = readings[1];
    const Size size = ones.extent();
    if (!firstCellWith(ones, symbols::Wall) || !firstCellWith(ones, symbols::Floor)) {
        return {firstCellWith(ones, symbols::Wall) ? 0 : 1};
    }
    std::array<int, 2> onBorder{};
    for (const Cell cell : borderOf(size)) {
        onBorder[0] += ones.at(cell) == symbols::Floor ? 1 : 0;
        onBorder[1] += ones.at(cell) == symbols::Wall ? 1 : 0;
    }
    const int border = onBorder[1] > onBorder[0] ? 1 : 0;
    const bool canHaveBorder = std::min(size.rows, size.cols) >= SmallestBordered;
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
    if (canHaveBorder && onBorder[1 - border] <= 2) {
        return {border, Matrix::tr("the border of %1s may be a wall or a way round").arg(border)};
    }
    const std::optional<Symbol> corner = ones.at({0, 0});
    const bool agree = corner == ones.at({size.rows - 1, size.cols - 1});
    return {corner == symbols::Wall ? 0 : 1,
            agree ? QString() : Matrix::tr("the top-left and bottom-right cells differ")};
}

bool hasMistakes(const Draft& draft)
{
    return std::ranges::any_of(
        draft.rows(), [&](const Row& row) { return !row.isPlain() || row.width() != draft.extent().cols; });
}

} // namespace

ReadResult withWallsDecided(LoadedMap map, const ReadOptions& options)
{
    const Readings readings{inverted(map.draft), map.draft};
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
