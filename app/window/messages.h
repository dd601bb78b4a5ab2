#pragma once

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
    }
};

} // namespace mazewright
