#pragma once

#include "app/modes/classroom/scratch_pad.h"
#include "app/session/activity.h"
#include "core/models/movement_study.h"

#include <optional>

namespace mazewright {

class MovementPanel;

/// Learn's Moves: tries a way to move, or two side by side, on a scratch copy of whatever map is shown.
class MovementActivity : public Activity {
    Q_OBJECT

public:
    MovementActivity(Workspace& workspace, DocumentManager& documents);

    QString whyUnavailable() const override;
    bool begin() override { return m_pad.begin(); }
    PaintingDocument& painting() { return m_pad.painting(); }

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override
    {
        return {m_pad.undoAction(), m_pad.redoAction(), m_play};
    }
    std::vector<KeyGroup> boardKeys() override;
    BoardContent boardContent() const override;
    PanelHints panelHints() const override;
    void setLook(const WindowLook& look) override;
    Document* document() override { return painting().isPainted() ? &painting() : nullptr; }
    QString state() const override { return tr("Moves"); }
    void press(Cell cell, Qt::MouseButton button) override { m_pad.press(cell, button, symbols::Wall); }
    void drag(Cell cell) override { m_pad.drag(cell); }
    void release() override { m_pad.release(); }
    void hover(std::optional<Cell> cell) override { probe(m_study, cell); }
    void hoverOnOther(std::optional<Cell> cell) override { probe(m_otherStudy, cell); }
    void leave() override;

private:
    void probe(const MovementStudy& study, std::optional<Cell> cell);
    void keepAndPlay();
    void followDraft();
    void refresh();
    QString announcement() const;

    Workspace& m_workspace;
    ScratchPad m_pad;
    /// The same cells under the movement that is compared. It is empty while there is none.
    MapModel m_otherMap;
    MovementStudy m_study;
    MovementStudy m_otherStudy;
    QAction* m_keep;
    QAction* m_play;

    MovementPanel* m_panel;
    /// The cell under the pointer or the cursor, whichever moved last.
    std::optional<Cell> m_probed;
    /// That of the board on which it is.
    const MovementStudy* m_probedStudy = &m_study;
    /// Whether the copy has changed since that cell was pointed at.
    bool m_isVerdictNewer = false;
};

} // namespace mazewright
