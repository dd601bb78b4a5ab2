#pragma once

#include "core/files/map_file.h"
#include "core/files/set_file.h"
#include "core/map/draft.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <optional>

namespace mazewright {

/// Changes a set: its files, its order, its title and its note. It never replaces or deletes a level's file,
/// and it changes nothing in a folder whose set file it cannot read.
class SetEditor {
    Q_DECLARE_TR_FUNCTIONS(SetEditor)

public:
    /// Where removed levels wait, inside the set. It is hidden, so no command counts them.
    static constexpr QLatin1StringView RemovedFolder{".removed"};

    /// `names` are those of the set's files, in the order that the user sees.
    SetEditor(QString folder, QStringList names) : m_folder(std::move(folder)), m_names(std::move(names)) {}

    [[nodiscard]] std::optional<Error> setTitle(const QString& title) const;
    [[nodiscard]] std::optional<Error> setNote(const QString& note) const;

    // Each of these gives the name that the level's file has afterwards.

    /// To that index among the names.
    Result<QString> move(const QString& name, qsizetype index) const;
    /// At the end. The name is made from `baseName`.
    Result<QString> add(const Draft& draft, const QString& baseName) const;
    /// At the end, in the native format, which needs no other file and no answer to be read.
    Result<QString> addCopyOf(const MapSource& source) const;
    /// An empty room, with its number for a title.
    Result<QString> addNewLevel() const;
    /// The source has the name of one of the levels, and the copy comes right after that.
    Result<QString> duplicate(const MapSource& source) const;
    Result<QString> remove(const QString& name) const;
    /// The name is one of `removed()`. It gets its old place again.
    Result<QString> putBack(const QString& name) const;

    QStringList removed() const;
    /// The title of one of those, or else its name.
    QString titleOfRemoved(const QString& name) const;

private:
    /// The set file, with every one of the names in its order.
    Result<SetFile> read() const;
    Result<QString> insert(const QString& wantedName, const std::string& bytes, const QString& after) const;
    Result<QString> moveFile(const QString& name, const QString& from, const QString& to) const;
    QString removedFolder() const;

    QString m_folder;
    QStringList m_names;
};

} // namespace mazewright
