#include "app/session/workspace.h"

#include "core/edit/edits.h"
#include "core/edit/fixes.h"
#include "core/files/map_set.h"
#include "core/map/builtin_maps.h"
#include "core/models/standing.h"
#include "core/text/piece_text.h"
#include "core/text/problem_text.h"
#include "core/text/recipe_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {

Workspace::Workspace(const QString& dataFolder, const Clock& clock, std::uint64_t seed)
    : m_dataFolder(dataFolder),
      m_race(m_game, clock, seed),
      m_records(m_document.map(), m_game, dataFolder, clock),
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
        m_gamesName = SavedGames::nameFor(savedName());
        m_keeper.followMap(m_gamesName);
    });
    connect(&m_document, &Document::saved, this, [this] {
        m_gamesName = SavedGames::nameFor(savedName());
        saveGame();
    });
    m_gamesName = savedName();
    connect(&m_keeper, &GameKeeper::resumed, this, &Workspace::gameResumed);
    connect(&m_game, &GameModel::changed, this, &Workspace::saveGame);
    connect(&m_game, &GameModel::hinted, this, &Workspace::saveGame);
    connect(&m_records, &RecordKeeper::lookedUp, this, &Workspace::giveGameBack);
}

/// What a saved game calls the map, or nothing if it could not be opened again.
QString Workspace::savedName() const
{
    const MapOrigin& origin = m_document.origin();
    if (!origin.path.isEmpty()) {
        return origin.path;
    }
    if (recipe()) {
        return origin.name;
    }
    const std::string name = origin.name.toStdString();
    return findBuiltinMap(name) ? MapSource::builtin(name).text() : QString();
}

/// Whether the board has a game from the start of the document's map, whose fingerprint is known.
bool Workspace::isPlayingOwnMap() const
{
    const std::optional<Maze> maze = m_document.map().maze();
    return m_screen == Screen::Game && maze && m_game.maze() && m_game.maze()->isCopyOf(*maze) &&
           m_records.isBestKnown();
}

void Workspace::saveGame()
{
    if (!isPlayingOwnMap()) {
        return;
    }
    const MapOrigin& origin = m_document.origin();
    m_keeper.keep({.map = savedName(),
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

QString Workspace::title() const
{
    const MapOrigin& origin = m_document.origin();
    const LevelHeader* header = m_document.draft().header().get();
    if (worldOf(origin)) {
        return titleOf(MapSource::builtin(origin.name.toStdString()), header);
    }
    const QString own = PieceText::field(header, "title");
    return own.isEmpty() && recipe() ? RecipeText::dailyTitle(*recipe()) : own;
}

void Workspace::noteWin()
{
    // A plain map would become a level, which only its tester is offered.
    if (m_game.state().status == Status::Win && (isTesting() || m_game.maze()->isLevel())) {
        m_wonRoute = routeWorthKeeping(*m_game.maze(), m_game.turns());
    }
}

void Workspace::keepWonRoute()
{
    const Fix keep{.kind = Fix::Kind::KeepRoute, .route = m_wonRoute.value()};
    // The game is over, so nobody needs to be told that the edit has ended it.
    reset();
    setMode(Mode::Edit);
    m_document.edit(tr("Keep the Solution"), withFix(m_document.draft(), *m_document.map().report(), keep));
    emit solutionKept(static_cast<int>(keep.route.size()));
}

void Workspace::followEdit()
{
    m_wonRoute.reset();
    m_request = {};
    m_keeper.setAside();
    if (!m_game.turns().empty()) {
        m_wasGameInterrupted = true;
        emit gameInterrupted();
    }
}

void Workspace::followReplacement()
{
    m_wonRoute.reset();
    m_request = {};
    m_wasGameInterrupted = false;
    if (isTesting()) {
        m_screen = isInspecting() ? Screen::Inspection : Screen::Game;
    }
    if (m_generated && RecipeText::name(m_generated->first) != m_document.origin().name) {
        m_generated.reset();
    }
    m_game.setMaze(std::nullopt); // which also ends a race
    const MapOrigin& origin = m_document.origin();
    const bool isTreasureHunt = recipe()
                                    ? recipe()->isTreasureHunt()
                                    : origin.path.isEmpty() && origin.name == toQString(TreasureOriginalName);
    m_rules.beginMap(isTreasureHunt ? treasureRules() : classicRules());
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

void Workspace::openGenerated(const Recipe& recipe, Draft draft)
{
    m_generated = {recipe, draft};
    m_document.replace(std::move(draft), {RecipeText::name(recipe)});
}

std::optional<Recipe> Workspace::recipe() const
{
    return m_generated && m_generated->second == m_document.draft() ? std::optional(m_generated->first)
                                                                    : std::nullopt;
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
    if (std::holds_alternative<PlayRequest>(wanted) && m_screen != Screen::Code) {
        setMode(Mode::Play);
    } else if (const auto* values = std::get_if<LearntValues>(&wanted)) {
        Q_ASSERT(values->draft == m_document.draft() && m_document.map().maze());
        setMode(Mode::Train);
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
    if (report && !report->isValid()) {
        setMode(Mode::Edit);
    }
    fulfilRequest();
    giveGameBack();
}

Mode Workspace::mode() const
{
    switch (m_screen) {
    case Screen::Edit:
        return Mode::Edit;
    case Screen::Train:
        return Mode::Train;
    case Screen::Code:
        return Mode::Code;
    default:
        return Mode::Play;
    }
}

void Workspace::setMode(Mode wanted)
{
    const bool isAllowed = wanted == Mode::Edit || m_document.map().maze();
    if (wanted == mode() || !isAllowed) {
        return;
    }
    switch (wanted) {
    case Mode::Play:
        return changeScreen(Screen::Game);
    case Mode::Edit:
        return changeScreen(Screen::Edit);
    case Mode::Train:
        return changeScreen(Screen::Train);
    case Mode::Code:
        return changeScreen(Screen::Code);
    }
}

/// To the screen of another mode.
void Workspace::changeScreen(Screen screen)
{
    Q_ASSERT(screen == Screen::Edit || m_document.map().maze());
    // A test and an inspection last only as long as Play is shown.
    const bool wasTesting = isTesting();
    if (wasTesting || isInspecting()) {
        m_screen = isInspecting() ? Screen::Inspection : Screen::Game;
        m_wasGameInterrupted = false;
        startGame();
    }
    m_screen = screen;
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
    changeScreen(Screen::Test);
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
    return canIsolateExit(*maze) ? QString()
                                 : tr("The exit cannot be walled in, because the start is one step from it.");
}

void Workspace::inspectIsolatedExit()
{
    if (mode() != Mode::Play || !whyNotInspect().isEmpty()) {
        return;
    }
    m_keeper.setAside();
    m_game.setMaze(std::nullopt);
    m_screen = isTesting() ? Screen::InspectionInTest : Screen::Inspection;
    m_isolated.replace(withIsolatedExit(m_document.draft(), *m_document.map().maze()));
}

void Workspace::reset()
{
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
    const bool wasInspecting = isInspecting();
    if (wasInspecting) {
        m_screen = isTesting() ? Screen::Test : Screen::Game;
    }
    m_game.setSeed(m_seeds.next());
    m_game.setMaze(m_document.map().maze());
    if (wasInspecting) {
        m_isolated.replace({});
    }
    emit shownMapChanged();
}

} // namespace mazewright
