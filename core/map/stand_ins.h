#pragma once

#include "core/map/tiles.h"

namespace mazewright {

// The strays that a reader puts in a draft for what is in the file, but cannot be a cell as it is.

/// For the fields of a table that are not one character.
constexpr Symbol EmptyField = U'∅';
constexpr Symbol LongField = U'…';
/// For bytes that are no text.
constexpr Symbol BadBytes = U'\uFFFD';
/// Added to one of `# . S E` that means nothing under the file's legend.
constexpr Symbol ToFullWidth = U'＃' - U'#';

inline constexpr std::array<Symbol, 6> StandIns{EmptyField,
                                                LongField,
                                                symbols::Wall + ToFullWidth,
                                                symbols::Floor + ToFullWidth,
                                                symbols::Start + ToFullWidth,
                                                symbols::Exit + ToFullWidth};

} // namespace mazewright
