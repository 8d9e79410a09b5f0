#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "afterglass/screens/draft.hpp"

// All that the app calls.
namespace afterglass::screens {

/// The whole interface at one moment, and what each of its controls does. A deed may make the app build the
/// next screen, so `press`, `key` and `type` touch nothing of this one once they have begun it.
struct Screen {
    ui::Node tree{};
    std::vector<Binding> bindings{};

    /// An id that is no longer on the screen does nothing.
    void press(std::string_view id, Desk& desk, Steward& steward) const;
    /// Answers whether the key is one of the screen's.
    bool key(std::string_view name, Desk& desk, Steward& steward) const;
    void type(std::string_view id, std::string_view text, Desk& desk, Steward& steward) const;
};

[[nodiscard]] Screen build(const Situation& now, const Desk& desk);

/// Call it once for each percept, after a tick or a command, and when a keep is opened. It raises the alerts
/// of its events, pauses for those that cannot wait, and opens and closes panels as the phases go by.
void notice(const Situation& now, Desk& desk, Steward& steward);

/// A-UI-2: time stands still while the Menu is open or a question waits.
[[nodiscard]] bool holds_the_clock(const Desk& desk);

/// A-GUIDE-1: the spots that the guide's card speaks of, for the view to mark.
[[nodiscard]] core::FixedList<Spot, 8> hinted_spots(const Situation& now, const Desk& desk);

/// A place in the picture.
struct Pointed {
    enum class Realm : std::uint8_t { Nowhere, Keep, Yard, Tain };

    Realm realm = Realm::Nowhere;
    Spot spot{};        ///< In the keep or the Tain.
    Id person = kNone;  ///< One of the living, who is drawn there.
};

/// A-UI-3: the one that the Move tool would pick there.
[[nodiscard]] std::optional<Id> shade_near(const Percept& seen, Spot spot, double reach = 3.5);
/// A-UI-3: the command that a tap there would give, if any. A mouse previews it.
[[nodiscard]] std::optional<Command> intended(const Situation& now, const Desk& desk, const Pointed& at);
/// The rules allow a candle between a rift and the wall, but it lights next to nothing, so a tap declines it.
[[nodiscard]] bool wastes_a_candle(const Situation& now, const Command& command);
void tap(const Situation& now, Desk& desk, Steward& steward, const Pointed& at);

}  // namespace afterglass::screens
