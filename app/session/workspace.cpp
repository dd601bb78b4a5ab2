#include "app/session/workspace.h"

#include "core/edit/edits.h"
#include "core/map/builtin_maps.h"
#include "core/models/standing.h"
#include "core/text/piece_text.h"
#include "core/text/problem_text.h"
#include "core/text/recipe_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {

Workspace::Workspace(const QString& dataFolder, const Clock& clock, std::uint64_t seed)
    : m_race(m_game, clock, seed),
      m_records(m_document.map(), m_game, dataFolder, clock),
      m_saver(dataFolder),
      m_seeds(seed)
{
    connect(&m_document.map(), &MapModel::edited, this, [this] {
        if (!m_game.turns().empty()) {
            m_wasGameInterrupted = true;
            emit gameInterrupted();
        }
    });
    connect(&m_document.map(), &MapModel::replaced, this, &Workspace::followReplacement);
    connect(&m_race, &RaceModel::changed, this, &Workspace::followClocks);
    connect(this, &Workspace::modeChanged, this, &Workspace::followClocks);
    connect(&m_game, &GameModel::played, this, [this] { m_wasGameInterrupted = false; });
    connect(&m_document.map(), &MapModel::reportChanged, this, &Workspace::followDocument);
    connect(&m_isolated, &MapModel::reportChanged, this, &Workspace::shownMapChanged);
    const BuiltinMap first = referenceMaps().front();
    m_document.replace(Draft::fromText(first.text), {toQString(first.name)});

    // Only now, so that a window which is merely opened displaces no saved game.
    connect(&m_game, &GameModel::changed, this, &Workspace::saveGame);
    connect(&m_game, &GameModel::hinted, this, &Workspace::saveGame);
    connect(&m_records, &RecordKeeper::lookedUp, this, &Workspace::saveGame);
    connect(&m_document, &Document::saved, this, &Workspace::saveGame);
    connect(this, &Workspace::modeChanged, this, &Workspace::saveGame);
    connect(this, &Workspace::shownMapChanged, this, &Workspace::saveGame);
}

void Workspace::saveGame()
{
    const MapOrigin& origin = m_document.origin();
    const std::string name = origin.name.toStdString();
    const QString map = !origin.path.isEmpty() ? origin.path
                        : recipe()             ? origin.name
                        : findBuiltinMap(name) ? MapSource::builtin(name).text()
                                               : QString();
    if (m_mode != Mode::Play || m_isTesting || !m_game.maze() || map.isEmpty() || m_document.isModified() ||
        !m_records.isBestKnown()) {
        return;
    }
    SavedGame game{map,
                   origin.path.isEmpty() ? recipe() : std::nullopt,
                   origin.options.wall,
                   m_records.fingerprint(),
                   toQString(toText(m_game.rules())),
                   m_game.wantsFog()};
    if (!m_race.isOn() && m_game.turns().size() <= SavedGame::MaxTurns) {
        game.route = m_game.turns().actions();
        game.help = m_game.help();
        game.time = m_records.time();
        game.seed = m_game.seed();
    }
    m_saver.keep(std::move(game), worldOf(origin).has_value());
}

void Workspace::resume(const SavedGame& game)
{
    m_toResume = game;
    playOnceChecked();
    playSavedGame();
}

