#pragma once

#include "engine/platform/host.hpp"
#include "firelight/rules/memory.hpp"
#include "firelight/rules/percept.hpp"
#include "firelight/screens/showing.hpp"
#include "firelight/sound/director.hpp"
#include "firelight/view/moment.hpp"

namespace firelight {

/// All that a picture is drawn from: of the run in hand, of a replay, or of the lab.
struct Shot {
    const Percept& seen;
    const Memory& memory;
    view::Moment moment;
};

/// The screen that a run calls for, past any scene.
[[nodiscard]] screens::Screen screen_for(const Percept& seen);
/// Of its death or its ending, in seconds; 0 with neither.
[[nodiscard]] double scene_length(const Percept& seen);

/// The scene behind a screen, and that scene's clock.
[[nodiscard]] view::Moment moment_of(const screens::Showing& showing, const Percept& seen);
/// The clock of flames and snow, so many seconds on.
[[nodiscard]] double flickered(double clock, double seconds, bool talking);

/// What is heard of a shot. The player's switches are left on.
[[nodiscard]] sound::Stage stage_of(const Shot& shot, const screens::Showing& showing);
/// Makes the sound start afresh, after a jump.
void cut_sound(sound::Director& director, bool sound_on);
/// Hands the synthesiser what the director has to say.
void post_sound(sound::Director& director, engine::Host& host);

}  // namespace firelight
