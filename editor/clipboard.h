#pragma once

#include "core/map/draft.h"
#include "core/map/result.h"

#include <QString>

/// The clipboard holds native text, so a map can go to and come from any other program.
namespace mazewright::clipboard {

void write(const Draft& draft);
/// A draft with at least one cell, or a sentence on why there is none.
Result<Draft, QString> read();

} // namespace mazewright::clipboard
