#pragma once

#include "app/picture/board_pose.h"
#include "app/picture/canvas.h"
#include "app/picture/cell_look.h"

#include <QCache>

#include <functional>

namespace mazewright {

/// Draws a draft as it is, ragged rows and strays included. It keeps the pictures of the tiles it has drawn.
class MapPainter {
public:
    /// How far the frame reaches beyond the map, at the most, in logical pixels.
    static constexpr qreal FrameWidth = 6;

    /// With a pose it draws the ground as that has it, and leaves the crates and the chaser to `paintMovers`.
    void paint(const Canvas& canvas, const Draft& draft, const Art& art,
               const std::optional<BoardPose>& pose = {});

private:
    void paintTiles(const Canvas& canvas, const Draft& draft, const Art& art,
                    const std::optional<BoardPose>& pose);
    const QImage& pictureOf(const CellLook& look, const Art& art);

    QCache<quint32, QImage> m_tiles{qsizetype{64} << 20};
    // What the pictures were drawn for.
    int m_side = 0;
    QString m_themeId;
};

} // namespace mazewright
