#include "firelight/view/later/room/callers.hpp"

#include "firelight/view/people/figures.hpp"

namespace firelight::view::nights {
namespace {

constexpr float kAshLies = 24;  // seconds

}  // namespace

// It comes in five long fingers, toward where she used to sit.
void draw_ash_drift(Frame& frame, const Sight& sight) {
    const float since = sight.since(EventKind::AshDrifted);
    if (since > kAshLies) return;
    const float crept = ease_out(progress(since, 0, 5));
    const float left = 1 - progress(since, kAshLies - 6, kAshLies);
    constexpr std::array kFingertips{Vec{200, 118}, Vec{196, 130}, Vec{211, 141}, Vec{233, 142},
                                     Vec{262, 130}};
    int grain = 0;
    for (const Vec tip : kFingertips) {
        const Vec root = kThreshold + Vec{(tip.x - 225) * 0.35F, 0};
        const Vec knuckle = mix(root, tip, 0.5F) + Vec{7, 1};
        for (int step = 0; step < 170; ++step, ++grain) {
            const float along = scatter(grain, 1) * scatter(grain, 5, 1) * 0.4F + scatter(grain, 6) * 0.7F;
            if (along > crept || scatter(grain, 4) > left) continue;
            const Vec stray{9 * scatter(grain, 2) - 4.5F, 4 * scatter(grain, 3) - 1};
            const Vec at =
                mix(mix(root, knuckle, along), mix(knuckle, tip, along), along) + stray * (1.1F - along);
            frame.lit().plot(at, tone(kStoneRamp, 2.6F + 3 * scatter(grain, 7)));
            if (step % 28 != 0) continue;
            const float heat = noise(sight.moment.seconds * 1.2F, grain) * recoil(since, kAshLies);
            frame.glow().fill(fine(Rect{whole(at.x), whole(at.y), 1, 1}),
                              faded(tone(kFireRamp, 1 + 4 * heat), 2 * heat));
        }
    }
}

void draw_nobody(Frame& frame, const Sight& sight, const Stage& stage) {
    const auto& opened = sight.memory.last(EventKind::NobodyThere);
    const float gone = progress(sight.since(EventKind::NobodyThere), 0.6F, 1.9F);
    if (!opened || gone >= 1 || stage.door_open <= 0) return;
    // Each speck of the shape blows away in its turn.
    const Figure figure = standing_figure(opened->event.who);
    const Canvas doorway = frame.lit(Mark::SelfLit).clipped(kDoorway);
    const Vec corner = kThreshold - Vec{3, 2} - figure.feet;
    for (int y = 0; y < figure.sprite.h; ++y) {
        for (int x = 0; x < figure.sprite.w; ++x) {
            if (figure.sprite.glyph(x, y) == '.') continue;
            const float leaves = 0.35F * scatter(x, y) + 0.01F * static_cast<float>(y);
            const float flown = progress(gone, leaves * 0.8F, leaves * 0.8F + 0.3F);
            const Vec blown = Vec{-14 - 10 * scatter(x, y, 1), -12 * scatter(x, y, 2)} * flown;
            doorway.plot(corner + Vec{x, y} + blown, faded(flown > 0 ? kFrost : kVoid, 0.85F * (1 - flown)));
        }
    }
}

}  // namespace firelight::view::nights
