#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

#include "candles/gamenet/step.hpp"
#include "core/per_enum.hpp"

// A piece lists the fields of its answer once, in `heads`. That list decodes the network's numbers, lays them
// out for the trainer, and writes the right answer down. Each field comes down to choices and amounts.
namespace candles::gamenet {

/// What becomes of a timer. The network says when it runs, when it ends, and to what it is set.
struct Timing {
    /// The choices before these move it by that many ticks, less a step's.
    static constexpr int kCleared = (2 * kTicksPerDream) + 1;
    static constexpr int kSet = kCleared + 1;

    int change = kCleared;
    double set_to = 0;

    [[nodiscard]] Ticks after(Ticks was) const {
        if (change == kCleared) return 0;
        return std::max(
            change == kSet ? static_cast<Ticks>(std::lround(set_to)) : was + change - kTicksPerDream, 0);
    }
};

/// `Self` gives `pick(name, count, int&)` and `amount(name, double&, unit, counts)`. An amount is told in
/// its `unit`, which also sets how much an error in it weighs. It `counts` only if its choice calls for it.
template <class Self>
class Heads {
  public:
    void operator()(std::string_view name, bool& flag) { choose(name, 2, flag); }

    template <class Enum>
        requires std::is_enum_v<Enum>
    void operator()(std::string_view name, Enum& choice) {
        choose(name, static_cast<int>(core::kCountOf<Enum>), choice);
    }

    void operator()(std::string_view name, Timing& timing, double unit = kTicksPerSecond) {
        choose(name, Timing::kSet + 1, timing.change);
        self().amount(name, timing.set_to, unit, timing.change == Timing::kSet);
    }

    /// A value that may be absent stays exactly as it was, or exactly 0, which no regression would.
    template <class Value>
    void operator()(std::string_view name, std::optional<Value>& maybe, double unit) {
        bool present = maybe.has_value();
        Value value = maybe.value_or(Value{});
        choose(name, 2, present);
        if constexpr (std::is_same_v<Value, Vec2>) {
            self().amount(name, value.x, unit, present);
            self().amount(name, value.z, unit, present);
        } else {
            self().amount(name, value, unit, present);
        }
        maybe = present ? std::optional(value) : std::nullopt;
    }

  private:
    Self& self() { return static_cast<Self&>(*this); }

    template <class Choice>
    void choose(std::string_view name, int count, Choice& choice) {
        int picked = static_cast<int>(choice);
        self().pick(name, count, picked);
        choice = static_cast<Choice>(picked);
    }
};

/// Takes the likeliest of each choice. Nothing is sampled, since chance is among the inputs.
class Decoding : public Heads<Decoding> {
  public:
    explicit Decoding(std::span<const float> answer) : left_(answer) {}

    void pick(std::string_view /*name*/, int count, int& picked) {
        const std::span<const float> scores = take(count);
        picked = static_cast<int>(std::ranges::max_element(scores) - scores.begin());
    }

    void amount(std::string_view /*name*/, double& value, double unit, bool /*counts*/) {
        constexpr float kNonsense = 1000;
        const float told = take(1)[0];
        value = std::abs(told) < kNonsense ? told * unit : 0;
    }

  private:
    std::span<const float> take(int count) {
        const std::span<const float> taken = left_.first(count);
        left_ = left_.subspan(count);
        return taken;
    }

    std::span<const float> left_;
};

/// What every piece says of itself. One network serves all its slots.
struct Role {
    std::string_view name;
    Stage stage;
    int slots = 1;
};

}  // namespace candles::gamenet
