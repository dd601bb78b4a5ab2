#pragma once

#include "app/picture/theme.h"
#include "core/formats/read_map.h"
#include "core/models/latest_job.h"

#include <QDialog>
#include <QImage>

#include <functional>
#include <stop_token>

class QWidget;
class QComboBox;

namespace mazewright {

class MapPreview;

/// Lets the user say what each character, field or tile of a file means, and shows the map that results.
class LegendDialog : public QDialog {
    Q_OBJECT

public:
    /// Reads the file. It is called off the GUI thread, and must hold its own copy of what it reads.
    using Reader = std::function<ReadResult(const Assignments&)>;

    LegendDialog(QWidget& parent, const FileSymbols& symbols, Reader read, Theme theme);

    Assignments assignments() const;

private:
    struct Preview {
        QImage picture;
        QString verdict;
    };

    static Preview previewOf(const Reader& read, const Assignments& chosen, const Theme& theme, qreal scale,
                             const std::stop_token& stop);
    void showResult();

    Reader m_read;
    Theme m_theme;
    std::vector<std::pair<QString, QComboBox*>> m_choices;
    MapPreview* m_preview;
    LatestJob<Preview> m_previews;
};

} // namespace mazewright
