#pragma once

#include "core/base/random.h"

#include <array>
#include <span>
#include <vector>

namespace mazewright {

/// n → n → n → an output for each action, with a PReLU after each of the first two layers. Its inputs are all
/// zero but for a single 1, so an input is given as the index of that 1, and the first layer picks a column
/// where it would multiply.
class Network {
public:
    /// In one call of `forward`.
    static constexpr int MaxInputs = 64;

    Network(int width, int outputCount, Random& random);

    /// Returns the outputs for each input in turn. They last until the next call.
    std::span<const float> forward(std::span<const int> inputs);
    /// From the loss's derivative by each output of the last call, as far as it is given, to `gradient()`.
    void backward(std::span<const float> byOutput);
    /// One step of Adam along the gradient.
    void descend(float learningRate);

    std::span<float> parameters() { return m_parameters; }
    std::span<const float> gradient() const { return m_gradient; }

private:
    int m_width;
    int m_outputCount;
    std::vector<float> m_parameters;
    std::vector<float> m_gradient;
    std::vector<float> m_momentum;
    std::vector<float> m_variance;
    int m_steps = 0;
    // A column for each input: the sums and the activations of the two hidden layers, and their derivatives.
    std::array<int, MaxInputs> m_inputs{};
    std::array<std::vector<float>, 2> m_sums;
    std::array<std::vector<float>, 2> m_activations;
    std::array<std::vector<float>, 2> m_bySum;
    std::vector<float> m_outputs;
};

} // namespace mazewright
