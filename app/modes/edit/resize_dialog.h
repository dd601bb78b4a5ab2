#pragma once

#include "app/picture/theme.h"
#include "app/widgets/map_preview.h"
#include "app/widgets/size_dialog.h"
#include "core/map/draft.h"
#include "core/models/latest_job.h"

#include <QImage>
#include <QString>
#include <QWidget>

#include <functional>
#include <utility>

class QButtonGroup;
class QCheckBox;

namespace mazewright {

class ResizeDialog : public SizeDialog {
    Q_OBJECT

public:
    ResizeDialog(QWidget* parent, const Draft& draft, Theme theme);

    /// Makes the resized draft, on any thread.
    std::function<Draft()> resizing() const;

private:
    QLayout* newAnchorGrid();

    void refresh();

    Draft m_draft;
    Theme m_theme;
    QButtonGroup* m_anchors;
    QCheckBox* m_walled;
    QCheckBox* m_keepsBorder;
    MapPreview* m_preview;
    LatestJob<std::pair<QImage, QString>> m_job;
};

} // namespace mazewright
