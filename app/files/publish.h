#pragma once

#include "core/formats/map_set.h"

#include <QString>
#include <QWidget>

namespace mazewright {

// Each asks what it needs to know, and tells of the set's maps that are left out as not valid.

void printBookOf(QWidget& parent, const TitledSet& set);
/// Returns the file that it wrote, or nothing.
QString exportWebPageOf(QWidget& parent, const TitledSet& set);

} // namespace mazewright
