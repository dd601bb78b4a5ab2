#pragma once

#include "editor/map_document.h"

namespace mazewright {

/// The search lab's scratch copy of a map. What is painted on it is work like any other, and is saved as a
/// map of its own.
class PaintingDocument : public MapDocument {
    Q_OBJECT

public:
    PaintingDocument();

    /// Starts afresh on a copy of the map with that name, and asks nothing.
    void begin(const Draft& map, const QString& mapName);
    /// The map that was copied. Nothing for a painting that was recovered after a crash.
    const std::optional<Draft>& original() const { return m_original; }
    bool isPainted() const { return draft() != m_original; }

    DocumentKind kind() const override;
    bool hasChanges() const override { return isPainted() && MapDocument::hasChanges(); }
    bool isExport(const QString& /*path*/) const override { return false; }

private:
    std::optional<Draft> m_original = Draft();
};

} // namespace mazewright
