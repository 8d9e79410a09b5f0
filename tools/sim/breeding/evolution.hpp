#pragma once

#include "breeding/cma.hpp"
#include "breeding/recipe.hpp"

namespace sim {

/// All that fixes an evolution, but for how long it goes on.
struct Lineage {
    Trial trial;
    Recipe recipe;
    std::uint64_t seed = 0;
    Genome founder;

    void fields(core::Fields& f);
};

struct Generation {
    /// Quantised. By mutation it is the fittest. By CMA-ES it is the mean to which the generation led, and
    /// its marks are from keys that it has not learnt from.
    Genome leader;
    Marks leader_marks;
    Marks population_marks;
};

/// The kind of checkpoint that holds an `Evolution`.
inline constexpr std::string_view kEvolutionKind = "evolution";

/// Its draws depend only on the seed and the generation's number, so it can stop and go on at any one.
class Evolution {
  public:
    Evolution() = default;  ///< To be read.
    explicit Evolution(Lineage lineage);

    void advance(int threads, Progress& progress);

    [[nodiscard]] const Lineage& lineage() const { return lineage_; }
    [[nodiscard]] const std::vector<Generation>& generations() const { return generations_; }

    /// Those of the bot that began it.
    [[nodiscard]] std::uint64_t habits() const { return habits_; }

    void fields(core::Fields& f);

  private:
    void begin();

    Lineage lineage_;
    std::uint64_t habits_ = 0;
    std::vector<Generation> generations_;
    std::vector<Genome> population_;  ///< By mutation: the next to be tried.
    std::optional<Cma> cma_;
};

}  // namespace sim
