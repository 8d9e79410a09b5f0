#pragma once

#include <array>
#include <optional>

#include "afterglass/rules/tain.hpp"

// The black mirror (A-PREV): what tonight holds for the Tain as it stands, if nobody acts.
namespace afterglass {

/// The corners of a way through the Tain. Two in a row on different levels are the ends of a stair.
using Trail = core::FixedList<Spot, 48>;

/// The first thing that a Creeper comes to. A comment says what the target is.
enum class Outcome : std::uint8_t {
    Gnaws,    ///< A candle.
    Crosses,  ///< A Veil mirror.
    Senses,   ///< A shade.
    Slain,    ///< The shade that does it, or `kNone` for the light.
    Blocked,  ///< By wards.
    TooLate,  ///< The night is over first.
    Count
};

/// The Creepers of one rift that come to the same thing.
struct Prong {
    int rift = 0;
    /// If not, these are the first of a sort that comes from this rift only outside the first tide.
    bool first_tide = true;
    int climbers = 0;
    int hunters = 0;
    Outcome outcome{};
    int target = kNone;
    Ticks at = 0;  ///< When the first of them gets there.
    Trail trail{};
};

/// Over the whole night, with the wards as they stand.
struct RiftCount {
    int climbers = 0;
    int hunters = 0;
};

struct MawPreview {
    int rift = 0;
    Aim aim = Aim::Wait;  ///< `Candle`, `Room`, or `Wait` if it has no target.
    int target = kNone;
    Trail trail{};
};

struct HollowPreview {
    int rift = 0;
    Trail trail{};
    core::FixedList<int, kMostStairs> wards{};  ///< The stairs whose wards it must break, in order.
};

struct WeeperPreview {
    int count = 0;
    RoomKind room{};
    bool has_dark = false;
};

struct RaidPreview {
    double least = 0;
    double most = 0;
    double defense = 0;  ///< Today's, without the ward or the Watch.
};

struct Preview {
    Forecast forecast{};
    std::array<RiftCount, 2> rifts{};
    core::FixedList<Prong, 32> prongs{};
    int seepers = 0;
    std::array<bool, kMostRooms> seeps_into{};

    std::optional<MawPreview> maw{};
    std::optional<HollowPreview> hollow{};
    std::optional<WeeperPreview> weepers{};
    std::optional<RaidPreview> raid{};  ///< Tomorrow's.

    std::optional<double> every_stair_cost{};  ///< At the two dusks before the new moon.
    bool outlasts_candle = false;
};

}  // namespace afterglass
