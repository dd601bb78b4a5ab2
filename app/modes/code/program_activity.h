#pragma once

#include "app/session/activity.h"
#include "core/models/replay_model.h"
#include "core/runner/program_run.h"
#include "core/text/status_text.h"
#include "core/text/turn_text.h"

class QPlainTextEdit;
class QSettings;
class QAction;
class QWidget;
class QLineEdit;
class QCheckBox;

namespace mazewright {

class Banner;
class PlaybackBar;
class Workspace;

/// Lets a student's own program play the map. It plays as fast as it likes, and the board follows at a pace.
class ProgramActivity : public Activity {
    Q_OBJECT

public:
    ProgramActivity(const Workspace& workspace, QSettings& settings);
    ~ProgramActivity() override;

    /// Opens this aside. It needs a valid map.
    QAction* opener() const { return m_open; }

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override { return {m_close}; }
    std::vector<KeyGroup> boardKeys() override { return {}; }
    QWidget* panel() const override { return m_panel; }
    QString state() const override { return TurnText::status(m_replay.shown().state()); }
    const GameModel* game() const override { return &m_replay.shown(); }
    Marks marks() const override;
    QString announcement() const override;
    void enter() override;
    void leave() override;

private:
    void layOut();
    void chooseFile();
    void runOrStop();
    void followRun();
    StatusText status() const;
    void refresh();
    bool isRunning() const;

    const Workspace& m_workspace;
    QSettings& m_settings;
    GameModel m_game;
    ReplayModel m_replay;
    std::unique_ptr<ProgramRun> m_run;
    QTimer m_followSoon;
    QAction* m_open;
    QAction* m_start;
    QAction* m_choose;
    QAction* m_close;
    QWidget* m_panel;
    Banner* m_banner;
    QLineEdit* m_command;
    QCheckBox* m_observe;
    PlaybackBar* m_playback;
    QPlainTextEdit* m_errors;
};

} // namespace mazewright
