#pragma once

#include "app/widgets/size_dialog.h"
#include "core/map/draft.h"

class QButtonGroup;
class QCheckBox;

namespace mazewright {

class ResizeDialog : public SizeDialog {
    Q_OBJECT

public:
    ResizeDialog(QWidget* parent, Size current);

    Draft applyTo(const Draft& draft) const;

private:
    QLayout* newAnchorGrid();

    QButtonGroup* m_anchors;
    QCheckBox* m_walled;
};

} // namespace mazewright
