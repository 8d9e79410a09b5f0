#include "firelight/view/later/room/torches.hpp"

#include <algorithm>

#include "firelight/view/room/flame.hpp"
#include "firelight/view/room/placing.hpp"

namespace firelight::view::nights {
namespace {

// A head of pitched rag on a stave, and the sconce's band across it.
constexpr auto kTorch = sprite<R"(
    ..0g0..
    .0ghg0.
    0hjihg0
    0gghji0
    0jihgg0
    .0gij0.
    ..aea..
    .jaeaj.
    .iaeah.
    .hjiih.
    ..ada..
    ..aea..
    ..aea..
    ..ada..
    ..ada..
    ..aca..
    ...a...
)">(kPalette);

constexpr auto kRatStretched = sprite<R"(
    ...........00000..0p0...
    p........00iijjii00i00..
    .pp....00hiiiiiiiiii5i0.
    ...ppppAhhhhhiihhhhhhhip
    ......00hg0000000hg000..
    .....pp0..........0pp...
)">(kPalette);
constexpr auto kRatBunched = sprite<R"(
    ..........00000.........
    .........0ijjii0.0p0....
    ..ppp...0iiiiiii00i00...
    pp...ppAhhhiiihhiii5i0..
    ........0hhg00hhhhhhhip.
    .........0pp.pp000000...
)">(kPalette);

constexpr float kRatRuns = 1.9F;  // seconds

// Seconds since such an event in this corner, if it was the latest of its kind.
float since_in(const Sight& sight, EventKind kind, Corner corner) {
    constexpr float kLongAgo = 1e6F;
    const auto& entry = sight.memory.last(kind);
    return entry && entry->event.as<Corner>() == corner ? sight.since(kind) : kLongAgo;
}

void draw_burning(Frame& frame, const Sight& sight, const Stage& stage, Corner corner, Vec head) {
    const auto seed = static_cast<int>(corner) + 20;
    const float seconds = sight.moment.seconds;
    const float caught =
        overshoot(progress(since_in(sight, EventKind::TorchLit, corner), -0.05F, 0.5F)) * stage.moonlight;
    const Flame flame{.base = head + Vec{0, 3},
                      .size = Vec{9, 17} * caught,
                      .lean = 3 * draught(sight, stage, seed),
                      .seed = seed};
    draw_flame(frame, flame, seconds);
    draw_sparks(frame, flame, 2, seconds);
    Light light = torchlight(corner);
    light.strength *= caught * (1 + 0.1F * wobble(seconds * 5, seed));
    frame.add_light(light);
    // The floor of its corner, where a goblin would sit, is out of the light's own reach.
    frame.glow().adding().haze(fine(kCorners.at(static_cast<std::size_t>(corner))), {42, 18},
                               faded(kEmber, 0.13F * light.strength));
}

void draw_snuffed(Frame& frame, const Sight& sight, Corner corner, Vec head) {
    const float seconds = sight.moment.seconds + 3 * static_cast<float>(corner);
    const float fresh = recoil(
        std::min({since_in(sight, EventKind::TorchSnuffed, corner),
                  since_in(sight, EventKind::TorchBlownOut, corner), sight.since(EventKind::BloodHourBegan)}),
        5);
    const Canvas glow = frame.glow();
    for (int up = 0; up < 44; ++up) {
        const float risen = static_cast<float>(up) / 44;
        const Vec at = fine(head) + Vec{9 * risen * wobble(risen * 4 - seconds * 1.1F, 3), -up};
        glow.fill({whole(at.x), whole(at.y), 1 + whole(risen * (2 + 4 * fresh)), 1},
                  faded(kAsh, (0.4F + 0.4F * fresh) * (1 - risen)));
    }
    // One coal only: two would be eyes.
    glow.fill(fine(Rect{whole(head.x), whole(head.y) + 1, 1, 1}),
              tone(kFireRamp, 2 * noise(seconds) + 3 * fresh));
}

}  // namespace

void draw_torches(Frame& frame, const Sight& sight, const Stage& stage) {
    for (const Corner corner : core::every<Corner>()) {
        const Torch torch = sight.percept.torches[corner];
        if (torch == Torch::None) continue;
        const Vec head = kSconces.at(static_cast<std::size_t>(corner)) - Vec{0, 7};
        hang(frame.lit(), kTorch, head);
        if (sight.percept.phase == Phase::Day) continue;
        if (torch == Torch::Lit) {
            draw_burning(frame, sight, stage, corner, head);
        } else {
            draw_snuffed(frame, sight, corner, head);
        }
    }
}

// It bolts, stops dead to look at you, and bolts again, out past your feet.
void draw_rat(Frame& frame, const Sight& sight) {
    const auto& startled = sight.memory.last(EventKind::RatStartled);
    const float since = sight.since(EventKind::RatStartled);
    if (!startled || since > kRatRuns) return;
    const Vec corner = kCorners.at(static_cast<std::size_t>(startled->event.as<Corner>()));
    const bool leftward = corner.x > kFire.x;
    const float run = 0.35F * ease_out(progress(since, 0, 0.55F)) + 0.65F * progress(since, 1.05F, kRatRuns);
    const bool still = since > 0.5F && since < 1.05F;
    const Vec at = mix(Vec{corner.x, 134}, Vec{leftward ? 130 : 190, kRoom.h + 8}, run);
    const bool bunched = still || fraction(since * 9) < 0.5F;
    stand(frame.lit(Mark::Rimmed), bunched ? kRatBunched.with(kPalette) : kRatStretched.with(kPalette), at,
          {.flip = leftward});
}

}  // namespace firelight::view::nights
