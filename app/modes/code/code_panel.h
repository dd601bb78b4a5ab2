#pragma once

#include "app/modes/code/fox_functions.h"
#include "core/text/table_row.h"

#include <QAction>
#include <QWidget>

class QStandardItemModel;
class QTreeView;

namespace mazewright {

class Banner;
class Playback;
class PlaybackBar;
class TableModel;
class Trial;

/// Code's buttons and message, the counts of the searches, the results of a trial, and the list of the fox's
/// functions.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    CodePanel(Playback& playback, const QList<QAction*>& runControls, QAction* tryMazes);

    Banner& banner() const { return *m_banner; }
    PlaybackBar& playbackBar() const { return *m_playbackBar; }
    /// Null for none.
    void showTrial(const Trial* trial);
    /// It is hidden without rows.
    void showSearches(std::vector<TableRow> rows);
    void setShowsFunctions(bool shows);

signals:
    void attemptChosen(int index);
    void functionChosen(const mazewright::FoxFunction& function);

private:
    QWidget* newFunctionList();

    Banner* m_banner;
    PlaybackBar* m_playbackBar;
    QStandardItemModel* m_attempts;
    QTreeView* m_trial;
    TableModel* m_counts;
    QTreeView* m_searches;
    QWidget* m_functions;
};

} // namespace mazewright
