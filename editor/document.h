#pragma once

#include "core/files/map_file.h"
#include "core/text/error.h"

#include <QObject>

#include <functional>

namespace mazewright {

/// What differs between maps, programs and lessons wherever they are opened, saved or recovered.
struct DocumentKind {
    /// Its folder among the recovery copies. That of maps is empty.
    QString recoveryFolder;
    /// Such as ".maze".
    QString suffix;
    /// For file dialogs, the usual one first.
    QStringList filters;
    QString saveTitle;
};

/// Something that the user edits and keeps in a file. Once it has been added to the DocumentManager, it is
/// saved, asked about, kept in step with its file and recovered after a crash.
class Document : public QObject {
    Q_OBJECT

public:
    /// Whether the content could be had again if it were closed without saving.
    enum class Content { Kept, Unsaved };
    enum class Source { File, RecoveryCopy };

    /// What was read from a file or a recovery copy, ready to be put into the document.
    struct Version {
        /// Such as "5×7" or "12 lines".
        QString size;
        /// False if saving over its file would lose something, such as the file's format.
        bool mayOverwrite = true;
        /// Whether the document holds the same at this moment.
        std::function<bool()> isCurrent;
        /// Puts it into the document, with no history.
        std::function<void(MapOrigin, Content)> open;
        /// Puts it into the document as a step that can be undone.
        std::function<void()> reload;
    };

    /// These two hold their own copy of what they read, so they can run on any thread.
    using Writer = std::function<QByteArray()>;
    using Reader = std::function<Result<Version>(const QByteArray& bytes)>;

    virtual DocumentKind kind() const = 0;
    /// Gives the bytes of its file, for the content as it is now.
    virtual Writer writer() const = 0;
    virtual Reader reader(Source source) = 0;
    /// Whether the user has changed it since it was opened or saved.
    virtual bool hasChanges() const = 0;
    /// Makes the present content count as saved, or makes no content that Undo can reach count as saved.
    virtual void setHasChanges(bool changed) = 0;

    /// Whether writing it would hold up the window.
    virtual bool isLarge() const { return false; }
    /// Ends whatever edit is under way. The result is a sentence if the content cannot be saved as it is.
    virtual QString prepareToSave() { return {}; }
    /// Whether Open gives the file to this document. Any other file is read as a map.
    virtual bool opens(const QString& /*path*/) const { return false; }
    /// Whether the name asks for another format, which cannot stand for the document's own file.
    virtual bool isExport(const QString& /*path*/) const { return false; }
    /// The name that Save As offers for a new file, without a suffix.
    virtual QString suggestedName() const;
    /// Where file dialogs begin.
    virtual QString folder() const;
    /// For `folder`, while the document has no file.
    void setLastFolder(const QString& path) { m_lastFolder = path; }

    const MapOrigin& origin() const { return m_origin; }
    /// Whether closing it now would lose something.
    bool isModified() const { return hasChanges() || m_isFileLost; }

    /// The file has been written with these bytes.
    void noteSaved(const QString& path, const QByteArray& bytes);
    /// Takes the version that another program has written to the file.
    void reload(const Version& version, const QByteArray& bytes);
    /// The file is gone or can no longer be read, or it is back.
    void setFileLost(bool isLost);

signals:
    /// The content, the origin, the modified mark or the history has changed.
    void stateChanged();
    void saved();
    /// It holds the work of a window that crashed, and should be shown.
    void recovered();
    /// For the status bar.
    void noted(const QString& message);

protected:
    /// For new content. The caller emits `stateChanged` once that is in place.
    void setOrigin(MapOrigin origin);

private:
    MapOrigin m_origin;
    QString m_lastFolder;
    bool m_isFileLost = false;
};

} // namespace mazewright
