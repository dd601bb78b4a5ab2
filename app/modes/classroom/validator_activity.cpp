#include "app/modes/classroom/validator_activity.h"

#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/playback_bar.h"
#include "core/analysis/solution.h"
#include "core/models/report_marks.h"
#include "core/text/problem_text.h"
#include "core/text/rule_text.h"
#include "core/text/text_table.h"
#include "core/text/words.h"

#include <QAction>
#include <QLabel>
#include <QTreeView>
#include <QVBoxLayout>

namespace mazewright {
namespace {

constexpr std::size_t MostListed = 24;
constexpr std::size_t MostMarked = 4000;

} // namespace

ValidatorActivity::ValidatorActivity()
    : m_close(newCloseAction(tr("&Close the Validator"))),
      m_panel(new QWidget),
      m_banner(new Banner),
      m_transport(new Transport("search", true)),
      m_neighbours(new TableModel(QStringList(2))),
      m_counts(newParagraph("search-counts", "value")),
      m_queue(newParagraph("queue"))
{
    auto* pinned = new QVBoxLayout;
    pinned->addWidget(m_banner);
    pinned->addWidget(m_transport);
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
    connect(m_transport, &Transport::seekRequested, this, &ValidatorActivity::seek);
}

void ValidatorActivity::watch(const MapModel& watched)
{
    m_report = *watched.report();
    m_walk.reset();
    if (m_report.verdictOf(Check::Reachable) != Verdict::NotRun) {
        m_walk.emplace(m_report.open, *m_report.start, *m_report.exit);
    }
    refresh();
}

std::vector<ActivityMenu> ValidatorActivity::menus() const
{
    return {{tr("&Search"), m_transport->controls() + QList<QAction*>{nullptr, m_close}}};
}

std::vector<KeyGroup> ValidatorActivity::boardKeys()
{
    const auto trigger = [this](int control) {
        return [this, control] { m_transport->controls()[control]->trigger(); };
    };
    return {{tr("Left, Right"),
             tr("One step back or forward"),
             {{Qt::Key_Left, trigger(1)}, {Qt::Key_Right, trigger(3)}}},
            {tr("Space"), tr("Play or pause"), {{Qt::Key_Space, trigger(2)}}, [] {}}};
}

void ValidatorActivity::leave()
{
    m_transport->setPlaying(false);
    m_walk.reset();
    m_report = {};
}

void ValidatorActivity::seek(int step)
{
    m_walk->seek(step);
    refresh();
    if (m_walk->visit()) {
        emit revealRequested(m_walk->visit()->cell);
    }
}

Marks ValidatorActivity::marks() const
{
    if (!m_walk) {
        return marksFor(m_report);
    }
    Marks marks{FieldMark{MarkRole::Distance, m_walk->distances()},
                CellsMark{MarkRole::Queued, m_walk->search().queue(MostMarked)}};
    if (m_walk->hasFoundExit()) {
        marks.emplace(marks.begin(),
                      PathMark{MarkRole::ShortestRoute,
                               cellsAlong(*m_report.start, m_walk->search().routeTo(*m_report.exit))});
    } else if (m_walk->steps() == m_walk->lastStep()) {
        marks.emplace_back(CellsMark{MarkRole::Error, {*m_report.exit}});
    }
    if (const auto& visit = m_walk->visit()) {
        marks.emplace_back(CellsMark{MarkRole::Cursor, {visit->cell}});
    }
    return marks;
}

QString ValidatorActivity::announcement() const
{
    QStringList parts{m_banner->headline() + '.', m_banner->message()};
    for (const QStringList& row : TextTable::of(*m_neighbours).rows) {
        parts << row.join(": ") + '.';
    }
    return parts.join(' ');
}

void ValidatorActivity::presentVerdict()
{
    const QString problem = m_report.isValid() ? QString() : ProblemText::describe(m_report.problems.front());
    if (!m_walk) {
        m_banner->present(Tone::Bad, tr("Rejected before the search"),
                          tr("It runs only when the first four checks pass, but %1.").arg(problem));
    } else if (m_walk->hasFoundExit()) {
        m_banner->present(Tone::Good, tr("The map is valid"),
                          tr("E came off the queue at distance %1. The way back from it is a shortest route.")
                              .arg(m_walk->visit()->distance));
    } else if (m_walk->steps() == m_walk->lastStep()) {
        m_banner->present(Tone::Bad, tr("The map is rejected"),
                          tr("The queue is empty and E was never seen: %1.").arg(problem));
    } else if (const auto& visit = m_walk->visit()) {
        m_banner->present(Tone::Plain,
                          tr("Step %1: %2").arg(Words::number(m_walk->steps()), Words::cell(visit->cell)),
                          tr("It is first off the queue, at distance %1. Each neighbour is tried in turn.")
                              .arg(visit->distance));
    } else {
        m_banner->present(Tone::Plain, tr("Can S reach E?"),
                          tr("The search starts with S in its queue. Right takes a step, and Space plays."));
    }
}

void ValidatorActivity::refresh()
{
    presentVerdict();
    m_transport->setPlace(m_walk ? m_walk->steps() : 0, m_walk ? m_walk->lastStep() : 0);
    std::vector<TableModel::Entry> entries;
    for (const Direction direction : AllDirections) {
        if (!m_walk || !m_walk->visit()) {
            entries.push_back({{Words::direction(direction), "–"}, Tone::Muted});
            continue;
        }
        const SearchWalk::Outcome outcome = m_walk->visit()->neighbours[numberOf(direction)];
        entries.push_back({{Words::direction(direction), RuleText::describe(*m_walk->visit(), direction)},
                           outcome == SearchWalk::Outcome::Queued ? Tone::Good
                           : outcome == SearchWalk::Outcome::Seen ? Tone::Muted
                                                                  : Tone::Bad});
    }
    m_neighbours->setEntries(std::move(entries));
    QStringList waiting;
    const std::size_t length = m_walk ? m_walk->search().queueLength() : 0;
    for (const Cell cell : m_walk ? m_walk->search().queue(MostListed) : std::vector<Cell>()) {
        waiting << Words::cell(cell).replace(' ', QChar::Nbsp);
    }
    m_counts->setText(tr("%1 visited, %2 in the queue")
                          .arg(Words::number(m_walk ? m_walk->search().reachedCount() : 0),
                               Words::number(static_cast<std::int64_t>(length))));
    m_queue->setText(waiting.join(" ← ") + (length > MostListed ? " …" : ""));
    emit changed();
}

} // namespace mazewright
