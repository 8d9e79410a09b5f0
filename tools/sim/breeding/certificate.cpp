#include "breeding/certificate.hpp"

#include "breeding/evolution.hpp"

namespace sim {

void Examination::declare(Flags& flags) {
    flags.choice("--bot", bot, "Who is bred; only reference and best have genes");
    flags.number("--generations", generations, 1, kMostGenerations, "Generations for each contest");
    recipe.declare(flags);
    declare_fitness(flags, fitness);
    flags.number("--validate", validate, 1, kMostKeys, "Unseen keys on which the best leader is picked");
    flags.number("--tries", tries, 1, kMostTries, "Seeds that the pick then tries, from 1 up");
}

void Examination::fields(core::Fields& f) {
    bot_fields(f, bot);
    f("fitness", fitness);
    sim::fields(f, recipe);
    f("generations", generations, {1, kMostGenerations});
    f("validate", validate, {1, kMostKeys});
    f("tries", tries, {1, kMostTries});
    f.decimal("seed", seed);
}

std::int64_t Examination::runs_in_contest() const {
    const std::int64_t contenders = generations - first_contender() + 2;
    return (generations * recipe.runs_in_generation()) + (contenders * validate) + tries;
}

Certificate Examination::certify(const Candidacy& candidacy, int threads, Progress& progress) const {
    const Trial trial{.bot = bot, .contest = candidacy.contest, .fitness = fitness};
    const std::uint64_t own_seed = core::mix(seed, core::hash_bytes(name_of(trial.contest)));
    Evolution evolution({.trial = trial, .recipe = recipe, .seed = own_seed, .founder = candidacy.founder});
    std::vector<Genome> contenders{candidacy.holder};
    for (int generation = 1; generation <= generations; ++generation) {
        evolution.advance(threads, progress);
        if (generation >= first_contender()) contenders.push_back(evolution.generations().back().leader);
    }

    const std::vector<Marks> marks =
        trial.mark(contenders, validating_keys(own_seed, validate), threads, progress);
    const std::size_t pick = fittest(marks);
    Certificate certificate{.generation = pick == 0 ? 0 : first_contender() + static_cast<int>(pick) - 1,
                            .marks = marks[pick],
                            .search = {.contest = trial.contest, .genome = contenders[pick]}};
    certificate.search.play(bot, tries, {.threads = threads}, progress);
    return certificate;
}

void fields(core::Fields& f, Candidacy& candidacy) {
    contest_fields(f, candidacy.contest);
    genome_field(f, "founder", candidacy.founder);
    genome_field(f, "holder", candidacy.holder);
}

void fields(core::Fields& f, Certificate& certificate) {
    f("place", certificate.place, {0, 1000});
    f("generation", certificate.generation, {0, kMostGenerations});
    f("marks", certificate.marks);
    contest_fields(f, certificate.search.contest);
    genome_field(f, "genome", certificate.search.genome);
    f("search", certificate.search);
}

}  // namespace sim
