#include "candles/sound/director.hpp"

#include <algorithm>
#include <utility>

#include "candles/sound/reactions.hpp"

namespace candles::sound {
namespace {

constexpr double kLongestFrame = 0.25;
constexpr float kInWardrobe = 0.88F;
constexpr float kInPause = 0.4F;
constexpr float kWinFadeSeconds = 1.2F;
constexpr float kCatchSeconds = 4;
constexpr float kDroneReturnsIn = 3;
/// Only the music tells that the monster is searching, so each turn that it takes is captioned.
constexpr core::PerEnum<Danger, CueId> kLayers{{CueId::Drone, CueId::ThreatStrings, CueId::ChaseStrings}};

// C-VIEW-10: a win fades to silence. A catch cuts the background, which creeps back under the end screen.
float background_level(Status status, float over_for) {
    if (status == Status::Won) return std::max(0.0F, 1 - (over_for / kWinFadeSeconds));
    if (status == Status::Caught) return std::clamp((over_for - kCatchSeconds) / kDroneReturnsIn, 0.0F, 1.0F);
    return 1;
}

// The stick is heard by the frame, but a press lasts one tick.
bool pressed(const GiantInput& pad) {
    return pad.lunge || pad.use || pad.bash || pad.yell || pad.light || pad.reach;
}

}  // namespace

void Director::begin(const House& house) {
    house_ = house;
    forget_the_game();
    scene_ = Scene::Title;
}

void Director::forget_the_game() {
    for (const Bus bus : {Bus::Threat, Bus::Chase, Bus::World, Bus::Scene, Bus::Body}) outbox_.silence(bus);
    outbox_.repeat_settings();
    captions_.clear();
    music_.calm_down();
    pulses_ = {};
    blowing_ = false;
    danger_ = Danger::Calm;
    over_for_ = 0;
}

void Director::hear(const Percept& seen) {
    const bool blowing = seen.kid.blowing != kNone;
    if (blowing_ && !blowing) outbox_.stop(CueId::Blow);
    blowing_ = blowing;
    const bool pressing = pressed(seen.pad);
    if (pressing && !pressing_) outbox_.play(CueId::Button, {.pan = -0.3F});
    pressing_ = pressing;
    if (std::exchange(danger_, seen.danger) != seen.danger) captions_.show(kLayers[seen.danger], {});
    for (const Event& event : seen.events) react_to(event, ear(seen));
}

void Director::change_scene(Scene scene) {
    scene_ = scene;
    if (scene == Scene::Title) forget_the_game();
    if (scene == Scene::Opening) outbox_.play(CueId::GiantStoops);
}

void Director::update(const Percept& seen, const Stage& stage, double seconds) {
    const auto elapsed = static_cast<float>(seconds > 0 ? std::min(seconds, kLongestFrame) : 0);
    outbox_.pass_time(elapsed);
    outbox_.switch_sound(stage.sound);
    const bool paused = stage.scene == Scene::Paused;
    if (!paused && stage.scene != scene_) change_scene(stage.scene);
    for (const Bus bus : {Bus::World, Bus::Scene, Bus::Body}) outbox_.run(bus, !paused);

    const Status status = scene_ == Scene::Play ? seen.status : Status::Play;
    const bool playing = scene_ == Scene::Play && status == Status::Play;
    if (!paused) captions_.pass_time(elapsed);
    if (!paused && status != Status::Play) over_for_ += elapsed;
    if (playing && !paused) {
        pulses_.play(ear(seen), elapsed);
        surroundings_.play(ear(seen), elapsed);
    } else {
        surroundings_.idle(outbox_, elapsed);
    }

    const float level = background_level(status, over_for_);
    const float background = paused ? kInPause * level : level;
    outbox_.level(Bus::Ambience, background);
    for (const Bus bus : {Bus::World, Bus::Body}) outbox_.level(bus, status == Status::Won ? level : 1);
    outbox_.muffle(playing && seen.kid.hidden() ? kInWardrobe : 0);

    Mood mood{.level = stage.music ? background : 0};
    if (scene_ == Scene::Play) mood.lit = seen.lit;
    if (playing && !paused) {
        mood.danger = seen.danger;
        mood.fear = static_cast<float>(seen.fear);
    }
    if (status == Status::Caught) music_.calm_down();
    music_.play(mood, elapsed, outbox_);
}

}  // namespace candles::sound
