#pragma once

#include <memory>

#include "candles/model.hpp"
#include "candles/records/config.hpp"
#include "candles/venue.hpp"

namespace sim::dollhouse {

/// What `hunt` and `slips` share: which games are played, where, and in which model.
class HuntGames {
  public:
    /// G-HUNT-4: enough that chance moves the figures less than the targets allow.
    static constexpr int kUsualRuns = 200;

    void declare(Flags& flags);
    [[nodiscard]] Failure prepare(std::uint64_t seed);

    [[nodiscard]] int runs() const { return runs_; }
    [[nodiscard]] const Model& model() const { return model_; }
    [[nodiscard]] const candles::Atlas& atlas() const { return *atlas_; }
    [[nodiscard]] candles::Config config(std::int64_t game) const;

    /// As in "200 games against the nightmare in our house, model rules".
    [[nodiscard]] std::string title() const;
    [[nodiscard]] Object json() const;

  private:
    int runs_ = kUsualRuns;
    candles::minds::Persona persona_ = candles::minds::Persona::Nightmare;
    Model model_;
    Venue venue_;
    std::uint64_t seed_ = 0;
    std::unique_ptr<candles::Atlas> atlas_;
};

}  // namespace sim::dollhouse
