#pragma once

#include "candles/screens/controls.hpp"
#include "candles/screens/words.hpp"
#include "core/names.hpp"
#include "engine/ui/node.hpp"

// What the screens' own files share.
namespace candles::screens {

namespace ui = engine::ui;
using ui::fill;
using ui::Node;
using ui::Phrase;

[[nodiscard]] Node button(Press press, Phrase label);
/// A button that the style sheet gives a sign in place of words.
[[nodiscard]] Node sign(Press press, Phrase label, std::string_view key);
[[nodiscard]] Node way_to(Page page, Phrase label = {});
[[nodiscard]] Node toggle(const Shown& now, Switch which);
[[nodiscard]] Node sound_sign(const Shown& now);
[[nodiscard]] Node group(std::string_view css);
[[nodiscard]] Node note(std::string_view css, std::string_view words);
[[nodiscard]] Node aside(std::string_view words);
/// "1:07", and "1:07.4".
[[nodiscard]] std::string clock_of(Ticks ticks);
[[nodiscard]] std::string time_of(Ticks ticks);

[[nodiscard]] Node candle_marks(const Shown& now);
[[nodiscard]] Node captions(const Shown& now);
[[nodiscard]] Node key_hints();
[[nodiscard]] Node dossier(const Dossier& shown);
[[nodiscard]] std::vector<Node> mind_readout(Persona persona, minds::Mode mode, const minds::Moods& moods);
[[nodiscard]] std::vector<Node> dream_readouts(const Shown& now, const Dream& dream);
[[nodiscard]] std::string last_slip(const Haunt& ghost);

[[nodiscard]] Node title(const Shown& now);
[[nodiscard]] Node opening();
/// Which of the giant's tools to get away from, and first steps for a player who has yet to get far.
[[nodiscard]] Phrase advice(const Shown& now);
[[nodiscard]] Node hud(const Shown& now);
[[nodiscard]] Node slowed_mark(core::Slowed slowed);
[[nodiscard]] Node ending(const Shown& now);
[[nodiscard]] Node viewer(const Shown& now, const Deck& deck);
[[nodiscard]] Node trial_screen(const Shown& now, const Dream& dream, const Trial& trial);
[[nodiscard]] Node loading_page(const Loading& loading);
[[nodiscard]] Node failure_page(const Loading& loading);
[[nodiscard]] Node lab_page(const Lab& lab);
[[nodiscard]] Node page(const Shown& now);
[[nodiscard]] Node complaint(std::string_view words);

}  // namespace candles::screens
