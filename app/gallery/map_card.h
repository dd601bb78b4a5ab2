#pragma once

#include "app/picture/theme.h"
#include "core/files/map_file.h"
#include "core/store/progress.h"
#include "core/text/tone.h"

#include <QImage>
#include <QString>

#include <stop_token>

namespace mazewright {

/// What the gallery shows of one map. Making it reads and validates the map, and needs no GUI thread.
struct MapCard {
    QImage picture;
    /// The size, length and difficulty of a valid map with a level's author and note, or what is wrong.
    QString verdict;
    Tone tone = Tone::Muted;
    /// Set for a valid map.
    QString fingerprint;
    QString title;
    /// The level's own. Zero without fog.
    int sight = 0;
    int stars = 0;
    /// The length and the difficulty, as briefly as a card needs them.
    QString figures = {};
    /// It shows changes that the file does not have yet.
    bool isUnsaved = false;

    static MapCard of(const MapSource& source, const Progress& progress, const Theme& theme,
                      QSize pictureSize, qreal scale, const std::stop_token& stop);
};

} // namespace mazewright
