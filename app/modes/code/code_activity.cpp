#include "app/modes/code/code_activity.h"

#include "app/files/document_manager.h"
#include "app/modes/code/code_editor.h"
#include "app/modes/code/code_pane.h"
#include "app/modes/code/starters.h"
#include "app/session/current_set.h"
#include "app/session/workspace.h"
#include "app/widgets/banner.h"
#include "app/widgets/common_keys.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/playback_bar.h"
#include "core/models/report_marks.h"

#include <QFileInfo>
#include <QSettings>

namespace mazewright {

CodeActivity::CodeActivity(Workspace& workspace, const CurrentSet& set, FileActions& files,
                           DocumentManager& documents, QSettings& settings, QWidget& window)
    : m_workspace(workspace),
      m_set(set),
      m_documents(documents),
      m_file(settings, workspace.dataFolder()),
      m_session(workspace.document().map(), workspace.rules(), [this] { return takeProgram(); }),
      m_trials(workspace, set, files, m_session, window, this),
      m_rules(workspace.rules(), this),
      m_starters(tr("Starter &Programs")),
      m_run(newAction(this, "start-program", tr("&Run"), CommonKeys::playOrPause())),
      m_step(newAction(this, "step-program", tr("S&tep"), CommonKeys::step())),
      m_restart(newAction(this, "restart-program", tr("Rest&art"), CommonKeys::restart())),
      m_stop(newAction(this, "stop-program", tr("Stop"), {Qt::SHIFT | Qt::Key_F5})),
      m_undo(newAction(this, "undo-typing", tr("&Undo"), {Qt::CTRL | Qt::Key_Z})),
      m_redo(newAction(this, "redo-typing", tr("&Redo"),
                       {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y})),
      m_toCommand(newAction(this, "run-program", tr("Run a C&ommand…"), {Qt::CTRL | Qt::Key_U})),
      m_toEditor(newAction(this, "to-editor", tr("Back to the E&ditor"))),
      m_panel(new CodePanel(m_session.player().playback(), {m_run, m_step, m_restart}, m_trials.tryAction())),
      m_pane(std::make_unique<CodePane>(m_file.text(), settings, m_toEditor))
{
    addStarters();
    connectActions();
    connect(&workspace, &Workspace::shownMapChanged, this, &CodeActivity::followMap);
    connect(&m_session, &CodeSession::changed, this, &CodeActivity::refresh);
    connect(&m_file, &Document::stateChanged, this, &CodeActivity::followText);
    connect(&m_file, &ProgramDocument::replaced, this, [this] {
        m_hasChosenProgram = true;
        m_handedIn.reset();
        m_session.dropTrial();
        showCommand(false);
        m_pane->editor().moveCursor(m_file.origin().path.isEmpty() ? QTextCursor::End : QTextCursor::Start);
    });

    connect(m_pane.get(), &CodePane::runRequested, &m_session, &CodeSession::run);
    connect(&set, &CurrentSet::changed, this, &CodeActivity::followSet);
    connect(&m_trials, &CodeTrials::noted, this, &Activity::noted);
    connect(m_panel, &CodePanel::attemptChosen, this, [this](int index) {
        m_trials.replay(Trial::Attempt(m_session.trial()->attempts().at(index)), m_session.trialSource());
    });
    connect(m_panel, &CodePanel::functionChosen, this, [this](const FoxFunction& function) {
        m_pane->editor().insertCall(function.call(), !function.asks);
        m_pane->takeFocus();
    });
    m_pane->editor().moveCursor(QTextCursor::End);
    followMap();
}

CodeActivity::~CodeActivity()
{
    m_file.disconnect(); // the text is touched once more as it goes
}

void CodeActivity::addStarters()
{
    m_starters.setIcon(icon("starters"));
    m_starters.menuAction()->setIconText(tr("Starters"));
    m_starters.menuAction()->setPriority(QAction::HighPriority);
    for (const Starter& starter : starters()) {
        const QString number = QString::number(m_starters.actions().size() + 1);
        QAction* action = newAction(this, "starter-" + number, tr("&%1  %2").arg(number, starter.title));
        m_starters.addAction(action);
        connect(action, &QAction::triggered, this, [this, starter] {
            if (m_documents.mayReplace(m_file)) {
                m_file.replace(starter.source, {starter.fileName});
            }
        });
    }
}

void CodeActivity::connectActions()
{
    for (const auto& [action, name] : {std::pair{m_run, "play"},
                                       {m_step, "next"},
                                       {m_restart, "restart"},
                                       {m_stop, "stop"},
                                       {m_undo, "undo"},
                                       {m_redo, "redo"}}) {
        action->setIcon(icon(name));
    }
    m_toCommand->setPriority(QAction::HighPriority);
    m_toEditor->setVisible(false);
    m_run->setAutoRepeat(false);
    // Run and Step can also start the program, so they have these keys in place of the bar.
    setKeys(m_panel->playbackBar().playAction(), {});
    setKeys(m_panel->playbackBar().forwardAction(), {});
    connect(m_run, &QAction::triggered, &m_session, &CodeSession::runOrPause);
    connect(m_restart, &QAction::triggered, &m_session, &CodeSession::restart);
    connect(m_step, &QAction::triggered, &m_session, &CodeSession::step);
    connect(m_stop, &QAction::triggered, &m_session, &CodeSession::stop);

    connect(m_undo, &QAction::triggered, &m_pane->editor(), &CodeEditor::undo);
    connect(m_redo, &QAction::triggered, &m_pane->editor(), &CodeEditor::redo);
    for (const auto news : {&QTextDocument::undoAvailable, &QTextDocument::redoAvailable}) {
        connect(&m_file.text(), news, this, &CodeActivity::refresh);
    }
    connect(m_toEditor, &QAction::triggered, this, [this] { showCommand(false); });
    connect(m_toCommand, &QAction::triggered, this, [this] { showCommand(true); });
}

bool CodeActivity::createDocument()
{
    if (m_documents.mayReplace(m_file)) {
        m_file.replace("from fox import *\n\n", {tr("untitled") + m_file.kind().suffix});
    }
    return true;
}

std::vector<ActivityMenu> CodeActivity::menus() const
{
    const QList<QAction*> running{m_run, m_step, m_restart, m_stop, m_trials.tryAction(), nullptr};
    const QList<QAction*> choices{nullptr, m_starters.menuAction(), m_rules.menuAction(), m_toCommand,
                                  m_toEditor};
    return {{tr("&Edit"), {m_undo, m_redo}},
            {tr("&Program"), running + m_panel->playbackBar().controls() + choices}};
}

QList<QAction*> CodeActivity::toolBarActions() const
{
    return {m_starters.menuAction(), m_rules.menuAction(), m_toCommand, nullptr, m_undo, m_redo};
}

std::vector<KeyGroup> CodeActivity::boardKeys()
{
    const auto toEditor = [this] { m_pane->takeFocus(); };
    return {{tr("Tab, Shift+Tab"), tr("In the editor, move lines right and left")},
            {tr("Esc, Enter"),
             tr("Leave the editor, and go back to it"),
             {{Qt::Key_Return, toEditor}, {Qt::Key_Enter, toEditor}}}};
}

QString CodeActivity::state() const
{
    if (m_session.player().hasResult()) {
        return status().headline;
    }
    return m_session.player().isUnderWay() ? tr("Running") : tr("Code");
}

BoardContent CodeActivity::boardContent() const
{
    const RunPlayer& player = m_session.player();
    const StatusText now = status();
    const QString announcement = now.headline + ". " + now.message;
    // Five steps a second are too many to be spoken.

    return {.game = &player.shown(),
            .marks = marks(),
            .announcement = announcement,
            .news = player.isPlaying() ? tr("Running") : announcement};
}

PanelHints CodeActivity::panelHints() const
{
    return {.panel = m_panel,
            .sidePane = m_pane.get(),
            .sidePaneShare = m_editorShare,
            .maxPanelScale = 1.2,
            .isToolBarOptional = true,
            .hasFileButtons = true};
}

void CodeActivity::setLook(const WindowLook& look)
{
    m_pane->editor().setTheme(*look.theme);
    m_editorShare = look.isPresenting ? 4 : 3;
    if (look.isCompact) {
        m_editorShare = 5;
    }
}

Marks CodeActivity::marks() const
{
    const RunPlayer& player = m_session.player();
    const GameModel& shown = player.shown();
    Marks marks = player.drawnMarks();
    if (shown.maze()) {
        std::ranges::move(marksFor(shown), std::back_inserter(marks));
    }
    const auto facing = player.hasRun() || m_pane->showsCommand() ? player.facing() : Trace::Step().faces;
    // The arrow would cover a cell that the program has marked.
    if (facing && shown.isRunning() && !player.markedCells()) {
        marks.emplace_back(
            ArrowMark{MarkRole::Hint, neighbour(shown.state().here.cell, *facing), actionFor(*facing)});
    }
    return marks;
}

void CodeActivity::enter()
{
    if (!m_hasChosenProgram) {
        m_hasChosenProgram = true;
        if (const std::optional<QString> last = m_file.lastPath()) {
            m_documents.open(m_file, *last);
        }
    }
    if (m_session.player().shown().maze()) {
        refresh();
    } else {
        m_session.clearRun();
    }
    m_pane->takeFocus();
}

void CodeActivity::leave()
{
    m_session.stop();
}

void CodeActivity::showCommand(bool shows)
{
    if (m_pane->showsCommand() != shows) {
        m_session.dropTrial();
    }
    m_pane->setShowsCommand(shows);
    m_panel->setShowsFunctions(!shows);
    m_toEditor->setVisible(shows);
    m_session.clearRun();
    m_pane->takeFocus();
}

void CodeActivity::followMap()
{

    if (m_workspace.mode() == Mode::Code) {
        m_session.clearRun();
    } else {
        m_session.releaseMap();
    }
}

void CodeActivity::followText()
{
    m_session.followSource(m_file.source());
    refresh();
}

CodeSession::Program CodeActivity::takeProgram()
{
    if (m_pane->showsCommand()) {
        return {m_pane->takeCommand(), std::nullopt, m_pane->wantsObservations()};
    }
    if (m_handedIn) {
        return {m_handedIn->all.launchOfSource(m_handedIn->path, m_file.source()), m_file.source()};
    }
    return {Launch::ofSource(m_file.source(), m_file.path()), m_file.source(), m_pane->wantsObservations()};
}

bool CodeActivity::showHandedIn(const HandedInProgram& program, const Trial::Attempt& attempt)
{
    if (!m_documents.mayReplace(m_file)) {
        return false;
    }
    // It has no path, so that Save cannot replace what the student handed in.
    m_file.replace(program.source, {QFileInfo(program.path).fileName()});
    m_handedIn = program;
    return m_trials.replay(attempt, m_file.source());
}

void CodeActivity::followSet()
{
    const TitledSet* task = m_set.task();
    m_pane->setStatement(task ? task->title : QString(), task ? task->note : QString());
}

StatusText CodeActivity::status() const
{
    if (const std::optional<StatusText> ofSession = m_session.status(m_file.source())) {
        return *ofSession;
    }
    if (!m_session.player().shown().maze()) {
        return {Tone::Plain, tr("Checking…"), m_workspace.whyNotCode()};
    }
    if (m_pane->showsCommand()) {
        return {Tone::Plain, tr("Ready"), tr("Run lets the command play this map.")};
    }
    return {Tone::Plain, tr("Program the fox"),
            tr("Write the moves that take it to the treasure, and press Run.")};
}

void CodeActivity::refresh()
{
    const QString whyNot = m_workspace.whyNotCode();
    // An icon is drawn afresh each time that it is set, which is too slow for every step.
    const bool isPlaying = m_session.player().isPlaying();
    if (const QString text = isPlaying ? tr("&Pause") : tr("&Run"); text != m_run->text()) {
        m_run->setText(text);
        m_run->setIcon(icon(isPlaying ? "pause" : "play"));
    }
    setUnavailable(m_run, whyNot);
    setUnavailable(m_step, whyNot);
    setUnavailable(m_stop, m_session.isBusy() ? QString() : tr("No program is running."));
    m_undo->setEnabled(!m_pane->showsCommand() && m_file.text().isUndoAvailable());
    m_redo->setEnabled(!m_pane->showsCommand() && m_file.text().isRedoAvailable());

    const RunPlayer& player = m_session.player();
    const int line = m_session.lineIn(m_file.source());
    const bool isNewError = player.showsError() && !m_showedError;
    m_showedError = player.showsError();
    m_pane->editor().light(line, player.showsError());
    if (isNewError && line > 0) {
        m_pane->editor().goToLine(line);
        m_pane->takeFocus();
    }
    m_pane->setOutput(player.output());
    m_panel->showTrial(m_session.trial());
    m_panel->showSearches(m_session.searchTable());
    m_panel->banner().present(status());
    emit changed();
}

} // namespace mazewright
