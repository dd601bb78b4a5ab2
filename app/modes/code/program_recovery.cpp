#include "app/modes/code/program_recovery.h"

#include "app/files/questions.h"
#include "app/modes/code/program_file.h"
#include "core/text/words.h"

#include <QGuiApplication>

namespace mazewright {

ProgramRecovery::ProgramRecovery(ProgramFile& file, const QString& folder)
    : m_file(file), m_folder(folder + "/programs"), m_slot(std::make_unique<RecoverySlot>(m_folder))
{
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout(this, &ProgramRecovery::writeNow);
    m_freshening.callOnTimeout(this, [this] { m_slot->freshenLock(); });
    m_freshening.start(RecoverySlot::FreshenEvery);
    connect(&file, &ProgramFile::changed, this, &ProgramRecovery::schedule);
    connect(qApp, &QGuiApplication::commitDataRequest, this, &ProgramRecovery::writeNow);
}

bool ProgramRecovery::offer(QWidget& window)
{
    for (std::unique_ptr<RecoverySlot>& slot : RecoverySlot::claimAbandoned(m_folder)) {
        const std::optional<RecoveredText> copy = slot->readText();
        if (!copy) {
            emit noted(tr("A recovery copy in %1 cannot be read by this version, and was left there.")
                           .arg(m_folder));
            continue;
        }
        const QString lines =
            Words::counted(copy->text.trimmed().count('\n') + 1, tr("1 line"), tr("%1 lines"));
        const auto answer = Questions::recover(window, copy->origin.name, lines, copy->time);
        if (answer == Questions::Answer::Keep) {
            m_file.replace(QString::fromUtf8(copy->text), copy->origin, true);
            discard();
            m_slot = std::move(slot); // so there is no moment without a copy
            return true;
        }
        if (answer == Questions::Answer::Discard) {
            slot->remove();
        }
    }
    return false;
}

void ProgramRecovery::schedule()
{
    // From the first change, not the last, so that typing without a pause cannot put the copy off.
    constexpr int AfterMs = 700;
    if (!m_file.isModified()) {
        discard();
    } else if (!m_soon.isActive()) {
        m_soon.start(AfterMs);
    }
}

void ProgramRecovery::writeNow()
{
    m_soon.stop();
    const auto error = m_file.isModified() ? m_slot->writeText(m_file.source().toStdString(), m_file.origin())
                                           : std::nullopt;
    if (!std::exchange(m_hasFailed, error.has_value()) && error) {
        emit noted(tr("No recovery copy could be written: %1. Save your work.").arg(error->cause));
    }
}

void ProgramRecovery::discard()
{
    m_soon.stop();
    m_slot->remove();
}

} // namespace mazewright
