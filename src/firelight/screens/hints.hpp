#pragma once

#include <optional>

#include "firelight/rules/memory.hpp"
#include "firelight/rules/percept.hpp"
#include "firelight/rules/standings.hpp"
#include "firelight/rules/tuning.hpp"
#include "firelight/screens/showing.hpp"
#include "firelight/screens/words/phrase.hpp"

namespace firelight::screens {

struct Hint {
    Phrase words;
    std::optional<Command> command;  ///< Its control is pointed out.
};

/// The most pressing thing that matters now and that the player has not yet done tonight.
[[nodiscard]] std::optional<Hint> hint_for(const Percept& seen, const Memory& memory, const Tuning& tuning);
/// Whoever has lived through this night before needs no hints.
[[nodiscard]] bool needs_hints(int night, const Board& board, const Tally& tally);
/// The tab of the build list that holds this command, if it is a build.
[[nodiscard]] std::optional<Shelf> shelf_of(Command command);

}  // namespace firelight::screens
