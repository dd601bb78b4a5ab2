#include "app/explain/compare_view.h"

#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/analysis/routes/solution.h"
#include "core/models/replay_model.h"
#include "core/models/table_model.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeView>
#include <QVBoxLayout>

namespace mazewright {

CompareView::CompareView(ReplayModel& replay)
    : GameView(replay.shown()),
      m_replay(replay),
      m_route(new QLineEdit),
      m_pin(newAction(this, "pin", {}, {Qt::CTRL | Qt::Key_B})),
      m_shortest(newAction(this, "two-routes", tr("Compare &Two Shortest Routes"))),
      m_verdict(newParagraph("parting", "value")),
      m_rows(new TableModel({tr("Turn"), tr("Pinned"), tr("This game")})),
      m_table(newTable(m_rows, "comparison", tr("The two routes")))
{
    m_shortest->setIconText(tr("Two shortest"));
    m_route->setObjectName("route");
    m_route->setMaxLength(std::numeric_limits<int>::max());
    m_route->setAccessibleName(tr("A route to watch"));
    m_route->setPlaceholderText(tr("RRDD, 2233 or right, down"));
    QAction* watch = newAction(this, "watch-route", tr("Watch"));
    auto* entry = new QHBoxLayout;
    entry->addWidget(m_route, 1);
    entry->addWidget(newButton(watch));
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_table->setMinimumHeight(fontMetrics().height() * 6);
    m_table->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(entry);
    layout->addLayout(newButtonRow(commands()));
    layout->addWidget(m_verdict);
    layout->addWidget(m_table, 1);

    connect(m_route, &QLineEdit::returnPressed, watch, &QAction::trigger);
    connect(watch, &QAction::triggered, this, &CompareView::watchRoute);
    connect(m_pin, &QAction::triggered, this, [this] {
        if (m_replay.hasPinned()) {
            m_replay.unpin();
        } else {
            m_replay.pin();
        }
    });
    connect(m_shortest, &QAction::triggered, this, &CompareView::compareBestRoutes);
    connect(&replay, &ReplayModel::changed, this, &CompareView::refreshCommands);
    refreshCommands();
}

void CompareView::watchRoute()
{
    const auto route =
        parseRoute(m_route->text().toStdString(), game().maze() ? game().maze()->actions() : Walking);
    if (!route || route->empty()) {
        m_verdict->setText(route ? tr("Type or paste a route first.")
                                 : Words::sentence(Words::printable(TurnText::describe(route.error()))));
        return;
    }
    emit takingOver();
    // What follows the end of the game is left out.
    if (const std::optional<Maze> maze = game().maze()) {
        const auto played =
            runCancellably(*window(), tr("Following the route…"),
                           [maze, rules = game().rules(), origin = game().origin(), seed = game().seed(),
                            actions = *route](const std::stop_token&) {
                               return TurnLog::of(*maze, rules, origin, actions, seed).actions();
                           });
        if (played) {
            m_replay.watch(*played);
            emit routeLoaded();
        }
    }
}

void CompareView::compareBestRoutes()
{
    emit takingOver();
    const Maze maze = *game().maze();
    auto found = runCancellably(
        *window(), tr("Looking for two best routes…"),
        [maze, rules = game().rules(), seed = game().seed()](const std::stop_token& stop) {
            const auto [one, other] = outermostRoutes(maze, stop);
            return std::pair(one == other ? TurnLog() : TurnLog::of(maze, rules, maze.start(), one, seed),
                             other);
        });
    if (!found || !game().maze() || !game().maze()->isCopyOf(maze)) {
        return;
    }
    if (found->first.empty()) {
        const bool hasOthers = maze.provenSolution() && maze.provenSolution()->routes > 1;
        m_verdict->setText(hasOthers ? tr("This level has too many states to find a second shortest route.")
                                     : tr("This map has only one shortest route."));
    } else {
        m_replay.compare(std::move(found->first), found->second);
    }
}

void CompareView::refreshCommands()
{
    m_pin->setText(m_replay.hasPinned() ? tr("Un&pin the Route") : tr("&Pin This Route"));
    m_pin->setIconText(m_replay.hasPinned() ? tr("Unpin") : tr("Pin route"));
    setUnavailable(m_pin,
                   m_replay.hasPinned() || !game().turns().empty() ? QString() : tr("Play a route first."));
    m_shortest->setEnabled(game().maze().has_value());
    refreshIfVisible();
}

QString CompareView::verdict() const
{
    const TurnLog& pinned = m_replay.pinnedTurns();
    if (pinned.empty()) {
        return tr("Pin a route to see the next one beside it.");
    }
    const QString lengths =
        tr("%n move(s) against %1.", nullptr, pinned.back().moves).arg(Words::number(game().state().moves));
    if (const std::optional<std::size_t> index = m_replay.firstDifference()) {
        return tr("They split at turn %1. %2").arg(*index + 1).arg(lengths);
    }
    return game().turns().empty() ? tr("Pinned. Now play another route.")
                                  : tr("No difference so far. %1").arg(lengths);
}

void CompareView::refresh()
{
    constexpr std::size_t MaxRows = 1000;
    const std::vector<Turn> pinned = m_replay.pinnedTurns().turns(0, MaxRows);
    const std::vector<Turn> turns = game().turns().turns(0, MaxRows);
    const auto brief = [](const std::vector<Turn>& route, std::size_t index) {
        return index >= route.size()
                   ? QString()
                   : Words::direction(route[index].action) + ' ' +
                         (route[index].moved() ? Words::cell(route[index].after.cell) : tr("refused"));
    };
    const std::optional<std::size_t> difference = m_replay.firstDifference();
    std::vector<TableRow> entries;
    for (std::size_t index = 0; index < std::max(pinned.size(), turns.size()); ++index) {
        entries.push_back({{QString::number(index + 1), brief(pinned, index), brief(turns, index)},
                           index == difference ? Tone::Warning : Tone::Plain});
    }
    m_rows->setEntries(std::move(entries));
    m_verdict->setText(verdict());
    m_table->scrollTo(m_rows->index(static_cast<int>(difference.value_or(turns.size() - 1)), 0));
}

} // namespace mazewright
