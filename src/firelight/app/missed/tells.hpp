#pragma once

#include <optional>
#include <span>

#include "firelight/rules/memory.hpp"
#include "firelight/rules/percept.hpp"
#include "firelight/screens/menus/lobby.hpp"

// P-UI-9: what could have been noticed before each death. A tell is found in percepts alone, so nothing is
// pointed out that the player could not have seen or heard.
namespace firelight::missed {

/// One moment of the last seconds.
struct Glimpse {
    const Percept& now;
    const Memory& memory;
    const Percept& last;  ///< The last moment alive.
    const Demise& demise;
};

/// Where in the room a tell is.
enum class Subject : std::uint8_t {
    None,
    Fire,
    Rack,
    Pile,
    Door,
    Feet,
    Slot,
    Window,
    Treeline,
    Stranger,
    Hatch,
    Cabinet,
    Goblins
};

struct Tell {
    Death death{};  ///< `Hand` stands for `HandAway` too, and `Cellar` for `CellarAway`.
    Subject subject{};
    /// It is pointed out this long after it last began to show, or as it stops showing if that is sooner.
    Ticks delay = 0;
    screens::Phrase caption;
    bool (*shows)(const Glimpse&) = nullptr;

    [[nodiscard]] bool warns_of(Death cause) const;
};

[[nodiscard]] std::span<const Tell> tells();

[[nodiscard]] std::optional<screens::Area> area_of(Subject subject, const Percept& seen);

}  // namespace firelight::missed
