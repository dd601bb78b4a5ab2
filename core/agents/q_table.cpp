#include "core/agents/learner.h"

namespace mazewright {
namespace {

class QTable : public Learner {
public:
    QTable(int states, const Tuning& tuning) : m_tuning(tuning), m_values(states) {}
    ActionValues valuesOf(StateNumber state) override { return m_values[state]; }

    void valuesOf(std::span<const StateNumber> states, std::span<ActionValues> values) override
    {
        std::ranges::transform(states, values.begin(), [this](StateNumber state) { return m_values[state]; });
    }

    std::optional<TableUpdate> learn(StateNumber state, Action action, double reward,
                                     std::optional<StateNumber> next,
                                     std::optional<Action> nextAction) override
    {
        double& value = m_values[state][numberOf(action)];
        TableUpdate update{value, !next        ? 0
                                  : nextAction ? m_values[*next][numberOf(*nextAction)]
                                               : std::ranges::max(m_values[*next])};
        update.target = reward + m_tuning.discount * update.next;
        value += m_tuning.learningRate * (update.target - value);
        update.after = value;
        return update;
    }

private:
    Tuning m_tuning;
    std::vector<ActionValues> m_values;
};

} // namespace

std::unique_ptr<Learner> makeQTable(int states, const Tuning& tuning)
{
    return std::make_unique<QTable>(states, tuning);
}

} // namespace mazewright
