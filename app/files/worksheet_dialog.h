#pragma once

#include "app/files/print_dialog.h"
#include "app/picture/puzzle.h"

#include <QCheckBox>
#include <QString>
#include <QWidget>

namespace mazewright {

/// Shows a map's worksheet and its key.
class WorksheetDialog : public PrintDialog {
    Q_OBJECT

public:
    /// `suggestion` is a path without an extension.
    WorksheetDialog(QWidget& parent, const Puzzle& task, const QString& suggestion);

private:
    Printout printout() const override;

    Puzzle m_task;
    QCheckBox* m_hasKey;
    QCheckBox* m_hasLines;
};

} // namespace mazewright
