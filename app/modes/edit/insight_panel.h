#pragma once

#include <QWidget>

class QLabel;

namespace mazewright {

class InsightModel;

/// The figures of a valid map, and the switches of its overlays. It hides while the map is invalid.
class InsightPanel : public QWidget {
    Q_OBJECT

public:
    InsightPanel(const InsightModel& insight, const QList<QAction*>& overlays, QWidget* parent);

private:
    void refresh();

    const InsightModel& m_insight;
    QAction* m_mustPass = nullptr;
    /// Says why that overlay is empty.
    QLabel* m_tooLarge;
    QList<QLabel*> m_values;
    QList<QLabel*> m_names;
};

} // namespace mazewright
