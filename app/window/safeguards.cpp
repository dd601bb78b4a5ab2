#include "app/window/safeguards.h"

#include "app/files/questions.h"
#include "app/session/workspace.h"
#include "core/text/words.h"

#include <QApplication>

namespace mazewright {

Safeguards::Safeguards(Workspace& workspace, QWidget& window, const QString& recoveryFolder)
    : m_workspace(workspace),
      m_window(window),
      m_recoveryFolder(recoveryFolder),
      m_autosave(workspace.document(), recoveryFolder),
      m_reading([this](const FileState& state) { compareWith(state); })
{
    Document& document = workspace.document();
    connect(&document, &Document::stateChanged, this,
            [this, &document] { m_file.watch(document.origin().path); });
    // What is being read may be older than a save that has just been made.
    connect(&document, &Document::saved, this, [this] { m_reading.cancel(); });
    connect(&m_file, &FileWatch::touched, this, &Safeguards::readFile);
    connect(qApp, &QGuiApplication::commitDataRequest, this, &Safeguards::writeRecoveryCopy);
    connect(&document, &Document::historyTrimmed, this, [this] {
        emit noted(tr("The undo history has reached %1 MiB, so its oldest steps were dropped.")
                       .arg(Document::UndoBudget >> 20));
    });
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& cause) {
        emit noted(tr("No recovery copy could be written: %1. Save your work.").arg(cause));
    });
}

void Safeguards::offerRecovery()
{
    for (std::unique_ptr<RecoverySlot>& slot : RecoverySlot::claimAbandoned(m_recoveryFolder)) {
        std::optional<RecoveryCopy> copy = slot->read();
        if (!copy) {
            emit noted(tr("A recovery copy in %1 cannot be read by this version, and was left there.")
                           .arg(m_recoveryFolder));
            continue;
        }
        const auto answer =
            Questions::recover(m_window, copy->origin.name, Words::size(copy->draft.extent()), copy->time);
        if (answer == Questions::Answer::Keep) {
            m_workspace.setMode(Mode::Edit);
            m_autosave.recover(std::move(*copy), std::move(slot));
            return;
        }
        if (answer == Questions::Answer::Discard) {
            slot->remove();
        }
    }
}

void Safeguards::readFile()
{
    const Document& document = m_workspace.document();
    m_reading.start(
        [origin = document.origin(), saved = document.savedDraft()](const std::stop_token&) -> FileState {
            const auto bytes = MapSource(origin.path).readBytes();
            // An invalid draft may read back as something else, so it is the bytes that are compared.
            if (bytes && saved && saved->toText() == std::string_view(bytes->constData(), bytes->size())) {
                return {origin.path};
            }
            return {origin.path, bytes ? MapSource(origin.path).read(*bytes, origin.options) : bytes.error()};
        });
}

void Safeguards::compareWith(const FileState& state)
{
    // Other editors remove or empty a file for a moment as they save it.
    constexpr std::chrono::seconds LongestAbsence{3};
    Document& document = m_workspace.document();
    const QString name = document.origin().name;
    const bool isAbsent = state.content && (!*state.content || (*state.content)->draft.rows().empty());
    m_patience = isAbsent ? std::optional(m_patience.value_or(QDeadlineTimer(LongestAbsence))) : std::nullopt;
    if (!state.content || state.path != document.origin().path) {
        return;
    }
    // Whatever a dialog is about must not change under it.
    if (QApplication::activeModalWidget() || (isAbsent && !m_patience->hasExpired())) {
        m_file.postpone();
        return;
    }
    const ReadResult& file = *state.content;
    if (!file) {
        document.noteFileLost();
        emit noted(tr("“%1” can no longer be read: %2. Save to keep the map.").arg(name, file.error().cause));
        return;
    }
    if (!document.noteFile(*file)) {
        return;
    }
    if (document.hasOwnChanges() && document.draft() != file->draft && !Questions::reload(m_window, name)) {
        document.noteUnsaved();
        return;
    }
    document.reload(file->draft);
    emit noted(tr("Reloaded “%1”, which another program has changed.").arg(name));
}

} // namespace mazewright
