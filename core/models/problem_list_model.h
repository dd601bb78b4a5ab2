#pragma once

#include "core/map/problem.h"

#include <QAbstractListModel>

namespace mazewright {

class MapModel;

/// The problems of the current draft, and a last row that counts those left unlisted.
class ProblemListModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit ProblemListModel(const MapModel& map, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    std::optional<Problem> problemAt(const QModelIndex& index) const;

private:
    void followReport();

    const MapModel& m_map;
    std::vector<Problem> m_problems;
    std::int64_t m_unlisted = 0;
};

} // namespace mazewright
