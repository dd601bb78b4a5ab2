#include "app/picture/art.h"

#include <QFile>
#include <QSvgRenderer>

namespace mazewright {

void Art::draw(QPainter& painter, const QString& sprite, const QRectF& rect) const
{
    const auto [entry, isNew] = m_sprites.try_emplace(sprite);
    if (isNew) {
        for (const QString& folder : {":/art/" + m_theme.id, QString(":/art")}) {
            if (const QString path = folder + '/' + sprite + ".svg"; !entry->second && QFile::exists(path)) {
                entry->second = std::make_shared<QSvgRenderer>(path);
            }
        }
    }
    if (entry->second) {
        entry->second->render(&painter, rect);
    }
}

} // namespace mazewright
