#include "core/store/recovery_slot.h"

#include "core/platform/termination.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSysInfo>
#include <QUuid>

#include <filesystem>

namespace mazewright {
namespace {

// A copy is one line of JSON, and then the exact text of the document.
constexpr int RecoveryVersion = 1;
constexpr QLatin1StringView Suffix(".recovery");
constexpr qint64 LongestHeader = 1 << 16;

QString digestOf(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

/// Reads the file that a copy belongs to. One that has changed since it was opened holds work that the copy
/// does not, so it may not be overwritten.
void readFileOf(RecoveryCopy& copy, const QString& digestWhenOpened)
{
    const QFileInfo file(copy.origin.path);
    if (!file.isFile()) {
        return;
    }
    const auto bytes = MapSource(copy.origin.path).readBytes();
    if (bytes) {
        copy.origin.fileBytes = *bytes;
    }
    const bool hasChanged = digestWhenOpened.isEmpty() ? file.lastModified() > copy.time
                                                       : digestOf(copy.origin.fileBytes) != digestWhenOpened;
    if (hasChanged) {
        copy.origin.mayOverwrite = false;
    }
}

} // namespace

QString RecoverySlot::defaultFolder()
{
    // QStandardPaths has no state location before Qt 6.7.
    const QString state = qEnvironmentVariable("XDG_STATE_HOME");
    return (state.startsWith('/') ? state : QDir::homePath() + "/.local/state") + "/mazewright/recovery";
}

std::vector<std::unique_ptr<RecoverySlot>> RecoverySlot::claimAbandoned(const QString& folder)
{
    std::vector<std::unique_ptr<RecoverySlot>> claimed;
    for (const QFileInfo& file : QDir(folder).entryInfoList({'*' + Suffix}, QDir::Files, QDir::Time)) {
        std::unique_ptr<RecoverySlot> slot(new RecoverySlot(folder, file.completeBaseName()));
        if (slot->claim()) {
            claimed.push_back(std::move(slot));
        }
    }
    return claimed;
}

RecoverySlot::RecoverySlot(const QString& folder)
    : RecoverySlot(folder, QUuid::createUuid().toString(QUuid::WithoutBraces))
{
}

RecoverySlot::RecoverySlot(const QString& folder, const QString& name)
    : m_lockPath(folder + '/' + name + ".lock"), m_path(folder + '/' + name + Suffix), m_lock(m_lockPath)
{
    m_lock.setStaleLockTime(0); // Qt would also break the old lock of a process that is alive
}

bool RecoverySlot::claim()
{
    // Qt sees through the lock of a dead process on this machine, but no other.
    if (m_lock.tryLock()) {
        return true;
    }
    qint64 process = 0;
    QString host;
    const bool isAliveHere = m_lock.getLockInfo(&process, &host, nullptr) &&
                             host == QSysInfo::machineHostName() && platform::isProcessAlive(process);
    const bool isOld =
        QFileInfo(m_lockPath).lastModified().secsTo(QDateTime::currentDateTime()) > 4 * FreshenEvery.count();
    return isOld && !isAliveHere && m_lock.removeStaleLockFile() && m_lock.tryLock();
}

void RecoverySlot::freshenLock() const
{
    std::error_code ignored; // there is no lock while there is no copy
    std::filesystem::last_write_time(m_lockPath.toStdString(), std::filesystem::file_time_type::clock::now(),
                                     ignored);
}

std::optional<Error> RecoverySlot::write(const QByteArray& content, const MapOrigin& origin)
{
    const QString folder = QFileInfo(m_path).path();
    if (!QDir().mkpath(folder) || (!m_lock.isLocked() && !m_lock.tryLock())) {
        return Error{
            ErrorCode::Unwritable,
            {},
            QCoreApplication::translate("RecoverySlot", "The folder %1 cannot be written.").arg(folder)};
    }
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QJsonObject header{{"version", RecoveryVersion},
                             {"name", origin.name},
                             {"path", origin.path},
                             {"may_overwrite", origin.mayOverwrite},
                             {"file_sha256", digestOf(origin.fileBytes)}};
    const QByteArray bytes = QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' + content;
    return writeAtomically(m_path, std::string_view(bytes.constData(), bytes.size()));
}

std::optional<RecoveryCopy> RecoverySlot::read() const
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    // With a damaged header the content is still worth having, without its name.
    const QJsonObject header = QJsonDocument::fromJson(file.readLine(LongestHeader)).object();
    if (header["version"].toInt() > RecoveryVersion) {
        return std::nullopt;
    }
    RecoveryCopy copy{file.read(std::min<qint64>(file.size(), MaxFileBytes + 1)),
                      {header["name"].toString(QCoreApplication::translate("RecoverySlot", "recovered")),
                       header["path"].toString(), header["may_overwrite"].toBool()},
                      QFileInfo(m_path).lastModified()};
    readFileOf(copy, header["file_sha256"].toString());
    return copy;
}

void RecoverySlot::remove()
{
    QFile::remove(m_path);
    m_lock.unlock();
}

} // namespace mazewright
