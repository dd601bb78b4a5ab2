#include "core/analysis/proof/cause.h"

#include "core/analysis/proof/prover.h"
#include "core/analysis/states/crate_reach.h"

#include <algorithm>
#include <bitset>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

namespace mazewright {

namespace {

/// Keys and their doors, by the number of their letter.
using LetterSet = std::bitset<KeyLetters>;

class Blame {
public:
    /// On a fixed board the work is known beforehand, and `trials` is null.
    Blame(const TileMap& map, const CellSet& entered, std::stop_token stop, Trials* trials = nullptr)
        : m_map(map), m_entered(entered), m_stop(std::move(stop)), m_trials(trials)
    {
    }

    /// A door whose key is never held, if the level could be won with such doors open.
    std::optional<Cause> ofDoor() const
    {
        LetterSet shut;
        for (int letter = 0; letter < KeyLetters; ++letter) {
            shut[letter] = m_map.has(tileOf(TileKind::Door, letter)) && !isEntered(keysOf(letter));
        }
        const auto winsWithOpen = [&](LetterSet letters) {
            const auto isOpened = [&](const Tile& tile) {
                return tile.kind == TileKind::Door && letters[tile.number];
            };
            return letters.any() && wins(m_map.withFloorFor(isOpened));
        };
        if (!winsWithOpen(shut)) {
            return std::nullopt;
        }
        // Doors that the level can be won without are let off one by one. Those that no game gets to go
        // first, so that the one which is left is one that the player meets.
        LetterSet needed = shut;
        for (const int letter : metLast(shut)) {
            if (winsWithOpen(LetterSet(needed).reset(letter))) {
                needed.reset(letter);
            }
        }
        return ofKey(metLast(needed).back(), shut);
    }

    std::optional<Cause> ofGem() const
    {
        std::vector<Cell> gems = cellsOf(tileOf(TileKind::Gem));
        std::erase_if(gems, [this](Cell gem) { return m_entered.contains(gem); });
        return gems.empty()
                   ? std::nullopt
                   : std::optional(Cause{Cause::Kind::GemOutOfReach, tileOf(TileKind::Gem).symbol, gems});
    }

    /// The pieces of one kind, without any one of which the level could be won.
    std::optional<Cause> ofPiece() const
    {
        using enum TileKind;
        // Without a pad there is less to do, so it takes the blame only if nothing is in the way.
        for (const TileKind kind : {Chaser, CrackedFloor, ShutBars, OpenBars, Switch, Crate, Pit, OneWay,
                                    Door, CrateOnPad, Gem, Pad}) {
            std::vector<Cell> cells =
                m_map.cellsWhere([kind](const Tile& tile) { return tile.kind == kind; });
            std::erase_if(cells, [this](Cell cell) {
                return m_trials->isSpent() || !wins(m_map.with({cell}, symbols::Floor));
            });
            if (!cells.empty()) {
                return Cause{Cause::Kind::PieceInTheWay, m_map.tileAt(cells.front()).symbol, cells};
            }
        }
        return std::nullopt;
    }

    /// A kind of piece without which the level could be won.
    std::optional<Cause> ofKind() const
    {
        for (const Tile& first : Tiles) {
            const auto isAlike = [&](const Tile& tile) { return tile.kind == first.kind; };
            if (first.isPiece() && !first.hasPad() && first.number == 0 && m_map.has(first.kind) &&
                wins(m_map.withFloorFor(isAlike))) {
                const std::vector<Cell> all = m_map.cellsWhere(isAlike);
                std::vector<Cell> blamed = decisiveAmong(all);
                blamed = blamed.empty() ? atTheEdge(all) : blamed;
                return Cause{Cause::Kind::PiecesInTheWay, first.symbol, blamed.empty() ? all : blamed};
            }
        }
        return std::nullopt;
    }

    /// An option of the movement without which, or with which, the level could be won.
    std::optional<Cause> ofOption() const
    {
        using enum MovementOption;
        const Movement& movement = m_map.movement();
        for (const MovementOption option : {NoLeft, NoRight, NoBack, Slide}) {
            if (movement.has(option) && winsUnder(movement.with(option, false))) {
                return Cause{.kind = Cause::Kind::OptionInTheWay, .option = option};
            }
        }
        if (movement.mindsCorners() && winsUnder(movement.with(CutCorners))) {
            return Cause{Cause::Kind::CornersInTheWay};
        }
        return std::nullopt;
    }

