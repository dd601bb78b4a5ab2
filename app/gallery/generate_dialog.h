#pragma once

#include "app/picture/theme.h"
#include "app/widgets/map_preview.h"
#include "core/generate/generator.h"

#include <QDialog>
#include <QImage>

#include <stop_token>

class QButtonGroup;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace mazewright {

template <typename Value>
class LatestJob;

/// A kind and a size, or under a fold the whole recipe, with a live preview. It is accepted when the maze is
/// to be played or edited.
class GenerateDialog : public QDialog {
    Q_OBJECT

public:
    GenerateDialog(QWidget* parent, const Recipe& initial, Theme theme);
    ~GenerateDialog() override;

    Recipe recipe() const;
    /// Once the dialog is accepted.
    const Generated& maze() const { return *m_preview.maze; }
    bool wantsEdit() const { return m_wantsEdit; }

private:
    struct Preview {
        std::optional<Generated> maze;
        QImage picture;
        QString caption;
    };

    static Preview previewOf(const Recipe& recipe, const Theme& theme, QSize size, qreal scale,
                             const std::stop_token& stop);

    QLayout* newChoices();
    QWidget* newRecipeFields();
    QLayout* newCommandRow();
    QWidget* newButtons();
    void setRecipe(const Recipe& recipe);
    void setRouteLength(int moves);
    void takePlainSize(int size);
    void followSize();
    void refresh();
    void showPreview(Preview preview);

    Theme m_theme;
    QComboBox* m_kind;
    QButtonGroup* m_sizes;
    /// The one that was last chosen, which another kind keeps.
    int m_plainSize = 1;
    QSpinBox* m_rows;
    QSpinBox* m_cols;
    QSpinBox* m_loops;
    QSpinBox* m_minRoute;
    QSpinBox* m_routeLength;
    QLineEdit* m_seed;
    MapPreview* m_view;
    QLabel* m_command;
    QList<QWidget*> m_takeButtons;
    Preview m_preview;
    bool m_wantsEdit = false;
    std::unique_ptr<LatestJob<Preview>> m_job;
};

} // namespace mazewright
