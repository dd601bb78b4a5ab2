#include "app/files/file_follower.h"

#include "app/files/questions.h"

#include <QApplication>
#include <QWidget>

namespace mazewright {

FileFollower::FileFollower(Document& document, QWidget& window)
    : m_document(document), m_window(window), m_reading([this](const FileState& state) {
          compareWith(state);
          emit fileChecked();
      })
{
    setParent(&window);
    m_watch.watch(document.origin().path);
    connect(&document, &Document::stateChanged, this, [this] {
        m_watch.watch(m_document.origin().path);
        if (!m_document.hasChanges()) {
            m_declined.reset();
        }
    });
    // What is being read may be older than a save that has just been made.
    connect(&document, &Document::saved, this, [this] { m_reading.cancel(); });
    connect(&m_watch, &FileWatch::touched, this, &FileFollower::readFile);
}

void FileFollower::readFile()
{
    m_reading.start([origin = m_document.origin(),
                     read = m_document.reader(Document::Source::File)](const std::stop_token&) -> FileState {
        const auto bytes = MapSource(origin.path).readBytes();
        if (!bytes) {
            return {origin.path, {}, bytes.error().toError()};
        }
        // An invalid map may read back as something else, so it is the bytes that are compared.
        if (*bytes == origin.fileBytes) {
            return {origin.path, *bytes};
        }
        return {origin.path, *bytes, read(*bytes)};
    });
}

bool FileFollower::shouldWait(const FileState& state)
{
    // Other editors remove or empty a file for a moment as they save it.
    constexpr std::chrono::seconds LongestAbsence{3};
    const bool isAbsent = state.version && (!*state.version || state.bytes.isEmpty());
    if (!isAbsent) {
        m_absenceTimeout.reset();
    } else if (!m_absenceTimeout) {
        m_absenceTimeout.emplace(LongestAbsence);
    }
    // Whatever a dialog is about must not change under it.
    return QApplication::activeModalWidget() || (isAbsent && !m_absenceTimeout->hasExpired());
}

void FileFollower::compareWith(const FileState& state)
{
    if (state.path != m_document.origin().path) {
        return;
    }
    if (shouldWait(state)) {
        m_watch.postpone();
        return;
    }
    if (!state.version) {
        m_document.setFileLost(false);
        return;
    }
    const QString name = m_document.origin().name;
    const Result<Document::Version>& version = *state.version;
    if (!version) {
        m_document.setFileLost(true);
        emit noted(
            tr("“%1” can no longer be read: %2 Save to keep your work.").arg(name, version.error().text()));
        return;
    }
    if (version->isCurrent()) {
        m_document.reload(*version, state.bytes);
        return;
    }
    if (m_declined == state.bytes) {
        return;
    }
    if (m_document.hasChanges() && !Questions::reload(m_window, name)) {
        m_document.setHasChanges(true);
        m_declined = state.bytes;
        return;
    }
    m_document.reload(*version, state.bytes);
    emit noted(tr("Reloaded “%1”, which another program has changed.").arg(name));
}

} // namespace mazewright
