#pragma once

#include "app/modes/code/code_panel.h"
#include "app/modes/code/code_rules.h"
#include "app/modes/code/code_trials.h"
#include "app/modes/code/program_document.h"
#include "app/picture/theme.h"
#include "app/session/activity.h"
#include "core/models/code_session.h"
#include "core/runner/submissions.h"

#include <QAction>

class QSettings;

namespace mazewright {

class CodePane;
class DocumentManager;
class Workspace;

/// Learn's Code: the editor, the form for any other command, and the controls of a CodeSession.
class CodeActivity : public Activity {
    Q_OBJECT

public:
    CodeActivity(Workspace& workspace, const CurrentSet& set, FileActions& files, DocumentManager& documents,
                 QSettings& settings, QWidget& window);
    ~CodeActivity() override;

    /// Puts a student's program into the editor, and replays one of its runs. It stays confined if it is run
    /// again. False if the user keeps what is open.
    bool showHandedIn(const HandedInProgram& program, const Trial::Attempt& attempt);

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override;
    std::vector<KeyGroup> boardKeys() override;
    BoardContent boardContent() const override;
    PanelHints panelHints() const override;
    void setLook(const WindowLook& look) override;
    Document* document() override { return &m_file; }
    bool createDocument() override;

    QString state() const override;

    void enter() override;
    void leave() override;

private:
    Marks marks() const;
    void addStarters();
    void connectActions();
    void showCommand(bool shows);
    void followMap();
    void followText();
    CodeSession::Program takeProgram();
    void followSet();
    StatusText status() const;
    void refresh();

    Workspace& m_workspace;
    const CurrentSet& m_set;
    DocumentManager& m_documents;
    ProgramDocument m_file;
    CodeSession m_session;
    CodeTrials m_trials;
    CodeRules m_rules;
    QMenu m_starters;
    QAction* m_run;
    QAction* m_step;
    QAction* m_restart;
    QAction* m_stop;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_toCommand;
    QAction* m_toEditor;
    CodePanel* m_panel;
    std::unique_ptr<CodePane> m_pane;
    /// Set for as long as the editor holds that program, or what was made of it.
    std::optional<HandedInProgram> m_handedIn;
    bool m_showedError = false;
    bool m_hasChosenProgram = false;
    /// The width of the editor, where that of the board is 3.
    int m_editorShare = 3;
};

} // namespace mazewright
