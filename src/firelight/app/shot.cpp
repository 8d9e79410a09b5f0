#include "firelight/app/shot.hpp"

#include <cmath>

#include "firelight/rules/death_beats.hpp"
#include "firelight/rules/ending_beats.hpp"

namespace firelight {
namespace {

using screens::Screen;

constexpr double kDialogueFlicker = 0.5;  // P-UI-5
/// The flicker clock goes to the view as a float, so it starts again before it grows coarse.
constexpr double kFlickerWraps = 3600;

sound::Scene sound_of(const Shot& shot) {
    switch (shot.moment.scene) {
        case view::Scene::Title: return sound::Scene::Title;
        case view::Scene::Scare: return sound::Scene::Scare;
        case view::Scene::Death: return sound::Scene::Death;
        case view::Scene::Ending: return sound::Scene::Ending;
        default: break;
    }
    switch (shot.seen.phase) {
        case Phase::Daybreak: return sound::Scene::Daybreak;
        case Phase::Dawn:
        case Phase::Ended: return sound::Scene::Dawn;
        case Phase::Day: return sound::Scene::Day;
        default: return sound::Scene::Night;
    }
}

}  // namespace

Screen screen_for(const Percept& seen) {
    switch (seen.phase) {
        case Phase::Dawn: return Screen::Dawn;
        case Phase::Day: return seen.day.village.here ? Screen::Village : Screen::Day;
        case Phase::Dead: return Screen::Death;
        case Phase::Ended: return Screen::End;
        default: return Screen::Night;
    }
}

double scene_length(const Percept& seen) {
    if (seen.demise) return beats::length_of(seen.demise->cause);
    return seen.ending ? beats::length_of(*seen.ending) : 0;
}

view::Moment moment_of(const screens::Showing& showing, const Percept& seen) {
    view::Moment moment{.scene_seconds = static_cast<float>(showing.seconds)};
    if (showing.cabinet_look) moment.cabinet_look = static_cast<float>(*showing.cabinet_look);
    switch (showing.screen) {
        case Screen::Title: moment.scene = view::Scene::Title; break;
        case Screen::Village: moment.scene = view::Scene::Village; break;
        case Screen::Scare: moment.scene = view::Scene::Scare; break;
        case Screen::DeathScene: moment.scene = view::Scene::Death; break;
        case Screen::EndingScene: moment.scene = view::Scene::Ending; break;
        case Screen::Death:
        case Screen::Missed:
            moment.scene = view::Scene::Death;
            moment.scene_seconds =
                static_cast<float>(beats::afterimage_of(seen.demise.value_or(Demise{}).cause));
            break;
        case Screen::End:
            if (!seen.ending) break;
            moment.scene = view::Scene::Ending;
            moment.scene_seconds = static_cast<float>(beats::afterimage_of(*seen.ending));
            break;
        default: break;
    }
    return moment;
}

double flickered(double clock, double seconds, bool talking) {
    return std::fmod(clock + (seconds * (talking ? kDialogueFlicker : 1)), kFlickerWraps);
}

sound::Stage stage_of(const Shot& shot, const screens::Showing& showing) {
    sound::Stage stage{.scene = sound_of(shot),
                       .scene_seconds = shot.moment.scene_seconds,
                       .terrifying = shot.moment.terrifying};
    // Behind an end screen the picture stands at one moment of its scene, while the sound is past its end.
    const Screen screen = showing.screen;
    if (screen == Screen::Death || screen == Screen::End || screen == Screen::Missed) {
        stage.scene_seconds = scene_length(shot.seen) + showing.seconds;
    }
    return stage;
}

// The director starts a scene's sound only as the scene changes, so it is shown the title in between.
void cut_sound(sound::Director& director, bool sound_on) {
    director.update({}, {.sound = sound_on, .music = false}, 0);
}

void post_sound(sound::Director& director, engine::Host& host) {
    if (!director.messages().empty()) host.post_sound(director.messages());
    director.clear_messages();
}

}  // namespace firelight
