#pragma once

#include "app/board/announcer.h"
#include "app/board/zoom_view.h"
#include "app/session/activity.h"
#include "app/window/repeat_detector.h"

namespace mazewright {

class Board;
class Workspace;

/// Joins the board to the current activity, neither of which knows the other: keys and the pointer go one
/// way, and marks and announcements the other.
class BoardLink : public QObject {
    Q_OBJECT

public:
    BoardLink(Board& board, const Workspace& workspace);
    ~BoardLink() override;

    /// It gets the keys and the pointer from now on.
    void setActivity(Activity& activity);
    /// For when the activity's menus have changed.
    void bindKeys();
    void show(BoardContent content);
    const BoardContent& content() const { return m_content; }
    /// The activity gets the pointer from this board too.
    void takePointerOf(Board& board);
    /// For a screen reader.
    void sayNote(const QString& note) { m_announcer.sayNote(note); }
    /// What lies around the player or the cursor. Empty if there is neither.
    QString surroundings() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool pressKey(const QKeyEvent& event);
    bool runBinding(const QKeyEvent& event, QKeyCombination pressed, KeyGroup::Match match);
    void letGo();
    void showModels();

    Board& m_board;
    const Workspace& m_workspace;
    Activity* m_activity = nullptr;
    std::vector<KeyGroup> m_keys;
    RepeatDetector m_repeats;
    /// The last key that was pressed, if its binding wants to know when it is up.
    int m_heldKey = 0;
    std::function<void(bool)> m_hold;
    Announcer m_announcer;
    /// What was last shown, less its marks, which the board keeps.
    BoardContent m_content;
    ZoomView::Place m_placeBeforeTest;
};

} // namespace mazewright
