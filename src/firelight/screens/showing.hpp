#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace firelight::screens {

enum class Screen : std::uint8_t {
    Title,
    Night,  ///< From the unlit hearth to the end of daybreak.
    DeathScene,
    Death,
    Dawn,  ///< Scored: the player goes on, or ends the run (F-DAY-1).
    Day,
    Village,  ///< Its seconds start again at each place, and in the lane.
    Scare,    ///< P-SCARE-2: the killer's face, before the death scene.
    EndingScene,
    End,     ///< After an ending's scene, or after ending the run at a dawn.
    Missed,  ///< The last seconds before the death, played again.
    Lab,
    Count
};

/// Lies over a screen and stops everything (F-TIME-5).
enum class Page : std::uint8_t {
    None,
    Menu,
    Help,
    Board,
    ReplaceRun,
    NewRun,
    Achievements,
    Scares,
    Forewarning,
    Playtest,
    Replays,
    Journal,
    Count
};

/// Takes the place of the action buttons, and stops nothing.
enum class Drawer : std::uint8_t { None, Builds, Card, Journal, Count };

/// P-IN-3: the places where things are built.
enum class Spot : std::uint8_t {
    Window,
    Door,
    Traps,
    LanternHook,
    MeatRack,
    RightWall,
    Hatch,
    Fireside,
    Bedroll,
    LeftWall,
    BackLeft,
    BackRight,
    FrontLeft,
    FrontRight,
    Count
};

/// The tabs of the build list.
enum class Shelf : std::uint8_t { Stores, Ways, Fur, Light, Count };

/// What has gone wrong with storage.
enum class Notice : std::uint8_t { Blocked, Full, Newer, NotWritten, Recovered, RunLost, ProfileLost, Count };

/// Whether it goes on, so that nothing is being saved; the others are news of damage found.
[[nodiscard]] constexpr bool lasts(Notice notice) { return notice <= Notice::NotWritten; }

/// Where the player is in the interface. None of it is saved.
struct Showing {
    Screen screen = Screen::Title;
    Page page = Page::None;
    Drawer drawer = Drawer::None;
    Spot card{};  ///< Whose card is in the drawer.
    Shelf shelf{};
    bool confirming = false;  ///< Asking before a night that would kill by sleep.
    bool tonight = false;     ///< The run that would replace the one in hand is tonight's.
    double seconds = 0;       ///< Since this screen came up.
    double settling = 0;      ///< Seconds until controls that have just appeared accept a press.
    bool held_open = false;   ///< The dawn's "held" line is expanded.
    bool signing = false;     ///< The run is over, and has a place or a record that waits for initials.
    std::optional<double> cabinet_look;  ///< P-IN-1: seconds since the cabinet was opened for a look.
    std::string initials;
};

}  // namespace firelight::screens
