#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

#include "firelight/bots/roster.hpp"
#include "firelight/bots/turns.hpp"
#include "firelight/records/files.hpp"

namespace firelight {

using Catch::Matchers::ContainsSubstring;

/// The strong bot's run, to its end or to a tick.
inline Run bots_night(std::uint64_t seed, Ticks ticks = core::kLongest) {
    Run run({.seed = seed}, 1'700'000'000'000);
    const auto bot = make_bot(BotName::Strong, run.setup());
    while (!run.halted() && run.tick() < ticks) {
        offer_turn(*bot, run);
        run.step();
    }
    return run;
}

/// The reference bot's run, to its death or to that dawn.
inline Run bots_run(const Setup& setup, int nights = kNightsInRun) {
    Run run(setup, 1'700'000'000'000);
    const auto bot = make_bot(BotName::Reference, setup);
    play_out(*bot, run, nights);
    return run;
}

/// The same, from the first seed at or after that one in which it lives to that dawn.
inline Run surviving_run(Setup setup, int nights = kNightsInRun) {
    for (int tries = 0; tries < 100; ++tries, ++setup.seed) {
        Run run = bots_run(setup, nights);
        if (!run.perceive().demise) return run;
    }
    throw std::runtime_error("the bot survived none of 100 runs");
}

template <class Value>
Value value_of(const core::Result<Value>& result) {
    if (!result) FAIL(result.error().message);
    return *result;
}

template <class Value>
std::string problem_with(const core::Result<Value>& result) {
    return result ? "accepted" : result.error().message;
}

inline std::string sample(const std::string& name) {
    const std::ifstream file(std::string(FIRELIGHT_TEST_DATA) + "/firelight/" + name, std::ios::binary);
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

}  // namespace firelight
