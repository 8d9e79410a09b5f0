#include "breeding/mutation.hpp"

#include <algorithm>
#include <numeric>

namespace sim {
namespace {

using firelight::Genes;
using firelight::Genome;

/// Its standard deviation is 1, and it never passes 3.
double roughly_normal(core::Random& random) {
    double sum = 0;
    for (int draw = 0; draw < 3; ++draw) sum += random.within({-1, 1});
    return sum;
}

}  // namespace

// B-TOOL-2
Genome mutant_of(Genome genome, Genes genes, Mutation mutation, core::Random& random) {
    for (std::size_t i = 0; i < genes.size(); ++i) {
        if (!random.chance(mutation.chance)) continue;
        const firelight::Gene& gene = genes[i];
        if (gene.name == "trapsFirst") {
            genome[i] = genome[i] >= 0.5 ? 0 : 1;
        } else {
            const double step = roughly_normal(random) * mutation.spread * (gene.most - gene.least);
            genome[i] = std::clamp(genome[i] + step, gene.least, gene.most);
        }
    }
    return genome;
}

std::vector<Genome> first_population(const Genome& founder, Genes genes, int size, core::Random& random) {
    std::vector<Genome> population{founder};
    while (std::ssize(population) < size)
        population.push_back(mutant_of(founder, genes, kFirstMutation, random));
    return population;
}

std::vector<Genome> next_population(std::span<const Genome> population, std::span<const double> fitness,
                                    Genes genes, int keep, core::Random& random) {
    std::vector<std::size_t> order(population.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) { return fitness[index]; });

    const auto kept = static_cast<std::size_t>(keep);
    std::vector<Genome> next;
    for (std::size_t place = 0; place < population.size(); ++place) {
        const Genome& parent = population[order[place % kept]];
        next.push_back(place < kept ? parent : mutant_of(parent, genes, kUsualMutation, random));
    }
    return next;
}

}  // namespace sim
