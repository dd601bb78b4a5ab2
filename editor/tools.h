#pragma once

#include "core/map/draft.h"

#include <QString>

#include <vector>

namespace mazewright {

enum class Tool { Brush, Line, Rectangle, FilledRectangle, Fill, Select, Start, Exit };

/// Where else a stroke is painted.
struct Mirrors {
    bool leftToRight = false;
    bool topToBottom = false;
};

/// The state of a press that has not been released. Its cells may lie outside the draft.
struct Drag {
    Tool tool = Tool::Brush;
    /// Wall, floor or a piece.
    Symbol ink = symbols::Wall;
    Cell first;
    Cell previous;
    Cell current;
    Mirrors mirrors = {};
    /// A stroke passes over the start and the exit. Only typing on their cell replaces them.
    bool replacesMarkers = false;
};

/// A sentence on how to use the tool, where the left button paints `ink`.
QString helpFor(Tool tool, Symbol ink = symbols::Wall);
/// The portal that goes next: the twin of one that stands alone, else `wanted` or another that is not yet
/// used. Nothing if all are.
std::optional<Symbol> nextPortalFor(const Draft& draft, Symbol wanted);
/// The other portal with the digit on that cell, if there is exactly one.
std::optional<Cell> twinOf(const Draft& draft, Cell portal);

/// The drag and its mirror images, on a map of that size. Markers, portals, the chaser and selections have
/// none.
std::vector<Drag> withMirrorImages(const Drag& drag, Size size);

/// What Undo calls the drag.
QString nameOf(const Drag& drag);

/// The draft once the drag has reached `current`. `before` is the draft at the press, and `shown` the one at
/// `previous`.
Draft draftFor(const Drag& drag, const Draft& before, const Draft& shown);

} // namespace mazewright
