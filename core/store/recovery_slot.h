#pragma once

#include "core/files/map_file.h"
#include "core/text/error.h"

#include <QDateTime>
#include <QLockFile>

namespace mazewright {

/// Unsaved work, as it is kept for the case of a crash.
struct RecoveryCopy {
    QByteArray content;
    MapOrigin origin;
    QDateTime time;
};

/// The place of one window's recovery copy. It is locked for as long as this object lives, so a copy whose
/// lock can be taken was left by a window that is gone.
class RecoverySlot {
public:
    /// `mazewright/recovery` in the user's state folder.
    static QString defaultFolder();
    /// A window freshens its lock this often. One that another machine has not freshened for several times as
    /// long counts as dead.
    static constexpr std::chrono::seconds FreshenEvery{30};

    /// The slots that hold a copy and belong to no running window, newest first. They are now the caller's.
    static std::vector<std::unique_ptr<RecoverySlot>> claimAbandoned(const QString& folder);

    /// A new slot. It touches the disk only when it is first written.
    explicit RecoverySlot(const QString& folder);

    /// Each kind of content needs a folder of its own.
    [[nodiscard]] std::optional<Error> write(const QByteArray& content, const MapOrigin& origin);
    /// Nothing if the copy cannot be read, or is in the format of a later version.
    std::optional<RecoveryCopy> read() const;
    void remove();
    /// Any thread may call it.
    void freshenLock() const;

private:
    RecoverySlot(const QString& folder, const QString& name);

    bool claim();

    QString m_lockPath;
    QString m_path;
    QLockFile m_lock;
};

} // namespace mazewright
