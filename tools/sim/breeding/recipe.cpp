#include "breeding/recipe.hpp"

#include <fmt/format.h>

#include "core/hash.hpp"

namespace sim {
namespace {

constexpr int kMostGenomes = 256;
constexpr core::Range kSigmas{0.001, 1};
constexpr core::Range kRates{0.01, 10};

std::uint64_t hash_of(Genes genes) {
    std::string all;
    for (const Gene& gene : genes)
        all += fmt::format("{} {} {} {} ", gene.name, gene.least, gene.most, static_cast<int>(gene.kind));
    return core::hash_bytes(all);
}

}  // namespace

void Recipe::declare(Flags& flags) {
    flags.choice("--method", method, "Keep the best and mutate them, or separable CMA-ES");
    flags.number("--genomes", genomes, 2, kMostGenomes, "Genomes in a generation");
    flags.number("--keys", keys, 1, kMostKeys, "Runs that each plays; every generation has fresh keys");
    flags.number("--keep", keep, 1, kMostGenomes - 1, "mutation: how many of the best are kept");
    flags.real("--sigma", sigma, kSigmas.least, kSigmas.most,
               "cma: the first step, as a share of each range");
    flags.real("--rate", rate, kRates.least, kRates.most, "cma: how boldly the mean moves; less is steadier");
}

Failure Recipe::check() const {
    if (method == Method::Mutation && keep >= genomes)
        return core::Error{fmt::format("--keep is {}, but must be less than --genomes, {}", keep, genomes)};
    if (method == Method::Cma && genomes % 2 != 0)
        return core::Error{fmt::format("--genomes is {}, but must be even: cma samples in pairs", genomes)};
    return std::nullopt;
}

std::int64_t Recipe::runs_in_generation() const {
    return std::int64_t{keys} * (method == Method::Cma ? genomes + 1 : genomes);
}

void fields(core::Fields& f, Recipe& recipe) {
    f("method", recipe.method);
    f("genomes", recipe.genomes, {2, kMostGenomes});
    f("keys", recipe.keys, {1, kMostKeys});
    f("keep", recipe.keep, {1, kMostGenomes - 1});
    f("sigma", recipe.sigma, kSigmas);
    f("rate", recipe.rate, kRates);
    f.require(!recipe.check(), "its options contradict each other");
}

void declare_fitness(Flags& flags, Fitness& fitness) {
    flags.choice("--fitness", fitness, "Breed for score, or for finishing and then for time survived");
}

Failure check_has_genes(BotName bot) {
    if (!firelight::genes_of(bot).empty()) return std::nullopt;
    return core::Error{fmt::format("the {} bot has no genes to breed", core::name_of(bot))};
}

void bot_fields(core::Fields& f, BotName& bot) {
    f("bot", bot);
    int rules = firelight::kRulesVersion;
    f("rules", rules, {1, 1e9});
    f.require(rules == firelight::kRulesVersion, "it was made under another version of the rules");
    const std::uint64_t today = hash_of(firelight::genes_of(bot));
    std::uint64_t genes = today;
    f.hex("genes", genes);
    f.require(genes == today, "it was made when the bot had other genes");
}

void trial_fields(core::Fields& f, Trial& trial) {
    bot_fields(f, trial.bot);
    contest_fields(f, trial.contest);
    f("nights", trial.nights, {1, firelight::kNightsInRun});
    f("fitness", trial.fitness);
}

Failure check_habits(BotName bot, std::uint64_t habits) {
    if (habits == habits_of(bot)) return std::nullopt;
    return core::Error{
        "these runs cannot be stored: they are by a build whose bot or rules play differently"};
}

std::uint64_t habits_of(BotName bot) {
    const Genome genome = firelight::usual_genome(firelight::genes_of(bot));
    std::uint64_t hash = 0;
    for (const auto difficulty : core::every<firelight::Difficulty>()) {
        for (const std::uint64_t key : validating_keys(0, 2)) {
            const Attempt run = attempt(bot, genome, {.difficulty = difficulty}, key);
            for (const int figure : {run.score, run.into_night})
                hash = core::mix(hash, static_cast<std::uint64_t>(figure));
        }
    }
    return hash;
}

}  // namespace sim
