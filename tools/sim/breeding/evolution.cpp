#include "breeding/evolution.hpp"

#include "breeding/mutation.hpp"

namespace sim {
namespace {

core::Random draws_for(std::uint64_t seed, int generation) {
    return core::Random::seeded(core::mix(~seed, static_cast<std::uint64_t>(generation)));
}

}  // namespace

void Lineage::fields(core::Fields& f) {
    trial_fields(f, trial);
    sim::fields(f, recipe);
    f.decimal("seed", seed);
    genome_field(f, "founder", founder);
    require_fit(f, founder, trial.genes());
}

void fields(core::Fields& f, Generation& generation) {
    genome_field(f, "leader", generation.leader);
    f("leader_marks", generation.leader_marks);
    f("population_marks", generation.population_marks);
}

Evolution::Evolution(Lineage lineage) : lineage_(std::move(lineage)), habits_(habits_of(lineage_.trial.bot)) {
    begin();
}

void Evolution::begin() {
    const auto& [trial, recipe, seed, founder] = lineage_;
    if (recipe.method == Method::Cma) {
        cma_.emplace(trial.genes(), founder, recipe.sigma, recipe.rate);
    } else {
        core::Random random = draws_for(seed, 0);
        population_ = first_population(founder, trial.genes(), recipe.genomes, random);
    }
}

void Evolution::advance(int threads, Progress& progress) {
    const Trial& trial = lineage_.trial;
    const Recipe& recipe = lineage_.recipe;
    const int number = static_cast<int>(generations_.size()) + 1;
    const auto mark = [&](std::span<const Genome> genomes, int generation) {
        return trial.mark(genomes, evolving_keys(lineage_.seed, generation, recipe.keys), threads, progress);
    };
    core::Random random = draws_for(lineage_.seed, number);
    const auto directions = cma_ ? cma_->draw(recipe.genomes / 2, random) : std::vector<Cma::Direction>{};
    const std::vector<Marks> marks = mark(cma_ ? cma_->genomes(directions) : population_, number);

    Generation& generation = generations_.emplace_back();
    std::vector<double> fitness;
    for (const Marks& each : marks) {
        generation.population_marks += each;
        fitness.push_back(static_cast<double>(each.sum));
    }
    if (cma_) {
        cma_->learn(directions, fitness);
        generation.leader = quantised(cma_->mean(), trial.genes());
        generation.leader_marks = mark({&generation.leader, 1}, number + 1).front();
    } else {
        generation.leader = quantised(population_[fittest(marks)], trial.genes());
        generation.leader_marks = marks[fittest(marks)];
        population_ = next_population(population_, fitness, trial.genes(), recipe.keep, random);
    }
}

void Evolution::fields(core::Fields& f) {
    f.object("lineage", [&] { lineage_.fields(f); });
    f.hex("habits", habits_);
    const Genes genes = lineage_.trial.genes();
    const bool sound = lineage_.founder.size() == genes.size() && !genes.empty() && !lineage_.recipe.check();
    f.require(sound, "it has no lineage");
    if (!sound) return;
    if (!cma_ && population_.empty()) begin();

    f.list("generations", generations_, kMostGenerations);
    for (const Generation& generation : generations_) require_fit(f, generation.leader, genes);
    if (cma_) return cma_->fields(f);

    std::vector<ListedGenome> listed;
    for (const Genome& genome : population_) listed.push_back({genome});
    f.list("population", listed, population_.size());
    f.require(listed.size() == population_.size(), "a genome is missing");
    for (std::size_t i = 0; i < listed.size(); ++i) {
        require_fit(f, listed[i].genome, genes);
        population_[i] = listed[i].genome;
    }
}

}  // namespace sim
