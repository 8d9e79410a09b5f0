#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/members.hpp"
#include "core/names.hpp"
#include "firelight/rules/vocabulary.hpp"

namespace sim {

/// What the command line asked for. Each command reads the fields that concern it.
struct Options {
    std::uint64_t seed = 1;
    int threads = 1;
    bool json = false;

    std::string bot = "strong";
    firelight::Difficulty difficulty = firelight::Difficulty::Normal;
    firelight::Challenges challenges;
    int nights = 1;
    int runs = 1000;
    std::string file;
};

[[nodiscard]] inline std::vector<std::string> names_in(const firelight::Challenges& set) {
    std::vector<std::string> names;
    for (const auto each : core::members_of(set)) names.emplace_back(core::name_of(each));
    return names;
}

inline constexpr int kExitBadInput = 2;

}  // namespace sim
