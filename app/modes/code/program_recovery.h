#pragma once

#include "core/store/recovery_slot.h"

#include <QTimer>

class QWidget;

namespace mazewright {

class ProgramFile;

/// Keeps a recovery copy of the program for as long as it has unsaved changes.
class ProgramRecovery : public QObject {
    Q_OBJECT

public:
    /// `folder` is that of the maps' copies.
    ProgramRecovery(ProgramFile& file, const QString& folder);

    /// Offers what crashed windows have left, until one copy is taken. False if none was.
    bool offer(QWidget& window);
    void writeNow();
    /// The user has saved the work or given it up.
    void discard();

signals:
    /// For the status bar.
    void noted(const QString& message);

private:
    void schedule();

    ProgramFile& m_file;
    QString m_folder;
    std::unique_ptr<RecoverySlot> m_slot;
    QTimer m_soon;
    QTimer m_freshening;
    bool m_hasFailed = false;
};

} // namespace mazewright
