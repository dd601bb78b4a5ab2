#include "app/modes/code/code_activity.h"

#include "app/files/document_manager.h"
#include "app/modes/code/code_editor.h"
#include "app/modes/code/code_pane.h"
#include "app/modes/code/starters.h"
#include "app/session/workspace.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/playback_bar.h"
#include "core/models/report_marks.h"
#include "core/text/words.h"

#include <QRandomGenerator>
#include <QSettings>

namespace mazewright {

CodeActivity::CodeActivity(Workspace& workspace, DocumentManager& documents, QSettings& settings)
    : m_workspace(workspace),
      m_documents(documents),
      m_file(settings),
      m_rules(this),
      m_starters(tr("Starter &Programs")),
      m_run(newAction(this, "start-program", tr("&Run"), {Qt::Key_F5, Qt::CTRL | Qt::Key_R})),
      m_step(newAction(this, "step-program", tr("S&tep"), {Qt::Key_F6})),
      m_stop(newAction(this, "stop-program", tr("Stop"), {Qt::SHIFT | Qt::Key_F5})),
      m_try(newAction(this, "try-mazes", tr("Try on %1 &Mazes").arg(Trial::Mazes), {Qt::CTRL | Qt::Key_T})),
      m_undo(newAction(this, "undo-typing", tr("&Undo"), {Qt::CTRL | Qt::Key_Z})),
      m_redo(newAction(this, "redo-typing", tr("&Redo"),
                       {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y})),
      m_toCommand(newAction(this, "run-program", tr("Run a C&ommand…"), {Qt::CTRL | Qt::Key_U})),
      m_toEditor(newAction(this, "to-editor", tr("Back to the E&ditor"))),
      m_panel(new CodePanel({m_run, m_step, m_stop}, m_try)),
      m_pane(std::make_unique<CodePane>(m_file.text(), settings, m_toEditor)),
      m_player(m_panel->playback())
{
    addStarters();
    connectActions();
    connect(&workspace, &Workspace::shownMapChanged, this, &CodeActivity::followMap);
    connect(&m_rules, &CodeRules::chosen, this, [this] {
        dropTrial();
        clearRun();
    });
    connect(&m_player, &RunPlayer::changed, this, &CodeActivity::refresh);
    connect(&m_file, &Document::stateChanged, this, &CodeActivity::followText);
    connect(&m_file, &ProgramDocument::replaced, this, [this] {
        m_hasChosenProgram = true;
        dropTrial();
        showCommand(false);
        m_pane->editor().moveCursor(m_file.origin().path.isEmpty() ? QTextCursor::End : QTextCursor::Start);
    });
    connect(&m_file, &Document::recovered, this, [this] { m_workspace.setMode(Mode::Code); });
    connect(m_pane.get(), &CodePane::runRequested, this, &CodeActivity::run);
    connect(m_panel, &CodePanel::attemptChosen, this, &CodeActivity::openAttempt);
    connect(m_panel, &CodePanel::functionChosen, this, [this](const FoxFunction& function) {
        m_pane->editor().insertCall(function.name + "()", !function.asks);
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
    for (const auto& [action, name] :
         {std::pair{m_run, "play"}, {m_step, "next"}, {m_stop, "stop"}, {m_undo, "undo"}, {m_redo, "redo"}}) {
        action->setIcon(icon(name));
    }
    m_toCommand->setPriority(QAction::HighPriority);
    m_toEditor->setVisible(false);
    connect(m_run, &QAction::triggered, this, &CodeActivity::run);
    connect(m_step, &QAction::triggered, this, &CodeActivity::step);
    connect(m_stop, &QAction::triggered, this, &CodeActivity::stop);
    connect(m_try, &QAction::triggered, this, &CodeActivity::tryMazes);
    connect(m_undo, &QAction::triggered, &m_pane->editor(), &CodeEditor::undo);
    connect(m_redo, &QAction::triggered, &m_pane->editor(), &CodeEditor::redo);
    for (const auto news : {&QTextDocument::undoAvailable, &QTextDocument::redoAvailable}) {
        connect(&m_file.text(), news, this, &CodeActivity::refresh);
    }
    connect(m_toEditor, &QAction::triggered, this, [this] { showCommand(false); });
    connect(m_toCommand, &QAction::triggered, this, [this] {
        m_workspace.setMode(Mode::Code);
        showCommand(true);
    });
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
    const QList<QAction*> running{m_run, m_step, m_stop, m_try, nullptr};
    const QList<QAction*> choices{nullptr, m_starters.menuAction(), m_rules.menuAction(), m_toCommand,
                                  m_toEditor};
    return {{tr("&Edit"), {m_undo, m_redo}},
            {tr("&Program"), running + m_panel->playback().controls() + choices}};
}

QList<QAction*> CodeActivity::toolBarActions() const
{
    return {m_starters.menuAction(), m_rules.menuAction(), nullptr, m_undo, m_redo};
}

std::vector<KeyGroup> CodeActivity::boardKeys()
{
    const auto toEditor = [this] { m_pane->takeFocus(); };
    return {{tr("Tab, Shift+Tab"), tr("In the editor, move lines right and left")},
            {tr("Esc, Enter"),
             tr("Leave the editor, and go back to it"),
             {{Qt::Key_Return, toEditor}, {Qt::Key_Enter, toEditor}}}};
}

QWidget* CodeActivity::sidePane() const
{
    return m_pane.get();
}

void CodeActivity::setPresenting(bool isPresenting)
{
    m_isPresenting = isPresenting;
    emit changed();
}

void CodeActivity::setCompact(bool isCompact)
{
    m_isCompact = isCompact;
    emit changed();
}

void CodeActivity::setTheme(const Theme& theme)
{
    m_pane->editor().setTheme(theme);
}

QString CodeActivity::state() const
{
    return m_player.hasResult() ? status().headline : m_player.isUnderWay() ? tr("Running") : tr("Code");
}

Marks CodeActivity::marks() const
{
    const GameModel& shown = m_player.shown();
    Marks marks = shown.maze() ? marksFor(shown) : Marks();
    const auto facing = m_player.hasRun() || m_pane->showsCommand() ? m_player.facing() : Trace::Step().faces;
    if (facing && shown.isRunning()) {
        marks.emplace_back(ArrowMark{MarkRole::Hint, neighbour(shown.state().here.cell, *facing), *facing});
    }
    return marks;
}

QString CodeActivity::announcement() const
{
    const StatusText now = status();
    return now.headline + ". " + now.message;
}

// Five steps a second are too many to be spoken.
QString CodeActivity::news() const
{
    return m_player.isUnderWay() && !m_player.isPaused() ? tr("Running") : announcement();
}

void CodeActivity::enter()
{
    if (!m_hasChosenProgram) {
        m_hasChosenProgram = true;
        if (const std::optional<QString> last = m_file.lastPath()) {
            m_documents.open(m_file, *last);
        }
    }
    m_player.shown().maze() ? refresh() : clearRun();
    m_pane->takeFocus();
}

void CodeActivity::leave()
{
    stop();
}

void CodeActivity::showCommand(bool shows)
{
    if (m_pane->showsCommand() != shows) {
        dropTrial();
    }
    m_pane->setShowsCommand(shows);
    m_panel->setShowsFunctions(!shows);
    m_toEditor->setVisible(shows);
    clearRun();
    m_pane->takeFocus();
}

void CodeActivity::followMap()
{
    m_rules.setLevel(m_workspace.document().draft().header().get());
    setUnavailable(m_toCommand, m_workspace.whyNotCode());
    // Elsewhere it lets go of the map once, so that no stroke in Edit pays for a game here.
    if (m_workspace.mode() == Mode::Code) {
        clearRun();
    } else if (m_player.shown().maze()) {
        m_player.clear(std::nullopt, m_rules.current());
    }
}

// A complaint stays while its cause is being mended, but the line numbers no longer hold.
void CodeActivity::followText()
{
    const bool hasWon = m_player.hasResult() && m_player.shown().state().status == Status::Win;
    if (m_runSource && (m_player.isUnderWay() || hasWon) && m_runSource != m_file.source()) {
        clearRun();
    }
    refresh();
}

std::optional<Launch> CodeActivity::prepare()
{
    stop();
    clearRun();
    const auto launch =
        m_pane->showsCommand() ? m_pane->takeCommand() : Launch::ofSource(m_file.source(), m_file.path());
    m_runSource = m_pane->showsCommand() ? std::nullopt : std::optional(m_file.source());
    if (!launch) {
        m_refusal = launch.error();
        refresh();
        return std::nullopt;
    }
    return *launch;
}

Referee::Terms CodeActivity::termsFor(const Rulebook& rules) const
{
    Referee::Terms terms{.rules = rules,
                         .observes = m_pane->wantsObservations(),
                         .seed = QRandomGenerator::global()->generate()};
    if (!m_pane->showsCommand()) {
        terms.firstMoveFactor = 2;
    }
    return terms;
}

bool CodeActivity::start()
{
    // Each step is kept, and nobody watches more than these.
    constexpr std::int64_t MaxTurns = 1'000'000;
    const std::optional<Maze> maze = m_workspace.document().map().maze();
    const std::optional<Launch> launch = maze ? prepare() : std::nullopt;
    if (launch) {
        Referee::Terms terms = termsFor(m_rules.current());
        terms.maxTurns = m_runSource ? std::min(usualTurnLimit(*maze), MaxTurns) : usualTurnLimit(*maze);
        m_player.load(std::make_shared<ProgramRun>(*launch, *maze, terms, ProgramRun::Errors::Collect));
    }
    return launch.has_value();
}

void CodeActivity::run()
{
    if ((m_player.isPaused() && m_runSource) || start()) {
        m_player.play();
    }
}

void CodeActivity::step()
{
    if (m_player.isUnderWay() || start()) {
        m_player.step();
    }
}

void CodeActivity::stop()
{
    if (m_trial) {
        m_trial->stop();
    }
    m_player.stop();
    refresh();
}

void CodeActivity::tryMazes()
{
    dropTrial();
    if (const std::optional<Launch> launch = prepare()) {
        m_trialSource = m_runSource;
        m_trial = std::make_unique<Trial>(*launch, termsFor(m_rules.forPlainMaps()));
        connect(m_trial.get(), &Trial::progressed, this, &CodeActivity::followTrial, Qt::QueuedConnection);
        refresh();
    }
}

// A program that cannot begin would fail alike on every maze, so its error is shown in place of the list.
void CodeActivity::followTrial()
{
    const ProgramRun* first =
        m_trial && !m_trial->attempts().empty() ? m_trial->attempts().front().run.get() : nullptr;
    if (first && (!first->failure().isEmpty() || (first->trace().error() && !first->trace().steersTheFox() &&
                                                  first->referee().route().empty()))) {
        dropTrial();
        run();
    }
    refresh();
}

// It shows the very run that was tried, so nothing is run again.
void CodeActivity::openAttempt(int index)
{
    const Trial::Attempt attempt = m_trial->attempts().at(index);
    if (m_workspace.recipe() != attempt.recipe) {
        if (!m_documents.mayReplace(m_workspace.document())) {
            return;
        }
        m_workspace.openGenerated(attempt.recipe, attempt.draft);
    }
    clearRun();
    m_runSource = m_trialSource;
    m_player.load(attempt.run);
    m_player.play();
}

void CodeActivity::dropTrial()
{
    m_trial.reset();
    m_panel->showTrial(nullptr);
}

void CodeActivity::clearRun()
{
    m_refusal.clear();
    m_player.clear(m_workspace.document().map().maze(), m_rules.current());
}

StatusText CodeActivity::status() const
{
    if (!m_refusal.isEmpty()) {
        return {Tone::Bad, tr("It did not start"), m_refusal};
    }
    if (m_player.hasRun()) {
        return m_player.status();
    }
    if (!m_player.shown().maze()) {
        return {Tone::Plain, tr("Checking…"), m_workspace.whyNotCode()};
    }
    if (m_trial && (m_trial->isRunning() || !m_trialSource || m_trialSource == m_file.source())) {
        return trialStatus();
    }
    if (m_pane->showsCommand()) {
        return {Tone::Plain, tr("Ready"), tr("Run lets the command play this map.")};
    }
    return {Tone::Plain, tr("Program the fox"),
            tr("Write the moves that take it to the treasure, and press Run.")};
}

StatusText CodeActivity::trialStatus() const
{
    const auto tried = static_cast<int>(m_trial->attempts().size());
    if (m_trial->isRunning()) {
        return {Tone::Plain, tr("Trying maze %1 of %2").arg(tried + 1).arg(Trial::Mazes),
                tr("Stop leaves the rest untried.")};
    }
    const QString headline = tr("Won %1 of %2").arg(m_trial->wins()).arg(tried);
    if (m_trial->wins() < tried) {
        return {Tone::Warning, headline,
                tr("Click a maze that failed, to open it and watch what went wrong.")};
    }
    return tried < Trial::Mazes
               ? StatusText{Tone::Plain, headline, tr("The rest were not tried.")}
               : StatusText{Tone::Good, headline,
                            tr("The program finds its way in mazes that it has never seen.")};
}

void CodeActivity::refresh()
{
    const QString whyNot = m_workspace.whyNotCode();
    const bool isBusy = m_player.isUnderWay() || (m_trial && m_trial->isRunning());
    setUnavailable(m_run, whyNot);
    setUnavailable(m_step, whyNot);
    setUnavailable(m_stop, isBusy ? QString() : tr("No program is running."));
    m_undo->setEnabled(!m_pane->showsCommand() && m_file.text().isUndoAvailable());
    m_redo->setEnabled(!m_pane->showsCommand() && m_file.text().isRedoAvailable());

    const int line = m_player.line() > 0 && m_runSource == m_file.source() ? m_player.line() : 0;
    m_pane->editor().light(line, m_player.showsError());
    if (!std::exchange(m_showedError, m_player.showsError()) && m_showedError && line > 0) {
        m_pane->editor().goToLine(line);
        m_pane->takeFocus();
    }
    m_pane->setOutput(m_player.output());
    m_panel->showTrial(m_trial.get());
    m_panel->banner().present(status());
    emit changed();
}

} // namespace mazewright
