#pragma once

#include "core/analysis/routes/guide.h"
#include "core/map/hidden_cells.h"
#include "core/rules/recorded_game.h"
#include "core/rules/stars.h"

#include <QObject>

#include <memory>

namespace mazewright {

template <typename Value>
class LatestJob;

/// A game and its turns. Without a maze there is no game, and every request is ignored.
class GameModel : public QObject {
    Q_OBJECT

public:
    /// Up to this many states the guide is made at once.
    static constexpr int MaxStatesAtOnce = 1 << 17;
    /// The same where it has to explore them one by one.
    static constexpr int MaxExploredAtOnce = 1 << 15;
    /// The trail is a line for this many of the latest turns.
    static constexpr std::size_t MaxTrailTurns = 1000;

    /// How far the player sees in fog, where the map does not say.
    static constexpr int UsualSight = 2;

    GameModel();
    ~GameModel() override;

    const std::optional<Maze>& maze() const { return m_maze; }
    /// Meaningful only while there is a maze.
    const GameState& state() const { return m_game.state(); }
    const Rulebook& rules() const { return m_rules; }
    /// It decides which turns slip.
    std::uint64_t seed() const { return m_seed; }
    Help help() const { return m_help; }
    /// Where the game began.
    Cell origin() const { return m_origin.cell; }
    const TurnLog& turns() const { return m_game.turns(); }
    /// There is a game, and it is not over.
    bool isRunning() const { return m_maze && state().status == Status::NotOver; }
    /// In a pit, or to the chaser.
    bool isLostOnTheBoard() const { return turns().back().ending == Ending::Loss; }

    /// The cells that the player has lately stood on or passed, in order.
    std::vector<Cell> trail() const;
    /// The route that plays this game again. Refused moves are left out, unless the rules give them a
    /// meaning.
    Route routeToRepeat() const;
    bool hasBeenOn(Cell cell) const { return m_game.hasBeenOn(cell); }
    /// Zero in a game without fog.
    int sight() const { return m_game.sight(); }
    /// A win lifts the fog.
    bool isFoggy() const { return sight() > 0 && state().status != Status::Win; }
    bool isInFog(Cell cell) const
    {
        return isFoggy() && m_maze->size().contains(cell) && !m_game.hasSeen(cell);
    }
    HiddenCells hiddenCells() const
    {
        return [this](Cell cell) { return isInFog(cell); };
    }
    /// Whether there is fog on a map that has no `sight` of its own.
    bool wantsFog() const { return m_wantsFog; }

    /// For the games that start from now on.
    void setSeed(std::uint64_t seed) { m_seed = seed; }
    /// Starts a new game on the maze, or ends the game if there is none.
    void setMaze(std::optional<Maze> maze);
    /// The same, with the rules and a cell that passes `canStartFrom`.
    void start(std::optional<Maze> maze, const Rulebook& rules, std::optional<Cell> from = {});
    /// Starts again, where this game began, under these rules.
    void setRules(const Rulebook& rules);
    /// The same, if that is a change. It holds for later maps too.
    void setFog(bool wanted);
    /// Starts again from the start, or from a cell that passes `canStartFrom`.
    void reset(std::optional<Cell> from = {});
    /// Starts again in a state in which a game goes on.
    void resume(State from);
    /// Takes one ordinary turn for each action, until the game is over. An action that the maze lacks is left
    /// out.
    void play(const Route& actions);

    /// Keeps only the first `count` turns, even of a game that is over.
    void rewindTo(std::size_t count);
    /// For help that the game did not see, such as a typed route.
    void setHelp(Help help) { m_help = help; }

    /// It is made when it is first asked for. On a large maze that happens off the GUI thread, and until
    /// `guideReady` it is null, and the functions below give nothing.
    const Guide* guide() const;
    /// Whether the guide has looked at the state that the game is in. If not, it does so until `guideReady`.
    bool prepareHint();
    /// The next move of a best route, for a player, who has then been helped. Nothing if no route is known to
    /// win.
    std::optional<Action> takeHint();
    /// The most turns to keep so that the game can still be won. Nothing if it never could.
    std::optional<std::size_t> lastWinnableTurn() const;
    /// The least cost at which this game could be won. Where every move costs 1, that is the fewest moves.
    std::optional<Cost> leastCost() const;

signals:
    /// The turns, the state and the help are still those of the game that ends.
    void aboutToRestart();
    void restarted();
    /// `count` turns were added.
    void played(int count);
    void rewound();
    /// Follows `restarted`, `played` and `rewound`.
    void changed();
    void guideReady();
    void hinted();

private:
    void dropGuide();

    std::optional<Maze> m_maze;
    Rulebook m_rules = classicRules();
    std::uint64_t m_seed = 0;
    State m_origin;
    RecordedGame m_game;
    Help m_help;
    bool m_wantsFog = false;
    mutable std::shared_ptr<const Guide> m_guide;
    mutable bool m_isGuideComing = false;
    std::unique_ptr<LatestJob<std::shared_ptr<const Guide>>> m_guideJob;
};

} // namespace mazewright
