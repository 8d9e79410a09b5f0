#include "firelight/sound/surroundings.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace firelight::sound {
namespace {

using enum CueId;

struct Strays {
    CueId bed{};
    float gap = 0;  ///< On average, in seconds.
    std::array<CueId, 4> cues{};
};

constexpr auto kStrays = std::to_array<Strays>({
    {Cellarage, 13, {TreeCracks, WaterBelow, TreeCracks, WaterBelow}},
    {StormInWalls, 6, {Squall, SnowSlides, Squall, Thunder}},
    {Stillness, 5, {SnowSettles, FarTitter, SnowSettles, TreeCracks}},
    {BloodMoon, 12, {Crows, Moan, TreeCracks, Moan}},
    {BloodHour, 7, {VastBreath, Moan, VastBreath, VastBreath}},
    {Swarm, 1.1F, {RoofPatter, WallScratch, SwarmTitter, SwarmPries}},
    {Daylight, 6, {EavesDrip, Crows, EavesDrip, SnowSlides}},
    {Lane, 7, {Shutter, Crows, Shutter, SnowSettles}},
    {EmptyHouse, 12, {SnowSettles, Shutter, EavesDrip, SnowSettles}},
});

struct Haunt {
    CueId cue{};
    float from = 5;   ///< Seconds after entering.
    float every = 0;  ///< 0 for once.
};

// In step with view/later/village.
constexpr PerEnum<Place, Haunt> kHaunts{{{
    {GateSteps},
    {WellLid},
    {Bellows, 5, 4.2F},
    {Cradle, 5 + (2 / 0.45F), 1 / 0.45F},
    {InnShadow},
    {MournerTurns},
    {EmberWakes},
}}};

// How many times it has begun.
int beginnings(const Haunt& haunt, double seconds) {
    if (seconds < haunt.from) return 0;
    return haunt.every > 0 ? 1 + static_cast<int>((seconds - haunt.from) / haunt.every) : 1;
}

}  // namespace

void Surroundings::stray(const Ambience& ambience, float seconds, Outbox& outbox) {
    const auto row = std::ranges::find(kStrays, ambience.bed.value_or(Count), &Strays::bed);
    const bool moved = ambience.bed != bed_;
    bed_ = ambience.bed;
    if (row == kStrays.end()) return;
    next_stray_in_ -= seconds;
    if (!moved && next_stray_in_ > 0) return;
    next_stray_in_ = row->gap * dice_.between(0.5F, 1.5F);
    if (moved) return;
    last_stray_ = (last_stray_ + 1 + (dice_.bits() % (row->cues.size() - 1))) % row->cues.size();
    outbox.play(row->cues[last_stray_], {.gain = ambience.bed_gain * dice_.between(0.6F, 1),
                                         .pitch = dice_.between(0.88F, 1.12F),
                                         .pan = dice_.between(-0.9F, 0.9F)});
}

void Surroundings::haunt(std::optional<Place> place, double scene_seconds, Outbox& outbox) {
    constexpr double kTooLate = 0.5;
    if (place_ && (place != place_ || scene_seconds < place_seconds_)) outbox.stop(kHaunts[*place_].cue);
    const double since = std::max(place == place_ ? place_seconds_ : 0, scene_seconds - kTooLate);
    place_ = place;
    place_seconds_ = scene_seconds;
    if (!place) return;
    const Haunt& haunt = kHaunts[*place];
    if (beginnings(haunt, scene_seconds) > beginnings(haunt, since)) outbox.play(haunt.cue);
}

}  // namespace firelight::sound
