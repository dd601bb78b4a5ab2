#pragma once

#include "core/models/marks.h"

#include <QColor>
#include <QString>

namespace mazewright {

/// The colours of the window and the board. The art is in resources/art, in a folder named after `id`.
struct Theme {
    /// Stored in the settings.
    QString id;
    QString title;

    QColor window, card, border, text, muted, accent;
    QColor good, warning, bad, rival;

    QColor backdrop, frame, floor, otherFloor, shadow;
    QColor wallTop, wallRim, wallFront;
    QColor start, exit, player, label;
    QColor trail, hint, reached, deadEnd, cursor;
    /// Of the keys and their doors, by letter.
    std::array<QColor, KeyLetters> keys;
    QColor gem, gate, ice, mud, pit, portal;
    QColor crate, pad, bars, cracks, chaser;

    QColor colourOf(MarkRole role) const;
    QColor colourOf(const Tile& tile) const;
};

/// Light, dark and high contrast, in that order.
std::vector<Theme> themes();
/// For pieces in black on white. It shares the line art of the high contrast theme.
Theme paperTheme();

/// `amount` of `tint` in `base`.
QColor mixed(const QColor& base, const QColor& tint, float amount);
QColor faded(QColor colour, float opacity);

} // namespace mazewright
