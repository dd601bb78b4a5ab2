#pragma once

#include "app/session/game_keeper.h"
#include "app/session/map_names.h"
#include "app/session/mode.h"
#include "core/generate/generator.h"
#include "core/models/game_model.h"
#include "core/models/race_model.h"
#include "core/models/record_keeper.h"
#include "core/models/rules_model.h"
#include "core/models/training_model.h"
#include "core/models/undo_history.h"
#include "core/store/saved_games.h"
#include "editor/map_document.h"

#include <variant>

namespace mazewright {

/// The document, the game, the rules and the mode. It alone decides whether play is allowed, and it has no
/// widgets.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Starts in Play, on the first reference map. `seed` decides how rivals run, and which turns slip.
    Workspace(const QString& dataFolder, const Clock& clock, std::uint64_t seed);

    MapDocument& document() { return m_document; }
    const MapDocument& document() const { return m_document; }
    GameModel& game() { return m_game; }
    const GameModel& game() const { return m_game; }
    RaceModel& race() { return m_race; }
    const RaceModel& race() const { return m_race; }
    TrainingModel& training() { return m_training; }
    RulesModel& rules() { return m_rules; }
    const RulesModel& rules() const { return m_rules; }
    const RecordKeeper& records() const { return m_records; }
    UndoHistory& history() { return m_history; }
    const UndoHistory& history() const { return m_history; }
    GameSaver& saver() { return m_keeper.saver(); }
    const QString& dataFolder() const { return m_dataFolder; }
    /// The document's map, or its copy with the isolated exit while that is inspected.
    const MapModel& shownMap() const { return isInspecting() ? m_isolated : m_document.map(); }

    void openGenerated(const Recipe& recipe, Draft draft) { m_names.openGenerated(recipe, std::move(draft)); }
    std::optional<Recipe> recipe() const { return m_names.recipe(); }
    QString title() const { return m_names.title(); }

    /// Whoever names a reference map means to demonstrate it, so its unfinished game is not given back.
    void startFreshIfReference(const MapSource& source);
    /// Takes up a game on the map that has just been opened, now or when that has been checked.
    void resume(const SavedGame& game);

    /// A map keeps a game for each choice of rules and fog, so this changes over to that game, or starts it.
    void setFog(bool wanted);
    /// Starts a race from the start, or with no level calls it off and gives back the game before it.
    void setRace(std::optional<RaceLevel> level);
    /// Replaces the document by their map, and shows them as the learner's.
    void openValues(const LearntValues& values, const QString& name);
    /// Goes to Play, and races the agent as it is now.
    void raceAgent();
    /// Stops the clocks while the player is in another window. A race then waits to be resumed.
    void setPlayerPresent(bool present);

    Mode mode() const { return m_mode; }
    /// One that needs a valid map is refused unless the draft is known to be valid.
    void setMode(Mode mode);
    /// Goes to Play now, or when the pending report on this very draft says that it is valid. Code is not
    /// left, as there it is the program that plays.
    void playOnceChecked();
    /// A sentence, or nothing if Play is allowed.
    QString whyNotPlay() const { return whyNot(tr("Play")); }
    QString whyNotRewards() const { return whyNot(tr("Rewards")); }
    QString whyNotCode() const { return whyNot(tr("Code")); }

    /// A sentence, or nothing if `playFrom` is allowed.
    QString whyNotPlayFrom(Cell cell) const;
    /// Tests the draft from another mode: goes to Play, with a game that starts on `cell` and ends when Play
    /// is left.
    void playFrom(Cell cell);
    bool isTesting() const { return m_isTesting; }

    /// The last route that has won the draft as it is now, unless that is its solution already.
    const std::optional<Route>& wonRoute() const { return m_wonRoute; }
    /// Makes it the level's solution, and goes to Edit, where any shortcut shows.
    void keepWonRoute();

    /// Whether the game stands won, and that win leads to the campaign's ending.
    bool hasEndedCampaign() const;

    bool isInspecting() const { return m_isInspecting; }
    /// A sentence, or nothing if the exit can be isolated.
    QString whyNotInspect() const;
    /// Shows the map with its exit walled in. The document does not change.
    void inspectIsolatedExit();
    /// Starts the game again, and a test from its own cell. After an inspection it gives back the game before
    /// that, except on the classic maze, which is specified to start afresh.
    void restart();
    /// Whether the game is at its start because an edit ended the one before.
    bool wasGameInterrupted() const { return m_wasGameInterrupted; }

signals:
    void modeChanged();
    /// Another map is shown, or there is a new report on it.
    void shownMapChanged();
    /// An unfinished game is on the board again.
    void gameResumed();
    /// An edit has ended a game that was under way.
    void gameInterrupted();
    void solutionKept(int moves);
    /// An edit has discarded a training run.
    void trainingDropped();
    /// Before Play is entered for a test, and after it is left.
    void testBegan();
    void testEnded();

private:
    /// What is to happen once the open draft has been checked. Any change of the draft drops it.
    struct PlayRequest {};
    using Request = std::variant<std::monostate, PlayRequest, LearntValues>;

    QString whyNot(const QString& modeName) const;

    void request(Request wanted);
    void fulfilRequest();
    void followEdit();
    void followReplacement();
    void followReport();
    void followRules();
    void noteWin();
    void startGame();
    void pauseClocksIfAway();

    bool isPlayingOwnMap() const;
    void giveGameBack();
    void saveGame();

    QString m_dataFolder;
    MapDocument m_document;
    MapNames m_names;
    MapModel m_isolated;
    RulesModel m_rules;
    GameModel m_game;
    RaceModel m_race;
    RecordKeeper m_records;
    UndoHistory m_history;
    GameKeeper m_keeper;
    /// The name under which the map's games are stored. It is empty if the map could not be opened again.
    /// It is kept because working it out asks the file system, which is too slow for every move.
    QString m_gamesName;
    TrainingModel m_training;

    Random m_seeds;
    Mode m_mode = Mode::Play;
    /// These two are set only in Play.
    bool m_isTesting = false;
    bool m_isInspecting = false;
    Request m_request;
    std::optional<Route> m_wonRoute;
    bool m_isPlayerPresent = true;
    bool m_wasGameInterrupted = false;
};

} // namespace mazewright
