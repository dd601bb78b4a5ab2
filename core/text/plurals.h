#pragma once

#include <QString>

#include <cstdint>

namespace mazewright {

/// Makes `tr("%n move(s)", nullptr, count)` give "1 move" or "12,345 moves". Call it once the application
/// object exists. A program without one gets the messages as they stand in the source.
void installEnglishPlurals();

/// The form of a message that suits the count, with its %n left in.
QString pluralForm(const char* context, const char* message, int count);

/// For a count that may not fit the int that `tr()` takes: a smaller one that has the same plural form.
/// The message then shows the real count as an argument, and has no %n.
int pluralCount(std::int64_t count);

} // namespace mazewright
