#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace candles::screens {

/// What a button does. A comment names what its `which` is.
enum class Control : std::uint8_t {
    Play,
    Retry,
    Skip,
    Open,  ///< A page.
    Back,
    ToTitle,
    Monster,  ///< A persona.
    OurHouse,
    NewHouse,
    TonightsHouse,
    Tonight,  ///< Chooses that house, and plays.
    HouseKey,
    NamedHouse,
    Toggle,  ///< A switch.
    Fullscreen,
    Dismiss,
    Watch,
    Export,
    OpenFile,

    // GameNet's.
    Dream,
    Cancel,
    Reload,
    Ghost,
    Lab,
    Shelf,  ///< Of the lab.
    Sit,
    Drill,   ///< Its name.
    Moment,  ///< Its id.
    NextKey,

    // The viewer's. `Roll` and `Step` also serve a developer's game.
    Roll,
    Step,
    Earlier,
    Later,
    Faster,
    Slower,
    Scrub,
    Reveal,
    Leave,
    Count
};

struct Press {
    Control control{};
    std::string_view which{};
};

/// A button's id: "retry", "open-settings", "monster-hound".
[[nodiscard]] std::string id_of(Press press);
/// Its `which` points into `id`.
[[nodiscard]] std::optional<Press> press_of(std::string_view id);

}  // namespace candles::screens
