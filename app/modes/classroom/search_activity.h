#pragma once

#include "app/modes/classroom/search_panel.h"
#include "app/session/activity.h"

#include <QAction>

namespace mazewright {

class Workspace;

/// The search lab: steps through one search or two, on a scratch copy of whatever map is shown.
class SearchActivity : public Activity {
    Q_OBJECT

public:
    explicit SearchActivity(Workspace& workspace);

    void begin();

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override { return {m_close}; }
    std::vector<KeyGroup> boardKeys() override;
    QWidget* panel() const override { return m_panel; }
    QString state() const override;
    const MapModel* map() const override { return &m_lab.map(); }
    Marks marks() const override;
    std::optional<Comparison> comparison() const override;
    QString announcement() const override;
    std::optional<Cell> focusCell() const override { return m_cursor; }
    void press(Cell cell, Qt::MouseButton button) override;
    void drag(Cell cell) override;
    void leave() override;

private:
    void moveCursor(Direction direction);
    void keep();
    void refresh();

    Workspace& m_workspace;
    SearchLab m_lab;
    QAction* m_keep;
    QAction* m_undoPainting;
    QAction* m_close;
    SearchPanel* m_panel;
    // The stroke that is being painted.
    Cell m_lastPainted;
    Symbol m_ink = symbols::Wall;
    /// For painting by keys. It shows once they are used.
    std::optional<Cell> m_cursor;
};

} // namespace mazewright
