#include "firelight/sound/director.hpp"

#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/sound/ambience.hpp"
#include "firelight/sound/reactions.hpp"

namespace firelight::sound {
namespace {

constexpr float kRepeatSettingsSeconds = engine::synth::kHoldSeconds / 8;
constexpr double kLongestFrame = 0.25;
constexpr float kTitleTension = 0.2F;
constexpr float kAmbienceInMenu = 0.35F;
constexpr float kAmbienceInDialogue = 0.75F;

Death cause_of(const Percept& seen) { return seen.demise ? seen.demise->cause : Death::Dark; }

// P-SND-3
float music_level_of(Scene scene, bool paused, bool talking) {
    constexpr float kOnTitle = 0.8F, kInDialogue = 0.7F, kInMenu = 0.45F;
    if (scene == Scene::Title) return kOnTitle;
    if (scene != Scene::Night) return 0;
    if (paused) return kInMenu;
    return talking ? kInDialogue : 1;
}

Ambience ambience_in(Scene scene, const Percept& seen) {
    switch (scene) {
        case Scene::Night: return ambience_of(seen);
        case Scene::Daybreak:
        case Scene::Dawn: return kDawnAmbience;
        case Scene::Death: return kDeadAmbience;
        default: return kTitleAmbience;
    }
}

}  // namespace

void Director::hear(const Percept& seen) {
    follow_run(seen);
    follow_dialogue(seen.dialogue);
    for (const Event& event : seen.events) react_to(event, seen, outbox_);
}

void Director::update(const Percept& seen, const Stage& stage, double seconds) {
    const auto elapsed = static_cast<float>(std::clamp(seconds, 0.0, kLongestFrame));
    const bool paused = stage.scene == Scene::Paused;
    since_settings_ += elapsed;
    if (since_settings_ >= kRepeatSettingsSeconds) {
        since_settings_ = 0;
        outbox_.repeat_settings();
    }
    outbox_.switch_sound(stage.sound);
    if (stage.scene != Scene::Title) follow_run(seen);
    if (!paused) change_scene(stage.scene, seen);
    set_buses(seen, stage);
    const bool ending = scene_ == Scene::Ending && seen.ending;
    sustain(ending ? ambience_of(*seen.ending, stage.scene_seconds) : ambience_in(scene_, seen), outbox_);
    ending_score_.follow(seen.ending, stage, outbox_);

    if (stage.scene == Scene::Night && seen.phase == Phase::Night) pulses_.play(seen, elapsed, outbox_);
    if (stage.scene == Scene::Death) score_death(seen, stage.scene_seconds);
    if (stage.music && (scene_ == Scene::Title || scene_ == Scene::Night)) {
        music_.play(scene_ == Scene::Title ? kTitleTension : tension_of(seen), elapsed, outbox_);
    } else {
        Music::rest(outbox_);
    }
}

// A retry or a load may come with no change of scene.
void Director::follow_run(const Percept& seen) {
    if (seen.whim != whim_ || seen.tick < tick_) forget_the_night();
    whim_ = seen.whim;
    tick_ = seen.tick;
}

void Director::follow_dialogue(const DialogueSeen& dialogue) {
    if (dialogue.talk == talk_) return;
    talk_ = dialogue.talk;
    stop_murmurs(outbox_);
    murmur(dialogue, outbox_);
}

void Director::change_scene(Scene scene, const Percept& seen) {
    if (scene == scene_) return;
    const bool brightening = scene_ == Scene::Daybreak && scene == Scene::Dawn;
    scene_ = scene;
    if (!brightening) outbox_.silence(Bus::Scene);
    if (scene != Scene::Night) forget_the_night();
    if (scene == Scene::Daybreak) outbox_.play(CueId::Daybreak);
    if (scene == Scene::Dawn) outbox_.play(CueId::DawnChord);
    if (scene == Scene::Death) {
        death_seconds_ = 0;
        outbox_.play(score_of(cause_of(seen)));
    }
}

// The score follows the picture's clock, so that slow frames cannot part a blow from its sound.
void Director::score_death(const Percept& seen, double death_seconds) {
    const Death cause = cause_of(seen);
    const double length = beats::length_of(cause);
    if (death_seconds_ < length) outbox_.seek(score_of(cause), static_cast<float>(death_seconds));
    if (death_seconds_ < length && death_seconds >= length) {
        outbox_.stop(score_of(cause));
        outbox_.play(CueId::DeathDrone);
    }
    death_seconds_ = death_seconds;
}

void Director::set_buses(const Percept& seen, const Stage& stage) {
    const bool paused = stage.scene == Scene::Paused;
    const bool talking = scene_ == Scene::Night && seen.talking();
    const float ambience = talking ? kAmbienceInDialogue : 1;
    outbox_.level(Bus::Ambience, paused ? kAmbienceInMenu : ambience);
    outbox_.level(Bus::Music, stage.music ? music_level_of(scene_, paused, talking) : 0);
    outbox_.run(Bus::World, !paused);
    outbox_.run(Bus::Scene, !paused);
}

void Director::forget_the_night() {
    outbox_.silence(Bus::World);
    pulses_ = {};
    talk_ = Talk::None;
}

}  // namespace firelight::sound
