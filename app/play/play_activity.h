#pragma once

#include "app/activity.h"
#include "app/play/play_panel.h"
#include "core/models/tone.h"
#include "core/rules/route.h"

namespace mazewright {

class Workspace;

class PlayActivity : public Activity {
    Q_OBJECT

public:
    explicit PlayActivity(Workspace& workspace);

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override;
    std::vector<KeyGroup> boardKeys() override;
    QWidget* panel() const override { return m_panel; }
    QString state() const override;
    const GameModel* game() const override { return &m_game; }
    Marks marks() const override;
    QString announcement() const override;
    void press(Cell cell, Qt::MouseButton button) override;

private:
    struct Message {
        Tone tone = Tone::Plain;
        QString text;
    };

    PlayActions newActions();
    /// Buttons, keys, runs and clicks all move the player through here.
    void move(const Route& actions);
    void run(Action first);
    void ignoreRepeat();
    void showHint();
    void setNotice(const QString& notice);
    Message message() const;
    void refresh();

    Workspace& m_workspace;
    GameModel& m_game;
    PlayActions m_actions;
    PlayPanel* m_panel;
    /// Shown in place of the last turn's message, until the next turn.
    std::optional<QString> m_notice;
    std::optional<Action> m_hint;
};

} // namespace mazewright
