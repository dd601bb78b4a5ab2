#pragma once

#include <QImage>
#include <QLabel>
#include <QSize>
#include <QString>
#include <QWidget>

namespace mazewright {

/// A picture of the map that a dialog would make, with a line or two under it.
class MapPreview : public QWidget {
    Q_OBJECT

public:
    explicit MapPreview(QSize pictureSize);

    QSize pictureSize() const { return m_picture->minimumSize(); }
    void setPicture(const QImage& picture);
    void setCaption(const QString& caption);

private:
    QLabel* m_picture;
    QLabel* m_caption;
};

} // namespace mazewright
