#pragma once

#include <cstdint>
#include <string>

namespace firelight::screens {

enum class Screen : std::uint8_t {
    Title,
    Night,  ///< From the unlit hearth to the end of daybreak.
    DeathScene,
    Death,
    Dawn,
    Count
};

/// Lies over a screen and stops everything (F-TIME-5).
enum class Page : std::uint8_t { None, Menu, Help, Board, ReplaceRun, Count };

/// Takes the place of the action buttons, and stops nothing.
enum class Drawer : std::uint8_t { None, Builds, Card, Journal, Count };

/// P-IN-3: the places where things are built.
enum class Spot : std::uint8_t { Window, Door, Traps, LanternHook, MeatRack, RightWall, Count };

/// What has gone wrong with storage.
enum class Notice : std::uint8_t { Blocked, Full, Newer, NotWritten, Recovered, RunLost, ProfileLost, Count };

/// Whether it goes on, so that nothing is being saved; the others are news of damage found.
[[nodiscard]] constexpr bool lasts(Notice notice) { return notice <= Notice::NotWritten; }

/// Where the player is in the interface. None of it is saved.
struct Showing {
    Screen screen = Screen::Title;
    Page page = Page::None;
    Drawer drawer = Drawer::None;
    Spot card{};             ///< Whose card is in the drawer.
    double seconds = 0;      ///< Since this screen came up.
    double settling = 0;     ///< Seconds until controls that have just appeared accept a press.
    bool held_open = false;  ///< The dawn's "held" line is expanded.
    bool signing = false;    ///< The run has a place on the board, and waits for initials.
    std::string initials;
};

}  // namespace firelight::screens
