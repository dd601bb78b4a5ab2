#pragma once

#include "app/picture/theme.h"
#include "core/formats/read_error.h"

#include <QDialog>

class QWidget;

namespace mazewright {

/// Shows the readings of an ambiguous matrix as pictures to choose from.
class ReadingDialog : public QDialog {
    Q_OBJECT

public:
    ReadingDialog(QWidget& parent, const QString& name, const ReadError& error, const Theme& theme);

    int wall() const { return m_wall; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    int m_wall = 0;
};

} // namespace mazewright
