#pragma once

#include "core/generate/grow.h"

#include <QCoreApplication>
#include <QString>

namespace mazewright {

/// What growing a maze has to say, the same in the window and on the command line. Each gives a clause.
class GrowText {
    Q_DECLARE_TR_FUNCTIONS(GrowText)

public:
    static QString describe(const GrowError& error);
    static QString whyCramped(GrowInto into);
};

} // namespace mazewright
