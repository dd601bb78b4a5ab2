#pragma once

#include "app/activity.h"
#include "editor/editor.h"

class QActionGroup;

namespace mazewright {

class EditPanel;
class Workspace;

class EditActivity : public Activity {
    Q_OBJECT

public:
    explicit EditActivity(Workspace& workspace);

    QString menuTitle() const override { return tr("&Edit"); }
    QList<QAction*> menuActions() const override;
    QList<QAction*> toolBarActions() const override;
    std::vector<KeyGroup> boardKeys() override;
    QWidget* panel() const override;
    QString state() const override { return tr("Editing"); }
    Marks marks() const override { return m_editor.marks(); }
    QString announcement() const override;

    void press(Cell cell, Qt::MouseButton button) override;
    void drag(Cell cell) override { m_editor.drag(cell); }
    void release() override { m_editor.release(); }
    void hover(std::optional<Cell> cell) override { m_editor.hover(cell); }

private:
    void addTool(Tool tool, const QString& name, const QString& text, const QList<QKeySequence>& keys = {});
    void goTo(Cell cell);
    void showHistory();

    Document& m_document;
    EditPanel* m_panel; // before the editor, so that its verdict is current when that is announced
    Editor m_editor;
    QAction* m_undo;
    QAction* m_redo;
    QActionGroup* m_tools;
};

} // namespace mazewright
