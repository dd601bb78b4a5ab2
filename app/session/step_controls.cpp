#include "app/session/step_controls.h"

#include "core/models/game_model.h"
#include "core/models/landings.h"
#include "core/text/phrases.h"
#include "core/text/step_keys.h"
#include "core/text/words.h"

#include <algorithm>
#include <map>

namespace mazewright {

namespace {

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
        const char digit = StepKeys::keypadDigitOf(step);
        keypad.bindings.push_back(stepBinding(Qt::KeypadModifier | static_cast<Qt::Key>(digit), stepNow, go));
        if (isDiagonal(step)) { // Many keyboards have no keypad, and then the arrows do for the other four.
            keypad.bindings.push_back(stepBinding(Qt::KeypadModifier | OtherKeys[digit - '1'], stepNow, go));
            keypad.bindings.push_back(stepBinding(static_cast<Qt::Key>(digit), stepNow, go));
        }
    }

    KeyGroup marked{
        tr("A marked cell's key"), tr("Make the move that ends there"), {}, [] {}, KeyGroup::Match::Step};
    for (std::size_t index = 0; index < StepKeys::OfLeaps.size(); ++index) {
        const auto stepNow = [&game, index] {
            const std::vector<Action> leaps =
                game.maze() ? StepKeys::leapsOf(game.maze()->movement()) : std::vector<Action>();
            return index < leaps.size() ? std::optional(leaps[index]) : std::nullopt;
        };
        marked.bindings.push_back(stepBinding(static_cast<Qt::Key>(StepKeys::OfLeaps[index]), stepNow, go));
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

Marks StepControls::marks(const GameModel& game)
{
    // On a small map that wraps, several moves may end on one cell.
    std::map<Cell, QStringList> labels;
    for (const Landing landing : landingsOf(game)) {
        labels[landing.cell] << StepKeys::labelOf(game.maze()->movement(), landing.step);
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
        const QString move = phrase("move-to").arg(Words::direction(step), Words::cell(cell));
        moves << (goesToASide(step)
                      ? move
                      : phrase("move-with-key").arg(move, StepKeys::labelOf(game.maze()->movement(), step)));
    }
    return moves.isEmpty() ? phrase("no-open-move") : phrase("open-moves").arg(moves.join("; "));
}

} // namespace mazewright
