#pragma once

#include "app/modes/edit/route_show.h"
#include "app/session/activity.h"
#include "editor/editor.h"

#include <QAction>
#include <QList>

class QActionGroup;

namespace mazewright {

class EditActions;
class EditPanel;
class MapActions;
class OverlayActions;
class PiecePalette;
class Workspace;

class EditActivity : public Activity {
    Q_OBJECT

public:
    /// `exportAction` gets a button beside the tools.
    EditActivity(Workspace& workspace, QAction* exportAction);

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override;
    std::vector<KeyGroup> boardKeys() override;
    BoardContent boardContent() const override;
    PanelHints panelHints() const override;
    void setLook(const WindowLook& look) override;
    QString state() const override { return tr("Editing"); }

    void press(Cell cell, Qt::MouseButton button) override;
    void drag(Cell cell) override { m_editor.drag(cell); }
    void release() override { m_editor.release(); }
    void hover(std::optional<Cell> cell) override { m_editor.hover(cell); }
    void enter() override;
    void leave() override;

private:
    Marks marks() const;
    QString announcement() const;
    QString news() const;
    void addTools();
    void addMirrors();
    void addPalette();
    /// Says when the draft has become a level, and opens the palette for one that arrives with pieces.
    void followDraft(bool isNewMap);
    void followReport();
    KeyGroup arrowKeys(const QString& keys, const QString& effect, Qt::KeyboardModifiers modifiers,
                       void (Editor::*move)(Direction));
    void goTo(Cell cell);
    void previewFix(const std::optional<Fix>& fix);
    void playFromHere();

    Workspace& m_workspace;
    QAction* m_export;
    Editor m_editor;
    RouteShow m_show;
    bool m_wasLevel = false;
    bool m_wasInvalid = false;
    bool m_hasNotedValidity = false;
    QActionGroup* m_tools;
    QList<QAction*> m_mirrors;
    OverlayActions* m_overlays;
    QAction* m_playFromHere;
    EditPanel* m_panel;
    EditActions* m_editActions;
    MapActions* m_mapActions;
    QAction* m_showPalette;
    PiecePalette* m_palette;
};

} // namespace mazewright
