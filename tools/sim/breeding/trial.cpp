#include "breeding/trial.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "outcome.hpp"
#include "parallel.hpp"

namespace sim {
namespace {

std::vector<std::uint64_t> keys_in(std::uint64_t quarter, std::uint64_t seed, int count) {
    std::vector<std::uint64_t> keys(static_cast<std::size_t>(count));
    for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = (quarter << 62U) | (core::mix(seed, i) >> 2U);
    return keys;
}

struct Sheet {
    std::vector<Marks> marks;

    void operator+=(const Sheet& more) {
        for (std::size_t i = 0; i < marks.size(); ++i) marks[i] += more.marks[i];
    }
};

}  // namespace

Player player_of(BotName bot, const Contest& contest, const Genome& genome) {
    return {.bot = bot, .difficulty = contest.difficulty, .challenges = contest.challenges, .genome = genome};
}

Attempt attempt(BotName bot, const Genome& genome, const Contest& contest, std::uint64_t seed, int nights) {
    const Outcome end = play_run(player_of(bot, contest, genome), seed, nights);
    return {.seed = seed, .nights = end.dawns, .score = end.score, .into_night = end.death ? end.time : 0};
}

int fitness_of(const Attempt& run, Fitness fitness, int nights) {
    const bool finished = run.nights >= nights;
    // B-TOOL-1
    if (fitness == Fitness::Score) return run.score + (150 * run.nights) + (finished ? 500 : 0);

    if (finished) return 1000;
    constexpr core::Ticks kNight = firelight::kNightLength;
    return 500 * ((run.nights * kNight) + std::min(run.into_night, kNight)) / (nights * kNight);
}

Marks& Marks::operator+=(const Marks& more) {
    runs += more.runs;
    finishes += more.finishes;
    sum += more.sum;
    squares += more.squares;
    return *this;
}

Estimate Marks::fitness() const {
    if (runs == 0) return {};
    const double mean = static_cast<double>(sum) / static_cast<double>(runs);
    return mean_of(runs, mean,
                   std::max(0.0, static_cast<double>(squares) - (mean * static_cast<double>(sum))));
}

std::vector<Marks> Trial::mark(std::span<const Genome> genomes, std::span<const std::uint64_t> keys,
                               int threads, Progress& progress) const {
    const auto play = [&](std::int64_t index, Sheet& sheet) {
        const std::size_t genome = static_cast<std::size_t>(index) / keys.size();
        const std::uint64_t key = keys[static_cast<std::size_t>(index) % keys.size()];
        const Attempt run = attempt(bot, genomes[genome], contest, key, nights);
        const std::int64_t worth = fitness_of(run, fitness, nights);
        sheet.marks[genome] +=
            {.runs = 1, .finishes = run.nights >= nights ? 1 : 0, .sum = worth, .squares = worth * worth};
        progress.advance();
    };
    const Sheet blank{std::vector<Marks>(genomes.size())};
    if (keys.empty()) return blank.marks;
    return tally_indices(std::ssize(genomes) * std::ssize(keys), threads, blank, play).marks;
}

std::size_t fittest(std::span<const Marks> marks) {
    return static_cast<std::size_t>(std::ranges::max_element(marks, {}, &Marks::sum) - marks.begin());
}

std::vector<std::uint64_t> evolving_keys(std::uint64_t seed, int generation, int count) {
    return keys_in(3, core::mix(seed, static_cast<std::uint64_t>(generation)), count);
}

std::vector<std::uint64_t> validating_keys(std::uint64_t seed, int count) { return keys_in(2, seed, count); }

void fields(core::Fields& f, Attempt& run) {
    constexpr core::Range kWhole{0, 2e9};
    f("seed", run.seed, kWhole);
    f("nights", run.nights, {0, firelight::kNightsInRun});
    f("score", run.score, kWhole);
    f("into_night", run.into_night, kWhole);
}

void fields(core::Fields& f, Marks& marks) {
    constexpr core::Range kExact{0, 0x1p53};
    f("runs", marks.runs, kExact);
    f("finishes", marks.finishes, {0, static_cast<double>(marks.runs)});
    f("sum", marks.sum, kExact);
    f("squares", marks.squares, kExact);
}

void contest_fields(core::Fields& f, Contest& contest) {
    f("difficulty", contest.difficulty);
    f.set("challenges", contest.challenges);
}

}  // namespace sim
