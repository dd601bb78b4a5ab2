#pragma once

#include "core/formats/read_map.h"

namespace mazewright {

/// A maze that is a literal in source code or JSON.
Recognised readProgram(std::string_view text, const ReadOptions& options);
/// The same in the code of a Jupyter notebook. Its text and its outputs do not matter.
Recognised readNotebook(std::string_view text, const ReadOptions& options);

} // namespace mazewright
