#pragma once

#include "app/picture/theme.h"
#include "core/formats/legend.h"
#include "core/models/latest_job.h"

#include <QDialog>
#include <QImage>

class QWidget;
class QComboBox;
class QLabel;

namespace mazewright {

/// Lets the user say what each character of a file means, and shows the map that results.
class LegendDialog : public QDialog {
    Q_OBJECT

public:
    /// `typed` holds the file's own characters. `known` gives the first choices, and may leave some out.
    LegendDialog(QWidget& parent, const Draft& typed, const Legend& known, Theme theme);

    Legend legend() const;

private:
    struct Preview {
        QImage picture;
        QString verdict;
    };

    static Preview previewOf(const Draft& typed, const Legend& chosen, const Theme& theme, qreal scale);
    void showResult();

    Draft m_typed;
    Theme m_theme;
    std::vector<std::pair<Symbol, QComboBox*>> m_choices;
    QLabel* m_picture;
    QLabel* m_verdict;
    LatestJob<Preview> m_previews;
};

} // namespace mazewright
