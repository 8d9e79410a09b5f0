#include "firelight/view/later/village/village.hpp"

#include "firelight/view/later/village/scenes.hpp"

namespace firelight::view {
namespace {

using village::Setting;

constexpr float kFadeInSeconds = 0.5F;

constexpr PerEnum<Place, const Setting*> kSettings{{&village::kGate, &village::kWell, &village::kSmithy,
                                                    &village::kCottage, &village::kInn, &village::kChapel,
                                                    &village::kHall}};

// Only one picture is kept, since eight would take two megabytes.
const Surface& backdrop_of(const Setting& setting) {
    static Surface backdrop(kRoom.w, kRoom.h);
    static const Setting* painted = nullptr;
    if (painted != &setting) {
        backdrop.clear();
        setting.paint(backdrop);
        painted = &setting;
    }
    return backdrop;
}

}  // namespace

void draw_village(Frame& frame, const Sight& sight) {
    const std::optional<Place> place = sight.percept.day.village.place;
    const Setting& setting = place ? *kSettings[*place] : village::kLane;
    frame.set_backdrop(backdrop_of(setting));
    setting.stir(frame, sight);

    frame.effects.fade = faded(kInk, 1 - ease(progress(sight.moment.scene_seconds, 0, kFadeInSeconds)));
}

}  // namespace firelight::view
