#pragma once

#include "core/base/table.h"
#include "core/rules/game.h"

#include <optional>

namespace mazewright {

/// What `step` answers in each state, asked once. It is for playing millions of turns on a small map, under
/// rules that make a turn depend on nothing before it.
class TurnTable {
public:
    static constexpr int StateLimit = 1 << 16;

    /// Nothing for more states, for a board that changes, or if the rules have a minimum or tell a revisit
    /// from a move.
    static std::optional<TurnTable> of(const Maze& maze, Rulebook rules);

    /// As `step` for an action that has already slipped, but without noting visits. Gives the reward. The
    /// game must not be over.
    Hundredths play(const Maze& maze, GameState& game, Action applied) const;

private:
    struct Entry {
        State after;
        Cost cost;
        Hundredths reward = 0;
        TurnMode mode = TurnMode::Start;
        Status status = Status::NotOver;
    };

    /// By state, and then by action.
    Table<Entry> m_entries;
};

} // namespace mazewright
