#include "editor/edit_command.h"

#include "core/models/map_model.h"

namespace mazewright {

EditCommand::EditCommand(MapModel& map, const QString& name, Patch patch, UndoStep step)
    : QUndoCommand(name), m_map(map), m_bytes(patch.bytes()), m_step(step)
{
    m_patches.push_back(std::move(patch));
}

void EditCommand::drop()
{
    m_patches.clear();
    m_bytes = 0;
}

void EditCommand::undo()
{
    Draft draft = m_map.draft();
    for (auto patch = m_patches.rbegin(); patch != m_patches.rend(); ++patch) {
        draft = patch->reverted(draft);
    }
    m_isApplied = false;
    m_map.edit(std::move(draft));
}

void EditCommand::redo()
{
    if (m_isApplied) {
        return;
    }
    m_isApplied = true;
    Draft draft = m_map.draft();
    for (const Patch& patch : m_patches) {
        draft = patch.applied(draft);
    }
    m_map.edit(std::move(draft));
}

bool EditCommand::mergeWith(const QUndoCommand* other)
{
    const auto& next = static_cast<const EditCommand&>(*other);
    if (next.m_step != UndoStep::Continued || next.text() != text() || m_patches.empty()) {
        return false;
    }
    m_patches.insert(m_patches.end(), next.m_patches.begin(), next.m_patches.end());
    m_bytes += next.m_bytes;
    return true;
}

} // namespace mazewright
