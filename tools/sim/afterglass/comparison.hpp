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
    static constexpr std::size_t kMostEntrants = 100;

    /// `heading` is that of the labels' column.
    Comparison(std::string heading, int runs) : heading_(std::move(heading)), runs_(runs) {}

    /// `usual` has the rules and variants that all share.
    [[nodiscard]] virtual core::Result<std::vector<Entrant>> enter(const Entrant& usual) const = 0;

  private:
    [[nodiscard]] core::Result<afterglass::Tuning> read_rules();
    [[nodiscard]] std::string title() const;
    [[nodiscard]] Table by_season(std::string title, int from_season,
                                  const std::function<Cell(const Entrant&, int season)>& cell) const;
    [[nodiscard]] Table falls_table() const;
    [[nodiscard]] Table mishaps_table() const;
    [[nodiscard]] Table csv() const;
    [[nodiscard]] Object json() const;

    std::string heading_;
    int runs_;
    int seasons_ = 4;
    std::uint64_t seed_ = 0;
    afterglass::bots::Variants variants_{};
    std::vector<std::string> rules_given_;
    std::string rules_;
    std::vector<Entrant> entrants_;
    /// A hash of each entrant's first keep, which tells shards from builds that play differently.
    std::uint64_t version_of_play_ = 0;
};

[[nodiscard]] inline Naming naming() { return {.game = "afterglass"}; }

}  // namespace sim::keeps
