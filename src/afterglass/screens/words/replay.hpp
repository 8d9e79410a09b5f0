#pragma once

#include <string>
#include <string_view>

#include "afterglass/rules/timeline.hpp"
#include "afterglass/rules/tuning.hpp"

// A replay in words. None of these marks a term.
namespace afterglass::screens {

/// "You light a candle in the Cold Hearth." Empty once the one that it concerns has left `seen`.
[[nodiscard]] std::string deed_in_words(const Act& act, const Percept& seen);

/// The class that a mark's shape goes by: "died", "cracked", "gripped" or "keepFell".
[[nodiscard]] std::string_view shape_of(const Mark& mark);
/// "Edda dies".
[[nodiscard]] std::string title_of(const Mark& mark);

/// "Spring, year 1: night 3".
[[nodiscard]] std::string title_of(const Moment& when, const Tuning& tuning);

/// A-REPLAY-3: where, and why.
[[nodiscard]] std::string divergence_in_words(const Divergence& divergence, const Timeline& timeline,
                                              const Tuning& tuning);

}  // namespace afterglass::screens
