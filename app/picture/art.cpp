#include "app/picture/art.h"

#include <QFile>
#include <QSvgRenderer>

namespace mazewright {

void Art::draw(QPainter& painter, const QString& sprite, const QRectF& rect, const QColor& tint) const
{
    const auto [entry, isNew] = m_sprites.try_emplace({sprite, tint.rgb()});
    if (isNew) {
        for (const QString& folder : {":/art/" + m_theme.id, QString(":/art")}) {
            if (QFile file(folder + '/' + sprite + ".svg");
                !entry->second && file.open(QIODevice::ReadOnly)) {
                entry->second = std::make_shared<QSvgRenderer>(
                    file.readAll().replace("currentColor", tint.name().toLatin1()));
            }
        }
    }
    if (entry->second) {
        entry->second->render(&painter, rect);
    }
}

} // namespace mazewright
