#pragma once

#include <compare>
#include <optional>
#include <vector>

#include "candles/rules/controllers.hpp"
#include "candles/trials/slips.hpp"
#include "histogram.hpp"

namespace sim::dollhouse {

/// A step of a game. Both count from 0.
struct StepId {
    std::int64_t game = 0;
    int step = 0;
    auto operator<=>(const StepId&) const = default;
};

struct BadStep {
    StepId when;
    candles::trials::Reading reading;
    candles::Vec2 kid_stick;
    candles::Vec2 giant_stick;
    candles::Action action{};  ///< The monster's, before the step.
    std::vector<candles::EventKind> extra_events;
    std::vector<candles::EventKind> missed_events;
};

/// The errors of one gauge.
class Errors {
  public:
    void add(double error);
    Errors& operator+=(const Errors& other);

    [[nodiscard]] std::int64_t count() const { return millionths_.count(); }
    [[nodiscard]] double mean() const;
    /// The least error that so many thousandths of all do not pass.
    [[nodiscard]] double quantile(int thousandths) const;

  private:
    Histogram millionths_;  ///< Rounded to four digits, which bounds its size.
};

/// The slips of many steps. It is the same in whatever order they are added.
struct SlipTally {
    std::size_t most_bad_steps = 0;  ///< Kept for each gauge.

    std::int64_t steps = 0;
    core::PerEnum<candles::trials::Gauge, Errors> errors{};
    core::PerEnum<candles::trials::Gauge, std::vector<BadStep>> worst{};  ///< The worst first.
    core::PerEnum<candles::trials::Sign, candles::trials::Agreement> signs{};
    core::PerEnum<candles::trials::Sign, candles::trials::Agreement> changes{};
    core::PerEnum<candles::EventKind, candles::trials::Agreement> events{};
    core::PerEnum<candles::EventKind, std::int64_t> mistold{};
    core::PerEnum<candles::EventKind, std::optional<StepId>> first_slip{};

    void add(StepId when, const candles::State& was, const candles::KidInput& kid,
             const candles::GiantInput& giant, const candles::trials::Slips& slips);
    void operator+=(const SlipTally& other);
};

}  // namespace sim::dollhouse
