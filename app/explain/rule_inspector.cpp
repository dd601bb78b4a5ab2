#include "app/explain/rule_inspector.h"

#include "app/widgets/controls.h"
#include "core/models/table_model.h"
#include "core/text/phrases.h"
#include "core/text/rule_text.h"
#include "core/text/words.h"

#include <QLabel>
#include <QTreeView>
#include <QVBoxLayout>

namespace mazewright {

RuleInspector::RuleInspector(const GameModel& game)
    : GameView(game),
      m_decision(new TableModel(QStringList(2))),
      m_remark(newParagraph("other-reward", "quiet"))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(newFactTable(m_decision, "decision", tr("The decision behind the turn")));
    layout->addWidget(m_remark);
    layout->addStretch();
}

void RuleInspector::setTerms(RuleText::Terms terms)
{
    if (terms != m_terms) {
        m_terms = terms;
        refresh();
    }
}

Marks RuleInspector::marksOf(const GameModel& game)
{
    Marks marks;
    if (game.isRunning()) {
        for (const Action action : game.maze()->actions()) {
            if (const Move move = transition(*game.maze(), game.state().here, action); move.moved()) {
                marks.emplace_back(ArrowMark{MarkRole::ValidAction, move.target, action});
            }
        }
    }
    return marks;
}

void RuleInspector::refresh()
{
    const std::optional<Maze>& maze = game().maze();
    const GameState& state = game().state();
    if (!maze) {
        m_decision->setEntries({{{tr("No game"), tr("The map is not valid")}, Tone::Bad}});
        m_remark->clear();
        return;
    }
    std::vector<TableRow> entries;
    if (game().turns().empty()) {
        entries = RuleText::beginning(state, m_terms);
        m_remark->setText(tr("Make a move to see how it is decided."));
    } else {
        entries =
            RuleText::decision(*maze, game().turns().back(), game().rules(), game().hiddenCells(), m_terms);
        m_remark->setText(m_terms == RuleText::Terms::Plain
                              ? QString()
                              : RuleText::otherReward(game().turns().back(), game().rules(), maze->size()));
    }
    entries.push_back({{phrase("row-valid-now"), RuleText::actions(*maze, state.here, m_terms)}});
    m_decision->setEntries(std::move(entries));
}

} // namespace mazewright
