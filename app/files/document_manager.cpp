#include "app/files/document_manager.h"

#include "app/files/file_dialogs.h"
#include "app/files/file_follower.h"
#include "app/files/questions.h"
#include "app/widgets/progress.h"
#include "core/text/words.h"
#include "editor/autosave.h"
#include "editor/document.h"

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>

namespace mazewright {

namespace {

/// Where Save may not overwrite, neither does the name that Save As offers.
QString pathToOffer(const Document& document)
{
    if (document.origin().mayOverwrite) {
        return document.origin().path;
    }
    const QDir folder(document.folder());
    const QString stem = Words::asFileName(document.suggestedName());
    const QString suffix = document.kind().suffix;
    QString name = stem + suffix;
    for (int copy = 2; folder.exists(name); ++copy) {
        name = stem + '-' + QString::number(copy) + suffix;
    }
    return folder.filePath(name);
}

/// A file that is gone has not changed in this sense, as writing it again destroys nothing.
bool hasChangedOnDisk(const MapOrigin& origin)
{
    if (!QFileInfo(origin.path).isFile()) {
        return false;
    }
    const auto bytes = MapSource(origin.path).readBytes();
    return !bytes || *bytes != origin.fileBytes;
}

} // namespace

struct DocumentManager::Guard {
    Guard(Document& guarded, QWidget& window, const QString& folder)
        : document(guarded), recoveryFolder(folder), autosave(guarded, folder), follower(guarded, window)
    {
    }

