#pragma once

#include "core/edit/fixes.h"

#include <QCoreApplication>
#include <QString>

namespace mazewright {

/// What validation has to say, the same in the window and on the command line.
class ProblemText {
    Q_DECLARE_TR_FUNCTIONS(ProblemText)

public:
    /// A clause in lower case, as in a compiler's message.
    static QString describe(const Problem& problem, const std::vector<Cell>& repair = {});
    /// A clause on a key that the level can be won without.
    static QString spareKey(Symbol key);
    /// "and 12 more problems".
    static QString unlisted(std::int64_t count);
    /// What the check asks for.
    static QString title(Check check);
    /// What the fix does, as a command.
    static QString title(const Fix& fix);
};

} // namespace mazewright
