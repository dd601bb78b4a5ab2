#include "editor/document.h"

#include <QDir>
#include <QFileInfo>

namespace mazewright {

QString Document::suggestedName() const
{
    return QFileInfo(m_origin.name).completeBaseName();
}

QString Document::folder() const
{
    if (!m_origin.path.isEmpty()) {
        return QFileInfo(m_origin.path).path();
    }
    return QFileInfo(m_lastFolder).isDir() ? m_lastFolder : QDir::currentPath();
}

void Document::noteSaved(const QString& path, const QByteArray& bytes)
{
    const QFileInfo file(path);
    setOrigin(
        {.name = file.fileName(), .path = file.absoluteFilePath(), .mayOverwrite = true, .fileBytes = bytes});
    setHasChanges(false);
    emit saved();
    emit stateChanged();
}

void Document::reload(const Version& version, const QByteArray& bytes)
{
    if (!version.isCurrent()) {
        version.reload();
    }
    m_origin.mayOverwrite = m_origin.mayOverwrite && version.mayOverwrite;
    m_origin.fileBytes = bytes;
    m_isFileLost = false;
    setHasChanges(false);
    emit stateChanged();
}

void Document::setFileLost(bool isLost)
{
    if (m_isFileLost != isLost) {
        m_isFileLost = isLost;
        emit stateChanged();
    }
}

void Document::setOrigin(MapOrigin origin)
{
    m_origin = std::move(origin);
    m_isFileLost = false;
}

} // namespace mazewright
