#pragma once

#include "core/formats/read_map.h"

namespace mazewright {

/// The reader of every format that is text. It goes by the content, whatever the file is called.
ReadResult readText(QByteArray bytes, const ReadOptions& options);

} // namespace mazewright
