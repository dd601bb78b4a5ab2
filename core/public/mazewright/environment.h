#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace mazewright {

/// A maze and a game on it, as an agent meets them. Rows and columns count from zero. Environments share
/// nothing that changes, so each thread may have its own.
class Environment {
public:
    /// The values are the action numbers of routes and of the command line. A level with another movement may
    /// have more, such as `Action{4}`.
    enum class Action { Left = 0, Up = 1, Right = 2, Down = 3 };
    enum class Mode { Start, Valid, Invalid, Blocked };
    enum class Status { NotOver, Win, Lose };

    struct Cell {
        int row = 0;
        int col = 0;
    };

    struct State {
        int row = 0;
        int col = 0;
        Mode mode = Mode::Start;
    };

    struct Outcome {
        std::vector<float> observation;
        double reward = 0;
        Status status = Status::NotOver;
        State state;
        double total = 0;
    };

    /// `map` is native text: rows of `# . S E`, or a level.
    ///
    /// `rules` names a rulebook, which overrides a level's own: "classic", "treasure", "notebook",
    /// "gridworld", "frozenlake" or "cliff". Changes may follow the name, as in "gridworld,slip=0".
    ///
    /// Throws std::invalid_argument unless the map is valid and the rules exist. The message gives the cause,
    /// and its place counted from one.
    explicit Environment(std::string_view map, std::string_view rules = "treasure");
    /// A copy plays on by itself.
    Environment(const Environment& other);
    Environment& operator=(const Environment& other);
    ~Environment();

    int rows() const;
    int cols() const;
    /// How each action is spelt, by its number: "L", "U", "R", "D", and then any others, such as "UR".
    std::vector<std::string> actions() const;

    /// Starts again from S.
    void reset();
    /// Starts again from a cell. False, and nothing changes, unless it is open, and not E, a door or a pit.
    bool reset(Cell cell);
    /// Once the game is over, nothing changes and the reward is zero. Throws std::invalid_argument for a
    /// number that is no action.
    Outcome act(Action action);

    /// The map row by row: 0.5 for the player, 0 for a wall, a locked door, shut bars or a crate, and else 1.
    std::vector<float> observe() const;
    /// Inside the map, and not now a wall, a locked door, shut bars or a crate.
    bool canStandOn(Cell cell) const;
    /// The actions that would not be refused with what is held now and after the last step, in the order of
    /// their numbers: from the player, or from any cell of the map.
    std::vector<Action> validActions() const;
    std::vector<Action> validActions(Cell cell) const;

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace mazewright
