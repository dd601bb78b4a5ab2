#pragma once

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

    void setActivity(Activity& activity);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool pressKey(const QKeyEvent& event);
    void showModels();
    void showActivity();

    Board& m_board;
    const Workspace& m_workspace;
    Activity* m_activity = nullptr;
    std::vector<KeyGroup> m_keys;
    RepeatDetector m_repeats;
    ZoomView::Place m_placeBeforeTest;
};

} // namespace mazewright
