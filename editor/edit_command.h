#pragma once

#include "core/edit/patch.h"

#include <QUndoCommand>

namespace mazewright {

class MapModel;

/// Whether an edit is an undo step of its own, or continues the last one if that has the same name.
enum class UndoStep { Separate, Continued };

/// One undo step. It is pushed after its patch has been applied, as the user has watched it being made.
class EditCommand : public QUndoCommand {
public:
    EditCommand(MapModel& map, const QString& name, Patch patch, UndoStep step);

    std::int64_t bytes() const { return m_bytes; }
    /// Frees its memory. It must never be undone afterwards.
    void drop();

    void undo() override;
    void redo() override;
    int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* other) override;

private:
    MapModel& m_map;
    std::vector<Patch> m_patches;
    std::int64_t m_bytes;
    UndoStep m_step;
    bool m_isApplied = true;
};

} // namespace mazewright
