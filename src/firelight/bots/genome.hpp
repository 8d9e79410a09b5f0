#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace firelight {

/// One threshold of a bot that evolves.
struct Gene {
    /// Every gene is a real number. A bot rounds a count, and takes a flag to be on from 0.5.
    enum class Kind : std::uint8_t { Real, Count, Flag };

    std::string_view name;
    double usual = 0;  ///< What a stored genome that lacks the gene is taken to hold.
    double least = 0;
    double most = 0;
    Kind kind = Kind::Real;
};

using Genes = std::span<const Gene>;

/// A value for each of a bot's genes, in their order.
using Genome = std::vector<double>;

[[nodiscard]] inline Genome usual_genome(Genes genes) {
    Genome genome;
    for (const Gene& gene : genes) genome.push_back(gene.usual);
    return genome;
}

}  // namespace firelight
