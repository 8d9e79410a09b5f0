#pragma once

#include <cstdint>
#include <string>

#include "firelight/rules/vocabulary.hpp"

namespace sim {

/// What the command line asked for. Each command reads the fields that concern it.
struct Options {
    std::uint64_t seed = 1;
    int threads = 1;
    bool json = false;

    std::string bot = "strong";
    firelight::Difficulty difficulty = firelight::Difficulty::Normal;
    int nights = 1;
    int runs = 1000;
    std::string file;
};

inline constexpr int kExitBadInput = 2;

}  // namespace sim
