#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/document.hpp"
#include "core/result.hpp"

// What keeps a replay off the boards in every game.
namespace referee {

/// What a file admits to.
struct Marks {
    int rules = 0;
    bool playtest = false;
    bool by_bot = false;
    bool slowed = false;
    bool tuned = false;
};

[[nodiscard]] std::optional<core::Error> barred(const Marks& marks, int todays_rules);

template <class Tuning>
[[nodiscard]] bool is_shipped(Tuning tuning) {
    static const std::uint64_t shipped = [] {
        Tuning ours{};
        return core::hash_fields(core::fields_of(ours));
    }();
    return core::hash_fields(core::fields_of(tuning)) == shipped;
}

struct Claim {
    std::string_view outcome;
    int score = 0;
    int ticks = 0;
    std::uint64_t hash = 0;
};

/// Names the first thing that the file claims and play does not come to.
[[nodiscard]] std::optional<core::Error> disproved(const Claim& claimed, const Claim& played);

}  // namespace referee
