#include "app/edit/edit_activity.h"

#include "app/edit/edit_panel.h"
#include "app/workspace.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"
#include "editor/panels/checks_panel.h"
#include "editor/panels/text_pane.h"
#include "editor/widgets/banner.h"
#include "editor/widgets/controls.h"

#include <QActionGroup>

namespace mazewright {

EditActivity::EditActivity(Workspace& workspace)
    : m_document(workspace.document()),
      m_panel(new EditPanel(workspace)),
      m_editor(m_document),
      m_undo(newAction(this, "undo", tr("&Undo"), {Qt::CTRL | Qt::Key_Z})),
      m_redo(newAction(this, "redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y})),
      m_tools(new QActionGroup(this))
{
    addTool(Tool::Brush, "brush", tr("&Brush"), {Qt::Key_B});
    addTool(Tool::Start, "start", tr("&Start"));
    addTool(Tool::Exit, "exit", tr("&Exit"));
    // The buttons keep their names while the menu names the step.
    m_undo->setIconText(m_undo->iconText());
    m_redo->setIconText(m_redo->iconText());
    m_undo->setPriority(QAction::LowPriority);
    m_redo->setPriority(QAction::LowPriority);

    connect(m_undo, &QAction::triggered, &m_document, &Document::undo);
    connect(m_redo, &QAction::triggered, &m_document, &Document::redo);
    connect(&m_document, &Document::stateChanged, this, &EditActivity::showHistory);
    connect(&m_editor, &Editor::changed, this, &Activity::changed);
    connect(m_panel->checks(), &ChecksPanel::cellChosen, this, &EditActivity::goTo);
    connect(m_panel->textPane(), &TextPane::caretMoved, this, &EditActivity::goTo);
    connect(m_panel->textPane(), &TextPane::refused, this, &Activity::noted);
    connect(&workspace, &Workspace::gameInterrupted, this,
            [this] { emit noted(tr("The game was reset, as the map has changed.")); });
    showHistory();
}

void EditActivity::addTool(Tool tool, const QString& name, const QString& text,
                           const QList<QKeySequence>& keys)
{
    QAction* action = m_tools->addAction(newAction(this, name, text, keys));
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setCheckable(true);
    action->setChecked(tool == m_editor.tool());
    connect(action, &QAction::triggered, this, [this, tool] { m_editor.setTool(tool); });
}

QList<QAction*> EditActivity::menuActions() const
{
    return QList<QAction*>{m_undo, m_redo, nullptr} + m_tools->actions();
}

QList<QAction*> EditActivity::toolBarActions() const
{
    return m_tools->actions() + QList<QAction*>{nullptr, m_undo, m_redo};
}

QWidget* EditActivity::panel() const
{
    return m_panel;
}

std::vector<KeyGroup> EditActivity::boardKeys()
{
    KeyGroup moves{tr("Arrows"), tr("Move the cursor")};
    KeyGroup strokes{tr("Shift+arrows"), tr("Paint wall or floor, whichever was set last")};
    for (const Direction direction : AllDirections) {
        const Qt::Key key = arrowKey(direction);
        moves.bindings.push_back({key, [this, direction] {
                                      m_editor.moveCursor(direction);
                                      emit revealRequested(m_editor.cursor());
                                  }});
        strokes.bindings.push_back({Qt::SHIFT | key, [this, direction] {
                                        m_editor.paintTowards(direction);
                                        emit revealRequested(m_editor.cursor());
                                    }});
    }
    KeyGroup typing{"#  .  S  E", tr("Set the cell under the cursor")};
    for (const Symbol symbol : {symbols::Wall, symbols::Floor, symbols::Start, symbols::Exit}) {
        const auto key = static_cast<Qt::Key>(symbol);
        for (const QKeyCombination combination : {QKeyCombination(key), Qt::SHIFT | key}) {
            typing.bindings.push_back({combination, [this, symbol] { m_editor.type(symbol); }});
        }
    }
    return {moves,
            strokes,
            typing,
            {tr("Space"), tr("Toggle a wall"), {{Qt::Key_Space, [this] { m_editor.toggleWall(); }}}, [] {}},
            {tr("Esc"), tr("Cancel the stroke"), {{Qt::Key_Escape, [this] { m_editor.cancel(); }}}},
            {tr("Left, right button"), tr("Paint wall, floor")}};
}

void EditActivity::press(Cell cell, Qt::MouseButton button)
{
    m_editor.press(cell, button == Qt::LeftButton ? symbols::Wall : symbols::Floor);
}

void EditActivity::goTo(Cell cell)
{
    m_editor.setCursor(cell);
    emit revealRequested(m_editor.cursor());
}

QString EditActivity::announcement() const
{
    const Cell cursor = m_editor.cursor();
    std::vector<Direction> sides;
    std::ranges::copy_if(AllDirections, std::back_inserter(sides), [&](Direction side) {
        return isOpen(m_document.draft().at(neighbour(cursor, side)).value_or(symbols::Wall));
    });
    const Banner& verdict = m_panel->banner();
    return tr("Cursor at %1: %2. %3. %4. %5")
        .arg(Words::cell(cursor), Words::content(m_document.draft().at(cursor)), TurnText::openSides(sides),
             verdict.headline(), m_document.map().maze() ? QString() : verdict.message());
}

void EditActivity::showHistory()
{
    m_undo->setEnabled(!m_document.undoName().isEmpty());
    m_undo->setText(tr("&Undo %1").arg(m_document.undoName()).trimmed());
    m_redo->setEnabled(!m_document.redoName().isEmpty());
    m_redo->setText(tr("&Redo %1").arg(m_document.redoName()).trimmed());
}

} // namespace mazewright
