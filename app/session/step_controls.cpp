#include "app/session/step_controls.h"

#include "core/models/game_model.h"
#include "core/models/landings.h"
#include "core/text/words.h"

#include <algorithm>
#include <map>

namespace mazewright {

namespace {

/// The keys of the steps that go further than to a neighbour. Nothing else uses them where the fox is
/// steered, and S, E and P are left out because they are labels on the board.
constexpr std::string_view LeapKeys = "TUIOXCVBFGJKLMNQ";
static_assert(LeapKeys.size() == Movement::MaxSteps);

/// The leaps that go upwards or level from left to right, and then the others. A knight's upper four then lie
/// in the top row of the keyboard, and its lower four in the bottom row.
std::vector<Action> leapsOf(const Movement& movement)
{
    std::vector<Action> leaps;
    std::ranges::copy_if(movement.steps(), std::back_inserter(leaps), isLeap);
    std::ranges::sort(leaps, {}, [](Action leap) {
        return std::tuple(stepOf(leap).row > 0, stepOf(leap).col, stepOf(leap).row);
    });
    return leaps;
}

/// The digit that lies that way from the keypad's 5.
char keypadDigitOf(Action step)
{
    return static_cast<char>('5' - 3 * stepOf(step).row + stepOf(step).col);
}

KeyGroup::Binding stepBinding(QKeyCombination key, const std::function<std::optional<Action>()>& stepNow,
                              const std::function<void(Action)>& go)
{
    return {.key = key,
            .run = [stepNow, go] { go(*stepNow()); },
            .applies = [stepNow] { return stepNow().has_value(); }};
}

} // namespace

std::vector<KeyGroup> StepControls::keys(const GameModel& game, const std::function<void(Action)>& go)
{
    // What the keypad's digits are while Num Lock is off.
    constexpr std::array OtherKeys{Qt::Key_End,  Qt::Key_Down,  Qt::Key_PageDown,
                                   Qt::Key_Left, Qt::Key_Clear, Qt::Key_Right,
                                   Qt::Key_Home, Qt::Key_Up,    Qt::Key_PageUp};
    KeyGroup keypad{
        tr("Keypad"), tr("Step to one of the eight neighbours"), {}, [] {}, KeyGroup::Match::Step};
    for (const Cell offset : PossibleSteps) {
        const Action step = *actionWith(offset);
        if (isLeap(step)) {
            continue;
        }
        const auto stepNow = [&game, step] {
            const bool isThere = goesToASide(step) || (game.maze() && game.maze()->actions().contains(step));
            return isThere ? std::optional(step) : std::nullopt;
        };
        const char digit = keypadDigitOf(step);
        keypad.bindings.push_back(stepBinding(Qt::KeypadModifier | static_cast<Qt::Key>(digit), stepNow, go));
        if (isDiagonal(step)) { // Many keyboards have no keypad, and then the arrows do for the other four.
            keypad.bindings.push_back(stepBinding(Qt::KeypadModifier | OtherKeys[digit - '1'], stepNow, go));
            keypad.bindings.push_back(stepBinding(static_cast<Qt::Key>(digit), stepNow, go));
        }
    }

    KeyGroup marked{
        tr("A marked cell's key"), tr("Make the move that ends there"), {}, [] {}, KeyGroup::Match::Step};
    for (std::size_t index = 0; index < LeapKeys.size(); ++index) {
        const auto stepNow = [&game, index] {
            const std::vector<Action> leaps =
                game.maze() ? leapsOf(game.maze()->movement()) : std::vector<Action>();
            return index < leaps.size() ? std::optional(leaps[index]) : std::nullopt;
        };
        marked.bindings.push_back(stepBinding(static_cast<Qt::Key>(LeapKeys[index]), stepNow, go));
    }
    const auto waitNow = [&game] {
        return game.maze() && game.maze()->layout().hasChaser ? std::optional(Action::Wait) : std::nullopt;
    };
    KeyGroup waiting{tr("Space"), tr("Wait, where there is a chaser"), {}, [] {}, KeyGroup::Match::Step};
    for (const QKeyCombination key : {QKeyCombination(Qt::Key_Space), Qt::KeypadModifier | Qt::Key_5,
                                      Qt::KeypadModifier | Qt::Key_Clear}) {
        waiting.bindings.push_back(stepBinding(key, waitNow, go));
    }
    return {keypad, marked, waiting};
}

std::vector<KeyGroup> StepControls::keysWithArrows(const GameModel& game, const QString& effect,
                                                   const std::function<void(Action)>& go)
{
    std::vector<KeyGroup> groups = keys(game, go);
    const auto goToSide = [go](Direction side) { go(actionFor(side)); };
    groups.insert(groups.begin(),
                  directionKeys(tr("Arrows or WASD"), effect, Qt::NoModifier, goToSide, [] {}));
    return groups;
}

QString StepControls::labelOf(const Movement& movement, Action step)
{
    if (goesToASide(step)) {
        return Words::arrow(step);
    }
    const std::vector<Action> leaps = leapsOf(movement);
    return QChar(isDiagonal(step) ? keypadDigitOf(step)
                                  : LeapKeys[std::ranges::find(leaps, step) - leaps.begin()]);
}

Marks StepControls::marks(const GameModel& game)
{
    // On a small map that wraps, several moves may end on one cell.
    std::map<Cell, QStringList> labels;
    for (const Landing landing : landingsOf(game)) {
        labels[landing.cell] << labelOf(game.maze()->movement(), landing.step);
    }
    Marks marks;
    for (const auto& [cell, keys] : labels) {
        marks.emplace_back(CellsMark{MarkRole::ValidAction, {cell}});
        marks.emplace_back(BadgeMark{MarkRole::ValidAction, cell, keys.join(' ')});
    }
    return marks;
}

QString StepControls::describe(const GameModel& game)
{
    QStringList moves;
    for (const auto [step, cell] : landingsOf(game)) {
        const QString move = tr("%1 to %2").arg(Words::direction(step), Words::cell(cell));
        moves << (goesToASide(step) ? move
                                    : tr("%1 with key %2").arg(move, labelOf(game.maze()->movement(), step)));
    }
    return moves.isEmpty() ? tr("No move is open") : tr("Open moves: %1").arg(moves.join("; "));
}

} // namespace mazewright
