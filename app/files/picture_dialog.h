#pragma once

#include "core/formats/read_map.h"

#include <QDialog>
#include <QImage>

class QWidget;

namespace mazewright {

/// Shows a picture under the grid that was read from it, so that a wrong reading can be seen before it is
/// taken.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    /// What `exec` gives, besides Accepted and Rejected, if the picture is to be a shape for Grow instead.
    static constexpr int UseAsShape = 2;

    /// `overlay` is that of the map.
    PictureDialog(QWidget& parent, const QString& name, const LoadedMap& map, const QImage& overlay);

    static QSize pictureSizeOver(const QWidget& parent);
    /// The picture, faded, under the walls and markers of a map that was read from it. Any thread may call
    /// it.
    static QImage overlayOf(const QImage& picture, const LoadedMap& map, QSize size, qreal scale);
};

} // namespace mazewright
