#include "core/text/step_keys.h"

#include "core/text/words.h"

#include <algorithm>
#include <tuple>

namespace mazewright {

std::vector<Action> StepKeys::leapsOf(const Movement& movement)
{
    std::vector<Action> leaps;
    std::ranges::copy_if(movement.steps(), std::back_inserter(leaps), isLeap);
    std::ranges::sort(leaps, {}, [](Action leap) {
        return std::tuple(stepOf(leap).row > 0, stepOf(leap).col, stepOf(leap).row);
    });
    return leaps;
}

char StepKeys::keypadDigitOf(Action step)
{
    return static_cast<char>('5' - 3 * stepOf(step).row + stepOf(step).col);
}

QString StepKeys::labelOf(const Movement& movement, Action step)
{
    if (goesToASide(step)) {
        return Words::arrow(step);
    }
    const std::vector<Action> leaps = leapsOf(movement);
    return QChar(isDiagonal(step) ? keypadDigitOf(step)
                                  : OfLeaps[std::ranges::find(leaps, step) - leaps.begin()]);
}

} // namespace mazewright
