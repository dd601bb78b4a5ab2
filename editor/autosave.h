#pragma once

#include "core/models/write_queue.h"
#include "core/store/recovery_slot.h"
#include "core/text/error.h"

#include <QTimer>

namespace mazewright {

class Document;

/// Keeps a recovery copy of a document for as long as it has unsaved changes.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, const QString& folder);
    /// Leaves the copy if there are unsaved changes, as only `discard` says that the user gave them up.
    ~Autosave() override;

    /// Takes over the slot of a copy that is being recovered, so that there is no moment without a copy.
    void adopt(std::unique_ptr<RecoverySlot> slot);
    /// Brings the copy up to date before it returns.
    void writeNow();
    /// Removes the copy now. The next change writes one again.
    void discard();

signals:
    /// Once, until a copy has been written again.
    void failed(const mazewright::Error& error);

private:
    void schedule();
    void write();
    void report(const std::optional<Error>& error);

    Document& m_document;
    /// While the queue is busy, only its thread writes or removes the copy.
    std::unique_ptr<RecoverySlot> m_slot;
    WriteQueue m_writes;
    QTimer m_timer;
    QTimer m_freshening;
    bool m_hasFailed = false;
};

} // namespace mazewright
