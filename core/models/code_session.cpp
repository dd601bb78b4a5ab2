#include "core/models/code_session.h"

#include "core/text/words.h"

#include <QRandomGenerator>

#include <algorithm>

namespace mazewright {
namespace {

Referee::Terms termsFor(const CodeSession::Program& program, const Rulebook& rules)
{
    Referee::Terms terms = program.source ? ProgramRun::termsForSource() : Referee::Terms();
    terms.rules = rules;
    terms.observes = program.wantsObservations;
    terms.seed = QRandomGenerator::global()->generate();
    return terms;
}

bool failedBeforeMoving(const ProgramRun& run)
{
    return !run.failure().isEmpty() ||
           (run.trace().error() && !run.trace().usesFox() && run.referee().route().empty());
}

} // namespace

CodeSession::CodeSession(const MapModel& map, const RulesModel& rules, std::function<Program()> takeProgram)
    : m_map(map), m_rules(rules), m_takeProgram(std::move(takeProgram))
{
    connect(&m_player, &RunPlayer::changed, this, &CodeSession::followPlayer);
    connect(&m_counts, &SearchCounts::changed, this, &CodeSession::changed);
    connect(&rules, &RulesModel::changed, this, &CodeSession::followRules);
}

void CodeSession::followPlayer()
{
    if (m_player.markedCells() && m_player.shown().maze()) {
        m_counts.follow(*m_player.shown().maze());
    }
    emit changed();
}

std::vector<TableRow> CodeSession::searchTable() const
{
    const std::optional<int> marked = m_player.markedCells();
    if (!marked) {
        return {};
    }
    std::vector<TableRow> rows{{{tr("This program"), tr("%1 marked").arg(Words::number(*marked))}}};
    rows.insert(rows.end(), m_counts.rows().begin(), m_counts.rows().end());
    return rows;
}

void CodeSession::followRules()
{
    if (m_lastChoice != m_rules.codeChoice()) {
        m_lastChoice = m_rules.codeChoice();
        dropTrial();
    }
    if (m_player.shown().maze() && m_player.shown().rules() != m_rules.forCode()) {
        clearRun();
    }
}

// An error stays on show while the user edits the line, but any other run no longer fits the text.
void CodeSession::followSource(const QString& source)
{
    const bool hasWon = m_player.hasResult() && m_player.shown().state().status == Status::Win;
    if (m_runSource && (m_player.isUnderWay() || hasWon) && m_runSource != source) {
        clearRun();
    }
}

std::optional<CodeSession::Program> CodeSession::prepare()
{
    stop();
    clearRun();
    Program program = m_takeProgram();
    m_runSource = program.source;
    if (!program.launch) {
        m_refusal = program.launch.error();
        emit changed();
        return std::nullopt;
    }
    return program;
}

bool CodeSession::start()
{

    const std::optional<Maze> maze = m_map.maze();
    if (!maze) {
        return false;
    }
    const std::optional<Program> program = prepare();
    if (!program) {
        return false;
    }
    Referee::Terms terms = termsFor(*program, m_rules.forCode());
    terms.maxTurns =
        program->source ? std::min(usualTurnLimit(*maze), Trial::MaxTracedTurns) : usualTurnLimit(*maze);
    m_player.load(std::make_shared<ProgramRun>(*program->launch, *maze, terms, ProgramRun::Errors::Collect));
    return true;
}

void CodeSession::run()
{
    const bool canResume = m_player.isPaused() && m_runSource;
    if (!canResume && !start()) {
        return;
    }
    m_player.play();
}

void CodeSession::runOrPause()
{
    if (m_player.isPlaying()) {
        m_player.pause();
    } else if (m_player.isPaused()) {
        m_player.play();
    } else {
        run();
    }
}

void CodeSession::restart()
{
    stop();
    clearRun();
}

void CodeSession::step()
{
    if (!m_player.isUnderWay() && !start()) {
        return;
    }
    m_player.step();
}

void CodeSession::stop()
{
    if (m_trial) {
        m_trial->stop();
    }
    m_player.stop();
    emit changed();
}

void CodeSession::tryMazes(const ProgrammingTask& task)
{
    dropTrial();
    const std::optional<Program> program = prepare();
    if (!program) {
        return;
    }
    m_trialSource = program->source;
    m_trial = std::make_unique<Trial>(task, *program->launch, termsFor(*program, classicRules()),
                                      m_rules.codeChoice());
    connect(m_trial.get(), &Trial::progressed, this, &CodeSession::followTrial, Qt::QueuedConnection);
    emit changed();
}

// A program that cannot begin would fail alike on every maze, so its error is shown in place of the list.
void CodeSession::followTrial()
{
    if (m_trial && !m_trial->attempts().empty() && failedBeforeMoving(*m_trial->attempts().front().run)) {
        dropTrial();
        run();
    }
    emit changed();
}

void CodeSession::showAttempt(const Trial::Attempt& attempt, const std::optional<QString>& source)
{
    clearRun();
    m_runSource = source;
    m_player.load(attempt.run);
    m_player.play();
}

void CodeSession::dropTrial()
{
    if (m_trial) {
        m_trial.reset();
        emit changed();
    }
}

void CodeSession::clearRun()
{
    m_refusal.reset();
    m_player.clear(m_map.maze(), m_rules.forCode());
}

void CodeSession::releaseMap()
{
    if (m_player.shown().maze()) {
        m_player.clear(std::nullopt, m_rules.forCode());
    }
}

int CodeSession::lineIn(const QString& source) const
{
    return m_runSource == source ? m_player.line() : 0;
}

std::optional<StatusText> CodeSession::status(const QString& source) const
{
    if (m_refusal) {
        return StatusText{Tone::Bad, tr("It did not start"), m_refusal->text()};
    }
    if (m_player.hasRun()) {
        return m_player.status();
    }
    const bool isTrialCurrent =
        m_trial && (m_trial->isRunning() || !m_trialSource || m_trialSource == source);
    if (isTrialCurrent && m_player.shown().maze()) {
        return trialStatus();
    }
    return std::nullopt;
}

StatusText CodeSession::trialStatus() const
{
    const auto tried = static_cast<int>(m_trial->attempts().size());
    if (m_trial->isRunning()) {
        return {Tone::Plain, tr("Trying maze %1 of %2").arg(tried + 1).arg(m_trial->mazeCount()),
                tr("Stop leaves the rest untried.")};
    }
    const QString headline = tr("Won %1 of %2").arg(m_trial->wins()).arg(tried);
    if (m_trial->wins() < tried) {
        return {Tone::Warning, headline,
                tr("Click a maze that failed, to open it and watch what went wrong.")};
    }
    if (tried < m_trial->mazeCount()) {
        return {Tone::Plain, headline, tr("The rest were not tried.")};
    }
    return {Tone::Good, headline, tr("The program finds its way in every one of them.")};
}

} // namespace mazewright
