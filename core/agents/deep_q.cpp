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
    DeepQ(int states, const Tuning& tuning)
        : m_tuning(tuning), m_random(~tuning.seed), m_network(states, m_random), m_columnOf(states, Unplaced)
    {
        m_memory.reserve(MemoryPerState * m_columnOf.size());
        m_capacity = MemoryPerState * m_columnOf.size();
    }

    ActionValues valuesOf(StateNumber state) override
    {
        ActionValues values{};
        valuesOf({&state, 1}, {&values, 1});
        return values;
    }

    void valuesOf(std::span<const StateNumber> states, std::span<ActionValues> values) override
    {
        for (std::size_t first = 0; first < states.size(); first += Network::MaxInputs) {
            const auto outputs = m_network.forward(
                states.subspan(first, std::min<std::size_t>(Network::MaxInputs, states.size() - first)));
            for (std::size_t index = 0; index < outputs.size(); ++index) {
                values[first + index / Network::Outputs][index % Network::Outputs] = outputs[index];
            }
        }
    }

    std::optional<TableUpdate> learn(StateNumber state, Action action, double reward,
                                     std::optional<StateNumber> next, std::optional<Action>) override
    {
        if (m_memory.size() < m_capacity) {
            m_memory.emplace_back();
        }
        m_memory[m_turns++ % m_capacity] = {state, action, static_cast<float>(reward), next};
        trainOnBatch();
        return std::nullopt;
    }

private:
    struct Memory {
        StateNumber state = 0;
        Action action = Action::Left;
        float reward = 0;
        std::optional<StateNumber> next;
    };

    /// A state that is in the batch several times goes through the network once.
    void place(StateNumber state)
    {
        if (m_columnOf[state] == Unplaced) {
            m_columnOf[state] = m_placed;
            m_inputs[m_placed++] = state;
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
            return static_cast<std::size_t>(m_columnOf[state]) * Network::Outputs;
        };
        std::array<float, std::size_t{BatchSize} * Network::Outputs> byOutput{};
        for (const Memory* memory : batch) {
            const float bestNext =
                memory->next
                    ? std::ranges::max(outputs.subspan(firstOutputOf(*memory->next), Network::Outputs))
                    : 0;
            const std::size_t output = firstOutputOf(memory->state) + numberOf(memory->action);
            // Of the mean squared error, with the target held still.
            byOutput[output] +=
                2 * (outputs[output] - memory->reward - static_cast<float>(m_tuning.discount) * bestNext) /
                BatchSize;
        }
        m_network.backward(std::span(byOutput).first(static_cast<std::size_t>(trained) * Network::Outputs));
        m_network.descend(static_cast<float>(m_tuning.learningRate));
        while (m_placed > 0) {
            m_columnOf[m_inputs[--m_placed]] = Unplaced;
        }
    }

    Tuning m_tuning;
    Random m_random;
    Network m_network;
    std::vector<Memory> m_memory;
    std::size_t m_capacity = 0;
    std::size_t m_turns = 0;
    std::vector<int> m_columnOf;
    std::array<StateNumber, Network::MaxInputs> m_inputs{};
    int m_placed = 0;
};

} // namespace

std::unique_ptr<Learner> makeDeepQ(int states, const Tuning& tuning)
{
    return std::make_unique<DeepQ>(states, tuning);
}

} // namespace mazewright
