#pragma once

#include "core/formats/read_error.h"

#include <QByteArray>

#include <optional>
#include <string_view>

namespace mazewright {

// Files that people bring but that are not read. Each refusal names what the file is, and what to do.

/// By the signature that the file begins with.
std::optional<ReadError> refusalOfBytes(const QByteArray& bytes);
/// By the name of the outermost element of XML.
std::optional<ReadError> refusalOfMarkup(const QString& root, std::string_view text);
/// For text in which no reader finds a map.
ReadError refusalOfText(std::string_view text);

} // namespace mazewright
