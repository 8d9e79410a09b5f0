#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>
#include <set>

#include "breeding/cma.hpp"
#include "breeding/mutation.hpp"
#include "breeding/trial.hpp"

namespace sim {
namespace {

using Catch::Matchers::WithinAbs;
using Kind = Gene::Kind;

TEST_CASE("B-TOOL-1: fitness is the score, 150 a night survived, and 500 for finishing") {
    CHECK(fitness_of({.nights = 0, .into_night = 900}, Fitness::Score, 5) == 0);
    CHECK(fitness_of({.nights = 4, .score = 2000}, Fitness::Score, 5) == 2600);
    CHECK(fitness_of({.nights = 5, .score = 3000}, Fitness::Score, 5) == 4250);
}

TEST_CASE("survival is 1000 for a finish, and else up to 500 by the time survived") {
    const auto worth = [](int nights, core::Ticks time) {
        return fitness_of({.nights = nights, .score = 9999, .into_night = time}, Fitness::Survival, 5);
    };
    CHECK(worth(0, firelight::kNightLength / 2) == 50);
    CHECK(worth(3, 0) == 300);
    CHECK(worth(4, firelight::kNightLength * 2) == 500);
    CHECK(worth(5, 0) == 1000);
}

TEST_CASE("B-TOOL-1: each generation has fresh keys, apart from those for validating and measuring") {
    std::set<std::uint64_t> all;
    for (const std::uint64_t seed : {0U, 1U, 2U}) {
        for (int generation = 1; generation <= 20; ++generation) {
            for (const std::uint64_t key : evolving_keys(seed, generation, 50)) {
                if (key >> 62U == 3) all.insert(key);
            }
        }
        for (const std::uint64_t key : validating_keys(seed, 50)) {
            if (key >> 62U == 2) all.insert(key);
        }
    }
    CHECK(all.size() == 3 * 21 * 50);
}

TEST_CASE("B-TOOL-1: the best are kept, and the rest replaced by their mutants") {
    const std::vector<Gene> genes(40, {.name = "any", .most = 100});
    std::vector<Genome> population;
    for (const double value : {10, 20, 30, 40, 50, 60}) population.emplace_back(genes.size(), value);
    core::Random random;
    const auto next = next_population(population, std::vector<double>{1, 7, 3, 9, 7, 0}, genes, 2, random);
    REQUIRE(next.size() == 6);
    CHECK((next[0] == population[3] && next[1] == population[1]));
    for (std::size_t place = 2; place < next.size(); ++place) {
        const auto inherited = std::ranges::count(next[place], next[place % 2][0]);
        CHECK((inherited >= 20 && inherited < 40));
    }
}

TEST_CASE("B-TOOL-2: genes mutate by their chance and spread, within range, and trapsFirst flips") {
    const std::vector<Gene> genes{
        {"free", 0, -50, 50}, {"edge", 0, 0, 1}, {"trapsFirst", 0, 0, 1, Kind::Flag}};
    const Genome parent{0, 1, 0};
    constexpr int kCount = 20'000;
    core::Random random;
    const auto check = [&](const std::vector<Genome>& mutants, double chance, double spread) {
        double changed = 0;
        double squares = 0;
        double flips = 0;
        bool bounded = true;
        for (const Genome& mutant : mutants) {
            changed += mutant[0] != 0 ? 1 : 0;
            squares += mutant[0] * mutant[0];
            flips += mutant[2];
            bounded = bounded && std::abs(mutant[0]) <= std::min(50.0, 3 * spread) && mutant[1] <= 1 &&
                      (mutant[2] == 0 || mutant[2] == 1);
        }
        CHECK(bounded);
        CHECK_THAT(changed / kCount, WithinAbs(chance, 0.015));
        CHECK_THAT(flips / kCount, WithinAbs(chance, 0.015));
        CHECK_THAT(std::sqrt(squares / changed), WithinAbs(spread, 0.5));
    };
    const std::vector<Genome> first = first_population(parent, genes, kCount, random);
    CHECK(first[0] == parent);
    check(first, 0.5, 20);
    std::vector<Genome> later;
    while (later.size() < kCount) later.push_back(mutant_of(parent, genes, kUsualMutation, random));
    check(later, 0.3, 15);
}

template <class Function>
void teach(Cma& cma, int generations, Function function) {
    core::Random random;
    for (int generation = 0; generation < generations; ++generation) {
        const auto directions = cma.draw(24, random);
        std::vector<double> fitness;
        for (const Genome& genome : cma.genomes(directions)) fitness.push_back(function(genome));
        cma.learn(directions, fitness);
    }
}

TEST_CASE("CMA-ES finds the top of a noisy hill in 60 genes, with bounds, counts and flags") {
    std::vector<Gene> genes(60, {.name = "real", .usual = 5, .most = 10});
    genes[0] = {"flag", 0, 0, 1, Kind::Flag};
    genes[1] = {"count", 1, 1, 4, Kind::Count};
    // Gene 2 is best beyond its range, the next 17 at 2 or 8, and the last 40 do nothing.
    const auto loss = [](const Genome& genome) {
        double sum =
            (genome[0] >= 0.5 ? 0 : 5) + (3 * std::abs(std::round(genome[1]) - 3)) + (10 - genome[2]);
        for (std::size_t i = 3; i < 20; ++i) sum += std::pow(genome[i] - (i % 2 == 0 ? 2 : 8), 2) / 3;
        return sum;
    };
    Cma cma(genes, firelight::usual_genome(genes), 0.15, 1.5);
    CHECK(loss(cma.mean()) == 67);

    core::Random noise{7};
    teach(cma, 120, [&](const Genome& genome) { return noise.within({-20, 20}) - loss(genome); });
    const Genome found = cma.mean();
    CHECK(loss(found) < 3);
    CHECK((found[0] >= 0.5 && std::round(found[1]) == 3 && found[2] > 9 && found[2] <= 10));
    CHECK((cma.step(0) >= 0.25 && cma.step(1) >= 0.099));
}

TEST_CASE("CMA-ES samples in mirrored pairs, and narrows the step of a gene that matters more") {
    const std::vector<Gene> genes(10, {.name = "real", .least = -1, .most = 1});
    Cma cma(genes, Genome(10), 0.1, 1.5);
    core::Random random;
    const std::vector<Genome> pair = cma.genomes(cma.draw(1, random));
    for (std::size_t i = 0; i < genes.size(); ++i) CHECK_THAT(pair[0][i] + pair[1][i], WithinAbs(0, 1e-12));

    teach(cma, 10,
          [](const Genome& genome) { return -(100 * genome[0] * genome[0]) - (genome[1] * genome[1]); });
    CHECK(cma.step(0) < cma.step(1) / 2);
}

TEST_CASE("CMA-ES stands still where fitness is flat, and keeps its step under pure noise") {
    const std::vector<Gene> genes(60, {.name = "real", .usual = 0.5, .most = 1});
    Cma cma(genes, firelight::usual_genome(genes), 0.05, 1.5);
    teach(cma, 5, [](const Genome& /*genome*/) { return 0.0; });
    CHECK(cma.mean() == firelight::usual_genome(genes));

    core::Random noise{7};
    teach(cma, 100, [&](const Genome& /*genome*/) { return noise.unit(); });
    double steps = 0;
    for (std::size_t i = 0; i < genes.size(); ++i) steps += cma.step(i);
    CHECK_THAT(steps / 60, WithinAbs(0.05, 0.025));
}

}  // namespace
}  // namespace sim
