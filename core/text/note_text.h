#pragma once

#include "core/text/note.h"

#include <QCoreApplication>
#include <QStringList>

namespace mazewright {

/// A reader's notes in words.
class NoteText {
    Q_DECLARE_TR_FUNCTIONS(NoteText)

public:
    /// A clause in lower case for each, with the option that reads the file another way.
    static QStringList forCommandLine(const Notes& all);
    /// One sentence. It names no option, as the window has buttons for them.
    static QString forWindow(const Notes& all);
    /// A character, a field or a tile number of a file.
    static QString quoted(const QString& text);
};

} // namespace mazewright
