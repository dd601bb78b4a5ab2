#pragma once

#include "core/text/tone.h"

#include <QString>

namespace mazewright {

/// Where something stands, as a banner shows it and a screen reader says it.
struct StatusText {
    Tone tone = Tone::Plain;
    QString headline;
    QString message;
};

} // namespace mazewright
