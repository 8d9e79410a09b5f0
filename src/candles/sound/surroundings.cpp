#include "candles/sound/surroundings.hpp"

#include <algorithm>
#include <array>

namespace candles::sound {
namespace {

constexpr float kShortestCalm = 40, kLongestCalm = 90;
constexpr std::array kEerie{CueId::FarLullaby,  CueId::FarLaugh, CueId::FarDragging,
                            CueId::FarWhispers, CueId::FarClock, CueId::FarRocking};

void flicker(const Ear& ear) {
    constexpr double kHeardWithin = 4;
    double nearness = 0;
    double blown = 0;
    for (int id = 0; id < kCandleCount; ++id) {
        const Vec2 kid = ear.seen.kid.position;
        const Vec2 candle = ear.house.candles[id];
        if (!ear.seen.candles[id].lit || !within(kid, candle, kHeardWithin)) continue;
        if (walls_between(ear.house, ear.seen.doors.shut, kid, candle) > 0) continue;
        nearness = std::max(nearness, 1 - (distance(kid, candle) / kHeardWithin));
        if (id == ear.seen.kid.blowing) blown = ear.seen.candles[id].progress;
    }
    ear.outbox.hold(CueId::Flame, static_cast<float>(nearness * (1 + (2 * blown))),
                    static_cast<float>(1 + blown));
}

}  // namespace

Surroundings::Surroundings(std::uint32_t seed)
    : dice_(seed), calm_left_(dice_.between(kShortestCalm, kLongestCalm)) {}

void Surroundings::idle(Outbox& outbox, float seconds) {
    outbox.hold(CueId::Flame, 0);
    breathe(outbox, seconds, false);
}

void Surroundings::play(const Ear& ear, float seconds) {
    flicker(ear);
    breathe(ear.outbox, seconds, ear.seen.danger == Danger::Chase);
    thumbs(ear.seen.pad, ear.outbox, seconds);
    haunt(ear, seconds);
}

void Surroundings::breathe(Outbox& outbox, float seconds, bool leans_in) {
    outbox.hold(CueId::RoomTone, 1);
    if (breath_.falls(seconds, leans_in ? 5 : 8))
        outbox.play(CueId::GiantBreath, {.gain = leans_in ? 1 : 0.7F, .pitch = leans_in ? 1.15F : 1});
}

void Surroundings::thumbs(const GiantInput& pad, Outbox& outbox, float seconds) {
    constexpr double kWorthACreak = 0.7;
    constexpr float kRest = 0.45F;
    since_thumb_ += seconds;
    const Vec2 stick = within_limits(pad.stick);
    if (since_thumb_ < kRest || within(stick, stick_, kWorthACreak)) return;
    outbox.play(CueId::Thumbstick, {.gain = static_cast<float>(distance(stick, stick_) / 2), .pan = 0.3F});
    stick_ = stick;
    since_thumb_ = 0;
}

void Surroundings::haunt(const Ear& ear, float seconds) {
    constexpr double kFarOff = 20;
    if (ear.seen.danger == Danger::Calm) calm_left_ -= seconds;
    if (calm_left_ > 0) return;
    calm_left_ = dice_.between(kShortestCalm, kLongestCalm);
    eerie_ = (eerie_ + 1 + (dice_.bits() % (kEerie.size() - 1))) % kEerie.size();
    const Vec2 way = unit({dice_.either_way(), dice_.either_way()}, kNorth);
    ear.outbox.play(kEerie[eerie_], {.pan = static_cast<float>(0.9 * way.x)});
    ear.captions.show(kEerie[eerie_], ear.seen.kid.position + (way * kFarOff));
}

}  // namespace candles::sound
