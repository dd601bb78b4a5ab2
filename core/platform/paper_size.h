#pragma once

namespace mazewright::platform {

/// Whether the user's locale says that paper is of the size Letter.
bool usesLetterPaper();

} // namespace mazewright::platform
