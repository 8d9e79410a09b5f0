#include "batch.hpp"

#include <algorithm>
#include <atomic>
#include <thread>

#include "firelight/bots/roster.hpp"
#include "firelight/bots/turns.hpp"
#include "firelight/records/bare_run.hpp"

namespace sim {
namespace {

Outcome play(const firelight::Setup& setup, const firelight::Tuning& tuning, int nights) {
    firelight::BareRun run(setup, tuning);
    const auto bot = firelight::make_bot(firelight::BotName::Strong, setup);
    firelight::play_out(*bot, run, nights);

    const firelight::State& end = run.state();
    Outcome outcome{.dawns = end.demise ? end.night - 1 : end.night, .score = end.score, .ticks = end.tick};
    if (end.demise) outcome.death = end.demise->cause;
    return outcome;
}

}  // namespace

std::vector<Outcome> play_batch(const Options& options, Progress& progress) {
    const firelight::Tuning tuning;
    std::vector<Outcome> outcomes(static_cast<std::size_t>(options.runs));
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t run = next++; run < outcomes.size(); run = next++) {
            outcomes[run] = play({.seed = options.seed + run,
                                  .difficulty = options.difficulty,
                                  .challenges = options.challenges},
                                 tuning, options.nights);
            progress.advance();
        }
    };
    std::vector<std::thread> workers(static_cast<std::size_t>(std::min(options.threads, options.runs)));
    for (std::thread& worker : workers) worker = std::thread(work);
    for (std::thread& worker : workers) worker.join();
    return outcomes;
}

}  // namespace sim
