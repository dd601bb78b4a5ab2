#pragma once

#include "core/files/map_set.h"
#include "core/models/standing.h"

#include <QListWidget>

#include <vector>

namespace mazewright {

/// The campaign's worlds, each with the stars that were earned in it.
class WorldList : public QListWidget {
    Q_OBJECT

public:
    /// In a narrow window the worlds lie side by side.
    WorldList(const Standings& campaign, bool isNarrow, QWidget* parent);

    const TitledSet& currentWorld() const { return m_worlds[currentRow()]; }
    /// The line that sums up the stars of all worlds.
    const QString& summary() const { return m_summary; }

private:
    std::vector<TitledSet> m_worlds = campaignWorlds();
    QString m_summary;
};

} // namespace mazewright
