#pragma once

#include "core/formats/read_map.h"

#include <QByteArray>

#include <optional>
#include <string_view>

namespace mazewright {

// Files that people bring but that are not read. Each refusal names what the file is, and what to do.

/// By the type that the system finds in its first bytes.
std::optional<ReadError> refusalOfBytes(const QByteArray& bytes);
/// Markup, other editors' projects, other games' levels, and prints that were shortened.
Recognised refuseOtherText(std::string_view text, const ReadOptions& options);
/// For text in which no reader finds a map.
ReadError refusalOfText(std::string_view text);

} // namespace mazewright
