#pragma once

#include "app/picture/theme.h"
#include "core/files/map_file.h"

#include <QImage>

#include <stop_token>

namespace mazewright {

/// What a file looks like when it is read in one way.
struct ReadingPreview {
    ReadOptions options;
    /// The choice that these options make, in words. It is empty if there is no other.
    QString title;
    QImage picture;
    /// A sentence on the map, or on why there is none.
    QString verdict;
    FileSymbols symbols;
    bool isReadable = false;
};

/// Reads a file and draws the result. Any thread may use a copy of it.
struct ReadingPreviewer {
    MapSource source;
    QByteArray bytes;
    Theme theme;
    QSize pictureSize;
    qreal scale = 1;

    ReadingPreview previewOf(const ReadOptions& options, const std::stop_token& stop) const;
    /// One for each of the readings, or else one for the options as they are.
    std::vector<ReadingPreview> previewsOf(const ReadOptions& options,
                                           const std::vector<Interpretation>& readings,
                                           const std::stop_token& stop) const;
};

} // namespace mazewright
