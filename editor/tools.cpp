#include "editor/tools.h"

#include "core/analysis/plain/regions.h"
#include "core/edit/edits.h"
#include "core/edit/reshape.h"
#include "core/text/piece_text.h"
#include "core/text/words.h"

#include <QCoreApplication>

#include <vector>

namespace mazewright {
namespace {

struct Tools {
    Q_DECLARE_TR_FUNCTIONS(Tools)
};

std::vector<Cell> cellsWith(const Draft& draft, Symbol symbol)
{
    std::vector<Cell> cells;
    if (draft.isLevel()) {
        draft.forEach(symbol, Area::of(draft.extent()), [&](Cell cell) { cells.push_back(cell); });
    }
    return cells;
}

bool paints(Tool tool)
{
    return tool != Tool::Select && tool != Tool::Start && tool != Tool::Exit;
}

Draft withStroke(const Draft& draft, const Drag& drag)
{
    if (paints(drag.tool) && isOfKind(drag.ink, TileKind::Portal)) {
        // Whatever the tool, a drag places no more than what is missing of a pair.
        const bool hasTwin = !cellsWith(draft, drag.ink).empty();
        return painted(draft, {hasTwin ? drag.current : drag.first, drag.current}, drag.ink);
    }
    if (paints(drag.tool) && isOfKind(drag.ink, TileKind::Chaser)) {
        return isMarker(draft.at(drag.current).value_or(symbols::Floor))
                   ? draft
                   : withSymbol(draft, drag.current, drag.ink);
    }
    switch (drag.tool) {
    case Tool::Brush:
        // A fast pointer skips cells between one event and the next.
        return brushed(draft, lineOfCells(drag.previous, drag.current), drag.ink);
    case Tool::Line:
        return painted(draft, lineOfCells(drag.first, drag.current), drag.ink);
    case Tool::Rectangle:
        return paintedOutline(draft, Area::spanning(drag.first, draft.extent().clamped(drag.current)),
                              drag.ink);
    case Tool::FilledRectangle:
        return paintedArea(draft, Area::spanning(drag.first, drag.current), drag.ink);
    case Tool::Fill:
        return paintedRegion(draft, regionAt(draft, drag.first), drag.ink);
    case Tool::Start:
        return withSymbol(draft, drag.current, symbols::Start);
    case Tool::Exit:
        return withSymbol(draft, drag.current, symbols::Exit);
    case Tool::Select:
        break;
    }
    return draft;
}

} // namespace

std::optional<Symbol> nextPortalFor(const Draft& draft, Symbol wanted)
{
    std::optional<Symbol> unused;
    for (const Tile& tile : Tiles) {
        if (tile.kind != TileKind::Portal) {
            continue;
        }
        const std::size_t count = cellsWith(draft, tile.symbol).size();
        if (count == 1) {
            return tile.symbol;
        }
        if (count == 0 && (!unused || tile.symbol == wanted)) {
            unused = tile.symbol;
        }
    }
    return unused;
}

std::optional<Cell> twinOf(const Draft& draft, Cell portal)
{
    const Symbol symbol = draft.at(portal).value_or(symbols::Wall);
    const std::vector<Cell> pair =
        isOfKind(symbol, TileKind::Portal) ? cellsWith(draft, symbol) : std::vector<Cell>();
    return pair.size() == 2 ? std::optional(pair[pair[0] == portal ? 1 : 0]) : std::nullopt;
}

QString helpFor(Tool tool, Symbol ink)
{
    if (paints(tool) && isOfKind(ink, TileKind::Portal)) {
        return Tools::tr("Click two cells, or drag from one to the other, for a pair of portals.");
    }
    if (paints(tool) && isOfKind(ink, TileKind::Chaser)) {
        return Tools::tr(
            "Click where the chaser should start. A level has one, and the right button erases it.");
    }
    if (tool == Tool::Brush && isOfKind(ink, TileKind::Crate)) {
        return Tools::tr("Click to place a crate. It stands on plain floor, even in the middle of ice.");
    }
    if (tool == Tool::Brush && isOfKind(ink, TileKind::OneWay)) {
        return Tools::tr("Click to place a one-way gate, and again to turn it. The right button erases.");
    }
    const QString what = PieceText::name(*tileOf(ink));
    switch (tool) {
    case Tool::Brush:
        break;
    case Tool::Line:
        return Tools::tr("Drag a line: %1 with the left button, floor with the right. Esc cancels.")
            .arg(what);
    case Tool::Rectangle:
    case Tool::FilledRectangle:
        return Tools::tr("Drag from corner to corner: left button for %1, right for floor. Esc cancels.")
            .arg(what);
    case Tool::Fill:
        return Tools::tr("Click a region to fill it: left button for %1, right for floor.").arg(what);
    case Tool::Select:
        return Tools::tr("Drag to select. Drag the selection, or press Ctrl+arrows, to move it.");
    case Tool::Start:
        return Tools::tr("Click where the start should be.");
    case Tool::Exit:
        return Tools::tr("Click where the exit should be.");
    }
    return (isPiece(ink) ? Tools::tr("Paint %1 with the left button or Enter, and floor with the right.")
                         : Tools::tr("Paint %1 with the left button and floor with the right."))
        .arg(what);
}

QString nameOf(const Drag& drag)
{
    if (paints(drag.tool) && isPiece(drag.ink)) {
        return Tools::tr("Place %1").arg(Words::capitalised(PieceText::name(*tileOf(drag.ink))));
    }
    switch (drag.tool) {
    case Tool::Line:
        return Tools::tr("Draw Line");
    case Tool::Rectangle:
    case Tool::FilledRectangle:
        return Tools::tr("Draw Rectangle");
    case Tool::Fill:
        return Tools::tr("Fill");
    case Tool::Start:
        return Tools::tr("Place Start");
    case Tool::Exit:
        return Tools::tr("Place Exit");
    case Tool::Brush:
    case Tool::Select:
        break;
    }
    return drag.ink == symbols::Wall ? Tools::tr("Paint Wall") : Tools::tr("Paint Floor");
}

std::vector<Drag> withMirrorImages(const Drag& drag, Size size)
{
    std::vector<Drag> drags{drag};
    if (!paints(drag.tool) || isOfKind(drag.ink, TileKind::Portal) || isOfKind(drag.ink, TileKind::Chaser)) {
        return drags;
    }
    const auto addImages = [&](int Cell::* axis, int side, Draft (*flip)(const Draft&)) {
        for (Drag image : std::vector(drags)) {
            for (Cell* cell : {&image.first, &image.previous, &image.current}) {
                cell->*axis = side - 1 - cell->*axis;
            }
            image.ink = *flip(Draft({Row(std::u32string(1, image.ink))}).asLevel()).at({});
            drags.push_back(image);
        }
    };
    if (drag.mirrors.leftToRight) {
        addImages(&Cell::col, size.cols, flippedLeftToRight);
    }
    if (drag.mirrors.topToBottom) {
        addImages(&Cell::row, size.rows, flippedTopToBottom);
    }
    return drags;
}

Draft draftFor(const Drag& drag, const Draft& before, const Draft& shown)
{
    const bool isPortal = isOfKind(drag.ink, TileKind::Portal);
    if (drag.tool == Tool::Fill && !isPortal && drag.previous != drag.current) {
        return shown; // the region is the one that was pressed on, however the hand shakes afterwards
    }
    // The brush adds to what it has painted. The others paint anew with each event.
    Draft draft = drag.tool == Tool::Brush && !isPortal ? shown : before;
    const std::vector<Drag> drags = withMirrorImages(drag, before.extent());
    for (auto each = drags.rbegin(); each != drags.rend(); ++each) { // the real one lies on top
        draft = withStroke(draft, *each);
    }
    for (const Symbol marker : {symbols::Start, symbols::Exit}) {
        std::vector<Cell> covered;
        for (const Drag& each : paints(drag.tool) && !drag.replacesMarkers ? drags : std::vector<Drag>()) {
            const Area touched =
                Area::spanning(each.first, each.current).united(Area::spanning(each.previous, each.current));
            before.forEach(marker, touched, [&](Cell cell) { covered.push_back(cell); });
        }
        draft = painted(draft, std::move(covered), marker);
    }
    return draft;
}

} // namespace mazewright
