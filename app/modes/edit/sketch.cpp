#include "app/modes/edit/sketch.h"

#include "app/picture/silhouette.h"
#include "core/analysis/plain/regions.h"
#include "core/analysis/proof/validation.h"
#include "core/edit/reshape.h"
#include "core/generate/grow.h"
#include "core/generate/shape.h"
#include "core/map/cell.h"
#include "core/map/draft.h"
#include "core/text/grow_text.h"
#include "core/text/problem_text.h"
#include "core/text/words.h"

#include <QString>

#include <algorithm>

namespace mazewright {

namespace {

bool hasRoomOfFloor(const Draft& draft)
{
    bool hasRoom = false;
    draft.forEach(symbols::Floor, Area::of(draft.extent()), [&](Cell cell) {
        hasRoom = hasRoom || std::ranges::all_of(AllDirections, [&](Direction side) {
                      return draft.at(neighbour(cell, side)) == symbols::Floor;
                  });
    });
    return hasRoom;
}

/// Some floor is shut in by a wall, and a good part lies outside that.
bool hasClosedOutline(const Draft& draft)
{
    const CellSet shape = openCellsOf(floorShapedAsItsWalls(draft));
    std::array<std::int64_t, 2> outsideAndIn{};
    draft.forEach(symbols::Floor, Area::of(draft.extent()),
                  [&](Cell cell) { ++outsideAndIn[shape.contains(cell) ? 1 : 0]; });
    return outsideAndIn[1] >= 4 && 3 * outsideAndIn[0] >= outsideAndIn[1];
}

} // namespace

Sketch::Source Sketch::likelySourceOf(const Draft& draft, bool isWholeMap)
{
    if (isWholeMap && hasClosedOutline(draft)) {
        return Source::Walls;
    }
    // A line in solid wall leaves no room for anything but false branches.
    const Area inside = Area::of(draft.extent()).grown(-1);
    return !inside.isEmpty() && 3 * openCellsOf(draft).count() < inside.size().cellCount() &&
                   !hasRoomOfFloor(draft)
               ? Source::Solution
               : Source::Floor;
}

Draft Sketch::drawing() const
{
    const Draft whole = cropped(draft, Area::of(draft.extent()));
    switch (source) {
    case Source::Floor:
        return scaledUp(whole, enlargement);
    case Source::Walls:
        return scaledUp(floorShapedAsItsWalls(whole), enlargement);
    case Source::Solution:
        return selection ? whole : withSolutionAsFloor(whole);
    case Source::Word:
        return draft.withRows(floorShapedAsText(word, height).rows());
    case Source::Picture:
        break;
    }
    return draft.withRows(floorShapedAsPicture(picture, height).rows());
}

QString Sketch::whyNoFloor() const
{
    switch (source) {
    case Source::Word:
        return word.trimmed().isEmpty() ? tr("Type a word, or choose a sign.")
                                        : tr("The letters are too small to hold a maze. Make them higher.");
    case Source::Picture:
        return picture.isNull() ? tr("Choose a picture of a plain shape.")
                                : tr("Nothing stands out from the picture's background.");
    case Source::Walls:
        return tr("No shape is drawn in wall. Draw one first, filled or as a closed outline.");
    default:
        return tr("There is no floor to grow from. Draw some with the right button.");
    }
}

Result<Draft> Sketch::shape(const std::stop_token& stop) const
{
    if (source < Source::Word && std::max(draft.extent().rows, draft.extent().cols) * enlargement > MaxSide) {
        return Error{ErrorCode::TooLarge,
                     {},
                     tr("A map has at most %n cell(s) a side, so enlarge it less.", nullptr, MaxSide)};
    }
    const Draft drawn = drawing();
    if (openCellsOf(drawn).count() < 2) {
        return Error{ErrorCode::Invalid, {}, whyNoFloor()};
    }
    const Draft ready = readyToGrow(drawn, selection.value_or(Area::of(drawn.extent())), stop);
    return source == Source::Solution && enlargement > 1 ? spreadOut(ready, enlargement) : ready;
}

Result<Draft> Sketch::grownFrom(const Draft& shape, const std::stop_token& stop) const
{
    const Report report = validate(shape, stop);
    if (!report.isValid()) {
        return Error{ErrorCode::Invalid,
                     {},
                     tr("Fix this first: %1.").arg(ProblemText::describe(report.problems.front()))};
    }
    const GrowInto into = source == Source::Solution ? GrowInto::Walls : GrowInto::Floor;
    const auto grown =
        grow(shape, report, {.into = into, .seed = seed, .loops = loops, .within = selection}, stop);
    if (!grown) {
        return Error{ErrorCode::Invalid, {}, Words::sentence(GrowText::describe(grown.error()))};
    }
    if (grown->isCramped) {
        const QString advice = selection ? QString() : ' ' + tr("Make it larger.");
        return Error{ErrorCode::Invalid, {}, Words::sentence(GrowText::whyCramped(into)) + advice};
    }
    return grown->draft;
}

} // namespace mazewright
