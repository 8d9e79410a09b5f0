#pragma once

#include <optional>
#include <string>

#include "firelight/screens/controls.hpp"
#include "firelight/screens/pictures.hpp"
#include "firelight/screens/screens.hpp"

// The parts that `build` puts together, by the file that makes each.
namespace firelight::screens {

namespace ui = engine::ui;
using ui::Node;

// widgets.cpp
[[nodiscard]] Node control(Control control, Phrase label);
/// Greyed, with the reason, while the rules would refuse it.
[[nodiscard]] Node command_button(Command command, const Percept& seen);
/// F-MOON-5: whether the command would open the door to the swarm.
[[nodiscard]] bool floods(Command command, const Percept& seen);
[[nodiscard]] Node menu_button();
[[nodiscard]] double share_left(const Timer& timer);
/// The key of the nth control in a list, from 0.
[[nodiscard]] std::string number_key(int index);
[[nodiscard]] Node icon(Icon icon, Phrase label = {});
[[nodiscard]] Node portrait(Portrait portrait, std::string_view expression);
/// As "2:40 am", in steps of ten minutes.
[[nodiscard]] std::string clock_at(Ticks time);
[[nodiscard]] Node message(const Message& message);
/// Words that come and go. The herald reads them out; a replay has none, so there they are a live region.
[[nodiscard]] Node passing(const Situation& now, std::string_view id, std::string_view text = {});
[[nodiscard]] Node notices(const Situation& now);
/// As "no axe, one trap".
[[nodiscard]] std::string names_of(const std::vector<Challenge>& challenges);
/// The name of one, or the count of several.
[[nodiscard]] std::string briefly(const std::vector<Challenge>& challenges);

// hud.cpp
/// P-UI-3: a piece of meat with less life than this shows green.
inline constexpr Ticks kTurningAt = core::to_ticks(20);
/// From 0, warm, to 3, freezing.
[[nodiscard]] std::size_t cold_band(double cold);
[[nodiscard]] Node hud(const Situation& now);

// night.cpp
/// F-MOON-4: empty when none is.
[[nodiscard]] std::string ways_still_open(const Percept& seen);
[[nodiscard]] Node night(const Situation& now);

// prompts.cpp
[[nodiscard]] Node prompts(const Situation& now);
/// The curtains and the cabinet.
[[nodiscard]] Node fixtures(const Situation& now);
/// On dead torches, and on goblins within a throw of salt.
[[nodiscard]] Node markers(const Situation& now, std::optional<Command> hinted);

// drawers.cpp
/// The night's messages, newest first.
[[nodiscard]] Node journal(const Situation& now);
[[nodiscard]] Node embers(const Situation& now, std::optional<Command> hinted);
[[nodiscard]] Node drawer(const Situation& now, std::optional<Command> hinted);

// dialogue.cpp
struct Terms {
    std::string price;
    std::string effect{};
    bool overfills = false;
};
/// Nothing, unless the choice is a deal.
[[nodiscard]] std::optional<Terms> terms_of(Command choice, const Percept& seen, const Tuning& tuning);
[[nodiscard]] Node dialogue(const Situation& now);

// day.cpp
[[nodiscard]] Node day(const Situation& now);
/// As "2 pm".
[[nodiscard]] std::string day_clock(int hours_left);
/// What the morning and each chore brought, oldest first.
[[nodiscard]] std::vector<std::string> day_results(const Situation& now);

// village.cpp
[[nodiscard]] Node village(const Situation& now);

// endings.cpp
[[nodiscard]] Node death_scene(const Situation& now);
[[nodiscard]] Node death(const Situation& now);
[[nodiscard]] Node dawn(const Situation& now);
[[nodiscard]] Node ending_scene(const Situation& now);
[[nodiscard]] Node run_end(const Situation& now);

// standings.cpp
[[nodiscard]] Node board(const Board& board, std::optional<int> own_place);
[[nodiscard]] std::string slowed_to(core::Slowed slowed);
[[nodiscard]] Node tally(const Tally& tally);

}  // namespace firelight::screens
