#pragma once

#include "core/text/error.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QString>
#include <QStringList>

#include <optional>

namespace mazewright {

/// The file that gives a folder of maps its title, its order and its note.
struct SetFile {
    Q_DECLARE_TR_FUNCTIONS(SetFile)

public:
    static constexpr QLatin1StringView Name{"mazewright.set"};
    static constexpr qsizetype LongestNote = 4000;

    /// Empty if the set goes by its folder's name.
    QString title;
    /// The names of files. Some may be gone, and the folder may have others.
    QStringList order;
    /// What a program is to do on these maps. A set that has one is a programming task.
    QString note = {};
    /// All that the file held, so that what this version does not know is written back.
    QJsonObject stored = {};

    static bool existsIn(const QString& folder);
    /// A folder without the file has an empty one. An error's place is the file's path.
    static Result<SetFile> read(const QString& folder);
    [[nodiscard]] std::optional<Error> write(const QString& folder) const;

    /// The names that are in `order` come first, in that order. The others follow as they were given.
    QStringList arranged(QStringList names) const;
};

} // namespace mazewright
