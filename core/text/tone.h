#pragma once

#include <QMetaType>

namespace mazewright {

/// What kind of news a line of text is. Views choose its colour and icon.
enum class Tone : std::uint8_t {
    Plain,
    Muted,
    Good,
    Warning,
    Bad,
    /// A lost game, which is no fault of the map.
    Lost,
    /// Something that can be done about the line above.
    Offer
};

/// The item data role under which the item models give a row's Tone.
constexpr int ToneRole = Qt::UserRole;

} // namespace mazewright

Q_DECLARE_METATYPE(mazewright::Tone)
