#pragma once

#include "app/picture/puzzle.h"
#include "core/lessons/lesson.h"

#include <QByteArray>
#include <QString>

#include <stop_token>
#include <variant>
#include <vector>

namespace mazewright {

struct NamedLesson {
    /// Of its file.
    QString name;
    Lesson lesson;
};

using PageEntry = std::variant<Puzzle, NamedLesson>;

/// One file that plays the levels and the lessons in a browser, with no network. There must be at least one.
/// resources/web/data.js describes the JSON that it carries.
QByteArray webPageOf(const QString& title, const std::vector<PageEntry>& entries,
                     const std::stop_token& stop = {});

} // namespace mazewright
