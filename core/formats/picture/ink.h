#pragma once

#include <QImage>
#include <QPointF>
#include <QRect>
#include <QRgb>
#include <Qt>

#include <array>
#include <cstdint>
#include <vector>

namespace mazewright {

/// A picture as walls, floor and colour. The walls have the dark colour of its outline, and the floor its
/// commonest light one.
class Ink {
public:
    /// A pixel from 0, which is the floor's colour, to Darkest, which is the walls', or else one of the
    /// colours.
    enum Shade : std::uint8_t { Darkest = 200, Green, Red, OtherColour };

    /// All the pixels of a colour.
    struct Spot {
        std::int64_t pixels = 0;
        QRect box;
        QPointF sum;

        QPointF middle() const { return sum / static_cast<qreal>(pixels); }
    };

    explicit Ink(const QImage& image);

    QSize size() const { return m_size; }
    std::uint8_t shadeAt(int x, int y) const
    {
        return m_shades[static_cast<std::size_t>(y) * m_size.width() + x];
    }
    bool isColour(int x, int y) const { return shadeAt(x, y) > Darkest; }
    bool isDark(int x, int y) const { return shadeAt(x, y) >= m_firstDark && !isColour(x, y); }
    /// From here on a fainter pixel is dark too, as a thin line is after scaling.
    void takeFaintLines() { m_firstDark = Darkest / 4; }

    const Spot& spot(Shade colour) const { return m_spots[colour - Green]; }
    std::int64_t colouredPixels() const
    {
        return spot(Green).pixels + spot(Red).pixels + spot(OtherColour).pixels;
    }
    /// Around all that is dark.
    QRect box() const;
    /// Around the long dark lines, which leaves out captions, arrows and the ticks of a plot.
    QRect frame() const;
    /// The commonest length of a run of dark pixels, or of others, across or down.
    int usualRun(const QRect& area, Qt::Orientation along, bool isOfDark) const;

private:
    QSize m_size;
    std::vector<std::uint8_t> m_shades;
    int m_firstDark = Darkest / 2;
    std::array<Spot, 3> m_spots;
};

/// What is transparent is white.
QRgb onWhite(QRgb pixel);

} // namespace mazewright
