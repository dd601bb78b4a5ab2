#include "app/modes/classroom/search_activity.h"

#include "app/files/document_manager.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/playback_bar.h"
#include "core/edit/edits.h"
#include "core/models/report_marks.h"
#include "core/models/search_marks.h"
#include "core/text/piece_text.h"
#include "core/text/search_text.h"
#include "core/text/words.h"

#include <QAction>

namespace mazewright {

SearchActivity::SearchActivity(Workspace& workspace, DocumentManager& documents)
    : m_workspace(workspace),
      m_documents(documents),
      m_lab(m_painting.map()),
      m_keep(newAction(this, "keep-painting", tr("&Keep the Painting"))),
      m_undo(newAction(this, "undo-paint-stroke", tr("&Undo"), {Qt::CTRL | Qt::Key_Z})),
      m_redo(newAction(this, "redo-paint-stroke", tr("Redo"),
                       {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y})),
      m_clear(newAction(this, "undo-painting", tr("&Clear the Painting"), {Qt::CTRL | Qt::Key_R})),
      m_close(newCloseAction(tr("C&lose the Search Lab"))),
      m_panel(new SearchPanel(m_lab, {m_clear, m_keep}))
{
    m_keep->setIconText(tr("Keep"));
    m_clear->setIconText(tr("Clear"));
    connect(m_keep, &QAction::triggered, this, &SearchActivity::keep);
    connect(m_undo, &QAction::triggered, &m_painting, &MapDocument::undo);
    connect(m_redo, &QAction::triggered, &m_painting, &MapDocument::redo);
    connect(m_clear, &QAction::triggered, this,
            [this] { m_painting.edit(tr("Clear"), *m_painting.original()); });
    connect(&m_painting, &Document::stateChanged, this, &SearchActivity::refresh);
    connect(&m_painting, &Document::recovered, this, [this] { m_lab.seek(m_lab.lastStep()); });
    connect(&m_lab, &SearchLab::changed, this, &SearchActivity::refresh);
    connect(&m_lab.playback(), &Playback::moved, this, [this] {
        if (m_lab.step() > 0) {
            const SearchRecord& search = *m_lab.searches().front();
            emit revealRequested(search.takenAt(m_lab.stepOf(search)).state.cell);
        }
    });
}

bool SearchActivity::begin()
{
    const Draft& shown = m_workspace.shownMap().draft();
    if (m_painting.original() != shown) {
        if (!m_documents.mayReplace(m_painting)) {
            return false;
        }
        m_painting.begin(shown, m_workspace.document().origin().name);
    }
    m_cursor.reset();
    m_lab.seek(0);
    return true;
}

void SearchActivity::leave()
{
    m_lab.playback().pause();
    m_painting.finishStroke();
    // A painting waits for the next visit, but a mere copy need not take up memory.
    if (!m_painting.isPainted()) {
        m_painting.begin({}, {});
    }
}

std::vector<ActivityMenu> SearchActivity::menus() const
{
    return {{tr("&Search"), m_panel->playbackBar().controls() +
                                QList<QAction*>{nullptr, m_undo, m_redo, m_keep, m_clear, nullptr, m_close}}};
}

std::vector<KeyGroup> SearchActivity::boardKeys()
{
    const PlaybackBar& bar = m_panel->playbackBar();
    const auto paint = [this] {
        if (m_cursor) {
            press(*m_cursor, Qt::LeftButton);
            release();
        }
    };
    return {
        {tr("Left, Right"),
         tr("One step back or forward"),
         {bindingOf(Qt::Key_Left, bar.backAction()), bindingOf(Qt::Key_Right, bar.forwardAction())}},
        {tr("Space"), tr("Play or pause"), {bindingOf(Qt::Key_Space, bar.playAction())}, [] {}},
        {tr("Left, right button"), tr("Paint wall or mud on a scratch copy, paint floor")},
        directionKeys(tr("Shift+arrows"), tr("Move the cursor"), Qt::ShiftModifier,
                      [this](Direction direction) { moveCursor(direction); }, {}),
        {tr("Enter"), tr("Paint at the cursor"), {{Qt::Key_Return, paint}, {Qt::Key_Enter, paint}}, [] {}}};
}

void SearchActivity::moveCursor(Direction direction)
{
    m_cursor = m_lab.map().draft().extent().clamped(m_cursor ? neighbour(*m_cursor, direction) : Cell());
    emit revealRequested(*m_cursor);
    emit changed();
}

void SearchActivity::press(Cell cell, Qt::MouseButton button)
{
    const bool erases = button == Qt::RightButton || m_lab.map().draft().at(cell) == m_panel->ink();
    m_ink = erases ? symbols::Floor : m_panel->ink();
    m_lastPainted = cell;
    m_painting.beginStroke(tr("Paint"));
    drag(cell);
}

void SearchActivity::drag(Cell cell)
{
    m_painting.showStroke(m_lab.withPainted(lineOfCells(m_lastPainted, cell), m_ink));
    m_lastPainted = cell;
}

void SearchActivity::keep()
{
    MapDocument& map = m_workspace.document();
    const bool isOnThisMap = m_painting.original() == map.draft();
    if (isOnThisMap) {
        map.edit(tr("Search Lab Painting"), m_painting.draft());
    } else if (m_documents.mayReplace(map)) {
        map.replace(m_painting.draft(), {m_painting.origin().name}, Document::Content::Unsaved);
    } else {
        return;
    }
    emit finished();
    m_painting.begin({}, {});
    emit noted(isOnThisMap ? tr("The painting is now part of the map. In Edit, Undo takes it back.")
                           : tr("The painting is now a map of its own."));
}

QString SearchActivity::state() const
{
    return m_lab.map().report() && !m_lab.map().maze() ? tr("Invalid map") : QString();
}

BoardContent SearchActivity::boardContent() const
{
    return {.map = &m_lab.map(),
            .marks = marks(),
            .comparison = comparison(),
            .focusCell = m_cursor,
            .announcement = announcement()};
}

PanelHints SearchActivity::panelHints() const
{
    return {.panel = m_panel};
}

Marks SearchActivity::marks() const
{
    const auto& searches = m_lab.searches();
    Marks marks = !searches.empty()      ? marksFor(*searches.front(), m_lab.stepOf(*searches.front()))
                  : m_lab.map().report() ? marksFor(*m_lab.map().report())
                                         : Marks();
    if (m_cursor) {
        marks.emplace_back(AreaMark{MarkRole::Selection, Area::of({1, 1}, *m_cursor)});
    }
    return marks;
}

std::optional<Comparison> SearchActivity::comparison() const
{
    const auto& searches = m_lab.searches();
    if (searches.size() < 2) {
        return std::nullopt;
    }
    return Comparison{SearchText::title(searches[0]->algorithm()),
                      SearchText::title(searches[1]->algorithm()),
                      marksFor(*searches[1], m_lab.stepOf(*searches[1]))};
}

QString SearchActivity::announcement() const
{
    const StatusText now = m_panel->status();
    const QString cursor =
        m_cursor ? tr("Cursor at %1: %2. ")
                       .arg(Words::cell(*m_cursor), PieceText::content(m_lab.map().draft(), *m_cursor))
                 : QString();
    return cursor + now.headline + ". " + now.message;
}

void SearchActivity::refresh()
{
    const QString whyNot =
        m_painting.isPainted() ? QString() : tr("Nothing is painted yet. Click or drag on the board.");
    setUnavailable(m_keep, whyNot);
    setUnavailable(m_clear,
                   m_painting.original() ? whyNot : tr("The map under a recovered painting is not known."));
    m_undo->setEnabled(!m_painting.undoName().isEmpty());
    m_redo->setEnabled(!m_painting.redoName().isEmpty());
    emit changed();
}

} // namespace mazewright
