#pragma once

#include "app/modes/classroom/scratch_pad.h"
#include "app/modes/classroom/search_panel.h"
#include "app/session/activity.h"

#include <QAction>

namespace mazewright {

/// Learn's Searches: steps through one search or two, on a scratch copy of whatever map is shown.
class SearchActivity : public Activity {
    Q_OBJECT

public:
    SearchActivity(Workspace& workspace, DocumentManager& documents);

    QString whyUnavailable() const override;
    bool begin() override;
    PaintingDocument& painting() { return m_pad.painting(); }

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override { return {m_pad.undoAction(), m_pad.redoAction()}; }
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

    const Workspace& m_workspace;
    ScratchPad m_pad;
    SearchStudy m_study;
    QAction* m_keep;

    SearchPanel* m_panel;
};

} // namespace mazewright
