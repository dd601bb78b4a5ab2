#pragma once

#include "app/explain/game_view.h"
#include "core/models/marks.h"
#include "core/text/rule_text.h"

class QLabel;

namespace mazewright {

class TableModel;

/// The decision behind a game's last turn, question by question.
class RuleInspector : public GameView {
    Q_OBJECT

public:
    explicit RuleInspector(const GameModel& game);

    void setTerms(RuleText::Terms terms);

    /// An arrow for each valid action.
    static Marks marksOf(const GameModel& game);

private:
    void refresh() override;

    TableModel* m_decision;
    QLabel* m_remark;
    RuleText::Terms m_terms = RuleText::Terms::OfPrograms;
};

} // namespace mazewright
