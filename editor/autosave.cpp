#include "editor/autosave.h"

#include "editor/document.h"

#include <functional>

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
    m_writes.finish();
    if (m_document.isModified()) {
        report(m_slot->write(m_document.writer()(), m_document.origin()));
    }
}

void Autosave::discard()
{
    m_timer.stop();
    m_writes.finish();
    m_slot->remove();
}

void Autosave::schedule()
{
    if (m_document.isModified()) {
        if (!m_timer.isActive()) {
            m_timer.start(DelayMs);
        }
    } else if (m_writes.isBusy() && m_document.isLarge()) {
        // Waiting for that copy to reach the disk would hold the window, so its removal takes its turn.
        m_timer.stop();
        const auto remove = [slot = m_slot.get()] {
            slot->remove();
            return std::optional<Error>();
        };
        m_writes.add(remove, std::bind_front(&Autosave::report, this));
    } else {
        discard();
    }
}

void Autosave::write()
{
    // On a slow disk, copies that are out of date already would pile up.
    if (m_writes.isBusy()) {
        m_timer.start(DelayMs);
        return;
    }
    const auto writeCopy = [slot = m_slot.get(), makeBytes = m_document.writer(),
                            origin = m_document.origin()] { return slot->write(makeBytes(), origin); };
    m_writes.add(writeCopy, std::bind_front(&Autosave::report, this));
}

void Autosave::report(const std::optional<Error>& error)
{
    if (error && !m_hasFailed) {
        emit failed(*error);
    }
    m_hasFailed = error.has_value();
}

} // namespace mazewright
