#pragma once

#include "app/picture/theme.h"

#include <map>
#include <memory>

class QPainter;
class QRectF;
class QSvgRenderer;

namespace mazewright {

/// A theme with its sprites. A sprite is an SVG file in the theme's own folder, or else the one that all
/// themes share. Decoration that a theme has no file for is left out.
class Art {
public:
    explicit Art(Theme theme) : m_theme(std::move(theme)) {}

    const Theme& theme() const { return m_theme; }
    /// The sprite's `currentColor` is `tint`.
    void draw(QPainter& painter, const QString& sprite, const QRectF& rect, const QColor& tint = {}) const;

private:
    Theme m_theme;
    mutable std::map<std::pair<QString, QRgb>, std::shared_ptr<QSvgRenderer>>
        m_sprites; // loaded when first drawn
};

} // namespace mazewright
