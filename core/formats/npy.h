#pragma once

#include "core/formats/read_map.h"

#include <QByteArray>

namespace mazewright {

/// What `numpy.save` writes.
bool isNpy(const QByteArray& bytes);
/// An array of two dimensions: numbers or booleans as a matrix, and single characters as a character grid.
ReadResult readNpy(QByteArray bytes, const ReadOptions& options);

} // namespace mazewright
