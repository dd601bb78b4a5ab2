#include "app/modes/classroom/search_panel.h"

#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/panel_layout.h"
#include "app/widgets/playback_bar.h"
#include "core/map/route.h"
#include "core/models/table_model.h"
#include "core/text/piece_text.h"
#include "core/text/problem_text.h"
#include "core/text/search_text.h"
#include "core/text/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QSizePolicy>
#include <QTreeView>
#include <QVBoxLayout>

namespace mazewright {

namespace {

/// Two searches share them.
constexpr std::size_t FrontierRows = 8;

/// As high as its rows, with a first column that takes what the numbers leave.
QTreeView* newFigureTable(TableModel* model, const QString& name, const QString& accessibleName)
{
    QTreeView* table = newFactTable(model, name, accessibleName);
    table->setHeaderHidden(false);
    table->header()->setStretchLastSection(false);
    table->header()->setMinimumSectionSize(1);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    return table;
}

} // namespace

SearchPanel::SearchPanel(SearchStudy& study, const QList<QAction*>& painting)
    : m_study(study),
      m_algorithms{newChoice("first-search", tr("The search")),
                   newChoice("second-search", tr("A search to compare it with"))},
      m_order(newChoice("search-order", tr("The order in which moves are tried"))),
      m_ties(newChoice("search-ties", tr("Which of the entries with the same f A* takes"))),
      m_ink(newChoice("search-ink", tr("What a click on the board paints"))),
      m_banner(new Banner),
      m_playbackBar(new PlaybackBar(study.playback(), "search", 2)),
      m_totals(new TableModel({tr("Search"), tr("Expanded"), tr("Moves"), tr("Cost")})),
      m_actions(new TableModel(QStringList(2))),
      m_actionTable(newFactTable(m_actions, "neighbours", tr("The neighbours"))),
      m_frontiers{new TableModel({tr("Frontier"), "g", "h", "f"}),
                  new TableModel({tr("Frontier"), "g", "h", "f"})},
      m_key(newParagraph("search-key", "quiet"))
{
    auto* pinned = new QVBoxLayout;
    pinned->addLayout(newChoices());
    pinned->addWidget(m_playbackBar);

    m_ink->addItem(tr("A click paints wall"), quint32{symbols::Wall});
    m_ink->addItem(tr("A click paints mud"), quint32{tileOf(TileKind::Mud).symbol});
    m_ink->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* paint = new QHBoxLayout;
    paint->addWidget(m_ink, 1);
    paint->addLayout(newButtonRow(painting));
    pinned->addLayout(paint);

    auto* frontiers = new QVBoxLayout;
    for (const std::size_t side : {0, 1}) {
        m_frontierTables[side] = newFigureTable(m_frontiers[side], side == 0 ? "frontier" : "second-frontier",
                                                tr("The frontier, with the next to be taken first"));
        frontiers->addWidget(m_frontierTables[side]);
    }
    auto* rest = new QVBoxLayout;
    rest->addWidget(newFigureTable(m_totals, "search-totals", tr("The searches compared")));
    rest->addWidget(m_banner);
    rest->addLayout(frontiers);
    rest->addWidget(m_actionTable);
    rest->addStretch();
    rest->addWidget(m_key);
    rest->addWidget(m_order);
    rest->addWidget(m_ties);
    layOutPanel(this, pinned, rest);

    connect(&study, &SearchStudy::changed, this, &SearchPanel::refresh);
}

QLayout* SearchPanel::newChoices()
{
    auto* row = new QHBoxLayout;
    m_algorithms[1]->addItem(tr("Compare with…"));
    for (QComboBox* box : m_algorithms) {
        for (int index = 0; index < std::ssize(AlgorithmNames); ++index) {
            box->addItem(SearchText::title(static_cast<Algorithm>(index)), index);
        }
        row->addWidget(box, 1);
    }
    ActionOrder order(Walking.begin(), Walking.end());
    do {
        m_order->addItem(tr("Try %1").arg(Words::directions(order).join(", ")), toQString(toLetters(order)));
    } while (std::ranges::next_permutation(order).found);
    m_ties->addItem(tr("On a tie, A* takes the nearest to E"), static_cast<int>(Ties::Nearest));
    m_ties->addItem(tr("On a tie, A* takes the oldest"), static_cast<int>(Ties::Oldest));
    for (QComboBox* box : {m_algorithms[0], m_algorithms[1], m_order, m_ties}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(box, &QComboBox::currentIndexChanged, this, &SearchPanel::choose);
    }
    return row;
}

void SearchPanel::choose()
{
    std::vector<Algorithm> chosen;
    for (const QComboBox* box : m_algorithms) {
        if (box->currentData().isValid()) {
            chosen.push_back(static_cast<Algorithm>(box->currentData().toInt()));
        }
    }
    m_algorithms[1]->setItemText(0, chosen.size() > 1 ? tr("No second search") : tr("Compare with…"));
    m_study.setSearches(chosen, {*parseRoute(m_order->currentData().toString().toStdString()),
                                 static_cast<Ties>(m_ties->currentData().toInt())});
}

Symbol SearchPanel::ink() const
{
    return m_ink->currentData().toUInt();
}

StatusText SearchPanel::statusOf(const SearchRecord& search) const
{
    const int step = m_study.stepOf(search);
    const QString sentence = SearchText::step(search, step);
    if (step < search.lastStep()) {
        return {Tone::Plain, step == 0 ? tr("Can S reach E?") : tr("Step %1").arg(Words::number(step)),
                sentence};
    }
    const QString result = SearchText::result(search, m_study.leastCost().value_or(0));
    if (!search.wins()) {
        return {m_study.leastCost() ? Tone::Warning : Tone::Bad,
                m_study.leastCost() ? tr("It missed the exit") : tr("The map is rejected"), result};
    }
    return {search.takenAt(step).g == m_study.leastCost() ? Tone::Good : Tone::Warning,
            tr("It reached the exit"), m_study.searches().size() > 1 ? result : sentence + ' ' + result};
}

StatusText SearchPanel::status() const
{
    const std::optional<Report>& report = m_study.map().report();
    if (m_study.isWorking() || !report) {
        return {Tone::Plain, tr("Searching…"), {}};
    }
    if (m_study.isTooLarge()) {
        return {Tone::Warning, tr("Too large to watch"),
                tr("This search meets more than %n state(s) here. Choose another, or a smaller level.",
                   nullptr, SearchStudy::MaxStates)};
    }
    const QString problem = report->isValid() ? QString() : ProblemText::describe(report->problems.front());
    if (m_study.searches().empty()) {
        return {Tone::Bad, tr("Rejected before the search"),
                report->verdictOf(Check::Reachable) == Verdict::Failed
                    ? Words::sentence(problem)
                    : tr("It runs only when the first four checks pass.") + ' ' + Words::sentence(problem)};
    }
    StatusText all = statusOf(*m_study.searches().front());
    if (m_study.searches().size() > 1) {
        QStringList lines;
        for (const auto& search : m_study.searches()) {
            lines << tr("%1: %2").arg(SearchText::title(search->algorithm()), statusOf(*search).message);
        }
        const bool isOver = m_study.step() == m_study.lastStep();
        all = {isOver && !report->isValid() ? Tone::Bad : Tone::Plain,
               isOver ? tr("Both have ended") : tr("Step %1").arg(Words::number(m_study.step())),
               lines.join('\n')};
    }
    if (m_study.step() == 0) {
        all.message += ' ' + tr("F5 plays, and F6 takes a step.");
    } else if (m_study.step() == m_study.lastStep() && !problem.isEmpty()) {
        all.message += ' ' + Words::sentence(problem);
    }
    return all;
}

std::vector<TableRow> SearchPanel::frontierRows(const SearchRecord& search) const
{
    const std::size_t shown = FrontierRows / m_study.searches().size();
    const std::vector<SearchRecord::Entry> waiting = search.frontierAfter(m_study.stepOf(search), shown);
    std::vector<TableRow> rows;
    for (const SearchRecord::Entry& entry : std::span(waiting).first(std::min(waiting.size(), shown))) {
        const bool isStale =
            !followsWall(search.algorithm()) && search.expansionOf(entry.state, m_study.stepOf(search));
        rows.push_back({{PieceText::state(search.map(), entry.state), Words::cost(entry.g),
                         Words::cost(entry.h), Words::cost(entry.g + entry.h)},
                        isStale ? Tone::Muted : Tone::Plain});
    }
    if (waiting.size() > shown) {
        rows.push_back(
            {{tr("%1 more").arg(Words::number(std::ssize(waiting) - std::ssize(rows)))}, Tone::Muted});
    }
    return rows;
}

void SearchPanel::refresh()
{
    const auto& searches = m_study.searches();
    m_banner->present(status());

    QStringList key{tr("Tinted cells are expanded, and show g, the cost from S. Outlined cells wait on the "
                       "frontier, twice if two ways have led there.")};
    for (const auto& search : searches) {
        key << SearchText::estimate(*search);
    }
    key << tr("f is g + h.");
    key.removeDuplicates();
    m_ties->setVisible(std::ranges::count(searches, Algorithm::AStar, &SearchRecord::algorithm) > 0);
    const Movement movement = m_study.map().draft().movement();
    // The choice is among the orders of the four sides, which come before any other steps.
    m_order->setVisible(movement.sideCount() > 1);
    m_key->setText(key.join(' '));

    std::vector<TableRow> totals;
    for (const std::size_t side : {0, 1}) {
        m_frontierTables[side]->setVisible(side < searches.size());
        if (side >= searches.size()) {
            continue;
        }
        const SearchRecord& search = *searches[side];
        const int step = m_study.stepOf(search);
        const bool hasWon = search.wins() && step == search.lastStep();
        totals.push_back({{SearchText::title(search.algorithm()), Words::number(search.expandedAfter(step)),
                           hasWon ? Words::number(std::ssize(search.routeAt(step))) : "–",
                           hasWon ? Words::cost(search.takenAt(step).g) : "–"}});
        m_frontiers[side]->setHeading(0, searches.size() == 1
                                             ? tr("Frontier")
                                             : tr("Frontier: %1").arg(SearchText::title(search.algorithm())));
        m_frontiers[side]->setEntries(frontierRows(search));
    }
    m_totals->setEntries(std::move(totals));
    m_actionTable->setVisible(searches.size() == 1);
    if (searches.size() == 1) {
        m_actions->setEntries(SearchText::actions(*searches.front(), m_study.step()));
    }
}

} // namespace mazewright
