#pragma once

#include "core/models/marks.h"
#include "editor/tools.h"

#include <QObject>

namespace mazewright {

class Document;

/// Turns presses, drags and keys into edits of a document. It knows no widget: it takes cells and gives
/// marks.
class Editor : public QObject {
    Q_OBJECT

public:
    explicit Editor(Document& document);

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    Marks marks() const;

    /// `ink` is wall or floor.
    void press(Cell cell, Symbol ink);
    void drag(Cell cell);
    /// Ends a stroke of the pointer or of the keyboard, and keeps what it painted.
    void release();
    /// Ends a stroke and takes it back.
    void cancel();
    void hover(std::optional<Cell> cell);

    Cell cursor() const { return m_cursor; }
    void setCursor(Cell cell);
    void moveCursor(Direction direction);
    /// Moves the cursor with the brush down, until `release`. It paints wall or floor, whichever was set
    /// last.
    void paintTowards(Direction direction);
    /// Sets the cell under the cursor.
    void type(Symbol symbol);
    void toggleWall();

signals:
    /// The tool or the marks have changed.
    void changed();

private:
    void begin(const Drag& drag);
    bool isDragging() const;

    Document& m_document;
    Tool m_tool = Tool::Brush;
    Symbol m_ink = symbols::Wall;
    Drag m_drag; // meaningful while the document has a stroke
    Cell m_cursor;
    std::optional<Cell> m_hover;
};

} // namespace mazewright
