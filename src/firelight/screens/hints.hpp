#pragma once

#include <optional>

#include "firelight/rules/memory.hpp"
#include "firelight/rules/percept.hpp"
#include "firelight/rules/tuning.hpp"
#include "firelight/screens/words/phrase.hpp"

namespace firelight::screens {

struct Hint {
    Phrase words;
    std::optional<Command> command;  ///< Its control is pointed out.
};

/// The most pressing thing that matters now and that the player has not yet done tonight.
[[nodiscard]] std::optional<Hint> hint_for(const Percept& seen, const Memory& memory, const Tuning& tuning);

}  // namespace firelight::screens