    /// The movement's steps, if they miss the exit on any map of this size, or if a walker's would not.
    std::optional<Cause> ofSteps() const
    {
        const Movement& movement = m_map.movement();
        if (movement.isWalking()) {
            return std::nullopt;
        }
        if (!m_map.has(TileKind::Portal)) {
            const Movement bare = Movement()
                                      .withSteps(movement.steps())
                                      .with(MovementOption::Wrap, movement.has(MovementOption::Wrap));
            const TileMap empty =
                m_map.withFloorFor([](const Tile&) { return true; })
                    .with(m_map.cellsWhere([](const Tile& tile) { return tile.kind == TileKind::Wall; }),
                          symbols::Floor);
            if (!isWinnable(empty.withMovement(bare), m_stop)) {
                return Cause{Cause::Kind::StepsNeverLand};
            }
        }
        return winsUnder(Movement()) ? std::optional(Cause{Cause::Kind::StepsFallShort}) : std::nullopt;
    }

private:
    bool wins(const TileMap& map) const
    {
        return m_trials ? m_trials->search(map).isWon() : isWinnable(map, m_stop);
    }

    bool winsUnder(const Movement& movement) const { return wins(m_map.withMovement(movement)); }

    /// Why a key is never held. If it lies behind another door, the question passes on to that door's key.
    Cause ofKey(int first, LetterSet shut) const
    {
        std::vector<int> chain;
        int letter = first;
        while (std::ranges::count(chain, letter) == 0) {
            chain.push_back(letter);
            const Symbol key = tileOf(TileKind::Key, letter).symbol;
            if (keysOf(letter).empty()) {
                return {Cause::Kind::NoKey, tileOf(TileKind::Door, letter).symbol, doorsOf(letter)};
            }
            const std::optional<LetterSet> before = doorsBefore(letter, shut);
            if (!before) {
                return {Cause::Kind::KeyOutOfReach, key, keysOf(letter), doorsOf(letter)};
            }
            if (before->test(letter)) {
                return {Cause::Kind::KeyBehindItsDoor, key, keysOf(letter), doorsOf(letter)};
            }
            letter = metLast(*before).back();
        }
        chain.erase(chain.begin(), std::ranges::find(chain, letter));
        return ofCircle(chain);
    }

    Cause ofCircle(std::vector<int> letters) const
    {
        std::ranges::rotate(letters, std::ranges::min_element(letters));
        Cause cause{Cause::Kind::KeysBehindEachOthersDoors, tileOf(TileKind::Key, letters.front()).symbol};
        for (const int letter : letters) {
            cause.circle.push_back({tileOf(TileKind::Key, letter).symbol, keysOf(letter)});
            std::ranges::copy(keysOf(letter), std::back_inserter(cause.cells));
            std::ranges::copy(doorsOf(letter), std::back_inserter(cause.doors));
        }
        return cause;
    }

    /// The fewest of the shut doors that have to be open for a game to get to the key, without its own door
    /// if that is possible. Nothing if no doors would do.
    std::optional<LetterSet> doorsBefore(int letter, LetterSet shut) const
    {
        std::vector<LetterSet> choices;
        for (unsigned bits = 1; bits < 1U << KeyLetters; ++bits) {
            if ((LetterSet(bits) & ~shut).none()) {
                choices.emplace_back(bits);
            }
        }
        std::ranges::stable_sort(
            choices, {}, [letter](LetterSet open) { return std::pair(open.test(letter), open.count()); });
        const std::vector<Cell> keys = keysOf(letter);
        for (const LetterSet open : choices) {
            const CellSet entered = enteredWith(open, shut);
            if (std::ranges::any_of(keys, [&](Cell key) { return entered.contains(key); })) {
                return open;
            }
        }
        return std::nullopt;
    }

    /// The cells that games enter when some of the shut doors are open. The other shut doors stay locked, so
    /// their keys are taken away.
    CellSet enteredWith(LetterSet open, LetterSet shut) const
    {
        const auto isRemoved = [&](const Tile& tile) {
            return (tile.kind == TileKind::Door && open[tile.number]) ||
                   (tile.kind == TileKind::Key && shut[tile.number]);
        };
        const TileMap opened = m_map.withFloorFor(isRemoved);
        return (m_trials ? m_trials->survey(opened) : surveyOf(opened, m_stop)).entered;
    }

    /// The letters in order, but with those whose doors a game gets to after the others.
    std::vector<int> metLast(LetterSet letters) const
    {
        std::vector<int> ordered;
        for (int letter = 0; letter < KeyLetters; ++letter) {
            if (letters[letter]) {
                ordered.push_back(letter);
            }
        }
        std::ranges::stable_partition(ordered, [this](int letter) {
            return atTheEdge(cellsOf(tileOf(TileKind::Door, letter))).empty();
        });
        return ordered;
    }

    std::vector<Cell> keysOf(int letter) const { return cellsOf(tileOf(TileKind::Key, letter)); }

    /// Those that a game gets to, or else all.
    std::vector<Cell> doorsOf(int letter) const
    {
        const std::vector<Cell> all = cellsOf(tileOf(TileKind::Door, letter));
        const std::vector<Cell> met = atTheEdge(all);
        return met.empty() ? all : met;
    }

