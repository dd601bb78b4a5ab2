#pragma once

#include "core/models/demonstration.h"
#include "core/models/marks.h"
#include "core/models/problem_list_model.h"
#include "core/text/status_text.h"

#include <QObject>

class QWidget;

namespace mazewright {

class Editor;

/// Plays a route of the draft on the editor's board, where it can be stepped through: the way into a trap,
/// the solution or a shortcut. While the route overlay is on, the best route waits in their place.
class RouteShow : public QObject {
    Q_OBJECT

public:
    explicit RouteShow(const Editor& editor);

    /// The draft's report must offer it. Progress is shown over `window`.
    void play(Showing showing, QWidget& window);
    /// Gives the board back to the editor.
    void stop();

    bool hasRoute() const { return m_demo.game() != nullptr; }
    Playback& playback() { return m_demo.playback(); }
    /// Null while the board is the editor's.
    const GameModel* game() const { return m_demo.isUnderWay() ? m_demo.game() : nullptr; }
    // These two need that game.
    StatusText status() const;
    Marks marks() const;

signals:
    void changed();

private:
    /// Has the best route wait if it is wanted and known, unless another is being shown.
    void followEditor();
    StatusText statusAtTheEnd() const;
    QString title() const;

    const Editor& m_editor;
    Demonstration m_demo;
    Showing m_showing = Showing::BestRoute;
};

} // namespace mazewright
