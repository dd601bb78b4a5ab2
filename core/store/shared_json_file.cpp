#include "core/store/shared_json_file.h"

#include "core/files/map_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QJsonDocument>
#include <QLockFile>
#include <QStandardPaths>

namespace mazewright {

QString defaultDataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/mazewright";
}

bool isObjectOf(const QJsonValue& value, const std::function<bool(const QJsonValue&)>& isGood)
{
    const QJsonObject object = value.toObject();
    return value.isObject() && std::all_of(object.begin(), object.end(), isGood);
}

SharedJsonFile::Health SharedJsonFile::load() const
{
    m_content = {};
    m_readAt = QFileInfo(m_path).lastModified();
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly)) {
        return file.exists() ? Health::Unreadable : Health::Good;
    }
    const QJsonObject found = QJsonDocument::fromJson(file.readAll()).object();
    if (const int version = found["version"].toInt(); version != m_version || !m_isWellFormed(found)) {
        return version > m_version ? Health::TooNew : Health::Damaged;
    }
    m_content = found;
    return Health::Good;
}

const QJsonObject& SharedJsonFile::content() const
{
    return QFileInfo(m_path).lastModified() == m_readAt ? m_content : freshContent();
}

const QJsonObject& SharedJsonFile::freshContent() const
{
    load();
    return m_content;
}

/// Its new name, or nothing if it could not be moved.
QString SharedJsonFile::setAside() const
{
    QString aside = m_path + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number) {
        aside = m_path + ".damaged-" + QString::number(number);
    }
    return QFile::rename(m_path, aside) ? aside : QString();
}

QString SharedJsonFile::change(const std::function<void(QJsonObject&)>& edit)
{
    constexpr int LockWaitMs = 1000;
    const QString notKept = tr("Your progress was not kept in %1: %2");
    QDir().mkpath(QFileInfo(m_path).path());
    QLockFile lock(m_path + ".lock");
    if (!lock.tryLock(LockWaitMs)) {
        return notKept.arg(m_path, tr("Its folder cannot be written, or another window is busy with it."));
    }
    const Health health = load();
    const QString aside = health == Health::Damaged ? setAside() : QString();
    if (health != Health::Good && aside.isEmpty()) {
        return notKept.arg(m_path, health == Health::TooNew ? tr("A later version wrote it.")
                                                            : tr("It cannot be read."));
    }

    QJsonObject changed = m_content;
    changed["version"] = m_version;
    edit(changed);
    if (const auto error = writeAtomically(m_path, QJsonDocument(changed).toJson().toStdString())) {
        return notKept.arg(m_path, error->text());
    }
    load();
    return aside.isEmpty()
               ? QString()
               : tr("The file %1 was damaged, and is now %2.").arg(QFileInfo(m_path).fileName(), aside);
}

} // namespace mazewright
