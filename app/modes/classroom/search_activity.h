#pragma once

#include "app/modes/classroom/painting_document.h"
#include "app/modes/classroom/search_panel.h"
#include "app/session/activity.h"

#include <QAction>

namespace mazewright {

class DocumentManager;
class Workspace;

/// The search lab: steps through one search or two, on a scratch copy of whatever map is shown.
class SearchActivity : public Activity {
    Q_OBJECT

public:
    SearchActivity(Workspace& workspace, DocumentManager& documents);

    /// Goes on with a painting on this very map. False if the user keeps one that is on another.
    bool begin();
    PaintingDocument& painting() { return m_painting; }

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override { return {m_close}; }
    std::vector<KeyGroup> boardKeys() override;
    BoardContent boardContent() const override;
    PanelHints panelHints() const override;
    Document* document() override { return m_painting.isPainted() ? &m_painting : nullptr; }
    QString state() const override;
    void press(Cell cell, Qt::MouseButton button) override;
    void drag(Cell cell) override;
    void release() override { m_painting.finishStroke(); }
    void leave() override;

private:
    Marks marks() const;
    std::optional<Comparison> comparison() const;
    QString announcement() const;
    void moveCursor(Direction direction);
    void keep();
    void refresh();

    Workspace& m_workspace;
    DocumentManager& m_documents;
    PaintingDocument m_painting;
    SearchLab m_lab;
    QAction* m_keep;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_clear;
    QAction* m_close;
    SearchPanel* m_panel;
    // The stroke that is being painted.
    Cell m_lastPainted;
    Symbol m_ink = symbols::Wall;
    /// For painting by keys. It shows once they are used.
    std::optional<Cell> m_cursor;
};

} // namespace mazewright
