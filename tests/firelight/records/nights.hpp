#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fstream>
#include <sstream>
#include <string>

#include "firelight/bots/strong.hpp"
#include "firelight/bots/turns.hpp"
#include "firelight/records/files.hpp"

namespace firelight {

using Catch::Matchers::ContainsSubstring;

/// The strong bot's run, to its end or to a tick.
inline Run bots_night(std::uint64_t seed, Ticks ticks = core::kLongest) {
    Run run({.seed = seed}, 1'700'000'000'000);
    StrongBot bot(seed);
    while (!run.halted() && run.tick() < ticks) {
        offer_turn(bot, run);
        run.step();
    }
    return run;
}

/// The strong bot's run, to its death or to that dawn.
inline Run bots_run(const Setup& setup, int nights = kNightsInRun) {
    Run run(setup, 1'700'000'000'000);
    StrongBot bot(setup.seed);
    play_out(bot, run, nights);
    return run;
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
