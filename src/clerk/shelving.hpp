#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "clerk/desk.hpp"

// Runs, keeps and replays cannot be joined, and a game has only so many places for them.
namespace clerk {

/// One thing that the player did, and when, on a clock that only goes forward.
struct Step {
    std::int64_t when = 0;
    std::uint64_t what = 0;
    bool operator==(const Step&) const = default;
};

/// What shelving needs to know of a save or a replay.
struct Story {
    Entry shown{};
    std::uint64_t identity = 0;  ///< The same for all copies of one run, however far they have gone.
    std::uint64_t state = 0;     ///< A hash of where it stands.
    std::int64_t now = 0;        ///< On the clock of its steps.
    std::int64_t reach = 0;      ///< The further of two has the greater.
    std::optional<std::vector<Step>> steps{};  ///< All since it began, if it still has them.
};

/// Whether `later` is `earlier` itself, or was played on from it.
[[nodiscard]] bool goes_on_from(const Story& later, const Story& earlier);

using StoryReader = core::Result<Story> (*)(std::string_view text);

/// What a shelf's first place comes to hold.
struct Shelved {
    std::optional<std::uint64_t> identity{};
    bool changed = false;
};

/// `finished` is the identity of one that has been played out here, and that its game would not open again.
Shelved shelve(Desk& desk, Game game, Shelf::Of of, std::span<const std::string_view> keys, StoryReader read,
               std::optional<std::uint64_t> finished = {});

}  // namespace clerk
