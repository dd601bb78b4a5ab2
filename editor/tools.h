#pragma once

#include "core/map/draft.h"

#include <QString>

namespace mazewright {

enum class Tool { Brush, Line, Rectangle, FilledRectangle, Fill, Select, Start, Exit };

/// The state of a press that has not been released. Its cells may lie outside the draft.
struct Drag {
    Tool tool = Tool::Brush;
    /// Wall or floor.
    Symbol ink = symbols::Wall;
    Cell first;
    Cell previous;
    Cell current;
};

/// A sentence on how to use the tool.
QString helpFor(Tool tool);

/// What Undo calls the drag.
QString nameOf(const Drag& drag);

/// The draft once the drag has reached `current`. `before` is the draft at the press, and `shown` the one at
/// `previous`.
Draft draftFor(const Drag& drag, const Draft& before, const Draft& shown);

} // namespace mazewright
