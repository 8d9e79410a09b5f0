#pragma once

#include <string>

#include "firelight/rules/percept.hpp"
#include "firelight/screens/words/phrase.hpp"

namespace firelight::screens {

/// What a command's button says just now.
[[nodiscard]] Phrase label_of(Command command, const Percept& seen);

/// What a build, a purchase or a chore is good for. Empty for other commands.
[[nodiscard]] Phrase effect_of(Command command);

/// Why a command does nothing. Empty for `Refusal::None`.
[[nodiscard]] Phrase reason_for(Command command, Refusal refusal);

/// As "8 logs, 4 blood".
[[nodiscard]] std::string words_for(const Price& price);
[[nodiscard]] std::string words_for(const Goods& goods);

}  // namespace firelight::screens
