#pragma once

#include <span>
#include <vector>

#include "core/fields.hpp"
#include "core/random.hpp"
#include "firelight/bots/genome.hpp"

namespace sim {

/// Separable CMA-ES, made for a fitness that is mostly noise. It holds a normal distribution over the
/// genes, each measured from 0 to 1 across its range. docs/breeding.md says where it leaves the textbook.
class Cma {
  public:
    /// Standard normal draws, a gene each. One stands for a pair of genomes, mirrored about the mean.
    using Direction = std::vector<double>;

    /// `sigma` is the first step, as a share of each range. `rate` scales every move of the mean.
    Cma(firelight::Genes genes, const firelight::Genome& start, double sigma, double rate);

    [[nodiscard]] std::vector<Direction> draw(int pairs, core::Random& random) const;
    /// Two for each direction: along it, then against it.
    [[nodiscard]] std::vector<firelight::Genome> genomes(std::span<const Direction> directions) const;
    /// `fitness` is in the order of `genomes(directions)`. Only its ranks count.
    void learn(std::span<const Direction> directions, std::span<const double> fitness);

    [[nodiscard]] firelight::Genome mean() const;
    /// The gene's standard deviation, as a share of its range.
    [[nodiscard]] double step(std::size_t gene) const { return axes_[gene].step; }

    /// All that `learn` changes.
    void fields(core::Fields& f);

  private:
    struct Axis {
        double mean = 0;
        double step = 0;
        double path = 0;  ///< Where the mean has lately been heading. It is standard normal under pure noise.
    };
    friend void fields(core::Fields& f, Axis& axis);

    [[nodiscard]] double value_at(std::size_t gene, double position) const;
    void confine(std::size_t gene);

    firelight::Genes genes_;
    double sigma_;
    double rate_;
    std::vector<Axis> axes_;
};

}  // namespace sim
