#include "firelight/sound/sightings.hpp"

#include "engine/synth/dsp.hpp"
#include "firelight/sound/places.hpp"

namespace firelight::sound {
namespace {

using engine::synth::mix;

constexpr PerEnum<Flaw, CueId> kFlawSounds{
    {CueId::FaceBreathes, CueId::WrongEyes, CueId::WrongMouth, CueId::WrongNeck, CueId::WrongSkin}};
constexpr PerEnum<Person, float> kBreathPitches{{1.35F, 0.8F, 1}};

/// Things that are to be counted sound one after another, this far apart.
constexpr float kCountingGap = 0.6F;

}  // namespace

// With an eye at the slot, nothing of the room is seen; with both shut, nothing at all.
void Sightings::play(const Percept& seen, float seconds, Outbox& outbox) {
    const bool awake = !seen.body.doze.running();
    at_the_door(seen, awake, seconds, outbox);
    const bool looking = awake && !seen.talking();
    at_the_window(seen, looking, seconds, outbox);
    in_the_room(seen, looking, seconds, outbox);
}

// The feet wait for the knock and the voice to be over, and then shift their weight from left to right.
void Sightings::at_the_door(const Percept& seen, bool looking, float seconds, Outbox& outbox) {
    constexpr float kFeetEvery = 5, kAfterTheVoice = 3.8F, kFootWidth = 0.25F;
    constexpr float kFaceEvery = 3.2F, kAfterTheSlot = 0.7F;
    const DoorSeen& door = seen.door;
    if (feet_.due(looking && door.feet > 0 && door.face == Face::Unseen, seconds, kFeetEvery,
                  kAfterTheVoice)) {
        for (int foot = 0; foot < door.feet; ++foot) {
            const auto place = static_cast<float>(foot);
            outbox.play(CueId::FootShifts, {.pan = kFootWidth * (place - 1), .delay = kCountingGap * place});
        }
    }
    const bool faced = door.face == Face::Person || door.face == Face::EmptyHood;
    if (!face_.due(looking && faced, seconds, kFaceEvery, kAfterTheSlot)) return;
    if (door.face == Face::EmptyHood) return outbox.play(CueId::HoodSmoulders);
    outbox.play(kFlawSounds[door.flaw], {.pitch = kBreathPitches[seen.dialogue.who]});
}

// The hunter pants faster and higher as its grin widens. In the storm it is heard only in the gaps.
void Sightings::at_the_window(const Percept& seen, bool looking, float seconds, Outbox& outbox) {
    constexpr float kDoubleEvery = 1.6F;
    const auto grin = static_cast<float>(seen.treeline.grin / kMeterFull);
    if (trees_.due(looking && seen.treeline.eyes, seconds, mix(3, 0.5F, grin))) {
        outbox.play(CueId::TreesBreathe, {.gain = seen.outside() ? 1 : 0.6F, .pitch = mix(1, 1.6F, grin)});
    }
    const bool doubled = seen.window.doubled && seen.window.phase != WindowPhase::Idle;
    if (double_.due(looking && doubled, seconds, kDoubleEvery)) outbox.play(CueId::DoubleDrifts);
}

void Sightings::in_the_room(const Percept& seen, bool looking, float seconds, Outbox& outbox) {
    constexpr float kStrangerEvery = 9, kGoblinsEvery = 7, kWaysEvery = 5;
    const auto dread = static_cast<float>(seen.body.dread / kMeterFull);
    if (watchers_.due(looking && seen.hearth.level <= kFireSmoldering, seconds, mix(2.6F, 0.8F, dread), 1))
        outbox.play(CueId::DarkWhispers, {.gain = mix(0.5F, 1, dread)});

    const bool company = seen.stranger.pose == Pose::Entering || seen.stranger.pose == Pose::Seated;
    if (stranger_.due(looking && company && !seen.outside(), seconds, kStrangerEvery, 2))
        outbox.play(seen.stranger.red_eyed ? CueId::StrangerStares : CueId::StrangerShivers);

    float delay = 0;
    const auto count_off = [&](CueId cue, float pan) {
        outbox.play(cue, {.pan = pan, .delay = delay});
        delay += kCountingGap;
    };
    if (goblins_.due(looking && !seen.goblins.empty(), seconds, kGoblinsEvery, 3)) {
        for (const GoblinSeen& goblin : seen.goblins)
            count_off(CueId::GoblinGnashes, kCornerPans[goblin.corner]);
    }
    if (ways_.due(looking, seconds, kWaysEvery)) {
        for (const Way way : core::every<Way>()) {
            if (seen.open_ways[way]) count_off(CueId::Draught, kWayPans[way]);
        }
    }
}

}  // namespace firelight::sound
