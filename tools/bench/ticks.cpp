// bench_ticks BOT RUNS plays five nights on normal from each of the seeds 1 to RUNS, and prints the time that
// it took. It is built both natively and for Node, so that the two can be compared.

#include <fmt/format.h>

#include <bit>
#include <chrono>
#include <cstdlib>

#include "core/names.hpp"
#include "firelight/bots/roster.hpp"
#include "firelight/bots/turns.hpp"
#include "firelight/records/bare_run.hpp"

namespace firelight {
namespace {

// Two builds that had played a run differently would disagree on these.
std::uint64_t mix_in(std::uint64_t hash, const State& end) {
    for (const std::uint64_t part : {end.random.word, std::bit_cast<std::uint64_t>(end.body.hunger),
                                     static_cast<std::uint64_t>(end.score)}) {
        hash = core::mix(hash, part);
    }
    return hash;
}

void time_runs(BotName name, int runs) {
    const Tuning tuning;
    const Genome genome = genome_for(name, Difficulty::Normal);
    std::int64_t ticks = 0;
    std::uint64_t hash = 0;
    const auto began = std::chrono::steady_clock::now();
    for (std::uint64_t seed = 1; seed <= static_cast<std::uint64_t>(runs); ++seed) {
        BareRun run({.seed = seed}, tuning);
        play_out(*make_bot(name, genome, seed), run, kNightsInRun);
        ticks += run.tick();
        hash = mix_in(hash, run.state());
    }
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    fmt::println(R"({{"ticks":{},"hash":"{:016x}","seconds":{}}})", ticks, hash, took.count());
}

}  // namespace
}  // namespace firelight

int main(int count, char** arguments) {
    const auto name = count == 3 ? core::named<firelight::BotName>(arguments[1]) : std::nullopt;
    const int runs = name ? std::atoi(arguments[2]) : 0;
    if (runs < 1) {
        fmt::println(stderr, "Give a bot and a number of runs, as in: bench_ticks reference 500");
        return 2;
    }
    firelight::time_runs(*name, runs);
    return 0;
}
