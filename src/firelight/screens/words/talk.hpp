#pragma once

#include <string>

#include "firelight/rules/memory.hpp"
#include "firelight/rules/percept.hpp"
#include "firelight/screens/words/phrase.hpp"

namespace firelight::screens {

struct Speech {
    Phrase speaker;
    std::string words;
};

/// The open dialogue. A knock is worded from its voice alone, so a mimic says what its victim would.
[[nodiscard]] Speech speech_of(const Percept& seen, const Memory& memory);

/// What the player noticed of a caller's way to the door. Empty if there was nothing to notice.
[[nodiscard]] Phrase recollection_of(Approach approach);

}  // namespace firelight::screens
