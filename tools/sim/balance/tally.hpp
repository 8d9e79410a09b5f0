#pragma once

#include "histogram.hpp"
#include "outcome.hpp"

namespace sim {

inline constexpr int kSecondsInNight = firelight::kNightLength / core::kTicksPerSecond;

/// Which deaths to count. What is left open takes any.
struct DeathQuery {
    std::optional<int> night;
    std::optional<int> hour;  ///< From 0, for 10 pm.
    std::optional<firelight::Death> cause;
};

struct Toll {
    firelight::Death cause{};
    std::int64_t runs = 0;
};

/// The sum of any number of runs by one player, in whole numbers only.
class Tally {
  public:
    void add(const Outcome& outcome);
    /// For a sweep: how the run differs from the baseline's on the same seed.
    void compare(const Outcome& outcome, const Outcome& baseline);
    Tally& operator+=(const Tally& other);

    [[nodiscard]] std::int64_t runs() const { return dawns_.count(); }
    [[nodiscard]] std::int64_t ticks() const { return ticks_; }
    [[nodiscard]] std::int64_t stalled() const { return stalled_; }
    /// Every run reaches dawn 0.
    [[nodiscard]] std::int64_t reached(int dawn) const;
    [[nodiscard]] Estimate share_reaching(int dawn) const { return share_of(reached(dawn), runs()); }
    /// `second` counts the nights' clocks from the first dusk.
    [[nodiscard]] std::int64_t alive_at(int second) const { return runs() - losses_.count_within(0, second); }

    [[nodiscard]] std::int64_t deaths(const DeathQuery& query) const;
    /// The causes that occurred, the commonest first.
    [[nodiscard]] std::vector<Toll> tolls(std::optional<int> night = std::nullopt) const;
    /// In whole seconds of that night's clock.
    [[nodiscard]] Histogram times_of_death(int night) const;

    [[nodiscard]] const Histogram& finishing_scores() const { return scores_; }
    [[nodiscard]] std::int64_t endings(firelight::Ending ending) const;
    [[nodiscard]] std::int64_t first_nights(bool visited, bool survived) const;

    [[nodiscard]] Estimate change_in_reaching(int dawn) const;
    /// In the mean banked score, lost runs included.
    [[nodiscard]] Estimate change_in_score() const { return score_changes_.mean(); }

    friend void fields(core::Fields& f, Tally& tally);

  private:
    Histogram dawns_;
    Histogram scores_;
    Histogram losses_;
    Histogram deaths_;
    Histogram endings_;
    Histogram first_nights_;
    Histogram dawn_pairs_;
    Histogram score_changes_;
    std::int64_t ticks_ = 0;
    std::int64_t stalled_ = 0;
};

}  // namespace sim
