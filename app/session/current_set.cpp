#include "app/session/current_set.h"

#include "core/files/set_file.h"
#include "editor/map_document.h"

#include <QFileInfo>

#include <algorithm>

namespace mazewright {

CurrentSet::CurrentSet(const MapDocument& document, QSettings& settings)
    : m_document(document), m_folders(settings), m_listing([this](TitledSet set) {
          m_set = std::move(set);
          emit changed();
      })
{
    connect(&document.map(), &MapModel::replaced, this, &CurrentSet::reload);
    connect(&document, &Document::saved, this, &CurrentSet::reload);
    reload();
}

void CurrentSet::reload()
{
    const MapOrigin& origin = m_document.origin();
    const QString folder = origin.path.isEmpty() ? QString() : QFileInfo(origin.path).absolutePath();
    const bool isInFolderSet =
        !folder.isEmpty() && (SetFile::existsIn(folder) || m_folders.paths().contains(folder));
    const std::optional<std::size_t> world = worldOf(origin);
    m_exists = world || isInFolderSet;

    m_listing.cancel();
    if (isInFolderSet) {
        // Until then the last listing stands, so that the buttons stay while the user goes through a set.
        m_listing.start([folder](const std::stop_token&) { return folderSet(folder); });
    } else {
        m_set = world ? campaignWorlds()[*world] : TitledSet();
    }
    emit changed();
}

std::optional<std::ptrdiff_t> CurrentSet::index() const
{
    const MapOrigin& origin = m_document.origin();
    const QString path = origin.path.isEmpty() ? QString() : QFileInfo(origin.path).absoluteFilePath();
    const auto found = std::ranges::find_if(m_set.levels, [&](const MapSource& level) {
        return level.name() == origin.name && level.path() == path;
    });
    return found == m_set.levels.end() ? std::nullopt : std::optional(found - m_set.levels.begin());
}

QString CurrentSet::describePlace() const
{
    const std::optional<std::ptrdiff_t> place = index();
    return place ? tr("%1, %2 of %3")
                       .arg(m_set.title, QString::number(*place + 1), QString::number(m_set.levels.size()))
                 : QString();
}

std::optional<MapSource> CurrentSet::levelAt(int offset) const
{
    const std::optional<std::ptrdiff_t> place = index();
    if (!place || *place + offset < 0 || *place + offset >= std::ssize(m_set.levels)) {
        return std::nullopt;
    }
    return m_set.levels[*place + offset];
}

} // namespace mazewright
