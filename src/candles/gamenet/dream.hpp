#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "candles/gamenet/step.hpp"

namespace candles::gamenet {

/// G-CORE-1: one step of the world, as a network tells it. Each stage is one question and one answer:
///
///     Dream dream(house, state, kid, giant);
///     while (!dream.done()) dream.take(network(dream.question()));
///
/// The house must outlast it.
class Dream {
  public:
    /// A game that is over is done at once, and unchanged.
    Dream(const House& house, const State& state, const KidInput& kid, const GiantInput& giant);

    [[nodiscard]] bool done() const { return stage_ == Stage::Count; }

    /// The stage's number, then what each of its pieces reads. It lasts until the next call.
    [[nodiscard]] std::span<const float> question();
    [[nodiscard]] int answer_width() const;
    /// Whatever the numbers, the state stays one that a mind and a view can read.
    void take(std::span<const float> answer);

    [[nodiscard]] const State& state() const { return step_.now; }
    [[nodiscard]] const Events& events() const { return step_.events; }

  private:
    Step step_;
    Stage stage_;
    std::vector<float> question_;
};

/// Fills in the answer to a question. The ONNX file does the same, from its input "question" to its output
/// "answer": both are float32, 1 by the stage's width.
using Network = std::function<void(std::span<const float> question, std::span<float> answer)>;

/// G-WEB-3: a model answers only the questions that it was trained on. Its manifest holds this in hex.
[[nodiscard]] std::uint64_t layout_hash();

}  // namespace candles::gamenet
