#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace mazewright {

class InsightModel;
class OverlayActions;

/// The figures of a valid map, and the switches of its overlays. It hides while the map is invalid.
class InsightPanel : public QWidget {
    Q_OBJECT

public:
    InsightPanel(const InsightModel& insight, const OverlayActions& overlays, QWidget* parent);
    /// It stands under the overlays.
    void addCommand(QAction* action);

private:
    void refresh();

    const InsightModel& m_insight;
    const OverlayActions& m_overlays;
    /// For the overlay that only pieces have, and the commands.
    QBoxLayout* m_secondRow;
    /// Says why an overlay is empty.
    QLabel* m_overlayNotes;
    QList<QLabel*> m_values;
    QList<QLabel*> m_names;
};

} // namespace mazewright
