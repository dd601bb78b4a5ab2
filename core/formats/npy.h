#pragma once

#include "core/formats/read_map.h"

#include <QByteArray>

namespace mazewright {

/// What `numpy.save` writes.
Recognised readNpy(const QByteArray& bytes, const ReadOptions& options);

} // namespace mazewright
