#include "editor/tools.h"

#include "core/map/edits.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

struct Tools {
    Q_DECLARE_TR_FUNCTIONS(Tools)
};

} // namespace

QString nameOf(const Drag& drag)
{
    switch (drag.tool) {
    case Tool::Start:
        return Tools::tr("Place Start");
    case Tool::Exit:
        return Tools::tr("Place Exit");
    case Tool::Brush:
        break;
    }
    return drag.ink == symbols::Wall ? Tools::tr("Paint Wall") : Tools::tr("Paint Floor");
}

Draft draftFor(const Drag& drag, const Draft& before, const Draft& shown)
{
    switch (drag.tool) {
    case Tool::Start:
        return withSymbol(before, drag.current, symbols::Start);
    case Tool::Exit:
        return withSymbol(before, drag.current, symbols::Exit);
    case Tool::Brush:
        break;
    }
    // A fast pointer skips cells between one event and the next.
    return painted(shown, lineOfCells(drag.previous, drag.current), drag.ink);
}

} // namespace mazewright
