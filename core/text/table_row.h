#pragma once

#include "core/text/tone.h"

#include <QStringList>

namespace mazewright {

/// A row of a table of text, with the kind of news that it is.
struct TableRow {
    QStringList fields;
    Tone tone = Tone::Plain;
};

} // namespace mazewright
