#include "editor/tools.h"

#include "core/analysis/regions.h"
#include "core/edit/edits.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

struct Tools {
    Q_DECLARE_TR_FUNCTIONS(Tools)
};

} // namespace

QString helpFor(Tool tool)
{
    switch (tool) {
    case Tool::Brush:
        break;
    case Tool::Line:
        return Tools::tr("Drag a line: wall with the left button, floor with the right. Esc cancels.");
    case Tool::Rectangle:
    case Tool::FilledRectangle:
        return Tools::tr("Drag from corner to corner: left button for wall, right for floor. Esc cancels.");
    case Tool::Fill:
        return Tools::tr("Click a region to fill it: left button for wall, right for floor.");
    case Tool::Select:
        return Tools::tr("Drag to select. Drag the selection, or press Ctrl+arrows, to move it.");
    case Tool::Start:
        return Tools::tr("Click where the start should be.");
    case Tool::Exit:
        return Tools::tr("Click where the exit should be.");
    }
    return Tools::tr("Paint wall with the left button and floor with the right.");
}

QString nameOf(const Drag& drag)
{
    switch (drag.tool) {
    case Tool::Line:
        return Tools::tr("Draw Line");
    case Tool::Rectangle:
    case Tool::FilledRectangle:
        return Tools::tr("Draw Rectangle");
    case Tool::Fill:
        return Tools::tr("Fill");
    case Tool::Start:
        return Tools::tr("Place Start");
    case Tool::Exit:
        return Tools::tr("Place Exit");
    case Tool::Brush:
    case Tool::Select:
        break;
    }
    return drag.ink == symbols::Wall ? Tools::tr("Paint Wall") : Tools::tr("Paint Floor");
}

Draft draftFor(const Drag& drag, const Draft& before, const Draft& shown)
{
    switch (drag.tool) {
    case Tool::Brush:
        // A fast pointer skips cells between one event and the next.
        return painted(shown, lineOfCells(drag.previous, drag.current), drag.ink);
    case Tool::Line:
        return painted(before, lineOfCells(drag.first, drag.current), drag.ink);
    case Tool::Rectangle:
        return paintedOutline(before, Area::spanning(drag.first, before.extent().clamped(drag.current)),
                              drag.ink);
    case Tool::FilledRectangle:
        return paintedArea(before, Area::spanning(drag.first, drag.current), drag.ink);
    case Tool::Fill:
        // The region is the one that was pressed on, however the hand shakes afterwards.
        return drag.previous == drag.current ? paintedRegion(before, regionAt(before, drag.first), drag.ink)
                                             : shown;
    case Tool::Start:
        return withSymbol(before, drag.current, symbols::Start);
    case Tool::Exit:
        return withSymbol(before, drag.current, symbols::Exit);
    case Tool::Select:
        break;
    }
    return shown;
}

} // namespace mazewright
