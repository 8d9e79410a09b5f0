#pragma once

#include <vector>

#include "afterglass/records/piloted.hpp"
#include "core/fields.hpp"
#include "report.hpp"

namespace sim::keeps {

inline constexpr int kMostSeasons = 40;

/// What became of many keeps. Seasons count from 1.
class Careers {
  public:
    explicit Careers(int seasons = 0) : seasons_(static_cast<std::size_t>(seasons)) {}

    /// `baseline` is that of the same seed, in the trial that this one is compared with.
    void add(const afterglass::Career& career, const afterglass::Career& baseline);
    void operator+=(const Careers& other);
    void fields(core::Fields& f);

    [[nodiscard]] int seasons() const { return static_cast<int>(seasons_.size()); }
    [[nodiscard]] std::int64_t runs() const { return sums_[Sum::Runs]; }
    [[nodiscard]] std::int64_t ticks() const { return sums_[Sum::Ticks]; }

    /// Of all runs.
    [[nodiscard]] Estimate finishing(int season) const;
    /// Of those that began it, if any did.
    [[nodiscard]] std::optional<Estimate> finishing_if_reached(int season) const;
    [[nodiscard]] Estimate change_in_finishing(int season) const;
    [[nodiscard]] std::int64_t falls(int season, int day) const { return of(season).falls.at(day - 1); }

    /// Raids held, and then what a season brings.
    [[nodiscard]] static const std::vector<std::string>& mishap_columns();
    [[nodiscard]] Row mishaps() const;

    [[nodiscard]] Object json() const;
    [[nodiscard]] Object changes_json() const;

    struct Season {
        std::int64_t finished = 0;
        std::int64_t gained = 0;  ///< Finished, where the baseline did not.
        std::int64_t lost = 0;
        std::array<std::int64_t, afterglass::kDaysInSeason> falls{};
    };

    /// From `Deaths` on, they are reported for each season begun.
    enum class Sum : std::uint8_t {
        Runs,
        Ticks,
        NobodyLeft,
        Raids,
        RaidsHeld,
        Deaths,
        Fires,
        FireDeaths,
        Nightmares,
        Censures,
        Count
    };

  private:
    [[nodiscard]] const Season& of(int season) const { return seasons_.at(season - 1); }
    [[nodiscard]] std::int64_t reached(int season) const;
    [[nodiscard]] double in_a_season(Sum sum) const;
    [[nodiscard]] std::optional<double> raids_held() const;

    std::vector<Season> seasons_;
    core::PerEnum<Sum, std::int64_t> sums_{};
};

}  // namespace sim::keeps
