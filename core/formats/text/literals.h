#pragma once

#include "core/base/result.h"
#include "core/formats/text/fields.h"

#include <vector>

namespace mazewright {

/// Rows that source code or JSON spells out.
struct Literal {
    enum class Kind {
        /// A list of lists.
        Lists,
        /// A list of strings.
        Strings,
        /// One string of several lines.
        Lines,
    };

    Kind kind = Kind::Lists;
    std::vector<Line> rows;
    /// False if the rows just stand one under another, with no bracket or quote round them all.
    bool isEnclosed = true;
    /// Where the bracket opens that should have closed it.
    std::optional<FilePlace> unclosedBracket;
    /// Whether it has `...` in place of rows or cells, as NumPy prints a large array.
    bool isShortened = false;
};

/// The few dozen largest in any language with the brackets, quotes and comments of C or Python, in the order
/// of the text.
Result<std::vector<Literal>, ReadError> literalsIn(std::string_view code);

} // namespace mazewright
