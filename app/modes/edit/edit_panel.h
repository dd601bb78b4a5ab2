#pragma once

#include "core/text/status_text.h"

#include <QWidget>

class QLabel;

namespace mazewright {

class Banner;
class InsightPanel;
class Editor;
class OverlayActions;
class ProblemList;
class TextPane;
class PlaybackBar;
class RouteShow;
class Workspace;

/// The verdict on the draft, above the editor's panels.
class EditPanel : public QWidget {
    Q_OBJECT

public:
    EditPanel(const Workspace& workspace, Editor& editor, RouteShow& show, const OverlayActions& overlays);

    StatusText verdict() const;
    ProblemList* problems() const { return m_problems; }
    TextPane* textPane() const { return m_textPane; }
    PlaybackBar* playbackBar() const { return m_playbackBar; }
    InsightPanel* insight() const { return m_insight; }

private:
    void refresh();

    const Workspace& m_workspace;
    const Editor& m_editor;
    const RouteShow& m_show;
    Banner* m_banner;
    PlaybackBar* m_playbackBar;
    /// A level needs the room, so while it is valid the second stands for the first.
    QWidget* m_checks;
    QLabel* m_allPass;
    InsightPanel* m_insight;
    ProblemList* m_problems;
    TextPane* m_textPane;
};

} // namespace mazewright
