#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "firelight/rules/percept.hpp"
#include "firelight/screens/showing.hpp"

namespace firelight::screens {

/// The buttons that move about the interface and tell the rules nothing.
enum class Control : std::uint8_t {
    Continue,
    NewRun,
    AbandonRun,
    Retry,
    ToTitle,
    Menu,
    Help,
    Board,
    Back,  ///< Closes the topmost page or drawer.
    Builds,
    Journal,
    Sound,
    Music,
    Captions,
    Fullscreen,
    Skip,
    Held,
    Initials,
    Sign,
    Missed,      ///< From the death screen: what you missed.
    Nightfall,   ///< Asks before `Command::BeginNight`.
    Cabinet,     ///< P-IN-1: opens it for a look.
    LookAround,  ///< This and the next speak only to a screen reader.
    TakeStock,
    Count
};

/// What a button does. A `Spot` opens that spot's card.
using Intent = std::variant<Command, Control, Spot, Shelf>;

/// A button's id: "runBack", "newRun", "ember-lanternHook", "shelf-ways".
[[nodiscard]] std::string id_of(Intent intent);
[[nodiscard]] std::optional<Intent> intent_of(std::string_view id);

/// A command's own key, as `engine::Game::key` names it; empty if it has none.
[[nodiscard]] std::string_view key_of(Command command);
/// F and Space slam, else burn, else swat. X douses, else drags her out, else throws salt on the fire.
[[nodiscard]] std::optional<Command> command_on(std::string_view key, const Percept& seen);

}  // namespace firelight::screens
