#include "firelight/sound/ending_score.hpp"

#include <array>

#include "firelight/rules/ending_beats.hpp"

namespace firelight::sound {
namespace {

using beats::AshEnding;
using beats::Burning;
using beats::ColdHearth;
using beats::Keeper;
using beats::LastEmber;

/// A longer stride of the film's clock is a skip, not a slow frame.
constexpr double kLongestStride = 0.5;
/// The tail swells under the last chord.
constexpr double kTailLead = 2;

struct Shot {
    Ending ending;
    double from;
    Ambience ambience;
};

constexpr std::array kShots{
    Shot{Ending::Keeper, 0, {.fire = 0.7F, .wind_in_walls = 0.4F}},
    Shot{Ending::Keeper, Keeper::kShotFace, {.fire = 0.3F}},
    Shot{Ending::Keeper, Keeper::kShotTrees, {.fire = 0.2F, .wind_open = 0.5F}},
    Shot{Ending::Keeper, Keeper::kShotSunrise, {.fire = 0.12F, .wind_open = 0.15F}},
    Shot{Ending::Burning, 0, {.wind_open = 0.8F}},
    Shot{Ending::Burning, Burning::kCloakFalls, {.blaze = 0.6F}},
    Shot{Ending::Burning, Burning::kShotTrees, {.blaze = 1}},
    Shot{Ending::Burning, Burning::kClears, {.wind_open = 0.12F}},
    Shot{Ending::LastEmber, 0, {.wind_open = 0.6F}},
    Shot{Ending::LastEmber, LastEmber::kShotFace, {.wind_open = 0.3F}},
    Shot{Ending::LastEmber, LastEmber::kRingSpreads, {.fire = 0.8F, .blaze = 0.3F}},
    Shot{Ending::LastEmber, LastEmber::kRingStalls, {.fire = 0.3F, .wind_open = 0.2F}},
    Shot{Ending::LastEmber, LastEmber::kCloakFalls, {.wind_open = 0.15F}},
    Shot{Ending::LastEmber, LastEmber::kBreath, {.fire = 0.15F, .wind_open = 0.1F}},
    Shot{Ending::Ash, 0, {.fire = 0.2F, .wind_in_walls = 0.6F}},
    Shot{Ending::Ash, AshEnding::kDoorOpens, {.wind_open = 0.4F}},
    Shot{Ending::Ash, AshEnding::kShotFace, {.wind_open = 0.15F}},
    Shot{Ending::Ash, AshEnding::kCrumbles, {.wind_open = 0.7F}},
    Shot{Ending::Ash, AshEnding::kShotClearing, {.wind_open = 0.35F}},
    Shot{Ending::ColdHearth, 0, {.fire = 0.4F, .wind_in_walls = 0.6F}},
    Shot{Ending::ColdHearth, ColdHearth::kFireDies, {.wind_in_walls = 1}},
    Shot{Ending::ColdHearth, ColdHearth::kShotTracks, {.wind_open = 0.6F}},
    Shot{Ending::ColdHearth, ColdHearth::kShotTrees, {.wind_open = 0.2F}},
    Shot{Ending::ColdHearth, ColdHearth::kHunterWakes, {.wind_open = 0.4F, .presence = 0.2F}},
};

// A cue that is started late skips the hits that the film has passed.
void keep_in_step(CueId cue, bool wanted, std::optional<float> film_seconds, bool& playing, Outbox& outbox) {
    if (playing && !wanted) outbox.stop(cue);
    if (wanted && film_seconds) {
        if (!playing) outbox.play(cue);
        outbox.seek(cue, *film_seconds);
    }
    playing = wanted && (playing || film_seconds);
}

}  // namespace

EndingCues cues_of(Ending ending) {
    switch (ending) {
        case Ending::Keeper: return {CueId::KeeperMusic, CueId::KeeperFilm, CueId::KeeperTail};
        case Ending::Burning: return {CueId::BurningMusic, CueId::BurningFilm, CueId::BurningTail};
        case Ending::LastEmber: return {CueId::LastEmberMusic, CueId::LastEmberFilm, CueId::LastEmberTail};
        case Ending::Ash: return {CueId::AshEndingMusic, CueId::AshEndingFilm, CueId::AshEndingTail};
        default: return {CueId::ColdHearthMusic, CueId::ColdHearthFilm, CueId::ColdHearthTail};
    }
}

Ambience ambience_of(Ending ending, double seconds) {
    Ambience ambience;
    for (const Shot& shot : kShots) {
        if (shot.ending == ending && shot.from <= seconds) ambience = shot.ambience;
    }
    return ambience;
}

void EndingScore::follow(std::optional<Ending> ending, const Stage& stage, Outbox& outbox) {
    if (stage.scene == Scene::Paused) return;  // Its bus is frozen.
    if (stage.scene != Scene::Ending || !stage.sound) ending.reset();
    const double seconds = stage.scene_seconds;
    if (ending != ending_ || seconds < seconds_ || seconds > seconds_ + kLongestStride) stop(outbox);
    ending_ = ending;
    seconds_ = seconds;
    if (!ending) return;

    const EndingCues cues = cues_of(*ending);
    const double length = beats::length_of(*ending);
    const auto film_seconds = seconds < length ? std::optional(static_cast<float>(seconds)) : std::nullopt;
    keep_in_step(cues.music, stage.music, film_seconds, music_, outbox);
    keep_in_step(cues.film, true, film_seconds, film_, outbox);
    outbox.hold(cues.tail, stage.music && seconds >= length - kTailLead ? 1 : 0);
}

void EndingScore::stop(Outbox& outbox) {
    if (!ending_) return;
    const EndingCues cues = cues_of(*ending_);
    outbox.stop(cues.music);
    outbox.stop(cues.film);
    outbox.hold(cues.tail, 0);
    music_ = film_ = false;
}

}  // namespace firelight::sound
