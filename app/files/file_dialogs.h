#pragma once

#include "core/text/text_table.h"

class QWidget;

namespace mazewright {

/// Asks where to save. A name without an extension takes the first one of the chosen filter. Empty if
/// cancelled.
QString askSavePath(QWidget& parent, const QString& title, const QString& suggestion,
                    const QStringList& filters);
/// False, after a message, if the file could not be written.
bool writeOrTell(QWidget& parent, const QString& path, const QByteArray& content);
/// Asks for a name, and saves as CSV or as Markdown.
void saveTable(QWidget& parent, const QString& suggestion, const TextTable& table);

} // namespace mazewright
