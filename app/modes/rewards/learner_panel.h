#pragma once

#include "core/map/tile_map.h"
#include "core/models/training_model.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QAction;

namespace mazewright {

class Banner;
class CurveChart;
class TableModel;

struct LearnerActions {
    QAction* train = nullptr;
    QAction* step = nullptr;
    QAction* episode = nullptr;
    QAction* restart = nullptr;
    QAction* watch = nullptr;
    QAction* race = nullptr;
    QAction* plan = nullptr;
};

/// The status, the controls, the last update and the curves of a training run.
class LearnerPanel : public QWidget {
    Q_OBJECT

public:
    LearnerPanel(TrainingModel& training, const LearnerActions& commands);

    Banner& banner() const { return *m_banner; }
    /// Whether single turns are slow enough to be followed.
    bool showsTurns() const;

    /// What is held in the states whose values the board shows.
    State shownLayer() const;
    void setShownLayer(State layer);

signals:
    void shownLayerChanged();

private:
    void refresh();
    void listLayers();

    const TrainingModel& m_training;
    Banner* m_banner;
    QComboBox* m_pace;
    QComboBox* m_layerChoice;
    std::vector<State> m_layers;
    TableModel* m_update;
    QWidget* m_updateTable;
    QLabel* m_key;
    std::array<CurveChart*, 2> m_charts;
};

} // namespace mazewright