    Document& document;
    QString recoveryFolder;
    Autosave autosave;
    FileFollower follower;
};

DocumentManager::DocumentManager(QWidget& window, QString recoveryFolder)
    : m_window(window), m_recoveryFolder(std::move(recoveryFolder))
{
    connect(qApp, &QGuiApplication::commitDataRequest, this, &DocumentManager::writeRecoveryCopies);
}

DocumentManager::~DocumentManager() = default;

void DocumentManager::add(Document& document)
{
    const QString folder = QDir(m_recoveryFolder).filePath(document.kind().recoveryFolder);
    const Guard& guard = *m_guards.emplace_back(std::make_unique<Guard>(document, m_window, folder));
    connect(&document, &Document::noted, this, &DocumentManager::noted);
    connect(&guard.follower, &FileFollower::noted, this, &DocumentManager::noted);
    connect(&guard.autosave, &Autosave::failed, this, [this](const Error& error) {
        emit noted(tr("No recovery copy could be written: %1 Save your work.").arg(error.text()));
    });
}

bool DocumentManager::mayReplace(Document& document)
{
    if (!document.isModified()) {
        return true;
    }
    const Questions::Answer answer = Questions::save(m_window, document.origin().name);
    if (answer == Questions::Answer::Keep) {
        return save(document);
    }
    return answer == Questions::Answer::Discard;
}

bool DocumentManager::mayQuit()
{
    for (const std::unique_ptr<Guard>& guard : m_guards) {
        if (!mayReplace(guard->document)) {
            return false;
        }
    }
    for (const std::unique_ptr<Guard>& guard : m_guards) {
        guard->autosave.discard();
    }
    return true;
}

bool DocumentManager::open(Document& document, const QString& path)
{
    struct Loaded {
        QByteArray bytes;
        Result<Document::Version> version;
    };
    if (!mayReplace(document)) {
        return false;
    }
    const MapSource source(path);
    const auto loaded =
        runCancellably(m_window, tr("Reading “%1”…").arg(source.name()),
                       [source, read = document.reader(Document::Source::File)](const std::stop_token&) {
                           const auto bytes = source.readBytes();
                           return bytes ? Loaded{*bytes, read(*bytes)} : Loaded{{}, bytes.error().toError()};
                       });
    if (!loaded) {
        return false;
    }
    if (!loaded->version) {
        tellOfFailure(m_window, tr("Cannot Open"),
                      tr("Cannot open “%1”: %2").arg(path, loaded->version.error().text()));
        return false;
    }
    loaded->version->open({.name = source.name(),
                           .path = QFileInfo(path).absoluteFilePath(),
                           .mayOverwrite = loaded->version->mayOverwrite,
                           .fileBytes = loaded->bytes},
                          Document::Content::Kept);
    return true;
}

bool DocumentManager::save(Document& document)
{
    const MapOrigin origin = document.origin();
    if (!origin.mayOverwrite) {
        return saveAs(document);
    }
    if (!isReadyToSave(document)) {
        return false;
    }
    // The file is read again, because a watcher misses changes on a network share.
    const std::optional<bool> hasChanged = runCancellably(
        m_window, tr("Saving…"), [origin](const std::stop_token&) { return hasChangedOnDisk(origin); });
    if (!hasChanged) {
        return false;
    }
    if (*hasChanged) {
        const Questions::Conflict answer = Questions::overwrite(m_window, origin.name);
        if (answer != Questions::Conflict::Overwrite) {
            return answer == Questions::Conflict::SaveAs && saveAs(document);
        }
    }
    return write(document, origin.path);
}

bool DocumentManager::saveAs(Document& document)
{
    if (!isReadyToSave(document)) {
        return false;
    }
    const DocumentKind kind = document.kind();
    const QString path = askSavePath(m_window, kind.saveTitle, pathToOffer(document), kind.filters);
    if (path.isEmpty()) {
        return false;
    }
    if (document.isExport(path)) {
        emit exportRequested(path);
        return false; // The document is no more saved than it was.
    }
    return write(document, path);
}

bool DocumentManager::isReadyToSave(Document& document)
{
    const QString refusal = document.prepareToSave();
    if (!refusal.isEmpty()) {
        tellOfFailure(m_window, tr("Cannot Save"), refusal);
    }
    return refusal.isEmpty();
}

bool DocumentManager::write(Document& document, const QString& path)
{
    struct Written {
        QByteArray bytes;
        std::optional<Error> error;
    };
    const Written written = runToTheEnd(m_window, tr("Saving…"), [path, makeBytes = document.writer()] {
        const QByteArray bytes = makeBytes();
        return Written{bytes, writeAtomically(path, std::string_view(bytes.constData(), bytes.size()))};
    });
    if (written.error) {
        tellOfFailure(m_window, tr("Cannot Save"),
                      tr("Cannot save “%1”: %2\n\nYour work is still open. Save As can put it elsewhere.")
                          .arg(path, written.error->text()));
        return false;
    }
    // This comes first, so that the document can say more in its place.
    emit noted(tr("Saved %1").arg(QFileInfo(path).fileName()));
    document.noteSaved(path, written.bytes);
    return true;
}

void DocumentManager::offerRecovery()
{
    for (const std::unique_ptr<Guard>& guard : m_guards) {
        offerRecovery(*guard);
    }
}

void DocumentManager::offerRecovery(Guard& guard)
{
    const Document::Reader read = guard.document.reader(Document::Source::RecoveryCopy);
    for (std::unique_ptr<RecoverySlot>& slot : RecoverySlot::claimAbandoned(guard.recoveryFolder)) {
        const std::optional<RecoveryCopy> copy = slot->read();
        const Result<Document::Version> version = copy ? read(copy->content) : Error{ErrorCode::Unreadable};
        if (!version) {
            emit noted(tr("A recovery copy in %1 cannot be read by this version, and was left there.")
                           .arg(guard.recoveryFolder));
            continue;
        }
        const auto answer = Questions::recover(m_window, copy->origin.name, version->size, copy->time);
        if (answer == Questions::Answer::Keep) {
            version->open(copy->origin, Document::Content::Unsaved);
            guard.autosave.adopt(std::move(slot));
            emit guard.document.recovered();
            return;
        }
        if (answer == Questions::Answer::Discard) {
            slot->remove();
        }
    }
}

void DocumentManager::writeRecoveryCopies()
{
    for (const std::unique_ptr<Guard>& guard : m_guards) {
        guard->autosave.writeNow();
    }
}

} // namespace mazewright
