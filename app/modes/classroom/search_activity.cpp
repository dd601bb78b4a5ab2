#include "app/modes/classroom/search_activity.h"

#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/playback_bar.h"
#include "core/models/report_marks.h"
#include "core/models/search_marks.h"
#include "core/text/piece_text.h"
#include "core/text/search_text.h"
#include "core/text/words.h"

#include <QAction>

namespace mazewright {

SearchActivity::SearchActivity(Workspace& workspace, DocumentManager& documents)
    : m_workspace(workspace),
      m_pad(workspace, documents, {}, *this),
      m_study(painting().map()),
      m_keep(newAction(this, "keep-painting", tr("&Keep the Painting"))),

      m_panel(new SearchPanel(m_study, {m_pad.clearAction(), m_keep}))
{
    m_keep->setIconText(tr("Keep"));
    m_panel->playbackBar().takeRestartKeys();
    connect(m_keep, &QAction::triggered, this, [this] { m_pad.keep(tr("Painting from Searches")); });
    connect(&painting(), &Document::stateChanged, this, &SearchActivity::refresh);
    connect(&painting(), &Document::recovered, this, [this] { m_study.seek(m_study.lastStep()); });
    connect(&m_study, &SearchStudy::changed, this, &SearchActivity::refresh);
    connect(&m_study.playback(), &Playback::moved, this, [this] {
        if (m_study.step() > 0) {
            const SearchRecord& search = *m_study.searches().front();
            emit revealRequested(search.takenAt(m_study.stepOf(search)).state.cell);
        }
    });
}

QString SearchActivity::whyUnavailable() const
{
    const MapModel& map = m_workspace.shownMap();
    const std::optional<TileMap> tiles = map.report() ? map.report()->tiles : std::nullopt;
    if ((tiles ? tiles->stateCount() : map.draft().extent().cellCount()) <= SearchStudy::MaxStates) {
        return {};
    }
    const bool hasMoreStatesThanCells = tiles && tiles->stateCount() > tiles->size().cellCount();
    return hasMoreStatesThanCells
               ? tr("A search can be watched on levels of up to %n state(s).", nullptr,
                    SearchStudy::MaxStates)
               : tr("A search can be watched on maps of up to %n cell(s).", nullptr, SearchStudy::MaxStates);
}

bool SearchActivity::begin()
{
    if (!m_pad.begin()) {
        return false;
    }
    m_study.seek(0);
    return true;
}

void SearchActivity::leave()
{
    m_study.playback().pause();
    m_pad.leave();
}

std::vector<ActivityMenu> SearchActivity::menus() const
{
    return {{tr("&Searches"), m_panel->playbackBar().controls() + QList<QAction*>{nullptr, m_pad.undoAction(),
                                                                                  m_pad.redoAction(), m_keep,
                                                                                  m_pad.clearAction()}}};
}

std::vector<KeyGroup> SearchActivity::boardKeys()
{
    const PlaybackBar& bar = m_panel->playbackBar();
    const auto moveCursor = [this](Direction direction) {
        m_pad.moveCursor(direction);
        emit changed();
    };
    return {{tr("Left, Right"),
             tr("One step back or forward"),
             {bindingOf(Qt::Key_Left, bar.backAction()), bindingOf(Qt::Key_Right, bar.forwardAction())}},

            {tr("Left, right button"), tr("Paint wall or mud on a scratch copy, paint floor")},
            directionKeys(tr("Shift+arrows"), tr("Move the cursor"), Qt::ShiftModifier, moveCursor, {}),
            m_pad.paintKey()};
}

void SearchActivity::press(Cell cell, Qt::MouseButton button)
{
    m_pad.press(cell, button, m_panel->ink());
}

QString SearchActivity::state() const
{
    return m_study.map().report() && !m_study.map().maze() ? tr("Invalid map") : tr("Searches");
}

BoardContent SearchActivity::boardContent() const
{
    return {.map = &m_study.map(),
            .marks = marks(),
            .comparison = comparison(),
            .focusCell = m_pad.cursor(),
            .announcement = announcement()};
}

PanelHints SearchActivity::panelHints() const
{
    return {.panel = m_panel, .isToolBarOptional = true};
}

Marks SearchActivity::marks() const
{
    const auto& searches = m_study.searches();
    Marks marks = !searches.empty()        ? marksFor(*searches.front(), m_study.stepOf(*searches.front()))
                  : m_study.map().report() ? marksFor(*m_study.map().report())
                                           : Marks();
    if (m_pad.cursor()) {
        marks.emplace_back(AreaMark{MarkRole::Selection, Area::of({1, 1}, *m_pad.cursor())});
    }
    return marks;
}

std::optional<Comparison> SearchActivity::comparison() const
{
    const auto& searches = m_study.searches();
    if (searches.size() < 2) {
        return std::nullopt;
    }
    return Comparison{SearchText::title(searches[0]->algorithm()),
                      SearchText::title(searches[1]->algorithm()),
                      marksFor(*searches[1], m_study.stepOf(*searches[1]))};
}

QString SearchActivity::announcement() const
{
    const StatusText now = m_panel->status();
    const QString cursor = m_pad.cursor()
                               ? tr("Cursor at %1: %2. ")
                                     .arg(Words::cell(*m_pad.cursor()),
                                          PieceText::content(m_study.map().draft(), *m_pad.cursor()))
                               : QString();
    return cursor + now.headline + ". " + now.message;
}

void SearchActivity::refresh()
{
    setUnavailable(m_keep, painting().isPainted()
                               ? QString()
                               : tr("Nothing is painted yet. Click or drag on the board."));
    emit changed();
}

} // namespace mazewright
