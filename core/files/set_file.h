#pragma once

#include "core/text/error.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QString>
#include <QStringList>

#include <optional>

namespace mazewright {

/// The file that gives a folder of maps its title and its order.
struct SetFile {
    Q_DECLARE_TR_FUNCTIONS(SetFile)

public:
    static constexpr QLatin1StringView Name{"mazewright.set"};

    /// Empty if the set goes by its folder's name.
    QString title;
    /// The names of files. Some may be gone, and the folder may have others.
    QStringList order;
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
