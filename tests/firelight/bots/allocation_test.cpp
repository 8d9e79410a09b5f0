#include <catch2/catch_test_macros.hpp>

#include "allocations.hpp"
#include "core/names.hpp"
#include "firelight/bots/roster.hpp"
#include "firelight/bots/turns.hpp"
#include "firelight/records/bare_run.hpp"

namespace firelight {
namespace {

TEST_CASE("no step, percept or turn of any bot allocates, on any night or difficulty") {
    const Tuning tuning;
    for (const BotName name : core::every<BotName>()) {
        // Fifteen seeds in a row begin on every night of every difficulty.
        for (std::uint64_t seed = 0; seed < 15; ++seed) {
            CAPTURE(core::name_of(name), seed);
            const Setup setup{.seed = seed,
                              .difficulty = static_cast<Difficulty>(seed % 3),
                              .opening = {.night = static_cast<int>(seed % kNightsInRun) + 1}};
            allocations = 0;
            const auto bot = make_bot(name, setup);
            REQUIRE(allocations > 0);  // The count works: the bot itself is on the heap.

            allocations = 0;
            BareRun run(setup, tuning);
            play_out(*bot, run, kNightsInRun);
            const long in_run = allocations;
            CHECK(in_run == 0);
            CHECK(run.state().over());
        }
    }
}

}  // namespace
}  // namespace firelight
