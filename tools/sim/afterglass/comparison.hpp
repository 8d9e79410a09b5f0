#pragma once

#include "afterglass/careers.hpp"
#include "overrides.hpp"
#include "tool.hpp"

namespace sim::keeps {

/// One of the things that are compared.
struct Entrant {
    std::string label;
    afterglass::bots::Autopilot pilot;
    afterglass::Tuning tuning;  ///< Not known after a merge.
    Careers careers;
};

inline constexpr int kMostKeeps = 10'000'000;
inline constexpr std::size_t kMostEntrants = 100;

/// The options that measure, sweep and record share.
struct KeepOptions {
    afterglass::bots::Variants variants{};
    bool harrowing = false;
    std::vector<std::string> rules;
    int seasons = 4;

    void declare(Flags& flags);
    [[nodiscard]] core::Result<Variant<afterglass::Tuning>> read_rules() const;
};

/// What measure and sweep share: entrants that play the same seeds, each compared with the first.
class Comparison : public Job {
  public:
    void declare(Flags& flags) override;
    [[nodiscard]] Failure play(const Common& common) final;
    void plan(core::Fields& f) final;
    void tally(core::Fields& f) final;
    void absorb(const Job& other) final;
    [[nodiscard]] Report report() const final;

  protected:
    /// `heading` is that of the labels' column.
    Comparison(std::string heading, int runs) : heading_(std::move(heading)), runs_(runs) {}

    /// `usual` has the rules and variants that all share.
    [[nodiscard]] virtual core::Result<std::vector<Entrant>> enter(const Entrant& usual) const = 0;

  private:
    [[nodiscard]] std::string title() const;
    [[nodiscard]] Table by_season(std::string title, int from_season,
                                  const std::function<Cell(const Entrant&, int season)>& cell) const;
    [[nodiscard]] Table falls_table() const;
    [[nodiscard]] Table mishaps_table() const;
    [[nodiscard]] Table csv() const;
    [[nodiscard]] Object json() const;

    std::string heading_;
    int runs_;
    KeepOptions options_;
    std::uint64_t seed_ = 0;
    std::string rules_;
    std::vector<Entrant> entrants_;
    /// A hash of each entrant's first keep, which tells shards from builds that play differently.
    std::uint64_t version_of_play_ = 0;
};

[[nodiscard]] inline Naming naming() { return {.game = "afterglass"}; }

}  // namespace sim::keeps
