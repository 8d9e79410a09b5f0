#include "firelight/view/later/endings/endings.hpp"

#include <algorithm>

#include "firelight/rules/ending_beats.hpp"
#include "firelight/view/later/endings/films.hpp"

namespace firelight::view {

void draw_ending(Frame& frame, const Sight& sight) {
    constexpr double kFadeIn = 0.9;
    if (!sight.percept.ending) return;
    const Ending ending = *sight.percept.ending;
    const float now = std::clamp(sight.moment.scene_seconds, 0.0F, beat(beats::length_of(ending)));
    const endings::Take take{frame, sight, now, sight.moment.seconds};
    switch (ending) {
        case Ending::Keeper: endings::play_keeper(take); break;
        case Ending::Burning: endings::play_burning(take); break;
        case Ending::LastEmber: endings::play_last_ember(take); break;
        case Ending::Ash: endings::play_ash(take); break;
        default: endings::play_cold_hearth(take); break;
    }
    if (take.before(kFadeIn)) frame.effects.fade = faded(kVoid, 1 - ease(take.over(0, kFadeIn)));
}

}  // namespace firelight::view
