#include "app/modes/classroom/painting_document.h"

namespace mazewright {

PaintingDocument::PaintingDocument()
{
    // Only `begin` knows what a new draft is a copy of.
    connect(&map(), &MapModel::replaced, this, [this] { m_original.reset(); });
}

void PaintingDocument::begin(const Draft& map, const QString& mapName)
{
    replace(map, {tr("painting on %1").arg(mapName)});
    m_original = map;
    emit stateChanged();
}

DocumentKind PaintingDocument::kind() const
{
    return {.recoveryFolder = "paintings",
            .suffix = ".maze",
            .filters = {tr("Maps (*.maze)")},
            .saveTitle = tr("Save the Painting")};
}

} // namespace mazewright
