#pragma once

#include "app/session/activity.h"
#include "core/analysis/search_walk.h"
#include "core/models/map_model.h"
#include "core/text/status_text.h"
#include "core/text/table_row.h"

#include <QTimer>

#include <memory>

class QLabel;
class QAction;
class QWidget;

namespace mazewright {

class Banner;
class TableModel;
class PlaybackBar;

/// Steps through the validator's own search, on whatever map is shown.
class ValidatorActivity : public Activity {
    Q_OBJECT

public:
    /// Past this, each step would take longer to draw than to watch.
    static constexpr std::int64_t MaxStates = 1'000'000;

    ValidatorActivity();

    /// The map must have its report. False if the user cancelled the wait for a large one.
    bool watch(QWidget& window, const MapModel& watched);

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override { return {m_close}; }
    std::vector<KeyGroup> boardKeys() override;
    QWidget* panel() const override { return m_panel; }
    QString state() const override { return {}; }
    Marks marks() const override;
    QString announcement() const override;
    void leave() override;

private:
    void seek(int step);
    void walkOn();
    void refresh();
    StatusText status() const;
    std::vector<TableRow> neighbourRows() const;

    Report m_report;
    std::shared_ptr<const TileMap> m_walked; // a cancelled search goes on reading it
    std::optional<SearchWalk> m_walk;
    int m_wantedStep = 0;
    QTimer m_nextStretch;
    QAction* m_close;
    QWidget* m_panel;
    Banner* m_banner;
    PlaybackBar* m_playback;
    TableModel* m_neighbours;
    QLabel* m_counts;
    QLabel* m_queue;
};

} // namespace mazewright
