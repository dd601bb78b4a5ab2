#pragma once

#include "core/files/map_set.h"

#include <QString>
#include <QWidget>

namespace mazewright {

// Each asks what it needs to know, and tells of the set's maps that are left out as not valid.

// It returns a sentence on where the result went, or nothing.
QString printBookOf(QWidget& parent, const TitledSet& set);
QString exportWebPageOf(QWidget& parent, const TitledSet& set);

} // namespace mazewright
