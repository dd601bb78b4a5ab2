#pragma once

#include "app/modes/classroom/scratch_pad.h"
#include "app/modes/classroom/search_panel.h"
#include "app/session/activity.h"

#include <QAction>

namespace mazewright {

/// The search lab: steps through one search or two, on a scratch copy of whatever map is shown.
class SearchActivity : public Activity {
    Q_OBJECT

public:
    SearchActivity(Workspace& workspace, DocumentManager& documents);

    /// Goes on with a painting on this very map. False if the user keeps one that is on another.
    bool begin();
    PaintingDocument& painting() { return m_pad.painting(); }

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override { return {m_close}; }
    std::vector<KeyGroup> boardKeys() override;
    BoardContent boardContent() const override;
    PanelHints panelHints() const override;
    Document* document() override { return painting().isPainted() ? &painting() : nullptr; }
    QString state() const override;
    void press(Cell cell, Qt::MouseButton button) override;
    void drag(Cell cell) override { m_pad.drag(cell); }
    void release() override { m_pad.release(); }
    void leave() override;

private:
    Marks marks() const;
    std::optional<Comparison> comparison() const;
    QString announcement() const;
    void refresh();

    ScratchPad m_pad;
    SearchLab m_lab;
    QAction* m_keep;
    QAction* m_close;
    SearchPanel* m_panel;
};

} // namespace mazewright