void Workspace::playSavedGame()
{
    if (!m_toResume || !m_game.maze()) {
        return;
    }
    const SavedGame game = *std::exchange(m_toResume, std::nullopt);
    if (m_revisionToPlay == m_document.map().revision()) {
        m_game.setSeed(game.seed);
        m_game.setRules(findRulebook(game.rules.toStdString()).value_or(m_game.rules()));
        m_game.setFog(game.wantsFog);
        m_game.setHelp(game.help);
        m_records.setTime(game.time);
        m_game.play(game.route);
        followClocks();
    }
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

void Workspace::followReplacement()
{
    m_wasGameInterrupted = false;
    m_isTesting = false;
    m_generated.reset();
    m_game.setMaze(std::nullopt); // which also ends a race
    const MapOrigin& origin = m_document.origin();
    m_game.setRules(origin.path.isEmpty() && origin.name == toQString(TreasureOriginalName) ? treasureRules()
                                                                                            : classicRules());
    m_levelRules.clear();
    m_training.setMapRules(std::nullopt);
}

void Workspace::followLevelRules()
{
    const LevelHeader* header = m_document.draft().header().get();
    const std::string name = header ? header->rulesName() : std::string();
    if (std::exchange(m_levelRules, name) != name) {
        setRulesEverywhere(rulebookOf(header).value_or(classicRules()));
    }
}

void Workspace::followClocks()
{
    const bool isAway = !m_isPlayerPresent || m_mode != Mode::Play;
    if (isAway && m_race.isUnderWay()) {
        m_race.setPaused(true);
    }
    m_records.setPaused(isAway || m_race.phase() == RaceModel::Phase::Paused);
}

void Workspace::openGenerated(const Recipe& recipe, Draft draft)
{
    m_document.replace(std::move(draft), {RecipeText::name(recipe)});
    m_generated = {recipe, m_document.draft()};
    setRules(recipe.isTreasureHunt() ? treasureRules() : classicRules());
    emit shownMapChanged();
}

std::optional<Recipe> Workspace::recipe() const
{
    return m_generated && m_generated->second == m_document.draft() ? std::optional(m_generated->first)
                                                                    : std::nullopt;
}

void Workspace::setRules(const Rulebook& rules)
{
    if (rules != m_game.rules()) {
        m_game.setRules(rules);
    }
}

void Workspace::setRulesEverywhere(const Rulebook& rules)
{
    setRules(rules);
    m_training.setMapRules(rules.scoring ? std::optional(rules) : std::nullopt);
}

void Workspace::setRace(std::optional<RaceLevel> level)
{
    if (level || m_race.isOn()) {
        m_race.setLevel(level);
    }
}

void Workspace::openValues(const LearntValues& values, const QString& name)
{
    m_toShow = values;
    m_document.replace(values.draft, {name});
}

void Workspace::raceAgent()
{
    setMode(Mode::Play);
    m_race.raceAgent(m_training.snapshot().policy);
}

void Workspace::setPlayerPresent(bool present)
{
    m_isPlayerPresent = present;
    followClocks();
}

void Workspace::playOnceChecked()
{
    m_revisionToPlay = m_document.map().revision();
    if (m_mode != Mode::Code) {
        setMode(Mode::Play);
    }
}

void Workspace::followDocument()
{
    const bool wasTrained = m_training.snapshot().progress.updates > 0;
    m_training.setMaze(m_document.map().maze());
    if (wasTrained) {
        emit trainingDropped();
    }
    followLevelRules();
    startGame();
    if (const auto& report = m_document.map().report(); report && !report->isValid()) {
        setMode(Mode::Edit);
    } else if (m_revisionToPlay == m_document.map().revision()) {
        playOnceChecked();
    }
    playSavedGame();
    if (m_toShow && m_document.map().report()) {
        if (const LearntValues values = *std::exchange(m_toShow, std::nullopt);
            values.draft == m_document.draft()) {
            setMode(Mode::Train);
            m_training.show(values);
        }
    }
}

void Workspace::setMode(Mode mode)
{
    if (mode == m_mode || (mode != Mode::Edit && !m_document.map().maze())) {
        return;
    }
    const bool endsTest = m_isTesting && mode != Mode::Play;
    if (m_isInspecting || endsTest) {
        m_isTesting = false;
        reset();
    }
    m_mode = mode;
    emit modeChanged();
    if (endsTest) {
        emit testEnded();
    }
}

QString Workspace::whyNotPlayFrom(Cell cell) const
{
    const std::optional<Maze> maze = m_document.map().maze();
    return !maze                       ? whyNotPlay()
           : canStartFrom(*maze, cell) ? QString()
                                       : Words::sentence(TurnText::whyNotStartFrom(*maze, cell));
}

void Workspace::playFrom(Cell cell)
{
    if (!whyNotPlayFrom(cell).isEmpty()) {
        return;
    }
    emit testBegan();
    setRace(std::nullopt);
    m_isTesting = true;
    m_wasGameInterrupted = false;
    m_game.reset(cell);
    setMode(Mode::Play);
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
    if (m_isInspecting) {
        return tr("The exit is isolated already.");
    }
    return canIsolateExit(*maze) ? QString()
                                 : tr("The exit cannot be walled in, because the start touches it.");
}

void Workspace::inspectIsolatedExit()
{
    if (m_mode != Mode::Play || !whyNotInspect().isEmpty()) {
        return;
    }
    m_game.setMaze(std::nullopt);
    m_isInspecting = true;
    m_isolated.replace(withIsolatedExit(m_document.draft(), *m_document.map().maze()));
}

void Workspace::reset()
{
    m_wasGameInterrupted = false;
    startGame();
}

void Workspace::startGame()
{
    const bool wasInspecting = std::exchange(m_isInspecting, false);
    m_game.setSeed(m_seeds.next());
    m_game.setMaze(m_document.map().maze());
    if (wasInspecting) {
        m_isolated.replace({});
    }
    emit shownMapChanged();
}

} // namespace mazewright
