#include "app/modes/edit/edit_actions.h"

#include "app/widgets/common_keys.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/text/note_text.h"
#include "core/text/words.h"
#include "editor/clipboard.h"
#include "editor/editor.h"
#include "editor/map_document.h"
#include "editor/selection.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QWidget>
#include <Qt>

namespace mazewright {

EditActions::EditActions(Editor& editor, QWidget& panel, QObject* parent)
    : QObject(parent),
      m_editor(editor),
      m_panel(panel),
      m_undo(newAction(this, "undo", tr("&Undo"), CommonKeys::undo())),
      m_redo(newAction(this, "redo", tr("&Redo"), CommonKeys::redo())),
      m_cut(newAction(this, "cut", tr("Cu&t"), {Qt::CTRL | Qt::Key_X})),
      m_copy(newAction(this, "copy", tr("&Copy"), {Qt::CTRL | Qt::Key_C})),
      m_paste(newAction(this, "paste", tr("&Paste"), {Qt::CTRL | Qt::Key_V})),
      m_erase(newAction(this, "erase", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace})),
      m_selectAll(newAction(this, "select-all", tr("Select &All"), {Qt::CTRL | Qt::Key_A})),
      m_transparentFloor(
          newAction(this, "transparent-floor", tr("Paste and Move with Transparent &Floor"), {Qt::Key_T}))
{
    MapDocument& document = editor.document();
    Selection& selection = editor.selection();
    for (QAction* action : history()) {
        action->setIconText(action->iconText()); // the button keeps its name while the menu names the step
        // The selected cells may be about to move, and the frame would stay behind.
        connect(action, &QAction::triggered, this, [this] {
            m_editor.release();
            m_editor.selection().select(std::nullopt);
        });
    }
    connect(m_undo, &QAction::triggered, &document, &MapDocument::undo);
    connect(m_redo, &QAction::triggered, &document, &MapDocument::redo);
    connect(m_copy, &QAction::triggered, this, &EditActions::copy);
    connect(m_cut, &QAction::triggered, this, [this] {
        copy();
        m_editor.selection().erase(tr("Cut"));
    });
    connect(m_paste, &QAction::triggered, this, &EditActions::paste);
    connect(m_erase, &QAction::triggered, this, [this] { m_editor.selection().erase(tr("Delete")); });
    connect(m_selectAll, &QAction::triggered, this, [this] {
        m_editor.setTool(Tool::Select);
        m_editor.selection().select(Area::of(m_editor.document().draft().extent()));
    });
    m_transparentFloor->setCheckable(true);
    connect(m_transparentFloor, &QAction::toggled, &selection, &Selection::setFloorTransparent);
    connect(&document, &MapDocument::stateChanged, this, &EditActions::refresh);
    connect(&selection, &Selection::changed, this, &EditActions::refresh);
    refresh();
}

void EditActions::copy()
{
    const Draft piece = m_editor.selection().contents();
    clipboard::write(piece);
    emit noted(tr("Copied %1 cells as text.").arg(Words::size(piece.extent())));
}

void EditActions::paste()
{
    const auto read = runCancellably(*m_panel.window(), tr("Reading the clipboard…"),
                                     [bytes = clipboard::bytesOf(QGuiApplication::clipboard()->mimeData())](
                                         const std::stop_token&) { return clipboard::read(bytes); });
    if (!read) {
        return;
    }
    const Result<LoadedMap>& pasted = *read;
    if (!pasted) {
        emit noted(pasted.error().text());
        return;
    }
    if (!pasted->notes.isEmpty()) {
        emit noted(NoteText::forWindow(pasted->notes));
    }
    const Draft* piece = &pasted->draft;
    m_editor.setTool(Tool::Select);
    m_editor.selection().paste(*piece, m_editor.aim());
    m_editor.setCursor(m_editor.selection().area()->topLeft());
    if (const Size room = m_editor.document().draft().extent();
        piece->extent().rows > room.rows || piece->extent().cols > room.cols) {
        emit noted(tr("The %1 piece is larger than the map. Ctrl+Shift+V pastes it as a new map.")
                       .arg(Words::size(piece->extent())));
    }
}

void EditActions::refresh()
{
    const MapDocument& document = m_editor.document();
    m_undo->setEnabled(!document.undoName().isEmpty());
    m_undo->setText(tr("&Undo %1").arg(document.undoName()).trimmed());
    m_redo->setEnabled(!document.redoName().isEmpty());
    m_redo->setText(tr("&Redo %1").arg(document.redoName()).trimmed());
    m_cut->setEnabled(m_editor.selection().area().has_value());
    m_erase->setEnabled(m_cut->isEnabled());
}

} // namespace mazewright
