#pragma once

#include "core/lessons/answers.h"

class QWidget;

namespace mazewright {

/// Asks for the student's name, and offers `answers.student`. Then it asks for a place, and writes the file.
/// Returns the file's path, or nothing. The name is left in `answers`.
QString saveAnswers(QWidget& window, Answers& answers, const QString& folder);

} // namespace mazewright
