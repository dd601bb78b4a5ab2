#pragma once

#include <QString>

namespace mazewright {

/// Whether a file in a folder is one of its maps. A photograph, a data file or the like is read to find out,
/// which takes time.
bool countsAsMap(const QString& path);

} // namespace mazewright
