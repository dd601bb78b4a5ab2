#pragma once

#include "core/map/cell.h"

#include <QWidget>

class QListView;

namespace mazewright {

class MapModel;
class ProblemListModel;

/// The five checks, and under them the problems.
class ChecksPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChecksPanel(const MapModel& map, QWidget* parent = nullptr);

signals:
    void cellChosen(mazewright::Cell cell);

private:
    void choose(const QModelIndex& index);

    ProblemListModel* m_problems;
    QListView* m_problemList;
};

} // namespace mazewright
