#include "app/window/safeguards.h"

#include "app/session/workspace.h"
#include "app/widgets/plain_message_box.h"
#include "core/text/words.h"

#include <QApplication>
#include <QPushButton>

namespace mazewright {

Safeguards::Safeguards(Workspace& workspace, QWidget& window, const QString& recoveryFolder)
    : m_workspace(workspace),
      m_window(window),
      m_recoveryFolder(recoveryFolder),
      m_autosave(workspace.document(), recoveryFolder)
{
    Document& document = workspace.document();
    connect(&document, &Document::stateChanged, this,
            [this, &document] { m_file.watch(document.origin().path); });
    connect(&m_file, &FileWatch::touched, this, &Safeguards::compareWithFile);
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
        PlainMessageBox question(
            m_window, QMessageBox::Question, tr("Recover Unsaved Work"),
            tr("Mazewright ended with unsaved changes to “%1” (%2, %3).\n\nRecover them?")
                .arg(copy->origin.name, Words::size(copy->draft.extent()),
                     QLocale().toString(copy->time, QLocale::ShortFormat)),
            QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel);
        question.button(QMessageBox::Open)->setText(tr("&Recover"));
        question.button(QMessageBox::Discard)->setText(tr("&Discard"));
        question.button(QMessageBox::Cancel)->setText(tr("Ask &Next Time"));
        question.setDefaultButton(QMessageBox::Open);
        const int answer = question.exec();
        if (answer == QMessageBox::Open) {
            m_workspace.setMode(Mode::Edit);
            m_autosave.recover(std::move(*copy), std::move(slot));
            return;
        }
        if (answer == QMessageBox::Discard) {
            slot->remove();
        }
    }
}

void Safeguards::compareWithFile()
{
    // Whatever a dialog is about must not change under it.
    if (QApplication::activeModalWidget()) {
        m_file.postpone();
        return;
    }
    Document& document = m_workspace.document();
    const QString name = document.origin().name;
    const MapSource source(document.origin().path);
    if (const auto bytes = source.readBytes(); bytes && document.wasSavedAs(*bytes)) {
        return;
    }
    const ReadResult file = source.load(document.origin().options);
    if (!file) {
        document.noteFileLost();
        emit noted(tr("“%1” can no longer be read: %2. Save to keep the map.").arg(name, file.error().cause));
        return;
    }
    if (!document.noteFile(*file)) {
        return;
    }
    if (document.isModified() && document.draft() != file->draft) {
        PlainMessageBox question(m_window, QMessageBox::Warning, tr("File Changed"),
                                 tr("Another program has changed “%1”, and you have unsaved "
                                    "changes.\n\nReload it? Undo brings your version back.")
                                     .arg(name),
                                 QMessageBox::Yes | QMessageBox::No);
        question.button(QMessageBox::Yes)->setText(tr("&Reload"));
        question.button(QMessageBox::No)->setText(tr("&Keep Mine"));
        question.setDefaultButton(QMessageBox::No);
        if (question.exec() != QMessageBox::Yes) {
            document.noteUnsaved();
            return;
        }
    }
    document.reload(file->draft);
    emit noted(tr("Reloaded “%1”, which another program has changed.").arg(name));
}

} // namespace mazewright
