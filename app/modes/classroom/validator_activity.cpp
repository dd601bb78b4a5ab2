#include "app/modes/classroom/validator_activity.h"

#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/panel_layout.h"
#include "app/widgets/playback_bar.h"
#include "app/widgets/progress.h"
#include "core/analysis/solution.h"
#include "core/models/report_marks.h"
#include "core/models/table_model.h"
#include "core/text/piece_text.h"
#include "core/text/problem_text.h"
#include "core/text/rule_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QLabel>
#include <QTreeView>
#include <QVBoxLayout>

namespace mazewright {
namespace {

constexpr std::size_t MaxListed = 24;
constexpr std::size_t MaxMarked = 4000;
/// A longer jump is made in stretches, so that the window stays awake and shows how far it has come.
constexpr int MaxStretch = 200'000;

} // namespace

ValidatorActivity::ValidatorActivity()
    : m_close(newCloseAction(tr("&Close the Validator"))),
      m_panel(new QWidget),
      m_banner(new Banner),
      m_playback(new PlaybackBar("search", true)),
      m_neighbours(new TableModel(QStringList(2))),
      m_counts(newParagraph("search-counts", "value")),
      m_queue(newParagraph("queue"))
{
    auto* pinned = new QVBoxLayout;
    pinned->addWidget(m_banner);
    pinned->addWidget(m_playback);
    QLabel* key = newParagraph({}, "quiet");
    key->setText(tr("Tinted cells are visited, and show their distance from S. Those with an outline wait in "
                    "the queue."));
    auto* rest = new QVBoxLayout;
    rest->addWidget(newFactTable(m_neighbours, "neighbours", tr("The neighbours")));
    rest->addWidget(m_counts);
    rest->addWidget(m_queue);
    rest->addStretch();
    rest->addWidget(key);
    layOutPanel(m_panel, pinned, rest);
    connect(m_playback, &PlaybackBar::seekRequested, this, &ValidatorActivity::seek);
    m_nextStretch.setSingleShot(true);
    m_nextStretch.callOnTimeout(this, &ValidatorActivity::walkOn);
}

bool ValidatorActivity::watch(QWidget& window, const MapModel& watched)
{
    m_walk.reset();
    m_report = *watched.report();
    if (m_report.tiles) {
        m_walked = std::make_shared<const TileMap>(*m_report.tiles);
        auto walk = runCancellably(window, tr("Searching…"),
                                   [tiles = m_walked](const std::stop_token&) { return SearchWalk(*tiles); });
        if (!walk) {
            leave();
            return false;
        }
        m_walk.emplace(std::move(*walk));
    }
    refresh();
    return true;
}

std::vector<ActivityMenu> ValidatorActivity::menus() const
{
    return {{tr("&Search"), m_playback->controls() + QList<QAction*>{nullptr, m_close}}};
}

std::vector<KeyGroup> ValidatorActivity::boardKeys()
{
    const auto trigger = [this](int control) {
        return [this, control] { m_playback->controls()[control]->trigger(); };
    };
    return {{tr("Left, Right"),
             tr("One step back or forward"),
             {{Qt::Key_Left, trigger(1)}, {Qt::Key_Right, trigger(3)}}},
            {tr("Space"), tr("Play or pause"), {{Qt::Key_Space, trigger(2)}}, [] {}}};
}

void ValidatorActivity::leave()
{
    m_playback->setPlaying(false);
    m_nextStretch.stop();
    m_walk.reset();
    m_walked.reset();
    m_report = {};
}

void ValidatorActivity::seek(int step)
{
    m_wantedStep = std::min(step, m_walk->lastStep());
    walkOn();
}

void ValidatorActivity::walkOn()
{
    const int from = m_wantedStep < m_walk->steps() ? 0 : m_walk->steps(); // going back searches again
    m_walk->seek(std::min(m_wantedStep, from + MaxStretch));
    if (m_walk->steps() < m_wantedStep) {
        m_nextStretch.start(0);
    }
    refresh();
    if (m_walk->visit()) {
        emit revealRequested(m_walk->visit()->state.cell);
    }
}

Marks ValidatorActivity::marks() const
{
    if (!m_walk) {
        return marksFor(m_report);
    }
    // The board shows the states that hold what the current one holds.
    const State current = m_walk->visit() ? m_walk->visit()->state : State();
    CellsMark queued{MarkRole::Queued};
    for (const StateSearch::Entry& entry : m_walk->search().queue()) {
        if (entry.state.held == current.held && queued.cells.size() < MaxMarked) {
            queued.cells.push_back(entry.state.cell);
        }
    }
    Marks marks{FieldMark{MarkRole::Distance, m_walk->distances()}, queued};
    if (m_walk->hasFoundExit()) {
        marks.emplace(marks.begin(),
                      PathMark{MarkRole::ShortestRoute, cellsAlong(*m_report.tiles, {*m_report.start},
                                                                   m_walk->search().routeTo(current))});
    } else if (m_walk->steps() == m_walk->lastStep()) {
        marks.emplace_back(CellsMark{MarkRole::Error, {*m_report.exit}});
    }
    if (const auto& visit = m_walk->visit()) {
        marks.emplace_back(CellsMark{MarkRole::Cursor, {visit->state.cell}});
    }
    return marks;
}

QString ValidatorActivity::announcement() const
{
    const StatusText now = status();
    QStringList parts{now.headline + '.', now.message};
    for (const TableRow& row : neighbourRows()) {
        parts << row.fields.join(": ") + '.';
    }
    return parts.join(' ');
}

StatusText ValidatorActivity::status() const
{
    const QString problem = m_report.isValid() ? QString() : ProblemText::describe(m_report.problems.front());
    if (!m_walk) {
        return {Tone::Bad, tr("Rejected before the search"),
                m_report.verdictOf(Check::Reachable) == Verdict::Failed
                    ? Words::sentence(problem)
                    : tr("It runs only when the first four checks pass, but %1.").arg(problem)};
    }
    if (m_walk->hasFoundExit()) {
        return {Tone::Good, tr("The map is valid"),
                tr("E came off the queue at distance %1. The way back from it is a shortest route.")
                    .arg(m_walk->visit()->distance)};
    }
    if (m_walk->steps() == m_walk->lastStep()) {
        return {Tone::Bad, tr("The map is rejected"),
                (m_report.tiles->hasPieces() ? tr("The queue is empty and no state in it won: %1.")
                                             : tr("The queue is empty and E was never seen: %1."))
                    .arg(problem)};
    }
    if (const auto& visit = m_walk->visit()) {
        return {Tone::Plain,
                tr("Step %1: %2").arg(Words::number(m_walk->steps()), Words::cell(visit->state.cell)),
                m_report.tiles->heldBits() > 0
                    ? tr("It is first off the queue, at distance %1, holding %2. With other things held, a "
                         "cell is another state.")
                          .arg(QString::number(visit->distance),
                               PieceText::held(*m_report.tiles, visit->state.held))
                    : tr("It is first off the queue, at distance %1. Each neighbour is tried in turn.")
                          .arg(visit->distance)};
    }
    return {Tone::Plain, tr("Can S reach E?"),
            tr("The search starts with S in its queue. Right takes a step, and Space plays.")};
}

std::vector<TableRow> ValidatorActivity::neighbourRows() const
{
    std::vector<TableRow> entries;
    for (const Direction direction : AllDirections) {
        if (!m_walk || !m_walk->visit()) {
            entries.push_back({{Words::direction(direction), "–"}, Tone::Muted});
            continue;
        }
        const SearchWalk::Outcome outcome = m_walk->visit()->outcomes[numberOf(direction)];
        entries.push_back({{Words::direction(direction), RuleText::describe(*m_walk->visit(), direction)},
                           outcome == SearchWalk::Outcome::Queued ? Tone::Good
                           : outcome == SearchWalk::Outcome::Seen || outcome == SearchWalk::Outcome::Won
                               ? Tone::Muted
                               : Tone::Bad});
    }
    return entries;
}

void ValidatorActivity::refresh()
{
    m_banner->present(status());
    m_playback->setPlace(m_walk ? m_walk->steps() : 0, m_walk ? m_walk->lastStep() : 0);
    m_neighbours->setEntries(neighbourRows());
    QStringList waiting;
    const std::size_t length = m_walk ? m_walk->search().queue().size() : 0;
    for (std::size_t place = 0; place < std::min(length, MaxListed); ++place) {
        waiting << PieceText::state(*m_report.tiles, m_walk->search().queue()[place].state)
                       .replace(' ', QChar::Nbsp);
    }
    m_counts->setText(tr("%1 visited, %2 in the queue")
                          .arg(Words::number(m_walk ? m_walk->search().reachedCount() : 0),
                               Words::number(static_cast<std::int64_t>(length))));
    m_queue->setText(waiting.join(" ← ") + (length > MaxListed ? " …" : ""));
    emit changed();
}

} // namespace mazewright
