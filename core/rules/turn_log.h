#pragma once

#include "core/rules/names.h"

#include <deque>

namespace mazewright {

/// The turns of a game, in about six bytes each. Any one of them is worked out again in constant time.
class TurnLog {
public:
    TurnLog() = default;
    TurnLog(Maze maze, const Rulebook& rules, State origin);
    /// Of a game that follows a route, up to the turn that ends it.
    static TurnLog of(const Maze& maze, const Rulebook& rules, Cell origin, const Route& route,
                      std::uint64_t seed = 0);

    std::size_t size() const { return m_codes.size(); }
    bool empty() const { return m_codes.empty(); }
    /// Before the first turn, one that holds only the origin.
    const Turn& back() const { return m_last; }
    Turn operator[](std::size_t index) const { return after(index + 1); }
    State stateAfter(std::size_t count) const { return after(count).after; }
    /// As it was intended.
    Action actionAt(std::size_t index) const { return m_codes[index].intended; }

    // From `first` up to `end`, or as far as there are turns.
    std::vector<Turn> turns(std::size_t first, std::size_t end) const;
    Route actions(std::size_t first = 0, std::size_t end = SIZE_MAX) const;
    /// The cells that were stood on or passed, beginning with the one before those turns.
    std::vector<Cell> trail(std::size_t first, std::size_t end) const;

    void add(const Turn& turn);
    void keepFirst(std::size_t count);

private:
    static constexpr std::size_t TurnsBetweenCheckpoints = 64;

    /// What cannot be worked out from the turn before.
    struct Code {
        Action intended = Action::Left;
        Action applied = Action::Left;
        RewardRule rule = RewardRule::Move;
    };

    Turn after(std::size_t count) const;
    Turn following(const Turn& last, std::size_t index) const;

    std::optional<Maze> m_maze;
    Rulebook m_rules;
    std::deque<Code> m_codes;
    std::deque<Turn> m_checkpoints{Turn()};
    Turn m_last;
};

} // namespace mazewright
