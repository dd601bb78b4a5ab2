#include "core/agents/learner.h"

#include <algorithm>

namespace mazewright {
namespace {

class QTable : public Learner {
public:
    QTable(int states, int actions, const Tuning& tuning) : m_tuning(tuning), m_values(states, actions) {}

    ActionValues valuesOf(StateNumber state) override { return m_values[state]; }

    void valuesOf(std::span<const StateNumber> states, Table<double>& values) override
    {
        for (int row = 0; row < std::ssize(states); ++row) {
            std::ranges::copy(m_values[states[row]], values[row].begin());
        }
    }

    std::optional<TableUpdate> learn(StateNumber state, int action, double reward,
                                     std::optional<StateNumber> next, std::optional<int> nextAction) override
    {
        double& value = m_values[state][action];
        TableUpdate update{.before = value};
        if (next) {
            update.next = nextAction ? m_values[*next][*nextAction] : std::ranges::max(m_values[*next]);
        }
        update.target = reward + m_tuning.discount * update.next;
        value += m_tuning.learningRate * (update.target - value);
        update.after = value;
        return update;
    }

private:
    Tuning m_tuning;
    Table<double> m_values;
};

} // namespace

std::unique_ptr<Learner> makeQTable(int states, int actions, const Tuning& tuning)
{
    return std::make_unique<QTable>(states, actions, tuning);
}

} // namespace mazewright
