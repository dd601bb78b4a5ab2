#pragma once

#include "core/files/map_set.h"

#include <optional>

namespace mazewright {

/// By the suffix of its file.
bool isWebPage(const MapSource& source);
/// The levels and the lessons of a web page, each under a name that a file can have. Nothing unless the
/// source is a page that has more than one level, or a lesson.
std::optional<TitledSet> setOfPage(const MapSource& source);

/// Writes the set's files, its title and its order into a folder, which must be empty or not yet exist.
[[nodiscard]] std::optional<Error> unpack(const TitledSet& set, const QString& folder);
/// Unpacks it into a folder of its own under `parent`, and gives the path. A set that was unpacked there
/// before is left as the user may have changed it.
Result<QString> unpackUnder(const TitledSet& set, const QString& parent);

} // namespace mazewright
