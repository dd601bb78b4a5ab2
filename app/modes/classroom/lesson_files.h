#pragma once

#include "core/lessons/answers.h"
#include "core/lessons/lesson.h"

class QWidget;

namespace mazewright {

/// Empty if cancelled.
QString askForLesson(QWidget& window);
std::optional<Lesson> loadLessonOrTell(QWidget& window, const MapSource& source);
/// Asks for the student's name and a place. Returns the file that it wrote, or nothing.
QString saveAnswers(QWidget& window, Answers answers);

} // namespace mazewright
