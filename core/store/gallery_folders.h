#pragma once

#include <QLatin1StringView>
#include <QSettings>
#include <QString>
#include <QStringList>

namespace mazewright {

/// The folders that stand in the gallery as sets until they are removed, oldest first. All windows share the
/// list.
class GalleryFolders {
public:
    explicit GalleryFolders(QSettings& settings) : m_settings(settings) {}

    QStringList paths() const
    {
        m_settings.sync();
        QStringList stored = m_settings.value(Key).toStringList();
        stored.removeAll(QString());
        return stored;
    }

    void add(const QString& path)
    {
        if (const QStringList known = paths(); !known.contains(path)) {
            m_settings.setValue(Key, known + QStringList{path});
        }
    }

    void remove(const QString& path)
    {
        QStringList rest = paths();
        rest.removeAll(path);
        m_settings.setValue(Key, rest);
    }

private:
    static constexpr QLatin1StringView Key{"gallery/folders"};

    QSettings& m_settings;
};

} // namespace mazewright
