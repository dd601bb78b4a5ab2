#pragma once

#include "core/text/tone.h"

#include <QIcon>

namespace mazewright {

/// An icon from resources/icons. Its `currentColor` follows the palette, so it suits every theme.
QIcon icon(const QString& name);

/// A tick, a cross or the like. Null for Tone::Plain.
QIcon iconFor(Tone tone);

} // namespace mazewright
