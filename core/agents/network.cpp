#include "core/agents/network.h"

#include <Eigen/Core>
#ifdef __SSE2__
#include <xmmintrin.h>
#endif
#include <algorithm>
#include <cmath>

namespace mazewright {

namespace {

using Matrix = Eigen::Map<Eigen::MatrixXf>;
using Vector = Eigen::Map<Eigen::VectorXf>;

constexpr float FirstSlope = 0.25F;

/// Views of the parameters, or of their gradient, which lie in one array so that Adam takes one pass.
struct Layers {
    Layers(std::vector<float>& all, Eigen::Index n, Eigen::Index outputs)
        : first(all.data(), n, n),
          second(first.data() + n * n, n, n),
          last(second.data() + n * n, outputs, n),
          biases(last.data() + outputs * n, n, 2),
          slopes(biases.data() + 2 * n, n, 2),
          lastBias(slopes.data() + 2 * n, outputs)
    {
    }

    static std::size_t lengthFor(std::size_t n, std::size_t outputs)
    {
        return 2 * n * n + (outputs + 4) * n + outputs;
    }

    Matrix first, second, last;
    /// A column for each hidden layer.
    Matrix biases, slopes;
    Vector lastBias;
};

/// Adam's averages decay into denormal numbers wherever a gradient stays zero, and those are many times
/// slower.
class FlushDenormals {
#ifdef __SSE2__
public:
    FlushDenormals() { _mm_setcsr(m_before | FlushAndReadAsZero); }
    ~FlushDenormals() { _mm_setcsr(m_before); }

private:
    static constexpr unsigned FlushAndReadAsZero = 0x8040;
    unsigned m_before = _mm_getcsr();
#endif
};

void activate(const Matrix& sums, const float* slopes, float* activations)
{
    for (Eigen::Index input = 0; input < sums.cols(); ++input) {
        for (Eigen::Index unit = 0; unit < sums.rows(); ++unit) {
            const float sum = sums(unit, input);
            activations[input * sums.rows() + unit] =
                std::max(sum, 0.0F) + slopes[unit] * std::min(sum, 0.0F);
        }
    }
}

/// Turns the derivative by a layer's activations into that by its sums, and gives its biases and slopes
/// theirs.
void throughActivation(Matrix& derivative, const float* sums, const float* slopes, float* __restrict byBias,
                       float* __restrict bySlope)
{
    for (Eigen::Index input = 0; input < derivative.cols(); ++input) {
        float* __restrict column = &derivative(0, input);
        for (Eigen::Index unit = 0; unit < derivative.rows(); ++unit) {
            const float sum = sums[input * derivative.rows() + unit];
            const float slope = slopes[unit];
            bySlope[unit] += column[unit] * std::min(sum, 0.0F);
            column[unit] *= sum > 0 ? 1.0F : slope;
            byBias[unit] += column[unit];
        }
    }
}

} // namespace

Network::Network(int width, int outputCount, Random& random)
    : m_width(width),
      m_outputCount(outputCount),
      m_parameters(Layers::lengthFor(width, outputCount)),
      m_gradient(m_parameters),
      m_momentum(m_parameters),
      m_variance(m_parameters),
      m_outputs(static_cast<std::size_t>(outputCount) * MaxInputs)
{
    for (auto* buffers : {&m_sums, &m_activations, &m_bySum}) {
        buffers->fill(std::vector<float>(static_cast<std::size_t>(width) * MaxInputs));
    }
    Layers layers(m_parameters, width, outputCount);
    const float usual = std::sqrt(3.0F / static_cast<float>(width));
    // One input is on, not all n, so the first layer's weights are not scaled down by n.
    for (auto [weights, reach] :
         {std::pair(layers.first, 1.0F), {layers.second, usual}, {layers.last, usual}}) {
        for (float& weight : weights.reshaped()) {
            weight = reach * static_cast<float>(2 * random.fraction() - 1);
        }
    }
    layers.slopes.setConstant(FirstSlope);
}

std::span<const float> Network::forward(std::span<const int> inputs)
{
    [[maybe_unused]] const FlushDenormals flush;
    const Layers layers(m_parameters, m_width, m_outputCount);
    const auto count = static_cast<Eigen::Index>(inputs.size());
    const auto view = [&](std::vector<float>& buffer) { return Matrix(buffer.data(), m_width, count); };
    std::ranges::copy(inputs, m_inputs.begin());
    for (Eigen::Index input = 0; input < count; ++input) {
        view(m_sums[0]).col(input) = layers.first.col(inputs[input]) + layers.biases.col(0);
    }
    activate(view(m_sums[0]), layers.slopes.col(0).data(), m_activations[0].data());
    view(m_sums[1]).colwise() = layers.biases.col(1);
    view(m_sums[1]).noalias() += layers.second * view(m_activations[0]);
    activate(view(m_sums[1]), layers.slopes.col(1).data(), m_activations[1].data());
    Matrix outputs(m_outputs.data(), m_outputCount, count);
    outputs.colwise() = layers.lastBias;
    outputs.noalias() += layers.last * view(m_activations[1]);
    return {m_outputs.data(), inputs.size() * m_outputCount};
}

void Network::backward(std::span<const float> byOutput)
{
    [[maybe_unused]] const FlushDenormals flush;
    const Layers layers(m_parameters, m_width, m_outputCount);
    Layers by(m_gradient, m_width, m_outputCount);
    const auto count = static_cast<Eigen::Index>(byOutput.size() / m_outputCount);
    const auto view = [&](std::vector<float>& buffer) { return Matrix(buffer.data(), m_width, count); };
    const Eigen::Map<const Eigen::MatrixXf> errors(byOutput.data(), m_outputCount, count);
    Matrix byFirst = view(m_bySum[0]);
    Matrix bySecond = view(m_bySum[1]);
    std::ranges::fill(m_gradient, 0.0F);

    by.lastBias = errors.rowwise().sum();
    by.last.noalias() += errors * view(m_activations[1]).transpose();
    bySecond.noalias() = layers.last.transpose() * errors;
    throughActivation(bySecond, m_sums[1].data(), layers.slopes.col(1).data(), by.biases.col(1).data(),
                      by.slopes.col(1).data());
    by.second.noalias() += bySecond * view(m_activations[0]).transpose();
    byFirst.noalias() = layers.second.transpose() * bySecond;
    throughActivation(byFirst, m_sums[0].data(), layers.slopes.col(0).data(), by.biases.col(0).data(),
                      by.slopes.col(0).data());
    for (Eigen::Index input = 0; input < count; ++input) {
        by.first.col(m_inputs[input]) += byFirst.col(input);
    }
}

void Network::descend(float learningRate)
{
    constexpr float MomentumDecay = 0.9F;
    constexpr float VarianceDecay = 0.999F;
    constexpr float Epsilon = 1e-8F;
    [[maybe_unused]] const FlushDenormals flush;
    ++m_steps;
    const auto rate = static_cast<float>(learningRate / (1 - std::pow(MomentumDecay, m_steps)));
    const auto unbias = static_cast<float>(1 / (1 - std::pow(VarianceDecay, m_steps)));
    for (std::size_t index = 0; index < m_parameters.size(); ++index) {
        const float slope = m_gradient[index];
        const float momentum = MomentumDecay * m_momentum[index] + (1 - MomentumDecay) * slope;
        const float variance = VarianceDecay * m_variance[index] + (1 - VarianceDecay) * slope * slope;
        m_momentum[index] = momentum;
        m_variance[index] = variance;
        m_parameters[index] -= rate * momentum / (std::sqrt(variance * unbias) + Epsilon);
    }
}

} // namespace mazewright
