#include "editor/selection.h"

#include "core/edit/edits.h"
#include "core/edit/reshape.h"
#include "editor/map_document.h"

namespace mazewright {
namespace {

/// A piece stays inside a longer side, and keeps a shorter one covered.
int placeAlong(int wanted, int pieceLength, int sideLength)
{
    const int slack = sideLength - pieceLength;
    return std::clamp(wanted, std::min(slack, 0), std::max(slack, 0));
}

} // namespace

Selection::Selection(MapDocument& document) : m_document(document)
{
    const auto settle = [this] {
        if (m_area && !m_floating) {
            const Area inside = m_area->intersected(Area::of(m_document.draft().extent()));
            m_area = inside.isEmpty() ? std::nullopt : std::optional(inside);
            emit changed();
        }
    };
    connect(&document, &MapDocument::strokeEnded, this, [this, settle] {
        m_floating.reset();
        settle();
    });
    connect(&document.map(), &MapModel::edited, this, settle);
    connect(&document.map(), &MapModel::replaced, this, [this] { select(std::nullopt); });
}

Draft Selection::contents() const
{
    if (!m_area) {
        return m_document.draft();
    }
    // A part of a level has no title, and without pieces it is no level.
    const Draft part = m_floating ? m_floating->piece : cropped(m_document.draft(), *m_area);
    return part.withHeader(part.hasPieces() ? std::optional(LevelHeader()) : std::nullopt);
}

void Selection::select(std::optional<Area> area)
{
    m_document.finishStroke();
    m_area = area ? area->intersected(Area::of(m_document.draft().extent())) : Area();
    if (m_area->isEmpty()) {
        m_area.reset();
    }
    emit changed();
}

void Selection::lift(const QString& name)
{
    if (!m_floating) {
        m_document.beginStroke(name);
        m_floating = {erasedArea(m_document.draft(), *m_area), contents(), m_area};
    }
}

void Selection::showAt(Cell topLeft)
{
    const Size piece = m_floating->piece.extent();
    const Size extent = m_floating->under.extent();
    m_area = Area::of(piece, {placeAlong(topLeft.row, piece.rows, extent.rows),
                              placeAlong(topLeft.col, piece.cols, extent.cols)});
    const Draft laid = m_isFloorTransparent
                           ? showingThrough(m_floating->piece, m_floating->under, m_area->topLeft())
                           : m_floating->piece;
    m_document.showStroke(stamped(m_floating->under, laid, m_area->topLeft()));
    emit changed();
}

void Selection::moveTo(Cell topLeft)
{
    if (m_area && topLeft != m_area->topLeft()) {
        lift(tr("Move Selection"));
        showAt(topLeft);
    }
}

void Selection::paste(const Draft& piece, Cell topLeft)
{
    m_document.beginStroke(tr("Paste"));
    Draft under = m_document.draft().extent().cellCount() == 0 ? piece : m_document.draft();
    for (const Symbol marker : {symbols::Start, symbols::Exit, tileOf(TileKind::Chaser).symbol}) {
        bool isInPiece = false;
        piece.forEach(marker, Area::of(piece.extent()), [&](Cell) { isInPiece = true; });
        if (isInPiece) {
            std::vector<Cell> old;
            under.forEach(marker, Area::of(under.extent()), [&](Cell cell) { old.push_back(cell); });
            under = erased(under, old);
        }
    }
    m_floating = {std::move(under), withFreePortals(piece, m_document.draft()), std::nullopt};
    showAt(topLeft);
}

void Selection::transform(const QString& name, const Transform& change)
{
    if (!m_area) {
        if (auto changed =
                m_document.workOut(name, [change, draft = m_document.draft()] { return change(draft); })) {
            m_document.edit(name, std::move(*changed));
        }
        return;
    }
    std::optional<Draft> changed =
        m_document.workOut(name, [change, piece = contents()] { return change(piece); });
    if (!changed || !m_area) {
        return;
    }
    const bool wasFloating = isFloating();
    const Size before = m_area->size();
    lift(name);
    m_floating->piece = std::move(*changed);
    const Size after = m_floating->piece.extent();
    showAt({m_area->top + (before.rows - after.rows) / 2, m_area->left + (before.cols - after.cols) / 2});
    // A piece that now covers other cells goes on floating, so that the next turn uncovers them.
    if (!wasFloating && after == before) {
        m_document.finishStroke();
    }
}

void Selection::erase(const QString& name)
{
    if (m_area) {
        lift(name);
        m_document.showStroke(m_floating->liftedFrom ? m_floating->under : m_document.draftBeforeStroke());
        select(std::nullopt);
    }
}

void Selection::setFloorTransparent(bool isTransparent)
{
    m_isFloorTransparent = isTransparent;
    if (m_floating) {
        showAt(m_area->topLeft());
    }
}

void Selection::cancel()
{
    const std::optional<Area> origin = m_floating ? m_floating->liftedFrom : std::nullopt;
    m_document.cancelStroke();
    select(origin);
}

} // namespace mazewright
