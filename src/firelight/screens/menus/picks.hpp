#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace firelight::screens {

/// The menus' own buttons. The note beside a kind says what its `which` names.
enum class Pick : std::uint8_t {
    Page,  ///< The `Page` to open.
    Begin,
    TonightsNight,
    Difficulty,  ///< Of the next run.
    Challenge,
    Browse,  ///< The `Difficulty` of the board, or of the playtest.
    Eerie,
    Terrifying,
    Forewarned,  ///< Terrifying, now that the player has been told what it holds.
    Honours,     ///< The `Honours` to show.
    Badge,       ///< The `Achievement`.
    Experimental,
    Playtest,  ///< The name of one of `kPlaytests`.

    // In the lab
    Lab,
    Scenes,  ///< Opens the list at a `Wing`; with none, closes it.
    Scene,   ///< The scene's name.
    Play,
    Restart,
    Earlier,
    Later,
    Scrub,
    Speed,
    Scares,
    Leave,

    NextTell,

    // Replays. The viewer also has the lab's `Play`, `Earlier`, `Later`, `Scrub` and `Leave`.
    Watch,   ///< A replay's name (watching.hpp).
    Export,  ///< The same; with none, what is being watched.
    OpenFile,
    Faster,
    Slower,
    Mute,
    Count
};

struct Picked {
    Pick pick{};
    std::string_view which;
};

/// A button's id: "begin", "challenge-noAxe", "scene-death-mimic".
[[nodiscard]] std::string id_of(Picked picked);
/// The answer points into `id`.
[[nodiscard]] std::optional<Picked> pick_of(std::string_view id);

}  // namespace firelight::screens
