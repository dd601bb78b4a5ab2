#include "app/session/workspace.h"

#include "core/edit/edits.h"
#include "core/edit/fixes.h"
#include "core/files/map_set.h"
#include "core/map/builtin_maps.h"
#include "core/models/standing.h"
#include "core/text/phrases.h"
#include "core/text/problem_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {

Workspace::Workspace(const QString& dataFolder, const Clock& clock, std::uint64_t seed)
    : m_dataFolder(dataFolder),
      m_names(m_document),
      m_race(m_game, clock, seed),
      m_records(m_document.map(), m_game, dataFolder, clock),
      m_history(m_game, m_records),
      m_keeper(m_game, m_records, dataFolder),
      m_seeds(seed)
{
    connect(&m_document.map(), &MapModel::edited, this, &Workspace::followEdit);
    connect(&m_document.map(), &MapModel::replaced, this, &Workspace::followReplacement);
    connect(&m_rules, &RulesModel::changed, this, &Workspace::followRules);
    connect(&m_race, &RaceModel::changed, this, &Workspace::pauseClocksIfAway);
    connect(this, &Workspace::modeChanged, this, &Workspace::pauseClocksIfAway);
    connect(&m_game, &GameModel::played, this, [this] {
        m_wasGameInterrupted = false;
        noteWin();
    });
    connect(&m_document.map(), &MapModel::reportChanged, this, &Workspace::followReport);
    connect(&m_isolated, &MapModel::reportChanged, this, &Workspace::shownMapChanged);
    const BuiltinMap first = referenceMaps().front();
    m_document.replace(Draft::fromText(first.text), {toQString(first.name)});

    // Only now, so that a window which is merely opened neither takes up a saved game nor displaces one.
    m_keeper.startAfresh();
    connect(&m_document.map(), &MapModel::replaced, this, [this] {
        m_gamesName = SavedGames::nameFor(m_names.savedName());
        m_keeper.followMap(m_gamesName);
    });
    connect(&m_document, &Document::saved, this, [this] {
        m_gamesName = SavedGames::nameFor(m_names.savedName());
        saveGame();
    });
    m_gamesName = m_names.savedName();
    connect(&m_keeper, &GameKeeper::resumed, this, &Workspace::gameResumed);
    connect(&m_game, &GameModel::changed, this, &Workspace::saveGame);
    connect(&m_game, &GameModel::hinted, this, &Workspace::saveGame);
    connect(&m_records, &RecordKeeper::lookedUp, this, &Workspace::giveGameBack);
}

/// Whether the board has a game from the start of the document's map, whose fingerprint is known.
bool Workspace::isPlayingOwnMap() const
{
    const std::optional<Maze> maze = m_document.map().maze();
    return m_mode == Mode::Play && !m_isTesting && !m_isInspecting && maze && m_game.maze() &&
           m_game.maze()->isCopyOf(*maze) && m_records.isBestKnown();
}

void Workspace::saveGame()
{
    if (!isPlayingOwnMap()) {
        return;
    }
    const MapOrigin& origin = m_document.origin();
    m_keeper.keep({.map = m_names.savedName(),
                   .recipe = origin.path.isEmpty() ? recipe() : std::nullopt,
                   .readOptions = origin.options},
                  {m_document.isModified() ? QString() : m_gamesName, worldOf(origin).has_value()});
}

void Workspace::giveGameBack()
{
    if (isPlayingOwnMap() && !m_race.isOn()) {
        m_keeper.giveBack();
        m_rules.chooseForPlay(m_game.rules()); // A game that is given back brings its own.
        pauseClocksIfAway();
    }
    saveGame();
}

void Workspace::startFreshIfReference(const MapSource& source)
{
    if (std::ranges::count(referenceSet(), source.text(), &MapSource::text) > 0) {
        saver().forgetUnfinishedOn(source.text());
    }
}

void Workspace::resume(const SavedGame& game)
{
    m_keeper.expect(game);
    playOnceChecked();
    giveGameBack();
}

