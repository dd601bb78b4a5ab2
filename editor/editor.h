#pragma once

#include "core/edit/fixes.h"
#include "core/models/insight_model.h"
#include "core/models/map_model.h"
#include "core/models/marks.h"
#include "editor/map_document.h"
#include "editor/selection.h"
#include "editor/tools.h"

#include <optional>
#include <set>

namespace mazewright {

/// Turns presses, drags and keys into edits of a document. It knows no widget: it takes cells and gives
/// marks.
class Editor : public QObject {
    Q_OBJECT

public:
    explicit Editor(MapDocument& document);

    MapDocument& document() const { return m_document; }
    const InsightModel& insight() const { return m_insight; }
    Selection& selection() { return m_selection; }
    Tool tool() const { return m_tool; }
    void setTool(Tool tool);

    /// What the left button and Enter paint: wall or a piece. Choosing one puts away the tools that paint
    /// nothing.
    Symbol piece() const { return m_piece; }
    void setPiece(Symbol piece);

    void setMirrors(Mirrors mirrors);

    /// `ink` is wall, floor or a piece.
    void press(Cell cell, Symbol ink);
    void drag(Cell cell);
    /// Ends a drag of the pointer or of the keyboard, and keeps what it did. A moved selection goes on
    /// floating.
    void release();
    /// Takes back a drag or a floating selection, or else selects nothing.
    void cancel();
    void hover(std::optional<Cell> cell);

    Cell cursor() const { return m_cursor; }
    /// The cell under the pointer, or the cursor's if a key was used last.
    Cell aim() const { return m_aim.value_or(m_cursor); }
    void setCursor(Cell cell);
    /// Moves a floating selection instead, if there is one.
    void moveCursor(Direction direction);
    void moveSelection(Direction direction);
    /// Drags the tool from the cursor, until `release`. The ink is the one that was used last.
    void dragTowards(Direction direction);
    /// Clicks on the cursor's cell, or drops a floating selection.
    void click(Symbol ink);
    /// Sets the cell under the cursor.
    void type(Symbol symbol);
    void toggleWall();

    /// The fixes must be those of the current report.
    void previewFix(const std::optional<Fix>& fix);
    void applyFix(const Fix& fix);
    /// The draft as it would be with the fix that is previewed. Null if there is none.
    const MapModel* preview() const { return m_previewChanges ? &m_preview : nullptr; }
    std::optional<Cell> firstPreviewedChange() const;

    /// `overlay` is MarkRole::ShortestRoute, Distance, DeadEnd, ChokePoint or Idle.
    void showOverlay(MarkRole overlay, bool shown);
    bool showsOverlay(MarkRole overlay) const { return m_overlays.contains(overlay); }
    /// The cell that the tool is aimed at, if a wall there would cut off the exit.
    std::optional<Cell> danger() const;
    Marks marks() const;
    /// What to tell the user about the tool, the selection or the danger.
    QString advice() const;

signals:
    /// The tool, the marks, the advice or the preview have changed.
    void changed();
    /// Something that the user should be told.
    void noted(const QString& message);

private:
    void begin(Tool tool, Cell cell, bool isTyped = false);
    /// What a press with `ink` paints there: a gate turns, and a portal gets its digit. Nothing if it cannot.
    std::optional<Symbol> inkFor(Cell cell, Symbol ink);
    void dragSelection();
    /// On such a draft a fill or a fix takes too long to be previewed.
    bool isLarge() const { return m_document.draft().extent().cellCount() > MapModel::MaxCellsAtOnce; }
    void editSlowly(const QString& name, std::function<Draft()> work);
    void addPointerMarks(Marks& marks) const;

    MapDocument& m_document;
    InsightModel m_insight;
    Selection m_selection;
    Tool m_tool = Tool::Brush;
    Symbol m_piece = symbols::Wall;
    Symbol m_ink = symbols::Wall;
    Mirrors m_mirrors;
    std::optional<Drag> m_drag;
    /// Where the selection stood when it was grabbed.
    std::optional<Cell> m_grabbedAt;
    Cell m_cursor;
    std::optional<Cell> m_aim;
    std::set<MarkRole> m_overlays;
    MapModel m_preview;
    std::optional<CellSet> m_previewChanges;
};

} // namespace mazewright
