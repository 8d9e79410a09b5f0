#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "engine/ui/node.hpp"
#include "firelight/rules/memory.hpp"
#include "firelight/rules/percept.hpp"
#include "firelight/rules/standings.hpp"
#include "firelight/rules/tuning.hpp"
#include "firelight/screens/narrator.hpp"
#include "firelight/screens/showing.hpp"

namespace firelight::screens {

/// A point of the 320 x 180 room.
struct Point {
    int x = 0;
    int y = 0;
};

/// P-IN-2, P-IN-3: where controls sit in the room, each near its subject and clear of the tells.
struct Anchors {
    PerEnum<Spot, Point> embers;
    Point window;
    Point fire;
    Point stranger;
};

struct Switches {
    bool sound = true;
    bool music = true;
    bool captions = true;
    std::optional<bool> fullscreen;  ///< Absent where the browser has none.
};

/// All that the screens are made from.
struct Situation {
    const Showing& showing;
    const Percept& seen;
    const Memory& memory;
    std::span<const JournalEntry> journal;
    const Tuning& tuning;
    const Narrator& narrator;
    const Anchors& anchors;
    const Board& board;
    const Tally& tally;
    std::optional<int> place;  ///< This run's row on the board.
    bool run_waiting = false;  ///< There is a night to go back to.
    Switches switches;
    std::span<const Notice> notices;
    std::string_view expression;  ///< Of the face in the open dialogue.
    bool touch = false;
    std::string_view version;
};

/// The death scene cannot be skipped before this many seconds.
inline constexpr double kUnskippableSeconds = 1.5;

/// The whole interface. Its buttons' ids are those of controls.hpp, and its pictures those of pictures.hpp.
[[nodiscard]] engine::ui::Node build(const Situation& now);

}  // namespace firelight::screens
