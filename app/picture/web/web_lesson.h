#pragma once

#include "core/lessons/lesson.h"

#include <QJsonObject>

#include <stop_token>

namespace mazewright {

/// A lesson for a web page, with all worked out that needs a search or a plan. The page works out the other
/// answers from the pupil's own game. The lesson's steps must be possible.
QJsonObject webLessonOf(const Lesson& lesson, const std::stop_token& stop = {});

} // namespace mazewright
