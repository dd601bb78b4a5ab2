#pragma once

#include "app/modes/classroom/painting_document.h"
#include "app/session/activity.h"

#include <QObject>

#include <optional>

namespace mazewright {

class DocumentManager;
class Workspace;

/// What Moves and Searches need to let a teacher paint on a copy of the map: the strokes, a cursor, Undo,
/// Clear and Keep.
class ScratchPad : public QObject {
    Q_OBJECT

public:
    /// `topic` begins the names of its actions, and of the folder for its recovery copies. It may be empty.
    ScratchPad(Workspace& workspace, DocumentManager& documents, const QString& topic, Activity& owner);

    PaintingDocument& painting() { return m_painting; }
    const PaintingDocument& painting() const { return m_painting; }
    QAction* undoAction() const { return m_undo; }
    QAction* redoAction() const { return m_redo; }
    QAction* clearAction() const { return m_clear; }

    /// Goes on with a painting on the map that is shown. False if the user keeps one that is on another.
    bool begin();
    void leave();
    /// Puts the copy in the map's place, as an undo step with that name.
    void keep(const QString& stepName);

    /// The left button paints `ink`, or takes it away where there is some. The right button paints floor.
    void press(Cell cell, Qt::MouseButton button, Symbol ink);
    void drag(Cell cell);
    void release() { m_painting.finishStroke(); }

    /// For painting by keys. There is none until they are used.
    std::optional<Cell> cursor() const { return m_cursor; }
    void moveCursor(Direction direction);
    /// Space and Enter, which press on the cursor.
    KeyGroup paintKey();

private:
    void refresh();

    Workspace& m_workspace;
    DocumentManager& m_documents;
    Activity& m_owner;
    PaintingDocument m_painting;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_clear;
    // The stroke that is being painted.
    Cell m_lastPainted;
    Symbol m_ink = symbols::Wall;
    std::optional<Cell> m_cursor;
};

} // namespace mazewright
