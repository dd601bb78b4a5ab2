#pragma once

#include "core/files/map_set.h"
#include "core/models/latest_job.h"
#include "core/store/gallery_folders.h"

#include <QObject>

#include <optional>

class QSettings;

namespace mazewright {

class MapDocument;

/// The set that the open map is a level of: a world of the campaign, or a folder that has a set file or
/// stands in the gallery.
class CurrentSet : public QObject {
    Q_OBJECT

public:
    CurrentSet(const MapDocument& document, QSettings& settings);

    /// It is known at once, while a folder's levels may still be being listed.
    bool exists() const { return m_exists; }
    /// "Hedges, 2 of 3". Empty until the levels are known.
    QString describePlace() const;
    /// The set, if it is a programming task and its levels are known. Otherwise null.
    const TitledSet* task() const { return m_set.isTask() && index() ? &m_set : nullptr; }
    /// The level that many places on, if there is one.
    std::optional<MapSource> levelAt(int offset) const;
    /// For when the set may have been changed.
    void reload();

signals:
    void changed();

private:
    std::optional<std::ptrdiff_t> index() const;

    const MapDocument& m_document;
    GalleryFolders m_folders;
    bool m_exists = false;
    TitledSet m_set;
    LatestJob<TitledSet> m_listing;
};

} // namespace mazewright
