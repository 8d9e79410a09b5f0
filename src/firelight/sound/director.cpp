#include "firelight/sound/director.hpp"

#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/sound/ambience.hpp"
#include "firelight/sound/reactions.hpp"

namespace firelight::sound {
namespace {

constexpr double kLongestFrame = 0.25;
constexpr float kRestingTension = 0.2F;
constexpr float kAmbienceInMenu = 0.35F;
constexpr float kAmbienceInDialogue = 0.75F;
constexpr float kDozeMuffle = 0.9F;
/// Every step is heard in play, so a longer stride than this is a seek.
constexpr Ticks kLongestStride = core::to_ticks(1);

Demise demise_of(const Percept& seen) { return seen.demise.value_or(Demise{}); }

// P-SND-3
float music_level_of(Scene scene, bool paused, bool talking) {
    constexpr float kOnTitle = 0.8F, kInDialogue = 0.7F, kInMenu = 0.45F, kByDay = 0.45F;
    if (scene == Scene::Title) return kOnTitle;
    if (scene == Scene::Day) return kByDay;
    if (scene != Scene::Night) return 0;
    if (paused) return kInMenu;
    return talking ? kInDialogue : 1;
}

Ambience ambience_in(Scene scene, const Percept& seen) {
    switch (scene) {
        case Scene::Night: return ambience_of(seen);
        case Scene::Day: return ambience_by_day(seen);
        case Scene::Daybreak:
        case Scene::Dawn: return kDawnAmbience;
        case Scene::Death: return kDeadAmbience;
        case Scene::Title: return kTitleAmbience;
        default: return {};
    }
}

}  // namespace

void Director::hear(const Percept& seen) {
    follow_run(seen);
    follow_dialogue(seen.dialogue);
    for (const Event& event : seen.events) react_to(event, seen, outbox_);
    if (terrifying_ && seen.events.has(EventKind::GrinFollowed)) outbox_.play(CueId::ScareWindow);
}

void Director::update(const Percept& seen, const Stage& stage, double seconds) {
    const auto elapsed = static_cast<float>(std::clamp(seconds, 0.0, kLongestFrame));
    const bool paused = stage.scene == Scene::Paused;
    outbox_.pass_time(elapsed);
    outbox_.switch_sound(stage.sound);
    if (stage.scene != Scene::Title) follow_run(seen);
    terrifying_ = stage.terrifying;
    if (!paused) follow_scene(seen, stage);
    set_buses(seen, stage);
    const bool ending = scene_ == Scene::Ending && seen.ending;
    const Ambience ambience =
        ending ? ambience_of(*seen.ending, stage.scene_seconds) : ambience_in(scene_, seen);
    sustain(ambience, outbox_);
    ending_score_.follow(seen.ending, stage, outbox_);
    if (!paused) surroundings_.stray(ambience, elapsed, outbox_);

    const bool by_night = stage.scene == Scene::Night && seen.phase == Phase::Night;
    if (by_night) pulses_.play(seen, elapsed, outbox_);
    if (by_night && stage.by_ear) sightings_.play(seen, elapsed, outbox_);
    screech(by_night && terrifying_ && seen.mortal_danger, elapsed);
    if (stage.scene == Scene::Day) surroundings_.haunt(seen.day.village.place, stage.scene_seconds, outbox_);
    if (stage.scene == Scene::Death) score_death(seen, stage.scene_seconds);
    if (stage.music && (scene_ == Scene::Title || scene_ == Scene::Night || scene_ == Scene::Day)) {
        music_.play(scene_ == Scene::Night ? tension_of(seen) : kRestingTension, elapsed, outbox_);
    } else {
        Music::rest(outbox_);
    }
}

// A retry, a load or a seek may come with no change of scene.
void Director::follow_run(const Percept& seen) {
    if (seen.whim != whim_ || seen.tick < tick_ || seen.tick > tick_ + kLongestStride) forget_the_night();
    whim_ = seen.whim;
    tick_ = seen.tick;
}

void Director::follow_dialogue(const DialogueSeen& dialogue) {
    if (dialogue.talk == talk_) return;
    talk_ = dialogue.talk;
    stop_murmurs(outbox_);
    murmur(dialogue, outbox_);
}

// A death whose clock has gone back begins again, and then skips to where the picture is.
void Director::follow_scene(const Percept& seen, const Stage& stage) {
    const bool rewound =
        scene_ == Scene::Death &&
        stage.scene_seconds < std::min(scene_seconds_, beats::length_of(demise_of(seen).cause));
    if (stage.scene != scene_ || rewound) change_scene(stage.scene, seen);
    scene_seconds_ = stage.scene_seconds;
}

void Director::change_scene(Scene scene, const Percept& seen) {
    const bool rings_on = (scene_ == Scene::Daybreak && scene == Scene::Dawn) ||
                          (scene_ == Scene::Scare && scene == Scene::Death);
    scene_ = scene;
    if (!rings_on) outbox_.silence(Bus::Scene);
    // A night and a day begin with events, which have just been heard.
    if (scene != Scene::Night && scene != Scene::Day) forget_the_night();
    if (scene == Scene::Scare) outbox_.play(sting_of(demise_of(seen).cause));
    if (scene == Scene::Daybreak) outbox_.play(CueId::Daybreak);
    if (scene == Scene::Dawn) outbox_.play(CueId::DawnChord);
    if (scene == Scene::Death) {
        death_seconds_ = 0;
        outbox_.play(score_of(demise_of(seen)));
    }
}

// The score follows the picture's clock, so that slow frames cannot part a blow from its sound.
void Director::score_death(const Percept& seen, double death_seconds) {
    const CueId score = score_of(demise_of(seen));
    const double length = beats::length_of(demise_of(seen).cause);
    if (death_seconds_ < length) outbox_.seek(score, static_cast<float>(death_seconds));
    if (death_seconds_ < length && death_seconds >= length) {
        outbox_.stop(score);
        outbox_.play(CueId::DeathDrone);
    }
    death_seconds_ = death_seconds;
}

// P-SCARE-2: it is loud within the shortest warning, and never quite stops rising.
void Director::screech(bool in_danger, float seconds) {
    constexpr float kHalfRisenAfter = 1.2F;
    in_danger_for_ = in_danger ? in_danger_for_ + seconds : 0;
    const float risen = in_danger_for_ / (in_danger_for_ + kHalfRisenAfter);
    outbox_.hold(CueId::Screech, in_danger ? std::min(1.0F, 0.3F + risen) : 0, 0.7F + (0.8F * risen));
}

void Director::set_buses(const Percept& seen, const Stage& stage) {
    const bool paused = stage.scene == Scene::Paused;
    const bool talking = scene_ == Scene::Night && seen.talking();
    const float ambience = talking ? kAmbienceInDialogue : 1;
    outbox_.level(Bus::Ambience, paused ? kAmbienceInMenu : ambience);
    outbox_.level(Bus::Music, stage.music ? music_level_of(scene_, paused, talking) : 0);
    outbox_.muffle(stage.scene == Scene::Night && seen.body.doze.running() ? kDozeMuffle : 0);
    outbox_.run(Bus::World, !paused);
    outbox_.run(Bus::Scene, !paused);
}

void Director::forget_the_night() {
    outbox_.silence(Bus::World);
    pulses_ = {};
    sightings_ = {};
    talk_ = Talk::None;
}

}  // namespace firelight::sound
