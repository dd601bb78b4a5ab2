#pragma once

#include "core/models/search_study.h"
#include "core/text/status_text.h"
#include "core/text/table_row.h"

#include <QAction>
#include <QLayout>
#include <QWidget>

class QComboBox;
class QLabel;
class QTreeView;

namespace mazewright {

class Banner;
class PlaybackBar;
class TableModel;

/// Chooses the searches, and shows their step, their frontiers and how they compare.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    /// `painting` stand beside the choice of ink.
    SearchPanel(SearchStudy& study, const QList<QAction*>& painting);

    PlaybackBar& playbackBar() const { return *m_playbackBar; }
    Symbol ink() const;
    StatusText status() const;

private:
    QLayout* newChoices();
    void choose();
    void refresh();
    StatusText statusOf(const SearchRecord& search) const;
    std::vector<TableRow> frontierRows(const SearchRecord& search) const;

    SearchStudy& m_study;
    std::array<QComboBox*, 2> m_algorithms;
    QComboBox* m_order;
    QComboBox* m_ties;
    QComboBox* m_ink;
    Banner* m_banner;
    PlaybackBar* m_playbackBar;
    TableModel* m_totals;
    TableModel* m_actions;
    QTreeView* m_actionTable;
    std::array<TableModel*, 2> m_frontiers;
    std::array<QTreeView*, 2> m_frontierTables{};
    QLabel* m_key;
};

} // namespace mazewright
