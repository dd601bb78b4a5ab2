#pragma once

#include "app/widgets/icons.h"

#include <QMessageBox>

namespace mazewright {

/// A message box in which a file's name stays text, whatever tags it holds.
class PlainMessageBox : public QMessageBox {
public:
    PlainMessageBox(QWidget& parent, Icon kind, const QString& title, const QString& message,
                    StandardButtons choices = Ok)
        : QMessageBox(kind, title, message, choices, &parent)
    {
        setTextFormat(Qt::PlainText);
        const QIcon picture = kind == Critical  ? iconFor(Tone::Bad)
                              : kind == Warning ? iconFor(Tone::Warning)
                                                : parent.windowIcon();
        setIconPixmap(picture.pixmap(QSize(44, 44), devicePixelRatio()));
    }
};

} // namespace mazewright
