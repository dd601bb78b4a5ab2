#include "editor/editor.h"

#include "core/models/report_marks.h"
#include "editor/document.h"

namespace mazewright {

Editor::Editor(Document& document) : m_document(document)
{
    connect(&document.map(), &MapModel::replaced, this, [this] { setCursor({}); });
    connect(&document.map(), &MapModel::reportChanged, this, [this] { setCursor(m_cursor); });
}

void Editor::setTool(Tool tool)
{
    release();
    m_tool = tool;
    emit changed();
}

Marks Editor::marks() const
{
    const std::optional<Report>& report = m_document.map().report();
    Marks marks = report ? marksFor(*report) : Marks();
    const Size extent = m_document.draft().extent();
    if (m_hover && extent.contains(*m_hover)) {
        marks.emplace_back(CellsMark{MarkRole::Hover, {*m_hover}});
    }
    if (extent.contains(m_cursor)) {
        marks.emplace_back(CellsMark{MarkRole::Cursor, {m_cursor}});
    }
    return marks;
}

void Editor::press(Cell cell, Symbol ink)
{
    m_ink = ink;
    // Floor is the eraser, whichever marker is being placed.
    begin({ink == symbols::Floor ? Tool::Brush : m_tool, ink, cell, cell});
}

void Editor::begin(const Drag& drag)
{
    m_drag = drag;
    m_document.beginStroke(nameOf(drag));
    this->drag(drag.current);
}

bool Editor::isDragging() const
{
    return m_document.isStroking();
}

void Editor::drag(Cell cell)
{
    if (!isDragging()) {
        return;
    }
    m_drag.previous = std::exchange(m_drag.current, cell);
    m_document.showStroke(draftFor(m_drag, m_document.draftBeforeStroke(), m_document.draft()));
    if (m_document.draft().extent().contains(cell)) {
        setCursor(cell);
    }
}

void Editor::release()
{
    m_document.finishStroke();
}

void Editor::cancel()
{
    m_document.cancelStroke();
}

void Editor::hover(std::optional<Cell> cell)
{
    m_hover = cell;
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
    setCursor(neighbour(m_cursor, direction));
}

void Editor::paintTowards(Direction direction)
{
    if (!isDragging()) {
        begin({Tool::Brush, m_ink, m_cursor, m_cursor});
    }
    drag(m_document.draft().extent().clamped(neighbour(m_cursor, direction)));
}

void Editor::type(Symbol symbol)
{
    if (!isMarker(symbol)) {
        m_ink = symbol;
    }
    const Tool tool = symbol == symbols::Start  ? Tool::Start
                      : symbol == symbols::Exit ? Tool::Exit
                                                : Tool::Brush;
    begin({tool, m_ink, m_cursor, m_cursor});
    release();
}

void Editor::toggleWall()
{
    type(m_document.draft().at(m_cursor) == symbols::Wall ? symbols::Floor : symbols::Wall);
}

} // namespace mazewright
