#include "app/widgets/map_preview.h"

#include "app/widgets/controls.h"

#include <QImage>
#include <QLabel>
#include <QPixmap>
#include <QSize>
#include <QString>
#include <QVBoxLayout>
#include <Qt>

namespace mazewright {

MapPreview::MapPreview(QSize pictureSize) : m_picture(new QLabel), m_caption(newParagraph("caption"))
{
    m_picture->setMinimumSize(pictureSize);
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setAccessibleName(tr("Preview"));
    m_caption->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_caption->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_picture, 1);
    layout->addWidget(m_caption);
}

void MapPreview::setPicture(const QImage& picture)
{
    m_picture->setPixmap(QPixmap::fromImage(picture));
}

void MapPreview::setCaption(const QString& caption)
{
    m_caption->setText(caption);
    // A dialog does not grow for wrapped text by itself, and would lay it over the picture.
    m_caption->setMinimumHeight(m_caption->heightForWidth(std::max(width(), m_picture->minimumWidth())));
}

} // namespace mazewright
