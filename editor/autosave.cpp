#include "editor/autosave.h"

#include "core/models/latest_job.h"
#include "editor/document.h"

namespace mazewright {
namespace {

// From the first change, not the last, so that painting without a pause cannot put the copy off.
constexpr int DelayMs = 700;

} // namespace

Autosave::Autosave(Document& document, const QString& folder)
    : m_document(document), m_slot(std::make_unique<RecoverySlot>(folder))
{
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &Autosave::write);
    m_freshening.callOnTimeout(this, [this] { m_slot->freshenLock(); });
    m_freshening.start(RecoverySlot::FreshenEvery);
    connect(&document, &Document::stateChanged, this, &Autosave::schedule);
}

Autosave::~Autosave()
{
    if (!m_document.isModified()) {
        discard();
    }
}

void Autosave::adopt(std::unique_ptr<RecoverySlot> slot)
{
    discard();
    m_slot = std::move(slot);
}

void Autosave::writeNow()
{
    m_timer.stop();
    m_writer.reset();
    if (m_document.isModified()) {
        report(m_slot->write(m_document.writer()(), m_document.origin()));
    }
}

void Autosave::discard()
{
    m_timer.stop();
    m_writer.reset(); // waits for a write that is under way
    m_slot->remove();
}

void Autosave::schedule()
{
    // The copy of a large document may be on its way to the disk, so its removal takes its turn in the
    // writer.
    const bool mayWait = !m_writer || !m_document.isLarge();
    if (!m_document.isModified() && mayWait) {
        discard();
    } else if (!m_document.isModified()) {
        m_timer.stop();
        m_writer->start([slot = m_slot.get()](const std::stop_token&) {
            slot->remove();
            return std::optional<WriteError>();
        });
    } else if (!m_timer.isActive()) {
        m_timer.start(DelayMs);
    }
}

void Autosave::write()
{
    if (!m_writer) {
        m_writer =
            std::make_unique<Writer>([this](const std::optional<WriteError>& error) { report(error); });
    }
    m_writer->start([slot = m_slot.get(), makeBytes = m_document.writer(), origin = m_document.origin()](
                        const std::stop_token&) { return slot->write(makeBytes(), origin); });
}

void Autosave::report(const std::optional<WriteError>& error)
{
    if (error && !m_hasFailed) {
        emit failed(error->cause);
    }
    m_hasFailed = error.has_value();
}

} // namespace mazewright
