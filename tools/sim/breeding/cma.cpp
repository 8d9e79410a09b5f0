#include "breeding/cma.hpp"

#include <algorithm>
#include <cmath>

namespace sim {
namespace {

using firelight::Gene;
using firelight::Genome;

constexpr double kLongestStep = 0.35;
/// The shortest steps: a share of the first, a share of one count, and a share of a flag's range. The last
/// two keep a neighbouring value among the samples.
constexpr double kShortestStep = 0.1;
constexpr double kShortestCountStep = 0.3;
constexpr double kShortestFlagStep = 0.25;
/// A flag's mean keeps this far from the ends, so that about one sample in twenty tries its other side.
constexpr double kFlagMargin = 0.1;

double normal(core::Random& random) {
    double sum = 0;
    for (int draw = 0; draw < 12; ++draw) sum += random.unit();
    return sum - 6;
}

/// From about -2 / count for the worst to 2 / count for the best, evenly by rank. Equals share a weight.
std::vector<double> weights_by_rank(std::span<const double> fitness) {
    const auto count = static_cast<double>(fitness.size());
    std::vector<double> weights;
    for (const double own : fitness) {
        double lead = 0;
        for (const double other : fitness)
            lead += static_cast<int>(own > other) - static_cast<int>(own < other);
        weights.push_back(2 * lead / (count * count));
    }
    return weights;
}

/// The learning rates of Hansen's tutorial, raised for a diagonal covariance as Ros and Hansen advise.
struct Rates {
    Rates(double genes, double population) {
        const double selected = std::max(2.0, population / 4);
        const double diagonal = (genes + 2) / 3;
        path = (selected + 2) / (genes + selected + 5);
        damping = 1 + path + (2 * std::max(0.0, std::sqrt((selected - 1) / (genes + 1)) - 1));
        rank_one = std::min(0.1, diagonal * 2 / (((genes + 1.3) * (genes + 1.3)) + selected));
        rank_mu = std::min(
            0.5, diagonal * 2 * (selected - 2 + (1 / selected)) / (((genes + 2) * (genes + 2)) + selected));
    }

    double path;
    double damping;
    double rank_one;
    double rank_mu;
};

}  // namespace

Cma::Cma(firelight::Genes genes, const Genome& start, double sigma, double rate)
    : genes_(genes), sigma_(sigma), rate_(rate) {
    for (std::size_t i = 0; i < genes.size(); ++i) {
        const double range = genes[i].most - genes[i].least;
        axes_.push_back({.mean = range > 0 ? (start[i] - genes[i].least) / range : 0, .step = sigma});
        confine(i);
    }
}

std::vector<Cma::Direction> Cma::draw(int pairs, core::Random& random) const {
    std::vector directions(static_cast<std::size_t>(pairs), Direction(axes_.size()));
    for (Direction& direction : directions) std::ranges::generate(direction, [&] { return normal(random); });
    return directions;
}

std::vector<Genome> Cma::genomes(std::span<const Direction> directions) const {
    std::vector<Genome> genomes;
    for (const Direction& direction : directions) {
        for (const double side : {1.0, -1.0}) {
            Genome& genome = genomes.emplace_back();
            for (std::size_t i = 0; i < axes_.size(); ++i)
                genome.push_back(value_at(i, axes_[i].mean + (side * direction[i] * axes_[i].step)));
        }
    }
    return genomes;
}

// What a pair's two sides differ by tells of the slope, and what they share tells of the curvature.
void Cma::learn(std::span<const Direction> directions, std::span<const double> fitness) {
    const std::vector<double> weights = weights_by_rank(fitness);
    std::vector<double> slope(axes_.size());
    std::vector<double> curvature(axes_.size());
    double noise = 0;  // The variance that each slope would have if fitness were chance.
    for (std::size_t pair = 0; pair < directions.size(); ++pair) {
        const double apart = weights[2 * pair] - weights[(2 * pair) + 1];
        const double together = weights[2 * pair] + weights[(2 * pair) + 1];
        noise += apart * apart;
        for (std::size_t i = 0; i < axes_.size(); ++i) {
            const double draw = directions[pair][i];
            slope[i] += apart * draw;
            curvature[i] += together * draw * draw;
        }
    }
    if (noise == 0) return;

    const auto count = static_cast<double>(axes_.size());
    const Rates rates(count, static_cast<double>(fitness.size()));
    double length = 0;
    for (std::size_t i = 0; i < axes_.size(); ++i) {
        Axis& axis = axes_[i];
        const double wanted = axis.mean + (rate_ * axis.step * slope[i]);
        axis.mean = wanted;
        confine(i);
        // Pressing against a bound is no reason to lengthen the step.
        const double pull = axis.mean == wanted ? slope[i] / std::sqrt(noise) : 0;
        axis.path = ((1 - rates.path) * axis.path) + (std::sqrt(rates.path * (2 - rates.path)) * pull);
        length += axis.path * axis.path;
    }

    const double for_all = rates.path / rates.damping * (std::sqrt(length / count) - 1);
    for (std::size_t i = 0; i < axes_.size(); ++i) {
        Axis& axis = axes_[i];
        const double own =
            (rates.rank_one * ((axis.path * axis.path) - (length / count))) + (rates.rank_mu * curvature[i]);
        axis.step *= std::exp(for_all + (own / 2));
        confine(i);
    }
}

Genome Cma::mean() const {
    Genome genome;
    for (std::size_t i = 0; i < axes_.size(); ++i) genome.push_back(value_at(i, axes_[i].mean));
    return genome;
}

double Cma::value_at(std::size_t gene, double position) const {
    const Gene& of = genes_[gene];
    return std::clamp(of.least + (position * (of.most - of.least)), of.least, of.most);
}

void Cma::confine(std::size_t gene) {
    const Gene& of = genes_[gene];
    const bool flag = of.kind == Gene::Kind::Flag;
    double shortest = flag ? kShortestFlagStep : kShortestStep * sigma_;
    if (of.kind == Gene::Kind::Count)
        shortest = std::max(shortest, kShortestCountStep / std::max(1.0, of.most - of.least));
    const double margin = flag ? kFlagMargin : 0;
    Axis& axis = axes_[gene];
    axis.mean = std::clamp(axis.mean, margin, 1 - margin);
    axis.step = std::clamp(axis.step, shortest, std::max(kLongestStep, sigma_));
}

void fields(core::Fields& f, Cma::Axis& axis) {
    f("mean", axis.mean, {0, 1});
    f("step", axis.step, {1e-9, 1});
    f("path", axis.path, {-1e4, 1e4});
}

void Cma::fields(core::Fields& f) {
    f.list("axes", axes_, genes_.size());
    f.require(axes_.size() == genes_.size(), "an axis is missing");
}

}  // namespace sim
