#include <catch2/generators/catch_generators.hpp>

#include "firelight/bots/evolved/genes.hpp"
#include "firelight/bots/roster.hpp"
#include "firelight/bots/turns.hpp"
#include "firelight/records/bare_run.hpp"
#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

constexpr Tuning kUsual;

// The share of runs that see the fifth dawn.
double finishing_share(Difficulty difficulty, int runs) {
    constexpr std::uint64_t kFirstSeed = 1'000'001;
    const Genome genome = genome_for(BotName::Reference, difficulty);
    int finished = 0;
    for (int i = 0; i < runs; ++i) {
        const std::uint64_t seed = kFirstSeed + static_cast<std::uint64_t>(i);
        BareRun run({.seed = seed, .difficulty = difficulty}, kUsual);
        play_out(*make_bot(BotName::Reference, genome, seed), run, kNightsInRun);
        if (run.state().ending) ++finished;
    }
    return static_cast<double>(finished) / runs;
}

void check_finishing_shares(int runs) {
    CHECK(finishing_share(Difficulty::Normal, runs) == Approx(0.75).margin(0.1));
    CHECK(finishing_share(Difficulty::Hard, runs) == Approx(0.31).margin(0.1));
    const double on_insane = finishing_share(Difficulty::Insane, runs);
    CHECK(on_insane > 0);
    CHECK(on_insane <= 0.07);
}

TEST_CASE("The reference genomes finish about as often as in the reference game") {
    check_finishing_shares(300);
}

TEST_CASE("They do so over 2,000 seeds", "[.long]") { check_finishing_shares(2000); }

TEST_CASE("The evolved player has 31 genes, and every genome of its own is in range") {
    const Genes genes = genes_of(BotName::Reference);
    REQUIRE(genes.size() == 31);
    const auto difficulty = GENERATE(Difficulty::Normal, Difficulty::Hard, Difficulty::Insane);
    for (const Genome& genome : {usual_genome(genes), genome_for(BotName::Reference, difficulty)}) {
        REQUIRE(genome.size() == genes.size());
        for (std::size_t i = 0; i < genes.size(); ++i) {
            CAPTURE(genes[i].name);
            CHECK((genome[i] >= genes[i].least && genome[i] <= genes[i].most));
        }
    }
}

TEST_CASE("Counts are rounded, flags are on from a half, and a missing gene takes its default") {
    const evolved::Traits hard = evolved::traits_of(genome_for(BotName::Reference, Difficulty::Hard));
    CHECK((hard.bold == 19.9 && hard.boards_at == 13 && hard.salt_keep == 5 && hard.day_hunt == 1));
    CHECK(evolved::traits_of({0, 0, 0.5}).traps_first);
    CHECK_FALSE(evolved::traits_of({0, 0, 0.49}).traps_first);
    CHECK(evolved::traits_of({0, 0, 0}).trap_food == 99);
}

TEST_CASE("With its genes at either end, under any challenge, it asks only for what is allowed") {
    const Genes genes = genes_of(BotName::Reference);
    auto random = core::Random::seeded(1);
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Genome genome;
        for (const Gene& gene : genes) genome.push_back(random.chance(0.5) ? gene.least : gene.most);
        Setup setup{.seed = seed, .opening = {.night = random.between(1, kNightsInRun)}};
        if (setup.opening.night > 1) setup.opening.days_awake = random.between(0, kMostDaysAwake);
        for (bool& barred : setup.challenges.values) barred = random.chance(0.2);
        BareRun run(setup, kUsual);
        const auto bot = make_bot(BotName::Reference, genome, seed);
        bool allowed = true;
        for (; !run.halted() || run.send(Command::GoOn) == Refusal::None; run.step()) {
            offer_turn(*bot, run);
            // A turn ends with a wish left only if it was refused, or never stopped wishing.
            if (run.tick() % kBotPeriod == 0 && bot->decide(run.perceive())) allowed = false;
        }
        CAPTURE(seed);
        CHECK(allowed);
    }
}

}  // namespace
}  // namespace firelight
