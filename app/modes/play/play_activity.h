#pragma once

#include "app/modes/play/piece_tips.h"
#include "app/modes/play/play_panel.h"
#include "app/modes/play/play_status.h"
#include "app/session/activity.h"
#include "core/models/replay_model.h"
#include "core/rules/names.h"

namespace mazewright {

class CurrentSet;
class GameChoices;
class Hints;
class ShareActions;
class Walker;

/// Play: a game, and with Explain the tools that show why it goes as it does.
class PlayActivity : public Activity {
    Q_OBJECT

public:
    PlayActivity(Workspace& workspace, const CurrentSet& set, QSettings& settings);

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> actionsWithKeys() const override;
    QList<QAction*> toolBarActions() const override;
    std::vector<KeyGroup> boardKeys() override;
    BoardContent boardContent() const override;
    PanelHints panelHints() const override;
    void setLook(const WindowLook& look) override;
    QString state() const override { return status(PlayStatus::Cells::Named).state; }
    void enter() override { showTip(); }
    void leave() override;
    void press(Cell cell, Qt::MouseButton button) override;
    void drag(Cell cell) override;
    void release() override;

signals:
    void nextLevelRequested();

private:
    Marks marks() const;
    QString announcement() const;
    PlayActions newActions();
    /// Buttons, keys, runs and clicks all move the player through here.
    void move(const Route& actions);

    void undo();
    void restart();

    /// What Enter presses, or null.
    QAction* highlighted() const;
    /// Whether the map is there to be played, as a level of a set is, rather than to be looked into.
    bool isGame() const;
    void followMap();
    void followExplain();
    void showTip();
    void setNotice(const PlayStatus::Notice& notice);
    PlayStatus status(PlayStatus::Cells cells) const
    {
        return PlayStatus::of(m_workspace, m_replay, m_notice, cells);
    }
    void refreshActions();
    void refresh();

    Workspace& m_workspace;
    const CurrentSet& m_set;
    GameModel& m_game;
    ReplayModel m_replay;
    PlayActions m_actions;
    GameChoices* m_choices;
    Walker* m_walker;
    Hints* m_hints;
    ShareActions* m_sharing;
    PlayPanel* m_panel;
    /// Explain is remembered apart for games and for other maps.
    bool m_explainsGames = false;
    bool m_explainsOtherMaps = true;
    /// Shown in place of the last turn's message, until the next turn.
    std::optional<PlayStatus::Notice> m_notice;
    PieceTips m_tips;
};

} // namespace mazewright
