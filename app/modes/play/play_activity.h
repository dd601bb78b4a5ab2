#pragma once

#include "app/modes/play/piece_tips.h"
#include "app/modes/play/play_panel.h"
#include "app/modes/play/play_status.h"
#include "app/session/activity.h"
#include "core/models/replay_model.h"
#include "core/rules/names.h"

namespace mazewright {

class GameChoices;
class Walker;

class PlayActivity : public Activity {
    Q_OBJECT

public:
    PlayActivity(Workspace& workspace, QSettings& settings);

    /// Adds a way to change the rules to those on offer.
    void addRulesAction(QAction* action);

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override;
    std::vector<KeyGroup> boardKeys() override;
    BoardContent boardContent() const override;
    PanelHints panelHints() const override;
    void setLook(const WindowLook& look) override;
    QString state() const override { return status().state; }
    void enter() override { showTip(); }
    void leave() override;
    void press(Cell cell, Qt::MouseButton button) override;
    void drag(Cell cell) override;
    void release() override;

signals:
    void nextMapRequested();

private:
    Marks marks() const;
    QString announcement() const;
    PlayActions newActions();
    /// Buttons, keys, runs and clicks all move the player through here.
    void move(const Route& actions);

    void showHint();
    void showTip();
    void setTip(const QString& tip);
    void setNotice(const QString& notice, Tone tone = Tone::Plain);
    PlayStatus status() const { return PlayStatus::of(m_workspace, m_replay, m_notice); }
    void refresh();

    Workspace& m_workspace;
    GameModel& m_game;
    ReplayModel m_replay;
    PlayActions m_actions;
    GameChoices* m_choices;
    Walker* m_walker;
    PlayPanel* m_panel;
    /// Shown in place of the last turn's message, until the next turn.
    std::optional<PlayStatus::Notice> m_notice;
    std::optional<Move> m_hint;
    /// A hint was asked for before the guide was ready.
    bool m_awaitsHint = false;
    /// Set by a hint in a trap: how many turns to keep so that the game can be won again.
    std::optional<std::size_t> m_wayOut;
    PieceTips m_tips;
    QString m_tip;
    std::size_t m_turnOfTip = 0;
};

} // namespace mazewright
