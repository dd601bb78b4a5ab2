#include "core/map/movement.h"

#include "core/base/ascii.h"
#include "core/map/route.h"

#include <cmath>
#include <numeric>

namespace mazewright {
namespace {

/// In the order of the enumeration.
constexpr std::array<std::string_view, AllMovementOptions.size()> OptionNames{
    "slide", "wrap", "no-back", "no-left", "no-right", "cut-corners", "distance"};

Result<ActionList, MovementError> parseStepList(std::string_view text)
{
    using enum MovementError::Kind;
    ActionList steps;
    for (const std::string_view word : ascii::split(text, " \t")) {
        const std::optional<Action> step = parseStep(word);
        if (!step) {
            const bool hasOnlyLetters = word.find_first_not_of("LURDlurd") == word.npos;
            return MovementError{hasOnlyLetters ? NoStep : UnknownWord,
                                 std::string(hasOnlyLetters ? word : text)};
        }
        if (steps.contains(*step)) {
            return MovementError{RepeatedStep, std::string(word)};
        }
        if (steps.size() == Movement::MaxSteps) {
            return MovementError{TooManySteps, std::string(word)};
        }
        steps.add(*step);
    }
    return steps;
}

/// A name, or a list.
Result<ActionList, MovementError> parseSteps(std::string_view text)
{
    const auto named = std::ranges::find(namedSteps(), ascii::lowerCase(text), &NamedSteps::name);
    return named == namedSteps().end() ? parseStepList(text) : named->steps;
}

/// The straight length of each step.
const std::array<Cost, PossibleSteps.size()>& stepLengths()
{
    static const auto Lengths = [] {
        std::array<Cost, PossibleSteps.size()> lengths;
        std::ranges::transform(PossibleSteps, lengths.begin(), [](Cell step) {
            // A step that is twice another must cost exactly twice as much, so only the shortest is rounded.
            const int times = std::gcd(step.row, step.col);
            return Cost::nearest(std::hypot(step.row / times, step.col / times)) * times;
        });
        return lengths;
    }();
    return Lengths;
}

template <typename Change>
Movement withEachStepChanged(const Movement& movement, Change change)
{
    ActionList steps;
    for (const Action step : movement.steps()) {
        steps.add(change(step));
    }
    // Steps that are the same all round keep their order, and with it their name and their numbers.
    return std::ranges::is_permutation(steps, movement.steps()) ? movement : movement.withSteps(steps);
}

} // namespace

std::string_view nameOf(MovementOption option)
{
    return OptionNames[static_cast<std::size_t>(option)];
}

std::span<const NamedSteps> namedSteps()
{
    static const std::array Named{NamedSteps{"walk", Walking},
                                  NamedSteps{"king", *parseStepList("L U R D UL UR DR DL")},
                                  NamedSteps{"knight", *parseStepList("ULL UUL UUR URR DRR DDR DDL DLL")}};
    return Named;
}

Movement Movement::withSteps(const ActionList& steps) const
{
    assert(steps.size() >= 1 && steps.size() <= MaxSteps);
    Movement changed = *this;
    changed.m_steps = steps;
    changed.workOutTheRest();
    return changed;
}

Movement Movement::with(MovementOption option, bool isOn) const
{
    Movement changed = *this;
    changed.m_options[static_cast<std::size_t>(option)] = isOn;
    changed.workOutTheRest();
    return changed;
}

void Movement::workOutTheRest()
{
    using enum MovementOption;
    m_actions = Walking;
    for (const Action step : m_steps) {
        if (!m_actions.contains(step)) {
            m_actions.add(step);
        }
    }
    m_headingCount = has(NoBack) || has(NoLeft) || has(NoRight) ? m_steps.size() + 1 : 1;
    m_isWalking = std::ranges::is_permutation(m_steps, Walking) && !has(Slide) && !has(Wrap) && !hasHeading();
}

const NamedSteps* Movement::named() const
{
    const auto found = std::ranges::find(namedSteps(), m_steps, &NamedSteps::steps);
    return found == namedSteps().end() ? nullptr : &*found;
}

bool Movement::mindsCorners() const
{
    return !has(MovementOption::CutCorners) && std::ranges::any_of(m_steps, isDiagonal);
}

bool Movement::hasCosts() const
{
    return has(MovementOption::Distance) && m_actions != Walking;
}

bool Movement::forbids(Turning turning) const
{
    switch (turning) {
    case Turning::Left:
        return has(MovementOption::NoLeft);
    case Turning::Right:
        return has(MovementOption::NoRight);
    case Turning::Back:
        return hasHeading();
    case Turning::Ahead:
        break;
    }
    return false;
}

Cost Movement::costOf(Action action) const
{
    return has(MovementOption::Distance) ? stepLengths()[static_cast<std::size_t>(action)] : Cost(1);
}

std::string Movement::toText() const
{
    std::string text;
    if (named()) {
        text = named()->name;
    } else {
        for (const Action step : m_steps) {
            text += text.empty() ? "" : " ";
            text += lettersOf(step);
        }
    }
    for (const MovementOption option : AllMovementOptions) {
        if (has(option)) {
            text += ", ";
            text += nameOf(option);
        }
    }
    return text;
}

std::optional<Movement> withStepSwitched(const Movement& movement, Action step)
{
    ActionList steps;
    for (const Action other : movement.steps()) {
        if (other != step) {
            steps.add(other);
        }
    }
    if (!movement.steps().contains(step)) {
        steps.add(step);
    }
    if (steps.size() == 0 || steps.size() > Movement::MaxSteps) {
        return std::nullopt;
    }
    const auto named = std::ranges::find_if(
        namedSteps(), [&](const NamedSteps& each) { return std::ranges::is_permutation(each.steps, steps); });
    return movement.withSteps(named == namedSteps().end() ? steps : named->steps);
}

Movement mirrored(const Movement& movement)
{
    using enum MovementOption;
    const auto mirror = [](Action step) { return mirrored(step); };
    return withEachStepChanged(movement, mirror)
        .with(NoLeft, movement.has(NoRight))
        .with(NoRight, movement.has(NoLeft));
}

Movement turned(const Movement& movement)
{
    return withEachStepChanged(movement, [](Action step) { return clockwise(step); });
}

Result<Movement, MovementError> parseMovement(std::string_view text)
{
    Movement movement;
    bool isFirst = true;
    for (const std::string_view part : ascii::split(text, ",")) {
        const std::string_view item = ascii::trimmed(part);
        if (item.empty()) {
            continue;
        }
        const auto* const option = std::ranges::find(OptionNames, ascii::lowerCase(item));
        if (option != OptionNames.end()) {
            movement = movement.with(AllMovementOptions[option - OptionNames.begin()]);
        } else if (const auto steps = parseSteps(item); !steps) {
            return steps.error();
        } else if (isFirst) {
            movement = movement.withSteps(*steps);
        } else {
            return MovementError{MovementError::Kind::StepsNotFirst, std::string(item)};
        }
        isFirst = false;
    }
    if (isFirst) {
        return MovementError();
    }
    return movement;
}

} // namespace mazewright
