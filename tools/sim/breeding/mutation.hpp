#pragma once

#include <span>
#include <vector>

#include "core/random.hpp"
#include "firelight/bots/genome.hpp"

// Evolution as the reference game does it: keep the best, and replace the rest by their mutants.
namespace sim {

struct Mutation {
    double chance = 0;  ///< For each gene.
    double spread = 0;  ///< As a share of its range.
};

/// B-TOOL-2
inline constexpr Mutation kUsualMutation{.chance = 0.3, .spread = 0.15};
inline constexpr Mutation kFirstMutation{.chance = 0.5, .spread = 0.2};

[[nodiscard]] firelight::Genome mutant_of(firelight::Genome genome, firelight::Genes genes, Mutation mutation,
                                          core::Random& random);

/// The founder and its mutants.
[[nodiscard]] std::vector<firelight::Genome> first_population(const firelight::Genome& founder,
                                                              firelight::Genes genes, int size,
                                                              core::Random& random);

/// B-TOOL-1: the `keep` fittest, best first, and then mutants of each in turn. The earlier wins a tie.
[[nodiscard]] std::vector<firelight::Genome> next_population(std::span<const firelight::Genome> population,
                                                             std::span<const double> fitness,
                                                             firelight::Genes genes, int keep,
                                                             core::Random& random);

}  // namespace sim
