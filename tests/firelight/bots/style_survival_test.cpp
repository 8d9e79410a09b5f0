#include <catch2/catch_test_macros.hpp>

#include "firelight/bots/roster.hpp"
#include "firelight/bots/turns.hpp"
#include "firelight/records/bare_run.hpp"

namespace firelight {
namespace {

void check_bands(std::uint64_t first_seed, std::uint64_t nights) {
    const Tuning tuning;
    const auto survival = [&](BotName name) {
        double dawns = 0;
        for (std::uint64_t seed = first_seed; seed < first_seed + nights; ++seed) {
            BareRun run({.seed = seed}, tuning);
            play_out(*make_bot(name, {.seed = seed}), run);
            dawns += run.state().demise ? 0 : 1;
        }
        return dawns / static_cast<double>(nights);
    };
    const double learner = survival(BotName::Learner);
    const double strong = survival(BotName::Strong);
    const double hoarder = survival(BotName::Hoarder);
    CHECK(survival(BotName::Beginner) <= 0.05);
    CHECK(learner >= 0.05);
    CHECK(learner <= 0.35);
    CHECK(strong >= 0.85);
    CHECK(survival(BotName::Skilled) >= 0.85);
    CHECK(hoarder < strong);
    CHECK(hoarder > learner);
}

TEST_CASE("B-STYLE-1, B-STYLE-2: each style survives night 1 within its band, the hoarder below strong") {
    check_bands(1, 300);
}

TEST_CASE("B-STYLE-1, B-STYLE-2: and does so on 2,000 other seeds", "[.long]") {
    check_bands(7'000'000, 2000);
}

}  // namespace
}  // namespace firelight
