#include "core/agents/learner.h"

namespace mazewright {
namespace {

class QTable : public Learner {
public:
    QTable(Size size, const Tuning& tuning) : m_cols(size.cols), m_tuning(tuning), m_values(size.cellCount())
    {
    }

    State stateOf(const Observation&, Cell position) const override
    {
        return position.row * m_cols + position.col;
    }
    ActionValues valuesOf(State state) override { return m_values[state]; }

    void valuesOf(std::span<const State> states, std::span<ActionValues> values) override
    {
        std::ranges::transform(states, values.begin(), [this](State state) { return m_values[state]; });
    }

    std::optional<TableUpdate> learn(State state, Action action, double reward,
                                     std::optional<State> next) override
    {
        double& value = m_values[state][numberOf(action)];
        TableUpdate update{value, next ? std::ranges::max(m_values[*next]) : 0};
        update.target = reward + m_tuning.discount * update.bestNext;
        value += m_tuning.learningRate * (update.target - value);
        update.after = value;
        return update;
    }

private:
    int m_cols;
    Tuning m_tuning;
    std::vector<ActionValues> m_values;
};

} // namespace

std::unique_ptr<Learner> makeQTable(Size size, const Tuning& tuning)
{
    return std::make_unique<QTable>(size, tuning);
}

} // namespace mazewright
