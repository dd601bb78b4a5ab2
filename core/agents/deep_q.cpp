#include "core/agents/learner.h"
#include "core/agents/network.h"

namespace mazewright {
namespace {

constexpr int BatchSize = 32;
constexpr int MemoryPerState = 8;
constexpr int Unplaced = -1;

/// The network's input is 1 for the state and 0 for every other. On a plain map that is the observation less
/// the empty board, from which it learns several times faster than from walls that never change.
class DeepQ : public Learner {
public:
    DeepQ(int states, int actions, const Tuning& tuning)
        : m_tuning(tuning),
          m_random(~tuning.seed),
          m_network(states, actions, m_random),
          m_capacity(static_cast<std::size_t>(states) * MemoryPerState),
          m_columnOf(states, Unplaced),
          m_latestValues(1, actions),
          m_byOutput(static_cast<std::size_t>(actions) * BatchSize)
    {
        m_memory.reserve(m_capacity);
    }

    ActionValues valuesOf(StateNumber state) override
    {
        valuesOf({&state, 1}, m_latestValues);
        return m_latestValues[0];
    }

    void valuesOf(std::span<const StateNumber> states, Table<double>& values) override
    {
        for (int first = 0; first < std::ssize(states); first += Network::MaxInputs) {
            const int count = std::min(Network::MaxInputs, static_cast<int>(states.size()) - first);
            const std::span<const float> outputs = m_network.forward(states.subspan(first, count));
            for (int input = 0; input < count; ++input) {
                std::ranges::copy(outputs.subspan(input * actionCount(), actionCount()),
                                  values[first + input].begin());
            }
        }
    }

    std::optional<TableUpdate> learn(StateNumber state, int action, double reward,
                                     std::optional<StateNumber> next, std::optional<int>) override
    {
        if (m_memory.size() < m_capacity) {
            m_memory.emplace_back();
        }
        m_memory[m_turns % m_capacity] = {state, action, static_cast<float>(reward), next};
        ++m_turns;
        trainOnBatch();
        return std::nullopt;
    }

private:
    std::size_t actionCount() const { return m_latestValues.columns(); }

    struct Memory {
        StateNumber state = 0;
        int action = 0;
        float reward = 0;
        std::optional<StateNumber> next;
    };

    /// A state that is in the batch several times goes through the network once.
    void place(StateNumber state)
    {
        if (m_columnOf[state] == Unplaced) {
            m_columnOf[state] = m_placed;
            m_inputs[m_placed] = state;
            ++m_placed;
        }
    }

    void trainOnBatch()
    {
        std::array<const Memory*, BatchSize> batch{};
        for (const Memory*& memory : batch) {
            memory = &m_memory[m_random.below(m_memory.size())];
            place(memory->state);
        }
        const int trained = m_placed;
        for (const Memory* memory : batch) {
            place(memory->next.value_or(memory->state));
        }
        const std::span<const float> outputs = m_network.forward(std::span(m_inputs).first(m_placed));
        const auto firstOutputOf = [this](StateNumber state) {
            return static_cast<std::size_t>(m_columnOf[state]) * actionCount();
        };
        std::ranges::fill(m_byOutput, 0.0F);
        for (const Memory* memory : batch) {
            const float bestNext =
                memory->next ? std::ranges::max(outputs.subspan(firstOutputOf(*memory->next), actionCount()))
                             : 0;
            const std::size_t output = firstOutputOf(memory->state) + memory->action;
            // Of the mean squared error, with the target held still.
            m_byOutput[output] +=
                2 * (outputs[output] - memory->reward - static_cast<float>(m_tuning.discount) * bestNext) /
                BatchSize;
        }
        m_network.backward(std::span(m_byOutput).first(static_cast<std::size_t>(trained) * actionCount()));
        m_network.descend(static_cast<float>(m_tuning.learningRate));
        for (const StateNumber state : std::span(m_inputs).first(m_placed)) {
            m_columnOf[state] = Unplaced;
        }
        m_placed = 0;
    }

    Tuning m_tuning;
    Random m_random;
    Network m_network;
    std::vector<Memory> m_memory;
    std::size_t m_capacity;
    std::size_t m_turns = 0;
    std::vector<int> m_columnOf;
    std::array<StateNumber, Network::MaxInputs> m_inputs{};
    int m_placed = 0;
    Table<double> m_latestValues;
    /// The loss's derivative by each output of a batch.
    std::vector<float> m_byOutput;
};

} // namespace

std::unique_ptr<Learner> makeDeepQ(int states, int actions, const Tuning& tuning)
{
    return std::make_unique<DeepQ>(states, actions, tuning);
}

} // namespace mazewright
