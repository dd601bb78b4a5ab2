#pragma once

#include "app/modes/code/code_panel.h"
#include "app/modes/code/code_rules.h"
#include "app/modes/code/program_document.h"
#include "app/modes/code/run_player.h"
#include "app/picture/theme.h"
#include "app/session/activity.h"
#include "core/runner/trial.h"

#include <QAction>

class QSettings;

namespace mazewright {

class CodePane;
class DocumentManager;
class Workspace;

/// Code mode: a program steers the fox, from the editor or as any other command. Only Run, Step and a trial
/// ever start one.
class CodeActivity : public Activity {
    Q_OBJECT

public:
    CodeActivity(Workspace& workspace, DocumentManager& documents, QSettings& settings);
    ~CodeActivity() override;

    /// Comes here, to the form for another command.
    QAction* commandAction() const { return m_toCommand; }

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override;
    bool isToolBarOptional() const override { return true; }
    std::vector<KeyGroup> boardKeys() override;
    QWidget* panel() const override { return m_panel; }
    QWidget* sidePane() const override;
    int sidePaneShare() const override { return m_isCompact ? 5 : m_isPresenting ? 4 : 3; }
    qreal maxPanelScale() const override { return 1.2; }
    Document* document() override { return &m_file; }
    bool createDocument() override;
    void setPresenting(bool isPresenting) override;
    void setCompact(bool isCompact) override;
    void setTheme(const Theme& theme) override;

    QString state() const override;
    const GameModel* game() const override { return &m_player.shown(); }
    Marks marks() const override;
    QString announcement() const override;
    QString news() const override;

    void enter() override;
    void leave() override;

private:
    void addStarters();
    void connectActions();
    void showCommand(bool shows);
    void followMap();
    void followText();
    /// Nothing, and a message, if there is nothing that can be run.
    std::optional<Launch> prepare();
    Referee::Terms termsFor(const Rulebook& rules) const;
    bool start();
    void run();
    void step();
    void stop();
    void tryMazes();
    void followTrial();
    void openAttempt(int index);
    void dropTrial();
    void clearRun();
    StatusText status() const;
    StatusText trialStatus() const;
    void refresh();

    Workspace& m_workspace;
    DocumentManager& m_documents;
    ProgramDocument m_file;
    CodeRules m_rules;
    QMenu m_starters;
    QAction* m_run;
    QAction* m_step;
    QAction* m_stop;
    QAction* m_try;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_toCommand;
    QAction* m_toEditor;
    CodePanel* m_panel;
    std::unique_ptr<CodePane> m_pane;
    RunPlayer m_player;
    std::unique_ptr<Trial> m_trial;
    /// The text that the run on the board and the trial were made from. Nothing for a command.
    std::optional<QString> m_runSource;
    std::optional<QString> m_trialSource;
    /// Why the last Run started nothing.
    QString m_refusal;
    bool m_showedError = false;
    bool m_hasChosenProgram = false;
    bool m_isCompact = false;
    bool m_isPresenting = false;
};

} // namespace mazewright
