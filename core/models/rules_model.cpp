#include "core/models/rules_model.h"

namespace mazewright {

void RulesModel::beginMap(const Rulebook& forPlay)
{
    m_levelField.clear();
    setMapRules(classicRules());
    m_play = forPlay;
    emit changed();
}

void RulesModel::followLevel(const LevelHeader* header)
{
    const std::string field = header ? header->rulesName() : std::string();
    if (field == m_levelField) {
        return;
    }
    m_levelField = field;
    setMapRules(rulebookOf(header).value_or(classicRules()));
    emit changed();
}

void RulesModel::useOnThisMap(const Rulebook& rules)
{
    setMapRules(rules);
    m_codeChoice.reset();
    emit changed();
}

void RulesModel::trainOnThisMapUnder(const Rulebook& rules)
{
    setMapRulesOfTraining(rules);
    emit changed();
}

void RulesModel::setMapRules(const Rulebook& rules)
{
    m_map = rules;
    m_play = rules;
    setMapRulesOfTraining(rules);
}

void RulesModel::setMapRulesOfTraining(const Rulebook& rules)
{
    if (rules.scoring) {
        m_training = rules;
    } else if (m_trainingFollowsMap) {
        m_training = treasureRules();
    }
    m_trainingFollowsMap = rules.scoring.has_value();
}

void RulesModel::chooseForPlay(const Rulebook& rules)
{
    if (rules != m_play) {
        m_play = rules;
        emit changed();
    }
}

void RulesModel::chooseForTraining(const Rulebook& rules)
{
    Q_ASSERT(rules.scoring);
    m_training = rules;
    emit changed();
}

void RulesModel::chooseForCode(const std::optional<Rulebook>& rules)
{
    m_codeChoice = rules;
    emit changed();
}

} // namespace mazewright
