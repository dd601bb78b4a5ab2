#include "core/store/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace mazewright {
namespace {

constexpr QLatin1StringView Key("files/recent");
constexpr qsizetype MaxFiles = 10;

} // namespace

QStringList RecentFiles::stored() const
{
    m_settings.sync();
    return m_settings.value(Key).toStringList().mid(0, MaxFiles);
}

QStringList RecentFiles::paths() const
{
    QStringList existing = stored();
    existing.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return existing;
}

void RecentFiles::add(const QString& path)
{
    QStringList list = stored();
    list.removeAll(path);
    list.prepend(path);
    m_settings.setValue(Key, list.mid(0, MaxFiles));
}

void RecentFiles::clear()
{
    m_settings.remove(Key);
}

} // namespace mazewright
