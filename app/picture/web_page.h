#pragma once

#include "app/picture/puzzle.h"

#include <QByteArray>
#include <QString>

#include <vector>

namespace mazewright {

/// One file that plays the puzzles in a browser, with no network. It holds no rule: it looks moves up in the
/// engine's table. The puzzles must pass `whyNotOnAWebPage`.
QByteArray webPageOf(const QString& title, const std::vector<Puzzle>& puzzles);

} // namespace mazewright
