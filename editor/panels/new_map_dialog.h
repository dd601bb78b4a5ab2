#pragma once

#include "core/map/draft.h"
#include "editor/panels/size_dialog.h"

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
