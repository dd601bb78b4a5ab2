#pragma once

#include "app/widgets/size_dialog.h"
#include "core/map/draft.h"

class QCheckBox;

namespace mazewright {

class NewMapDialog : public SizeDialog {
    Q_OBJECT

public:
    explicit NewMapDialog(QWidget* parent);

    Draft draft() const;

private:
    QCheckBox* m_walled;
};

} // namespace mazewright