void Workspace::noteWin()
{
    // A plain map would become a level, which only its tester is offered.
    if (m_game.state().status == Status::Win && (isTesting() || m_game.maze()->isLevel())) {
        m_wonRoute = routeWorthKeeping(*m_game.maze(), m_game.turns());
    }
}

bool Workspace::hasEndedCampaign() const
{
    const std::optional<RecordKeeper::Result>& win = m_records.result();
    return m_game.maze() && m_game.state().status == Status::Win &&
           endsCampaign(m_document.origin(), win && win->isFirst, m_records.progress());
}

void Workspace::keepWonRoute()
{
    const Fix keep{.kind = Fix::Kind::KeepRoute, .route = m_wonRoute.value()};
    setMode(Mode::Edit);
    m_document.edit(tr("Keep the Solution"), withFix(m_document.draft(), *m_document.map().report(), keep));
    emit solutionKept(static_cast<int>(keep.route.size()));
}

void Workspace::followEdit()
{
    m_wonRoute.reset();
    m_request = {};
    m_keeper.setAside();
    if (!m_game.turns().empty() && m_game.state().status != Status::Win) {
        m_wasGameInterrupted = true;
        emit gameInterrupted();
    }
}

void Workspace::followReplacement()
{
    m_wonRoute.reset();
    // The lessons do not work on the open map, so whoever opens one there means to play it.
    m_request = topicOf(m_mode) == Mode::Lessons ? Request(PlayRequest()) : Request();
    m_wasGameInterrupted = false;
    m_isTesting = false;
    m_game.setMaze(std::nullopt); // which also ends a race
    m_training.beginMap(textbookSettingsOf(m_document.draft()));
    m_rules.beginMap(m_names.isTreasureHunt() ? treasureRules() : classicRules());
}

void Workspace::followRules()
{
    // A map keeps a game for each choice of rules, so this changes over to that game, or starts it.
    if (m_game.rules() != m_rules.forPlay()) {
        m_keeper.setAside();
        m_game.setRules(m_rules.forPlay());
        giveGameBack();
    }
    m_training.setRules(m_rules.forTraining());
}

void Workspace::pauseClocksIfAway()
{
    const bool isAway = !m_isPlayerPresent || mode() != Mode::Play;
    if (isAway && m_race.isUnderWay()) {
        m_race.setPaused(true);
    }
    m_records.setPaused(isAway || m_race.phase() == RaceModel::Phase::Paused);
}

void Workspace::setFog(bool wanted)
{
    if (wanted != m_game.wantsFog()) {
        m_keeper.setAside();
        m_game.setFog(wanted);
        giveGameBack();
    }
}

void Workspace::setRace(std::optional<RaceLevel> level)
{
    if (level || m_race.isOn()) {
        m_keeper.setAside();
        m_race.setLevel(level);
        giveGameBack();
        m_history.clear();
    }
}

void Workspace::openValues(const LearntValues& values, const QString& name)
{
    m_document.replace(values.draft, {name});
    request(values);
}

void Workspace::raceAgent()
{
    setMode(Mode::Play);
    m_keeper.setAside();
    m_race.raceAgent(m_training.snapshot().policy);
}

void Workspace::setPlayerPresent(bool present)
{
    m_isPlayerPresent = present;
    pauseClocksIfAway();
}

void Workspace::playOnceChecked()
{
    request(PlayRequest());
}

void Workspace::request(Request wanted)
{
    m_request = std::move(wanted);
    fulfilRequest();
}

void Workspace::fulfilRequest()
{
    if (!m_document.map().report()) {
        return;
    }
    const Request wanted = std::move(m_request);
    m_request = {};
    if (std::holds_alternative<PlayRequest>(wanted) && m_mode != Mode::Code) {
        setMode(m_document.map().maze() ? Mode::Play : Mode::Edit);
    } else if (const auto* values = std::get_if<LearntValues>(&wanted)) {
        Q_ASSERT(values->draft == m_document.draft() && m_document.map().maze());
        setMode(Mode::Learner);
        if (values->rules && values->rules->scoring) {
            m_rules.trainOnThisMapUnder(*values->rules);
        }
        m_training.show(*values);
    }
}

