#pragma once

#include "core/grading/grade_sheet.h"

#include <QAbstractTableModel>

namespace mazewright {

/// A GradeSheet for a view.
class GradeSheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    const GradeSheet& sheet() const { return m_sheet; }
    /// A view keeps its place, if the table keeps its shape.
    void setSheet(GradeSheet sheet);
    /// Null outside the columns that earn points.
    const GradeSheet::Entry* entryAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    GradeSheet m_sheet;
    QStringList m_headings;
};

} // namespace mazewright
