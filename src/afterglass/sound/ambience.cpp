#include "afterglass/sound/ambience.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "afterglass/sound/places.hpp"
#include "engine/synth/dsp.hpp"

namespace afterglass::sound {
namespace {

using engine::synth::mix;

constexpr core::PerEnum<Season, CueId> kDays{{CueId::Spring, CueId::Summer, CueId::Autumn, CueId::Winter}};
constexpr core::PerEnum<UnlitKind, float> kMenace{{0.09F, 0.25F, 0.04F, 0.35F, 0.6F}};
/// The Choir's chord moves as one, as in old plainsong.
constexpr std::array kChant{1.0F, 1.0F, 0.891F, 0.794F, 0.891F, 1.0F, 1.059F, 0.891F};
constexpr Ticks kTicksInBar = 40;

void add_day(const Percept& seen, Beds& beds) {
    constexpr float kEveningFrom = 0.8F;
    const float hour = static_cast<float>(seen.calendar.tick) / static_cast<float>(seen.calendar.day_ticks);
    const float evening = std::max(0.0F, (hour - kEveningFrom) / (1 - kEveningFrom));
    beds[kDays[seen.season]].gain = mix(0.8F, 0.45F, evening);
    beds[CueId::Twilight].gain = 0.5F * evening;
}

/// The drums draw nearer, and rise, until the raid strikes.
void add_troubles(const Percept& seen, Beds& beds) {
    constexpr float kMarch = 0.3F;  // A-RAID-1: of a day.
    if (seen.raid.stage == RaidStage::Sighted) {
        const float away = static_cast<float>(seen.raid.strikes_at - seen.calendar.tick) /
                           (kMarch * static_cast<float>(seen.calendar.day_ticks));
        const float near = std::clamp(1 - away, 0.0F, 1.0F);
        beds[CueId::Siege] = {.gain = mix(0.5F, 1.4F, near), .pitch = mix(0.9F, 1.15F, near)};
    }
    double heat = 0;
    for (const Room& room : seen.rooms) heat += room.heat;
    if (heat > 0) beds[CueId::Blaze].gain = static_cast<float>(0.5 + std::min(heat, 1.2));
}

void add_night(const Percept& seen, float danger, Beds& beds) {
    const float breath = seen.hush ? 0.5F : 1;
    beds[CueId::Tain] = {.gain = 0.6F * breath, .pitch = seen.forecast.hollow ? 0.84F : 1};
    // The wet glasses wind up by a whole tone.
    beds[CueId::Danger] = {.gain = danger * breath, .pitch = std::exp2(danger / 6)};
    const auto singers = std::ranges::count_if(seen.shades, [&](const SeenShade& shade) {
        return shade.activity == Activity::Working && seen.kind_at(shade.post) == RoomKind::Chapel;
    });
    if (singers == 0) return;
    const auto bar = static_cast<std::size_t>(seen.calendar.dark_tick / kTicksInBar);
    beds[CueId::Choir] = {.gain = singers > 1 ? 0.55F : 0.42F, .pitch = kChant[bar % kChant.size()]};
}

void share_one_loudness(Beds& beds) {
    float power = 0;
    for (const Bed& bed : beds.values) power += bed.gain * bed.gain;
    if (power <= 1) return;
    for (Bed& bed : beds.values) bed.gain /= std::sqrt(power);
}

}  // namespace

float danger_of(const Percept& seen) {
    if (!seen.dark()) return 0;
    float danger = 0.07F * static_cast<float>(seen.cracks);
    for (const SeenUnlit& unlit : seen.unlit) {
        danger += kMenace[unlit.kind] * mix(1.4F, 0.6F, depth_of(unlit.at, seen.floors));
        if (unlit.aim == Aim::Grip) danger += 0.25F;
    }
    return 1 - std::exp(-1.5F * danger);
}

Beds beds_of(const Percept& seen, float danger) {
    Beds beds;
    if (seen.dark()) {
        add_night(seen, danger, beds);
    } else if (seen.phase() == Phase::Day) {
        add_day(seen, beds);
    } else if (seen.at_dusk()) {
        beds[CueId::Twilight].gain = 0.8F;
        beds[CueId::Tain].gain = seen.phase() == Phase::Place ? 0.35F : 0;
    } else if (seen.phase() == Phase::Over) {
        beds[seen.loss == Loss::VeilBroke ? CueId::Tain : CueId::Winter] = {.gain = 0.55F, .pitch = 0.7F};
    } else {
        beds[CueId::Rite].gain = 0.8F;
        beds[CueId::Danger] = {.gain = 0.06F * static_cast<float>(seen.rite.dread), .pitch = 0.75F};
    }
    if (seen.phase() == Phase::Day) add_troubles(seen, beds);
    share_one_loudness(beds);
    return beds;
}

Beds beds_of_title() {
    Beds beds;
    beds[CueId::Twilight].gain = 0.7F;
    beds[CueId::Tain].gain = 0.4F;
    return beds;
}

void hold(const Beds& beds, Outbox& outbox) {
    constexpr float kUnheard = 0.02F;
    for (const CueId cue : core::every<CueId>()) {
        if (class_of(cue) != CueClass::Ambience) continue;
        outbox.hold(cue, beds[cue].gain < kUnheard ? 0 : beds[cue].gain, beds[cue].pitch);
    }
}

}  // namespace afterglass::sound
