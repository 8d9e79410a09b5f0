#include "firelight/view/room/stage.hpp"

#include <algorithm>

#include "firelight/view/room/omens.hpp"

namespace firelight::view {
namespace {

constexpr std::array<float, 6> kLightRadii{14, 42, 70, 102, 142, 190};
constexpr float kSaltBlueSeconds = 10;
constexpr float kEmbers = 0.55F;  // F-DAY-2
constexpr std::array kRaps{0.0F, 0.34F, 0.68F};
constexpr std::array kTraderRaps{0.0F, 0.7F};

float fire_of(const Sight& sight) {
    if (sight.percept.phase == Phase::Day) return kEmbers;
    const HearthSeen& hearth = sight.percept.hearth;
    if (hearth.blaze.running())
        return kFireRoaring + ease_out(progress(sight.elapsed(hearth.blaze), 0, 0.8F));
    if (hearth.level == kFireDead) return 0.7F * recoil(sight.since(EventKind::FireDied), 0.8F);

    // The flames sag as the top log goes, and carry on sagging into the level below.
    constexpr float kSag = 0.3F;
    const float sag = hearth.burn.running() ? kSag * ease_in(sight.through(hearth.burn)) : 0;
    const float sinking = (1 - kSag) * recoil(sight.since(EventKind::FireSank), 1.2F);
    const float stoked = progress(sight.since(EventKind::Stoked), 0, 0.9F);
    const float leap = 0.9F * arch(stoked) * (1 - stoked) - recoil(stoked, 0.3F);
    const float catching = overshoot(progress(sight.since(EventKind::FireLit), 0, 1.1F));
    return std::max(0.0F, (static_cast<float>(hearth.level) - sag + sinking + leap) * catching);
}

float door_open_of(const Sight& sight) {
    if (sight.percept.phase == Phase::Day) return 1;
    const float since = sight.since(EventKind::DoorOpened);
    bool for_caller = false;
    for (const EventKind kind : {EventKind::Entered, EventKind::Left, EventKind::DoorSaltSpent,
                                 EventKind::AshTurnedAway, EventKind::NobodyThere})
        for_caller = for_caller || sight.since(kind) <= since;
    const float held = for_caller ? 2.0F : 0.55F;
    return ease_out(progress(since, 0, 0.35F)) * (1 - ease_in(progress(since, held, held + 0.4F)));
}

float door_jolt_of(const Sight& sight) {
    const auto& knock = sight.memory.last(EventKind::Knocked);
    if (!knock) return 0;
    std::span<const float> raps = kRaps;
    if (knock->event.who == Person::Trader) raps = kTraderRaps;
    float jolt = 0;
    for (const float rap : raps) jolt += recoil(sight.since(EventKind::Knocked) - rap, 0.25F);
    return clamp01(jolt);
}

float daylight_of(const Sight& sight) {
    const Percept& percept = sight.percept;
    if (percept.phase == Phase::Unlit || percept.phase == Phase::Night) return 0;
    if (percept.phase == Phase::Dead && !(percept.demise && percept.demise->at_dawn)) return 0;
    if (percept.phase == Phase::Daybreak || percept.phase == Phase::Dead)
        return ease(sight.through(percept.daybreak));
    return 1;
}

float away_of(const Sight& sight) {
    if (sight.percept.outside()) return progress(sight.elapsed(sight.percept.trip.timer), 0.2F, 0.9F);
    const float since_back =
        std::min({sight.since(EventKind::BroughtWood), sight.since(EventKind::RanBack),
                  sight.since(EventKind::WorkedOnShed), sight.since(EventKind::BodyDragged)});
    return recoil(since_back, 0.6F);
}

}  // namespace

Stage stage_of(const Sight& sight) {
    const float door_open = door_open_of(sight);
    const float since_flare = sight.since(EventKind::SaltFlared);
    const float indrawn = omen_swell(sight, Omen::FlameLeans);
    return {.fire = fire_of(sight),
            .flame_lean = indrawn * (0.85F + 0.15F * wave(sight.moment.seconds, 1.3F)) - 0.3F * door_open,
            .salt_blue = 1 - progress(since_flare, kSaltBlueSeconds - 1, kSaltBlueSeconds),
            .door_open = door_open,
            .door_jolt = door_jolt_of(sight),
            .daylight = daylight_of(sight),
            .away = away_of(sight)};
}

float draught(const Sight& sight, const Stage& stage, int thing) {
    const WindowSeen& window = sight.percept.window;
    const float wind =
        0.07F + (window.glass_broken && window.boards == 0 ? 0.13F : 0) + 0.25F * stage.door_open;
    return wind * wave(sight.moment.seconds + 7 * scatter(thing), 0.3F + 0.25F * scatter(thing, 1));
}

Light torchlight(Corner corner) {
    return {kSconces.at(static_cast<std::size_t>(corner)) + Vec{0, 4}, 34, rgb(0xffb468), 1.5F};
}

float light_radius(float fire) {
    const float level = std::clamp(fire, 0.0F, kBlazeLevel);
    const auto below = std::min(static_cast<std::size_t>(level), kLightRadii.size() - 2);
    return mix(kLightRadii[below], kLightRadii[below + 1], level - static_cast<float>(below));
}

}  // namespace firelight::view
