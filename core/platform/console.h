#pragma once

namespace mazewright::platform {

bool hasDisplay();

/// Whether a person reads standard output, or standard error, as it comes.
bool isOutputATerminal();
bool isErrorOutputATerminal();

/// Lets the allocator keep large blocks that are freed. A third of a large check goes into fresh pages, and
/// with this one stage's memory serves the next.
void keepFreedMemory();

} // namespace mazewright::platform
