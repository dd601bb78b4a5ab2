#pragma once

#include "app/picture/theme.h"

#include <QJsonObject>
#include <QString>

namespace mazewright {

const Theme& webTheme();
QString cssColourOf(const QColor& colour);

/// One picture with all that the board of a web page draws, as the window's painters draw it, and its
/// colours.
QJsonObject webArt();

} // namespace mazewright
