#pragma once

#include "candles/census.hpp"
#include "candles/scores.hpp"

namespace sim::dollhouse {

struct Findings {
    std::vector<Scores> trials;
    Census census;

    void operator+=(const Findings& other);
};

/// What `measure`, `coverage` and `gen` share: a batch, and what its games came to.
class Series : public Job {
  public:
    void declare(Flags& flags) override { batch_.declare(flags); }
    void plan(core::Fields& f) override { batch_.fields(f); }
    void tally(core::Fields& f) override;
    void absorb(const Job& other) override { found_ += dynamic_cast<const Series&>(other).found_; }

  protected:
    Series(MixName mix, int runs) : batch_(mix, runs) {}

    [[nodiscard]] Findings no_findings() const {
        return {{static_cast<std::size_t>(batch_.trials()), Scores(batch_.houses())}};
    }

    Batch batch_;
    Findings found_;
};

/// For a command that compares nothing.
[[nodiscard]] Failure check_one_persona(const Batch& batch);

}  // namespace sim::dollhouse
