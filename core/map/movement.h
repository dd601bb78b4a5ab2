#pragma once

#include "core/base/result.h"
#include "core/map/action.h"
#include "core/map/cost.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <span>
#include <string>
#include <string_view>

namespace mazewright {

enum class MovementOption : std::uint8_t { Slide, Wrap, NoBack, NoLeft, NoRight, CutCorners, Distance };

inline constexpr std::array AllMovementOptions{
    MovementOption::Slide,   MovementOption::Wrap,       MovementOption::NoBack,  MovementOption::NoLeft,
    MovementOption::NoRight, MovementOption::CutCorners, MovementOption::Distance};

/// As the field spells it, such as "no-left".
std::string_view nameOf(MovementOption option);

/// How a step goes on from the one before it, whatever their lengths.
enum class Turning : std::uint8_t { Ahead, Left, Right, Back };

constexpr Turning turningBetween(Action last, Action next)
{
    // These are the cross product and the dot product of the two steps.
    const int leftwards = stepOf(last).row * stepOf(next).col - stepOf(last).col * stepOf(next).row;
    const int onwards = stepOf(last).row * stepOf(next).row + stepOf(last).col * stepOf(next).col;
    if (leftwards != 0) {
        return leftwards > 0 ? Turning::Left : Turning::Right;
    }
    return onwards > 0 ? Turning::Ahead : Turning::Back;
}

/// Steps that the field knows by a name.
struct NamedSteps {
    std::string_view name;
    ActionList steps;
};

/// Walk, king and knight, in that order.
std::span<const NamedSteps> namedSteps();

/// The steps that a level's player has, and the options that go with them. `transition` applies it.
class Movement {
public:
    static constexpr int MaxSteps = 16;

    /// Walking.
    Movement() = default;
    /// There must be from 1 to MaxSteps steps.
    Movement withSteps(const ActionList& steps) const;
    Movement with(MovementOption option, bool isOn = true) const;

    const ActionList& steps() const { return m_steps; }
    /// Those of walking, whether or not they are steps, and then the other steps.
    const ActionList& actions() const { return m_actions; }
    bool has(MovementOption option) const { return m_options[static_cast<std::size_t>(option)]; }
    /// Null unless the steps are those of a name, in its order.
    const NamedSteps* named() const;

    /// Whether every move is the same as without a movement.
    bool isWalking() const { return m_isWalking; }
    /// Whether some turn is forbidden, so that the last step is part of the state.
    bool hasHeading() const { return m_headingCount > 1; }
    /// With a heading, one for each step and one for the time before the first. Otherwise 1.
    int headingCount() const { return m_headingCount; }
    /// How many of the steps are those of walking.
    int sideCount() const { return static_cast<int>(std::ranges::count_if(m_steps, goesToASide)); }
    /// Whether a wall beside a step may refuse it.
    bool mindsCorners() const;
    /// Whether some step costs more than 1.
    bool hasCosts() const;

    bool forbids(Turning turning) const;
    Cost costOf(Action action) const;
    /// Where a step comes down. Unless it wraps, that may be off the map.
    Cell landingOf(Cell from, Action action, Size size) const
    {
        const Cell target = targetOf(from, action);
        return has(MovementOption::Wrap) ? size.wrapped(target) : target;
    }

    /// As the field has it, such as "king, wrap".
    std::string toText() const;

    bool operator==(const Movement&) const = default;

private:
    void workOutTheRest();

    ActionList m_steps = Walking;
    std::bitset<AllMovementOptions.size()> m_options;

    // These follow from the two above, and are kept because every move asks for them.
    ActionList m_actions = Walking;
    bool m_isWalking = true;
    int m_headingCount = 1;
};

/// With the step if it lacks it, and otherwise without. Steps that have a name get it. Nothing if no step
/// would be left, or there would be too many.
std::optional<Movement> withStepSwitched(const Movement& movement, Action step);

/// What becomes of a movement when its map is flipped from left to right, and when it is turned clockwise.
Movement mirrored(const Movement& movement);
Movement turned(const Movement& movement);

struct MovementError {
    enum class Kind { Empty, UnknownWord, NoStep, RepeatedStep, TooManySteps, StepsNotFirst };

    Kind kind = Kind::Empty;
    /// As it was written.
    std::string word;
};

/// Reads the field, in either case.
Result<Movement, MovementError> parseMovement(std::string_view text);

} // namespace mazewright
