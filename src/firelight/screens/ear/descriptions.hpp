#pragma once

#include <string>

#include "engine/ui/node.hpp"
#include "firelight/rules/memory.hpp"
#include "firelight/rules/tuning.hpp"
#include "firelight/screens/ear/signs.hpp"

// The picture in words, for a player who cannot see it.
namespace firelight::screens {

/// What the picture adds to a dialogue: the feet, the face in the slot, or how the stranger sits.
[[nodiscard]] std::string sight_in_dialogue(const Percept& seen);
/// The whole of it: the voice, what is said, what is seen, and the choices.
[[nodiscard]] std::string dialogue_aloud(const Percept& seen, const Memory& memory, const Tuning& tuning);
[[nodiscard]] std::string choices_aloud(const Percept& seen, const Tuning& tuning);
/// The open list of builds, read from the screen's own tree, or that there is none.
[[nodiscard]] std::string builds_aloud(const engine::ui::Node& screen);
/// A sentence for each, so that they can be counted.
[[nodiscard]] std::string goblins_aloud(const Percept& seen);
[[nodiscard]] std::string pile_aloud(const Percept& seen);
/// Threats, the fire, the body and the hour. `signs` may remember what a gap in the storm has shown.
[[nodiscard]] std::string room_aloud(const Percept& seen, const Signs& signs);
/// The stores, and all that is built.
[[nodiscard]] std::string stock_aloud(const Percept& seen);

}  // namespace firelight::screens
