#pragma once

#include <QRegularExpression>
#include <QStringList>

class QSettings;

namespace mazewright {

/// The files that were last opened or saved, newest first. All windows share the list.
class RecentFiles {
public:
    explicit RecentFiles(QSettings& settings) : m_settings(settings) {}

    /// Those that still exist.
    QStringList paths() const;
    /// Those that are named as lessons.
    QStringList lessons() const { return paths().filter(QRegularExpression(R"(\.lesson$)")); }
    void add(const QString& path);
    void clear();

private:
    QStringList stored() const;

    QSettings& m_settings;
};

} // namespace mazewright
