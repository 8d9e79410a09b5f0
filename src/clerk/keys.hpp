#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// All that travels, by the key that a page stores it under. `GAME:library/NAME` lies in IndexedDB.
namespace clerk {

enum class Game : std::uint8_t { Firelight, Candles, Afterglass, Site, Count };

namespace keys {

inline constexpr std::string_view kRun = "firelight:run";
inline constexpr std::string_view kFirelightProfile = "firelight:profile";
inline constexpr std::string_view kLastRun = "firelight:library/last-run";
inline constexpr std::string_view kGame = "candles:game";
inline constexpr std::string_view kCandlesProfile = "candles:profile";
inline constexpr std::string_view kLastGame = "candles:library/last-game";
inline constexpr std::array<std::string_view, 3> kSlots{"afterglass:slot1", "afterglass:slot2",
                                                        "afterglass:slot3"};
inline constexpr std::string_view kPreferences = "afterglass:preferences";
inline constexpr std::string_view kLedger = "site:ledger";

/// These lie as an `engine::Vault` keeps them: with a spare copy, and damaged copies set aside.
inline constexpr std::array kVaulted{kRun,      kFirelightProfile, kGame,        kCandlesProfile, kSlots[0],
                                     kSlots[1], kSlots[2],         kPreferences, kLedger};
inline constexpr std::array kReplays{kLastRun, kLastGame};

/// A setting of the whole site. It is `on` or `off`, or else a JSON object that the shell reads.
struct SiteSetting {
    std::string_view key;
    int newest_version = 0;  ///< 0 for a switch.
};

inline constexpr std::string_view kMusic = "site:music";
inline constexpr std::array kSiteSettings{
    SiteSetting{"site:sound"},       SiteSetting{kMusic},
    SiteSetting{"site:captions"},    SiteSetting{"site:access", 1},
    SiteSetting{"site:controls", 1},
};

}  // namespace keys
}  // namespace clerk
