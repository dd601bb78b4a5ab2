#include "core/agents/learner.h"
#include "core/agents/network.h"

namespace mazewright {
namespace {

constexpr int BatchSize = 32;
constexpr int MemoryPerCell = 8;
constexpr int Unplaced = -1;

class DeepQ : public Learner {
public:
    DeepQ(Size size, const Tuning& tuning)
        : m_tuning(tuning),
          m_random(~tuning.seed),
          m_network(static_cast<int>(size.cellCount()), m_random),
          m_columnOf(size.cellCount(), Unplaced)
    {
        m_memory.reserve(MemoryPerCell * size.cellCount());
        m_capacity = MemoryPerCell * m_columnOf.size();
    }

    /// The network's input is the observation less the empty board, scaled so that the player's cell is 1.
    /// All else is then 0, which lets it learn several times faster than from the walls that never change.
    State stateOf(const Observation& observation, Cell) const override
    {
        State index = 0;
        while (observation[index] != Observation::Player) {
            ++index;
        }
        return index;
    }

    ActionValues valuesOf(State state) override
    {
        ActionValues values{};
        valuesOf({&state, 1}, {&values, 1});
        return values;
    }

    void valuesOf(std::span<const State> states, std::span<ActionValues> values) override
    {
        for (std::size_t first = 0; first < states.size(); first += Network::MaxInputs) {
            const auto outputs = m_network.forward(
                states.subspan(first, std::min<std::size_t>(Network::MaxInputs, states.size() - first)));
            for (std::size_t index = 0; index < outputs.size(); ++index) {
                values[first + index / Network::Outputs][index % Network::Outputs] = outputs[index];
            }
        }
    }

    std::optional<TableUpdate> learn(State state, Action action, double reward,
                                     std::optional<State> next) override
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
        State state = 0;
        Action action = Action::Left;
        float reward = 0;
        std::optional<State> next;
    };

    /// A state that is in the batch several times goes through the network once.
    void place(State state)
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
        const auto firstOutputOf = [this](State state) {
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
    std::array<State, Network::MaxInputs> m_inputs{};
    int m_placed = 0;
};

} // namespace

std::unique_ptr<Learner> makeDeepQ(Size size, const Tuning& tuning)
{
    return std::make_unique<DeepQ>(size, tuning);
}

} // namespace mazewright
