#include "afterglass/screens/preferences.hpp"

namespace afterglass::screens {

void fields(core::Fields& f, Preferences& preferences) {
    f("auto_pause", preferences.auto_pause);
    f("guide", preferences.guide);
    f("upright", preferences.upright);
    f("room_labels", preferences.room_labels);
    f("dusk_routes", preferences.dusk_routes);
    f("motion", preferences.motion);
    f("sound", preferences.sound);
    f("effects", preferences.effects, {0, 1});
    f("ambience", preferences.ambience, {0, 1});
    f("vibration", preferences.vibration);
    f.set("lessons_given", preferences.lessons_given);
    f.set("words_met", preferences.words_met);
}

}  // namespace afterglass::screens
