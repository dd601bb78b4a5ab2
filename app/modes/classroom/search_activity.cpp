#include "app/modes/classroom/search_activity.h"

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

SearchActivity::SearchActivity(Workspace& workspace)
    : m_workspace(workspace),
      m_keep(newAction(this, "keep-painting", tr("&Keep the Painting"))),
      m_undoPainting(newAction(this, "undo-painting", tr("&Clear the Painting"), {Qt::CTRL | Qt::Key_R})),
      m_close(newCloseAction(tr("C&lose the Search Lab"))),
      m_panel(new SearchPanel(m_lab, {m_undoPainting, m_keep}))
{
    m_keep->setIconText(tr("Keep"));
    m_undoPainting->setIconText(tr("Clear"));
    connect(m_keep, &QAction::triggered, this, &SearchActivity::keep);
    connect(m_undoPainting, &QAction::triggered, &m_lab, &SearchLab::undoPainting);
    connect(&m_lab, &SearchLab::changed, this, &SearchActivity::refresh);
    connect(&m_panel->playback(), &PlaybackBar::seekRequested, this, [this] {
        if (m_lab.step() > 0) {
            const SearchRecord& search = *m_lab.searches().front();
            emit revealRequested(search.takenAt(m_lab.stepOf(search)).state.cell);
        }
    });
}

void SearchActivity::begin()
{
    m_cursor.reset();
    m_lab.setDraft(m_workspace.shownMap().draft());
}

void SearchActivity::leave()
{
    m_panel->playback().setPlaying(false);
    if (!m_lab.isPainted()) { // a painting waits for the next visit
        m_lab.setDraft({});
    }
}

std::vector<ActivityMenu> SearchActivity::menus() const
{
    return {{tr("&Search"), m_panel->playback().controls() +
                                QList<QAction*>{nullptr, m_keep, m_undoPainting, nullptr, m_close}}};
}

std::vector<KeyGroup> SearchActivity::boardKeys()
{
    const auto trigger = [this](int control) {
        return [this, control] { m_panel->playback().controls()[control]->trigger(); };
    };
    const auto paint = [this] {
        if (m_cursor) {
            press(*m_cursor, Qt::LeftButton);
        }
    };
    return {
        {tr("Left, Right"),
         tr("One step back or forward"),
         {{Qt::Key_Left, trigger(1)}, {Qt::Key_Right, trigger(3)}}},
        {tr("Space"), tr("Play or pause"), {{Qt::Key_Space, trigger(2)}}, [] {}},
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
    drag(cell);
}

void SearchActivity::drag(Cell cell)
{
    m_lab.paint(lineOfCells(std::exchange(m_lastPainted, cell), cell), m_ink);
}

void SearchActivity::keep()
{
    m_workspace.document().edit(tr("Search Lab Painting"), m_lab.map().draft());
    emit finished();
    emit noted(tr("The painting is now part of the map. In Edit, Undo takes it back."));
}

QString SearchActivity::state() const
{
    return m_lab.map().report() && !m_lab.map().maze() ? tr("Invalid map") : QString();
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
    for (QAction* action : {m_keep, m_undoPainting}) {
        setUnavailable(action, m_lab.isPainted() ? QString()
                                                 : tr("Nothing is painted yet. Click or drag on the board."));
    }
    emit changed();
}

} // namespace mazewright
