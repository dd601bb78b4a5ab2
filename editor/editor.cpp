#include "editor/editor.h"

#include "core/analysis/plain/regions.h"
#include "core/edit/patch.h"
#include "core/models/report_marks.h"
#include "core/text/problem_text.h"
#include "core/text/words.h"
#include "editor/map_document.h"

#include <QString>

namespace mazewright {
namespace {

bool placesMarker(Tool tool)
{
    return tool == Tool::Start || tool == Tool::Exit;
}

} // namespace

Editor::Editor(MapDocument& document) : m_document(document), m_insight(document.map()), m_selection(document)
{
    connect(&document, &MapDocument::strokeEnded, this, [this] { m_drag.reset(); });
    connect(&document.map(), &MapModel::edited, this, [this] { m_previewChanges.reset(); });
    connect(&document.map(), &MapModel::replaced, this, [this] {
        m_previewChanges.reset();
        m_drag.reset();
        m_cursor = {};
    });
    connect(&m_insight, &InsightModel::changed, this, [this] { setCursor(m_cursor); });
    connect(&m_selection, &Selection::changed, this, &Editor::changed);
    connect(&m_preview, &MapModel::reportChanged, this, &Editor::changed);
}

void Editor::setTool(Tool tool)
{
    release();
    m_tool = tool;
    if (tool != Tool::Select) {
        m_selection.select(std::nullopt);
    }
    emit changed();
}

void Editor::setPiece(Symbol piece)
{
    m_ink = m_piece = piece;
    setTool(m_tool == Tool::Select || placesMarker(m_tool) ? Tool::Brush : m_tool);
}

void Editor::setMirrors(Mirrors mirrors)
{
    release();
    m_mirrors = mirrors;
    emit changed();
}

std::optional<Symbol> Editor::inkFor(Cell cell, Symbol ink)
{
    const Draft& draft = m_document.draft();
    if (m_tool == Tool::Select || placesMarker(m_tool)) {
        return ink;
    }
    if (m_tool == Tool::Brush && draft.isLevel() && isOfKind(ink, TileKind::OneWay) &&
        draft.at(cell) == ink) {
        return m_piece = tileOf(ink)->turned;
    }
    if (!isOfKind(ink, TileKind::Portal)) {
        return ink;
    }
    const std::optional<Symbol> portal = nextPortalFor(draft, ink);
    if (!portal) {
        emit noted(tr("All nine pairs of portals are in use."));
    }
    return twinOf(draft, cell) ? std::nullopt : portal;
}

void Editor::press(Cell cell, Symbol ink)
{
    release();
    const std::optional<Symbol> actual = inkFor(cell, ink);
    if (!actual) {
        return;
    }
    m_ink = *actual;
    // Floor is the eraser, whichever marker is being placed.
    const Tool tool = ink == symbols::Floor && placesMarker(m_tool) ? Tool::Brush : m_tool;
    if (const auto& area = m_selection.area(); tool == Tool::Select && area && area->contains(cell)) {
        m_grabbedAt = area->topLeft();
        m_drag = {tool, ink, cell, cell, cell};
    } else if (tool == Tool::Fill && isLarge()) {
        // It takes too long to be shown as a stroke, so it is one edit.
        const Drag fill{tool, m_ink, cell, cell, cell, m_mirrors};
        editSlowly(nameOf(fill), [fill, draft = m_document.draft()] { return draftFor(fill, draft, draft); });
    } else {
        begin(tool, cell);
    }
}

void Editor::begin(Tool tool, Cell cell, bool isTyped)
{
    m_grabbedAt.reset();
    if (tool == Tool::Select) {
        m_selection.select(std::nullopt);
    }
    // A shape that is begun beside the map starts on its edge.
    const bool isBox = tool == Tool::Rectangle || tool == Tool::FilledRectangle;
    const Drag start{tool,      m_ink,  isBox ? m_document.draft().extent().clamped(cell) : cell, cell, cell,
                     m_mirrors, isTyped};
    if (tool != Tool::Select) {
        m_document.beginStroke(nameOf(start));
    }
    m_drag = start;
    if (m_document.draft().extent().contains(cell)) {
        drag(cell);
    }
}

void Editor::drag(Cell cell)
{
    if (!m_drag) {
        return;
    }
    m_drag->previous = m_drag->current;
    m_drag->current = cell;
    if (m_drag->tool == Tool::Select) {
        dragSelection();
    } else {
        m_document.showStroke(draftFor(*m_drag, m_document.draftBeforeStroke(), m_document.draft()));
    }
    if (m_document.draft().extent().contains(cell)) {
        setCursor(cell);
    }
}

void Editor::dragSelection()
{
    const Drag now = *m_drag;
    if (m_grabbedAt) {
        m_selection.moveTo({m_grabbedAt->row + now.current.row - now.first.row,
                            m_grabbedAt->col + now.current.col - now.first.col});
    } else if (now.current != now.previous) {
        m_selection.select(Area::spanning(now.first, now.current));
    }
}

void Editor::release()
{
    const std::optional<Drag> ended = m_drag;
    m_drag.reset();
    if (ended) {
        if (ended->tool != Tool::Select) {
            m_document.finishStroke();
        }
        emit changed();
    }
}

void Editor::cancel()
{
    m_drag.reset();
    m_previewChanges.reset();
    m_selection.cancel();
}

void Editor::hover(std::optional<Cell> cell)
{
    m_aim = cell;
    emit changed();
}

void Editor::setCursor(Cell cell)
{
    m_cursor = m_document.draft().extent().clamped(cell);
    emit changed();
}

void Editor::moveCursor(Direction direction)
{
    release();
    if (m_selection.isFloating()) {
        moveSelection(direction);
    } else {
        setCursor(neighbour(m_cursor, direction));
        hover(m_cursor);
    }
}

void Editor::moveSelection(Direction direction)
{
    release();
    if (const std::optional<Area> area = m_selection.area()) {
        m_selection.moveTo(neighbour(area->topLeft(), direction));
        if (m_selection.area() != area) {
            setCursor(neighbour(m_cursor, direction));
        }
    }
}

void Editor::dragTowards(Direction direction)
{
    if (!m_drag && isOfKind(m_ink, TileKind::Portal) && m_tool != Tool::Select) {
        press(m_cursor, m_ink);
    } else if (!m_drag) {
        begin(placesMarker(m_tool) || m_tool == Tool::Fill ? Tool::Brush : m_tool, m_cursor);
    }
    drag(m_document.draft().extent().clamped(neighbour(m_cursor, direction)));
    hover(m_cursor);
}

void Editor::click(Symbol ink)
{
    if (m_selection.isFloating()) {
        m_document.finishStroke();
    } else {
        press(m_cursor, ink);
        release();
    }
}

void Editor::type(Symbol symbol)
{
    if (!isMarker(symbol)) {
        m_ink = symbol;
    }
    begin(symbol == symbols::Start  ? Tool::Start
          : symbol == symbols::Exit ? Tool::Exit
                                    : Tool::Brush,
          m_cursor, true);
    release();
}

void Editor::toggleWall()
{
    type(m_document.draft().at(m_cursor) == symbols::Wall ? symbols::Floor : symbols::Wall);
}

void Editor::previewFix(const std::optional<Fix>& fix)
{
    const std::optional<Report>& report = m_document.map().report();
    if (!fix && !m_previewChanges) {
        return;
    }
    m_previewChanges.reset();
    Draft fixed;
    // A new solution changes no cell.
    if (fix && fix->route.empty() && report && !isLarge()) {
        fixed = withFix(m_document.draft(), *report, *fix);
        m_previewChanges = differences(m_document.draft(), fixed);
    }
    m_preview.replace(std::move(fixed));
}

std::optional<Cell> Editor::firstPreviewedChange() const
{
    const std::vector<Cell> first = m_previewChanges ? m_previewChanges->first(1) : std::vector<Cell>();
    return first.empty() ? std::nullopt : std::optional(first.front());
}

void Editor::applyFix(const Fix& fix)
{
    if (const std::optional<Report>& report = m_document.map().report()) {
        editSlowly(ProblemText::title(fix),
                   [draft = m_document.draft(), known = *report, fix] { return withFix(draft, known, fix); });
    }
}

void Editor::editSlowly(const QString& name, std::function<Draft()> work)
{
    if (std::optional<Draft> draft = m_document.workOut(name, std::move(work))) {
        m_document.edit(name, std::move(*draft));
    }
}

void Editor::showOverlay(MarkRole overlay, bool shown)
{
    if (shown) {
        m_overlays.insert(overlay);
    } else {
        m_overlays.erase(overlay);
    }
    emit changed();
}

std::optional<Cell> Editor::danger() const
{
    const bool paintsWall = m_piece == symbols::Wall && m_tool != Tool::Select && !placesMarker(m_tool);
    const std::optional<Insight>& insight = m_insight.insight();
    return paintsWall && !m_drag && m_aim && insight && insight->chokePoints.contains(*m_aim) ? m_aim
                                                                                              : std::nullopt;
}

QString Editor::advice() const
{
    if (const std::optional<Cell> cell = danger()) {
        return tr("A wall at %1 would cut off the exit.").arg(Words::cell(*cell));
    }
    if (m_selection.isFloating()) {
        return tr("Move the selection by dragging or with the arrows. Enter drops it, Esc cancels.");
    }
    if (m_drag && !isOfKind(m_drag->ink, TileKind::Portal) && !isOfKind(m_drag->ink, TileKind::Chaser) &&
        m_drag->tool != Tool::Brush && m_drag->tool != Tool::Fill && !placesMarker(m_drag->tool)) {
        const Size extent = m_document.draft().extent();
        const Cell from = extent.clamped(m_drag->first);
        const Cell to = extent.clamped(m_drag->current);
        return tr("From %1 to %2: %3. Esc cancels.")
            .arg(Words::cell(from), Words::cell(to), Words::size(Area::spanning(from, to).size()));
    }
    const bool isMirrored =
        withMirrorImages({.tool = m_tool, .ink = m_piece, .mirrors = m_mirrors}, {}).size() > 1;
    return helpFor(m_tool, m_piece) + (isMirrored ? ' ' + tr("Strokes are mirrored.") : QString());
}

Marks Editor::marks() const
{
    if (m_previewChanges) {
        return {RegionMark{MarkRole::Changed, *m_previewChanges}};
    }
    const std::optional<Report>& report = m_document.map().report();
    Marks marks = m_insight.insight() ? marksFor(*m_insight.insight(), m_overlays) : Marks();
    if (const auto& idle = m_insight.idlePieces();
        idle && idle->cells && m_overlays.contains(MarkRole::Idle)) {
        marks.emplace_back(RegionMark{MarkRole::Idle, CellSet::of(report->size, *idle->cells)});
    }
    std::ranges::move(report ? marksFor(*report) : Marks(), std::back_inserter(marks));
    marks.emplace_back(CellsMark{MarkRole::Repair, m_insight.repair()});
    addPointerMarks(marks);
    return marks;
}

void Editor::addPointerMarks(Marks& marks) const
{
    const Draft& draft = m_document.draft();
    if (m_aim && !m_drag && draft.extent().contains(*m_aim)) {
        if (m_tool == Tool::Fill && !isLarge()) {
            marks.emplace_back(RegionMark{MarkRole::Hover, regionAt(draft, *m_aim)});
        } else {
            for (const Drag& image :
                 withMirrorImages({m_tool, m_piece, *m_aim, *m_aim, *m_aim, m_mirrors}, draft.extent())) {
                marks.emplace_back(CellsMark{MarkRole::Hover, {image.current}});
            }
        }
    }
    if (const std::optional<Cell> twin = twinOf(draft, aim())) {
        marks.emplace_back(LinkMark{MarkRole::Hint, aim(), *twin});
    }
    if (const std::optional<Cell> cell = danger()) {
        marks.emplace_back(CellsMark{MarkRole::Danger, {*cell}});
    }
    if (m_selection.area()) {
        marks.emplace_back(AreaMark{MarkRole::Selection, *m_selection.area()});
    }
    if (draft.extent().contains(m_cursor) && !m_selection.isFloating()) {
        marks.emplace_back(CellsMark{MarkRole::Cursor, {m_cursor}});
    }
}

} // namespace mazewright
