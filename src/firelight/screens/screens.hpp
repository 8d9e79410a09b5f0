#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "engine/ui/node.hpp"
#include "firelight/rules/memory.hpp"
#include "firelight/rules/percept.hpp"
#include "firelight/rules/standings.hpp"
#include "firelight/rules/tuning.hpp"
#include "firelight/screens/anchors.hpp"
#include "firelight/screens/narrator.hpp"
#include "firelight/screens/showing.hpp"

namespace firelight::screens {

struct Switches {
    bool sound = true;
    bool music = true;
    bool captions = true;
    bool by_ear = false;
    bool terrifying = false;
    bool extras = false;             ///< P-EXP-1: the silly extras have buttons.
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
    /// F-CHAL-2: for this run's difficulty and challenges, once it has halted.
    Record record;
    bool holds_record = false;  ///< This run set that record.
    bool counts = true;         ///< P-BOARD-3: otherwise it is a playtest, and is entered nowhere.
    bool watched = false;       ///< It is a replay, which has no hints, no board and no way on.
    std::optional<core::Slowed> slowed{};
    std::string date{};  ///< P-DAILY-1: of a run on a date's seed.
    Switches switches;
    std::span<const Notice> notices;
    std::string_view expression;  ///< Of the face in the open dialogue.
    bool touch = false;
    std::string_view version;
};

/// A death's scene or an ending's cannot be skipped before this many seconds.
inline constexpr double kUnskippableSeconds = 1.5;

/// What the menus are made from besides (menus/lobby.hpp).
struct Lobby;

/// The whole interface. Its buttons' ids are those of controls.hpp, and its pictures those of pictures.hpp.
[[nodiscard]] engine::ui::Node build(const Situation& now, const Lobby& lobby);

}  // namespace firelight::screens
