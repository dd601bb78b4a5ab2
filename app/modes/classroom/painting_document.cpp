#include "app/modes/classroom/painting_document.h"

namespace mazewright {

PaintingDocument::PaintingDocument(QString recoveryFolder) : m_recoveryFolder(std::move(recoveryFolder))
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

void PaintingDocument::tryMovement(const Movement& movement)
{
    const Draft underOwnHeader = m_original ? m_original->withRows(draft().rows()) : draft();
    edit(tr("Movement"), underOwnHeader.withMovement(movement));
}

DocumentKind PaintingDocument::kind() const
{
    return {.recoveryFolder = m_recoveryFolder,
            .suffix = ".maze",
            .filters = {tr("Maps (*.maze)")},
            .saveTitle = tr("Save the Painting")};
}

} // namespace mazewright
