#include "app/modes/classroom/scratch_pad.h"

#include "app/files/document_manager.h"
#include "app/session/workspace.h"
#include "app/widgets/common_keys.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/edit/edits.h"

#include <QAction>

namespace mazewright {

ScratchPad::ScratchPad(Workspace& workspace, DocumentManager& documents, const QString& topic,
                       Activity& owner)
    : m_workspace(workspace),
      m_documents(documents),
      m_owner(owner),
      m_painting(topic + "paintings"),
      m_undo(newAction(&owner, topic + "undo-paint-stroke", tr("&Undo"), CommonKeys::undo())),
      m_redo(newAction(&owner, topic + "redo-paint-stroke", tr("Redo"), CommonKeys::redo())),
      m_clear(newAction(&owner, topic + "undo-painting", tr("&Clear the Painting")))
{
    m_undo->setIcon(icon("undo"));
    m_redo->setIcon(icon("redo"));
    m_clear->setIconText(tr("Clear"));
    connect(m_undo, &QAction::triggered, &m_painting, &MapDocument::undo);
    connect(m_redo, &QAction::triggered, &m_painting, &MapDocument::redo);
    connect(m_clear, &QAction::triggered, this,
            [this] { m_painting.edit(tr("Clear"), *m_painting.original()); });
    connect(&m_painting, &Document::stateChanged, this, &ScratchPad::refresh);
}

bool ScratchPad::begin()
{
    const Draft& shown = m_workspace.shownMap().draft();
    if (m_painting.original() != shown) {
        if (!m_documents.mayReplace(m_painting)) {
            return false;
        }
        m_painting.begin(shown, m_workspace.document().origin().name);
    }
    m_cursor.reset();
    return true;
}

void ScratchPad::leave()
{
    m_painting.finishStroke();
    // A painting waits for the next visit, but a mere copy need not take up memory.
    if (!m_painting.isChanged()) {
        m_painting.begin({}, {});
    }
}

void ScratchPad::keep(const QString& stepName)
{
    MapDocument& map = m_workspace.document();
    const bool isOnThisMap = m_painting.original() == map.draft();
    if (isOnThisMap) {
        map.edit(stepName, m_painting.draft());
    } else if (m_documents.mayReplace(map)) {
        map.replace(m_painting.draft(), {m_painting.origin().name}, Document::Content::Unsaved);
    } else {
        return;
    }
    const QString kept = m_painting.isPainted()
                             ? tr("The painting is now part of the map.")
                             : tr("The movement is now part of the level, and Play uses it.");
    m_painting.begin(map.draft(), map.origin().name);
    emit m_owner.noted(isOnThisMap ? tr("%1 In Edit, Undo takes it back.").arg(kept)
                                   : tr("The painting is now a map of its own."));
}

void ScratchPad::press(Cell cell, Qt::MouseButton button, Symbol ink)
{
    const bool erases = button == Qt::RightButton || m_painting.draft().at(cell) == ink;
    m_ink = erases ? symbols::Floor : ink;
    m_lastPainted = cell;
    m_painting.beginStroke(tr("Paint"));
    drag(cell);
}

void ScratchPad::drag(Cell cell)
{
    m_painting.showStroke(paintedOnGround(m_painting.draft(), lineOfCells(m_lastPainted, cell), m_ink));
    m_lastPainted = cell;
}

void ScratchPad::moveCursor(Direction direction)
{
    m_cursor = m_painting.draft().extent().clamped(m_cursor ? neighbour(*m_cursor, direction) : Cell());
    emit m_owner.revealRequested(*m_cursor);
}

KeyGroup ScratchPad::paintKey()
{
    const auto paint = [this] {
        if (m_cursor) {
            m_owner.press(*m_cursor, Qt::LeftButton);
            release();
        }
    };
    return {tr("Space, Enter"),
            tr("Paint at the cursor"),
            {{Qt::Key_Space, paint}, {Qt::Key_Return, paint}, {Qt::Key_Enter, paint}},
            [] {}};
}

void ScratchPad::refresh()
{
    const QString whyNot =
        m_painting.isChanged() ? QString() : tr("Nothing is painted yet. Click or drag on the board.");
    setUnavailable(m_clear,
                   m_painting.original() ? whyNot : tr("The map under a recovered painting is not known."));
    m_undo->setEnabled(!m_painting.undoName().isEmpty());
    m_redo->setEnabled(!m_painting.redoName().isEmpty());
}

} // namespace mazewright
