#include "firelight/view/horrors/haunting.hpp"

#include <algorithm>

#include "firelight/view/horrors/visit.hpp"
#include "firelight/view/room/flame.hpp"
#include "firelight/view/room/timber.hpp"

namespace firelight::view::horrors {
namespace {

constexpr float kSmokesFor = 2.6F;

void draw_scratches(const Canvas& canvas, float now) {
    const Claw first = scraping_hand(0);
    const Claw last = scraping_hand(now);
    for (const Vec nail : {Vec{-7, 23}, Vec{-2, 27}, Vec{4, 26}, Vec{9, 20}})
        canvas.line(first.wrist(nail), last.wrist(nail), faded(kSnow, 0.5F));
}

void draw_stolen_logs(const Canvas& canvas, const Claw& claw) {
    for (int log = 0; log < 3; ++log) {
        const Vec middle = claw.wrist({0, 10 + 4 * log});
        const Vec half = rotated({17, 0}, 0.25F * static_cast<float>(log) - 0.3F);
        canvas.limb(middle - half, middle + half, 3.6F, 3.6F, kBark);
        canvas.limb(middle - half + Vec{0, 1}, middle + half + Vec{0, 1}, 2, 2, kOak);
        canvas.line(middle - half + Vec{0, 2}, middle + Vec{0, 2}, kPine);
        draw_log_end(canvas, middle + half, 3.6F, 5.2F, log);
    }
}

// F-WIN-3: her hair goes up, all round the face.
void draw_burning(Frame& frame, const Canvas& canvas, const Visit& visit, float seconds) {
    const Vec head = visit.woman.head.at;
    canvas.shade(box_around(head - Vec{32, 50}, head + Vec{32, 34}), [&](int x, int y) {
        const Vec away = Vec{x, y} - head;
        const Vec out{away.x / 31, (away.y - 4) / (away.y < 4 ? 56.0F : 32.0F)};
        const Vec from_face{away.x / 15, (away.y - 8) / 21};
        const float fuel = std::min(1 - dot(out, out), 0.1F + 0.6F * dot(from_face, from_face));
        if (fuel <= 0) return Color{};
        const float heat = fuel * 1.15F - noise(Vec{away.x * 0.24F, away.y * 0.075F + seconds * 7}, 3);
        return heat > 0 ? tone(kFireRamp, 1 + heat * 5.5F) : Color{};
    });
    draw_sparks(frame, {.base = kWindow.centre() + Vec{0, 10}, .size = {30, 20}, .seed = 7}, 16, seconds);
    frame.add_light({kWindow.centre(), 50, kEmber, 0.7F * visit.backlight});
}

void draw_smoke_of_her(const Canvas& canvas, float since) {
    const float thickness = progress(since, 0.2F, 0.7F) * (1 - progress(since, 1, kSmokesFor));
    const Vec foot{kWindow.centre().x, kWindow.bottom()};
    canvas.shade(kWindow, [&](int x, int y) {
        const float up = foot.y - static_cast<float>(y);
        const float off =
            (static_cast<float>(x) - foot.x - 6 * wobble(up * 0.08F - since, 1)) / (9 + up * 0.35F);
        if (std::abs(off) >= 1) return Color{};
        const float billow = noise(Vec{static_cast<float>(x) * 0.2F, up * 0.14F - since * 3}, 2);
        const float density = thickness * (1 - off * off) * (0.35F + billow);
        return faded(billow > 0.55F ? kStone : kIron, std::floor(density * 4 + dither(x, y)) / 5);
    });
}

// F-WIN-4: the salt spits blue along the sill.
void draw_salt_spitting(Frame& frame, float since) {
    const Rect sill = fine(kSill);
    const float left = 1 - progress(since, 0.2F, 0.9F);
    for (int grain = 0; grain < 44; ++grain) {
        const Vec thrown{30 * scatter(grain, 1) - 15, -40 - 110 * scatter(grain, 2)};
        const Vec at = sill.corner() +
                       Vec{scatter(grain, 3) * static_cast<float>(sill.w), 90 * since * since} +
                       thrown * since;
        frame.glow().faded(left).line(at, at - thrown * 0.04F, grain % 3 == 0 ? kSnow : rgb(0x78b4ff));
    }
    frame.add_light({kSill.centre(), 40, rgb(0x78b4ff), 1.4F * left});
}

}  // namespace

void draw_backlight(Frame& frame, float strength, float seconds) {
    const float glow = strength * (0.9F + 0.1F * wobble(seconds * 1.7F, 6));
    const Vec heart = kWindow.centre() + Vec{-2, 8};
    frame.lit(Mark::SelfLit).shade(kWindow, [&](int x, int y) {
        const Vec away = (Vec{x, y} - heart) * (1.0F / 38);
        const float heat = clamp01(1 - dot(away, away));
        return faded(tone(kBloodRamp, 0.9F + 2.5F * heat * heat + dither(x, y) * 0.7F),
                     glow * mix(0.55F, 0.9F, heat));
    });
    frame.add_light({heart, 40, rgb(0xff3028), 0.85F * glow});
}

void draw_visit_outside(Frame& frame, const Sight& sight) {
    const Canvas canvas = frame.glow().clipped(fine(kWindow));
    const float burned = sight.since(EventKind::WomanBurned);
    if (burned < kSmokesFor) draw_smoke_of_her(frame.lit(Mark::SelfLit), burned);

    const std::optional<Visit> visit = visit_of(sight);
    if (!visit) return;
    const WindowSeen& window = sight.percept.window;
    const Woman& woman = visit->woman;
    draw_backlight(frame, visit->backlight, sight.moment.seconds);
    draw_torso(canvas, woman);
    if (visit->reach == Reach::HeadAndArms) return;
    draw_arms(canvas, woman);
    draw_head(canvas, woman, sight.moment.seconds);
    if (visit->has_logs) draw_stolen_logs(canvas, woman.right.claw);
    if (visit->reach == Reach::Nothing) draw_hands(canvas, woman);
    if (window.phase == WindowPhase::Warn && !window.glass_broken)
        draw_scratches(canvas, sight.elapsed(window.timer));
    if (window.phase == WindowPhase::Retreat && window.burned)
        draw_burning(frame, canvas, *visit, sight.moment.seconds);
}

void draw_visit_inside(Frame& frame, const Sight& sight) {
    const std::optional<Visit> visit = visit_of(sight);
    if (!visit) return;
    const WindowSeen& window = sight.percept.window;
    const Canvas canvas = frame.glow();
    const Woman& woman = visit->woman;
    if (visit->reach == Reach::HeadAndArms) {
        draw_arms(canvas, woman);
        draw_head(canvas, woman, sight.moment.seconds);
        if (visit->has_logs) draw_stolen_logs(canvas, woman.right.claw);
    }
    const bool curtained = window.curtains_shut && visit->reach == Reach::Hands;  // F-COLD-6
    if (visit->reach != Reach::Nothing && !curtained) draw_hands(canvas, woman);
    if (window.phase == WindowPhase::Retreat && !window.burned)
        draw_salt_spitting(frame, sight.elapsed(window.timer));
}

}  // namespace firelight::view::horrors
