#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "clerk/keys.hpp"
#include "clerk/progress.hpp"

namespace clerk {

/// What a player has handed in.
struct Offer {
    enum class Kind : std::uint8_t {
        Progress,
        Reference,  ///< The reference game's storage, made into progress.
        Save,       ///< One game's own file, which is opened in that game instead. So is a replay.
        Replay,
        Count
    };
    Kind kind{};
    Game game = Game::Site;  ///< Of a save or a replay.
    Progress progress{};
};

/// Reads JSON: a letter is opened first. The reference game has few settings, so the rest are those of
/// `here`.
[[nodiscard]] core::Result<Offer> read_offer(std::string_view text, const Progress& here);

}  // namespace clerk
