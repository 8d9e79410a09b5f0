#include "outcome.hpp"

#include "firelight/bots/turns.hpp"
#include "firelight/records/bare_run.hpp"

namespace sim {
namespace {

struct BoundedRun : firelight::BareRun {
    using BareRun::BareRun;
    [[nodiscard]] bool halted() const { return BareRun::halted() || tick() >= kLongestRun; }
};

}  // namespace

Outcome play_run(const Player& player, std::uint64_t seed, int nights, const firelight::Tuning& tuning) {
    using firelight::Person;
    BoundedRun run(player.setup(seed), tuning);
    const firelight::State& state = run.state();
    const auto bot = player.make(seed);

    firelight::play_out(*bot, run);
    const bool visited = state.door.let_in[Person::Woodcutter] || state.door.let_in[Person::Trader];
    if (nights > 1 && run.send(firelight::Command::GoOn) == firelight::Refusal::None)
        firelight::play_out(*bot, run, nights - 1);

    return {.death = state.demise ? std::optional(state.demise->cause) : std::nullopt,
            .ending = state.ending,
            .dawns = state.demise || !state.halted() ? state.night - 1 : state.night,
            .score = state.score,
            .ticks = state.tick,
            .time = state.time,
            .stalled = !state.halted(),
            .visited = visited};
}

}  // namespace sim
