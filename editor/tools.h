#pragma once

#include "core/map/draft.h"

#include <QString>

namespace mazewright {

enum class Tool { Brush, Start, Exit };

/// The state of a press that has not been released. Its cells may lie outside the draft.
struct Drag {
    Tool tool = Tool::Brush;
    /// Wall or floor.
    Symbol ink = symbols::Wall;
    Cell previous;
    Cell current;
};

/// What Undo calls the drag.
QString nameOf(const Drag& drag);

/// The draft once the drag has reached `current`. `before` is the draft at the press, and `shown` the one at
/// `previous`.
Draft draftFor(const Drag& drag, const Draft& before, const Draft& shown);

} // namespace mazewright
