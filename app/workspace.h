#pragma once

#include "core/models/game_model.h"
#include "editor/document.h"

namespace mazewright {

enum class Mode { Play, Edit };

/// The document, the game and the mode. It alone decides whether play is allowed, and it has no widgets.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Starts in Play, on the first reference map.
    Workspace();

    Document& document() { return m_document; }
    GameModel& game() { return m_game; }
    const GameModel& game() const { return m_game; }
    /// The document's map, or its copy with the isolated exit while that is inspected.
    const MapModel& shownMap() const { return m_isInspecting ? m_isolated : m_document.map(); }

    Mode mode() const { return m_mode; }
    /// Play is refused unless the draft is known to be valid.
    void setMode(Mode mode);
    /// A sentence, or nothing if Play is allowed.
    QString whyNotPlay() const;

    /// A sentence, or nothing if `playFrom` is allowed.
    QString whyNotPlayFrom(Cell cell) const;
    /// Tests the draft: goes to Play, with a game that starts on `cell` and ends when Play is left.
    void playFrom(Cell cell);
    bool isTesting() const { return m_isTesting; }

    bool isInspecting() const { return m_isInspecting; }
    /// A sentence, or nothing if the exit can be isolated.
    QString whyNotInspect() const;
    /// Shows the map with its exit walled in. The document does not change.
    void inspectIsolatedExit();
    /// Starts the game again, on the document's map.
    void reset();
    /// Whether the game is at its start because an edit ended the one before.
    bool wasGameInterrupted() const { return m_wasGameInterrupted; }

signals:
    void modeChanged();
    /// Another map is shown, or there is a new report on it.
    void shownMapChanged();
    /// An edit has ended a game that was under way.
    void gameInterrupted();
    /// Before Play is entered for a test, and after it is left.
    void testBegan();
    void testEnded();

private:
    void followDocument();
    void startGame();

    Document m_document;
    MapModel m_isolated;
    GameModel m_game;
    Mode m_mode = Mode::Play;
    bool m_isInspecting = false;
    bool m_isTesting = false;
    bool m_wasGameInterrupted = false;
};

} // namespace mazewright
