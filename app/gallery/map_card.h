#pragma once

#include "app/picture/theme.h"
#include "core/formats/map_file.h"
#include "core/text/tone.h"

#include <QImage>

#include <stop_token>

namespace mazewright {

/// What the gallery shows of one map. Making it reads and validates the map, and needs no GUI thread.
struct MapCard {
    QImage picture;
    /// The size of a valid map with a level's author and note, or what is wrong.
    QString verdict;
    Tone tone = Tone::Muted;
    /// Set for a valid map.
    QString fingerprint;
    /// Set for a lesson, and for a level that has one.
    QString title;

    static MapCard of(const MapSource& source, const Theme& theme, QSize pictureSize, qreal scale,
                      const std::stop_token& stop);
};

} // namespace mazewright
