#pragma once

#include "core/formats/format_table.h"
#include "core/lessons/lesson.h"
#include "core/text/text_table.h"

class QWidget;

namespace mazewright {

/// Asks where to save, and whether to replace a file that is there. A name without a suffix takes the first
/// one of the chosen filter, so with several filters the suggestion should have none. Empty if cancelled.
QString askSavePath(QWidget& parent, const QString& title, const QString& suggestion,
                    const QStringList& filters);

/// A message in which the user's text stays text.
void tellOfFailure(QWidget& parent, const QString& title, const QString& message);

/// False if the file could not be written, after a message.
bool writeOrTell(QWidget& parent, const QString& path, const QByteArray& content);
/// Writes the map in a format, or says why that cannot be done.
bool exportOrTell(QWidget& parent, const QString& path, const Format& format, const WriteRequest& request);

/// Empty if cancelled.
QString askForLesson(QWidget& window, const QString& folder = {});
std::optional<Lesson> loadLessonOrTell(QWidget& window, const MapSource& source);

/// Asks for a name, and saves as CSV or as Markdown. The table is made off the GUI thread.
void saveTable(QWidget& parent, const QString& suggestion, const std::function<TextTable()>& table);

} // namespace mazewright