    std::vector<Cell> cellsOf(const Tile& wanted) const
    {
        return m_map.has(wanted) ? m_map.cellsWhere([&](const Tile& tile) { return &tile == &wanted; })
                                 : std::vector<Cell>();
    }

    bool isEntered(const std::vector<Cell>& cells) const
    {
        return std::ranges::any_of(cells, [this](Cell cell) { return m_entered.contains(cell); });
    }

    /// Those whose piece alone is in the way. None if there are too many to try within a frame.
    std::vector<Cell> decisiveAmong(std::vector<Cell> cells) const
    {
        constexpr std::int64_t MaxWork = 12'000;
        const bool mayTry = std::ssize(cells) * proofWork(m_map) <= MaxWork;
        std::erase_if(cells, [&](Cell cell) { return !mayTry || !wins(m_map.with({cell}, symbols::Floor)); });
        return cells;
    }

    /// Those of the cells that stand between what games enter and what they do not.
    std::vector<Cell> atTheEdge(std::vector<Cell> cells) const
    {
        std::erase_if(cells, [this](Cell cell) {
            bool touchesEntered = m_entered.contains(cell);
            bool touchesRest = !touchesEntered;
            for (const Action step : m_map.movement().steps()) {
                const Cell before = m_map.movement().landingOf(cell, opposite(step), m_map.size());
                const Cell next = m_map.movement().landingOf(cell, step, m_map.size());
                touchesEntered |= m_entered.contains(before);
                touchesRest |= m_map.isOpen(next) && !m_entered.contains(next);
            }
            return !touchesEntered || !touchesRest;
        });
        return cells;
    }

    const TileMap& m_map;
    const CellSet& m_entered;
    std::stop_token m_stop;
    Trials* m_trials;
};

/// Too few crates, or a crate or a pad that is out of reach. It takes no search.
std::optional<Cause> causeAmongCrates(const TileMap& map)
{
    const BoardLayout& layout = map.layout();
    const CrateReach reach(map);
    const State start{map.start()};
    if (!reach.isHopeless(start)) {
        return std::nullopt;
    }
    const Symbol pad = tileOf(TileKind::Pad).symbol;
    if (layout.crateCount < std::ssize(layout.pads)) {
        return Cause{.kind = Cause::Kind::TooFewCrates,
                     .symbol = pad,
                     .cells = layout.pads,
                     .crates = layout.crateCount};
    }
    const std::vector<Cell> lost = reach.lostCrates(start);
    if (layout.crateCount - std::ssize(lost) < std::ssize(layout.pads)) {
        return Cause{Cause::Kind::CrateNeverArrives, tileOf(TileKind::Crate).symbol, lost};
    }
    return Cause{Cause::Kind::PadOutOfReach, pad, reach.padsOutOfReach(start)};
}

} // namespace

Cause causeOf(const TileMap& map, const CellSet& entered, const std::stop_token& stop)
{
    const Blame blame(map, entered, stop);
    const bool mayTry = proofWork(map) <= MaxWorkForCause;
    std::optional<Cause> cause;
    if (mayTry) {
        cause = blame.ofDoor();
    }
    if (!cause) {
        cause = blame.ofGem();
    }
    for (const auto blameOther : {&Blame::ofOption, &Blame::ofKind, &Blame::ofSteps}) {
        if (!cause && mayTry) {
            cause = (blame.*blameOther)();
        }
    }
    return cause.value_or(Cause());
}

Cause causeOnChangingBoard(const TileMap& map, CellSet& entered, Trials& trials)
{
    std::optional<Cause> cause = causeAmongCrates(map);
    if (cause) {
        return *cause;
    }
    const bool isExitJoined = entered.contains(map.exit());
    const Blame blame(map, entered, {}, &trials);
    const std::optional<Cause> walledOffGem = blame.ofGem();
    // Doors are blamed by which keys are never reached, so that has to be known exactly.
    if (const std::optional<Survey> survey = unlessTooManyStates([&] { return trials.survey(map); })) {
        entered = survey->entered;
        cause = unlessTooManyStates([&] { return blame.ofDoor(); }).value_or(std::nullopt);
    }
    if (!cause) {
        cause = walledOffGem;
    }
    // Of a gem that only pieces keep games from, it helps more to hear which piece that is.
    for (const auto blameOther :
         {&Blame::ofOption, &Blame::ofPiece, &Blame::ofGem, &Blame::ofKind, &Blame::ofSteps}) {
        if (!cause) {
            cause = (blame.*blameOther)();
        }
    }
    return cause.value_or(Cause{isExitJoined ? Cause::Kind::NoOrderWins : Cause::Kind::Unknown});
}

} // namespace mazewright
