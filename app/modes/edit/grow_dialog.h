#pragma once

#include "app/modes/edit/sketch.h"
#include "app/picture/theme.h"
#include "app/widgets/map_preview.h"
#include "core/map/cell.h"
#include "core/map/draft.h"
#include "core/models/latest_job.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QImage>
#include <QLayout>
#include <QPushButton>
#include <QSize>
#include <QSpinBox>
#include <QString>
#include <QWidget>

#include <optional>
#include <stop_token>

namespace mazewright {

/// Makes a maze of a drawing, a word or a picture, with a live preview. It is accepted when the maze is to be
/// kept.
class GrowDialog : public QDialog {
    Q_OBJECT

public:
    GrowDialog(QWidget* parent, const Draft& draft, std::optional<Area> selection, Theme theme);

    /// Begins with this silhouette as the source.
    void takePicture(const QImage& picture);
    /// Once the dialog is accepted.
    const Draft& maze() const { return *m_maze; }

private:
    struct Preview {
        std::optional<Draft> maze;
        QImage picture;
        QString caption;
    };

    static Preview previewOf(const Sketch& sketch, bool withSolution, const Theme& theme, QSize size,
                             qreal scale, const std::stop_token& stop);
    QLayout* newSources();
    QLayout* newSettings();
    void takeSource(Sketch::Source source);
    void choosePicture();
    void refresh();

    Sketch m_sketch;
    Theme m_theme;
    MapPreview* m_preview;
    QFormLayout* m_form;
    QComboBox* m_word;
    QPushButton* m_choosePicture;
    QSpinBox* m_height;
    QSpinBox* m_enlargement;
    QSpinBox* m_loops;
    QCheckBox* m_showsSolution;
    QPushButton* m_keep = nullptr;
    std::optional<Draft> m_maze;
    LatestJob<Preview> m_job;
};

} // namespace mazewright
