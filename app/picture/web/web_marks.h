#pragma once

#include "core/models/marks.h"

#include <QJsonArray>

namespace mazewright {

/// The marks of a search or of a report, as a web page draws them. Other kinds are left out.
QJsonArray webMarksOf(const Marks& marks);

} // namespace mazewright
