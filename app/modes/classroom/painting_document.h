#pragma once

#include "editor/map_document.h"

namespace mazewright {

/// The scratch copy of a map in Moves or Searches. What is painted on it is work like any other, and is saved
/// as a map of its own.
class PaintingDocument : public MapDocument {
    Q_OBJECT

public:
    explicit PaintingDocument(QString recoveryFolder);

    /// Starts afresh on a copy of the map with that name, and asks nothing.
    void begin(const Draft& map, const QString& mapName);
    /// The map that was copied. Nothing for a painting that was recovered after a crash.
    const std::optional<Draft>& original() const { return m_original; }
    bool isChanged() const { return draft() != m_original; }
    /// Whether its cells have changed. A movement that is only being tried is no work to be saved.
    bool isPainted() const { return !m_original || draft().rows() != m_original->rows(); }
    /// As an undo step. Back under the map's own movement, the copy has the map's own header again.
    void tryMovement(const Movement& movement);

    DocumentKind kind() const override;
    bool hasChanges() const override { return isPainted() && MapDocument::hasChanges(); }
    bool isExport(const QString& /*path*/) const override { return false; }

private:
    QString m_recoveryFolder;
    std::optional<Draft> m_original = Draft();
};

} // namespace mazewright
