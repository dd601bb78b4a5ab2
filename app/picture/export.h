#pragma once

#include "core/formats/format_table.h"

namespace mazewright {

/// The content of a file in a format that is written. A picture needs a QGuiApplication.
QByteArray exported(const Format& format, const WriteRequest& request);

} // namespace mazewright
