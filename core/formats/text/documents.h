#pragma once

#include "core/formats/read_map.h"

#include <QJsonObject>

namespace mazewright {

/// The object that a text is, if that has the key. It is an error if JSON with that key in it is damaged.
/// Other JSON is not parsed, as the reader of literals takes a fraction of the memory.
std::optional<Result<QJsonObject, ReadError>> jsonWithKey(std::string_view text, const char* key);

/// The name of the outermost element, or nothing if the text is not XML.
QString xmlRootOf(std::string_view text);

/// The outermost element in the shape that Tiled gives the same content in JSON: attributes are members, text
/// is "text", and children are in a list for each kind, such as "layers".
Result<QJsonObject, ReadError> xmlAsJson(std::string_view text);

} // namespace mazewright
