#pragma once

#include "core/analysis/proof/problem.h"

#include <QCoreApplication>
#include <QString>

namespace mazewright {

/// Why a map cannot be won.
class CauseText {
    Q_DECLARE_TR_FUNCTIONS(CauseText)

public:
    /// A clause on an unreachable exit, with its cause and the walls of its repair where those are known.
    static QString describe(const Problem& problem, const std::vector<Cell>& repair);
};

} // namespace mazewright