void Workspace::followReport()
{
    const bool wasTrained = m_training.snapshot().progress.updates > 0;
    m_training.setMaze(m_document.map().maze());
    if (wasTrained) {
        emit trainingDropped();
    }
    m_rules.followLevel(m_document.draft().header().get());
    startGame();

    const std::optional<Report>& report = m_document.map().report();
    if (report && !report->isValid() && needsValidMap(m_mode)) {
        setMode(Mode::Edit);
    }
    fulfilRequest();
    giveGameBack();
}

void Workspace::setMode(Mode wanted)
{
    if (wanted == Mode::Lesson) {
        m_request = {}; // The lesson has just opened its own map, which is not to be played yet.
    }
    if (wanted == m_mode || (needsValidMap(wanted) && !m_document.map().maze())) {
        return;
    }
    // A test and an inspection last only as long as Play is shown.
    const bool wasTesting = m_isTesting;
    if (m_isTesting || m_isInspecting) {
        m_isTesting = false;
        m_wasGameInterrupted = false;
        startGame();
        m_history.clear();
    }
    m_mode = wanted;
    emit modeChanged();
    giveGameBack();
    if (wasTesting) {
        emit testEnded();
    }
}

QString Workspace::whyNotPlayFrom(Cell cell) const
{
    const std::optional<Maze> maze = m_document.map().maze();
    if (!maze) {
        return whyNotPlay();
    }
    return canStartFrom(*maze, cell) ? QString() : Words::sentence(TurnText::whyNotStartFrom(*maze, cell));
}

void Workspace::playFrom(Cell cell)
{
    Q_ASSERT(mode() != Mode::Play);
    if (!whyNotPlayFrom(cell).isEmpty()) {
        return;
    }
    emit testBegan();
    setRace(std::nullopt);
    m_keeper.setAside();

    m_wasGameInterrupted = false;
    m_game.reset(cell);
    m_history.clear();
    m_isTesting = true;
    m_mode = Mode::Play;
    emit modeChanged();
}

QString Workspace::whyNot(const QString& modeName) const
{
    const std::optional<Report>& report = m_document.map().report();
    if (!report) {
        return tr("%1 is off until the map has been checked.").arg(modeName);
    }
    return report->isValid()
               ? QString()
               : tr("%1 is off: %2.").arg(modeName, ProblemText::describe(report->problems.front()));
}

QString Workspace::whyNotInspect() const
{
    const std::optional<Maze> maze = m_document.map().maze();
    if (!maze) {
        return whyNotPlay();
    }
    if (isInspecting()) {
        return tr("The exit is isolated already.");
    }
    return canIsolateExit(*maze) ? QString() : phrase("start-is-beside-exit");
}

void Workspace::inspectIsolatedExit()
{
    if (mode() != Mode::Play || !whyNotInspect().isEmpty()) {
        return;
    }
    m_keeper.setAside();
    m_game.setMaze(std::nullopt);
    m_isInspecting = true;
    m_isolated.replace(withIsolatedExit(m_document.draft(), *m_document.map().maze()));
}

void Workspace::restart()
{
    if (m_isTesting && !m_isInspecting) {
        m_game.reset(m_game.origin());
        return;
    }
    const bool endsClassicInspection =
        isInspecting() && m_document.draft() == Draft::fromText(referenceMaps().front().text);
    const bool isOwnGame = !isInspecting() && !isTesting() && !m_race.isOn();
    if (isOwnGame || endsClassicInspection) {
        m_keeper.startAfresh();
    }
    m_wasGameInterrupted = false;
    startGame();
    giveGameBack();
}

/// It ends an inspection.
void Workspace::startGame()
{
    const bool wasInspecting = m_isInspecting;
    m_isInspecting = false;
    m_game.setSeed(m_seeds.next());
    m_game.setMaze(m_document.map().maze());
    if (wasInspecting) {
        m_isolated.replace({});
    }
    emit shownMapChanged();
}

} // namespace mazewright
