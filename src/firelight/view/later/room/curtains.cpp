#include "firelight/view/later/room/curtains.hpp"

#include <algorithm>

#include "firelight/view/horrors/visit.hpp"
#include "firelight/view/later/room/furs.hpp"
#include "firelight/view/later/room/sleepless.hpp"
#include "firelight/view/later/room/weather.hpp"
#include "firelight/view/room/timber.hpp"

namespace firelight::view::nights {
namespace {

constexpr Rect kCloth{33, 31, 74, 52};  // when shut; it stops short of the sill's salt
constexpr float kGathered = 8;
constexpr float kDrawnIn = 0.45F;  // seconds
constexpr float kTieRow = 64;

// Pelts of two colours, laced edge to edge, with their tails left on.
Surface paint_cloth() {
    Surface cloth(kCloth.w, kCloth.h);
    Canvas{cloth}.shade(cloth.bounds(), [](int x, int y) {
        const Vec at{x, y};
        const float across = (at.x + 1.6F * wobble(at.y / 6, 1)) / 18.5F;
        const int strip = whole(across);
        const float down = (at.y + 2 * wobble(at.x / 5, 2)) / 25 + 0.7F * scatter(strip, 3);
        const float spine = arch(fraction(across));
        if (at.y > 45 + 3 * ease_in(spine) + 2 * scatter(x, 4)) return Color{};
        if (fraction(across) < 0.06F) return y % 3 == 0 ? kSap : kInk;
        if (fraction(down) < 0.045F) return x % 3 == 0 ? kSap : kInk;
        return fur(at, 3.9F - 1.1F * ease_in(spine), strip + whole(down));
    });
    return cloth;
}

// A death at the window is seen: she has pulled them aside.
float shut_of(const Sight& sight) {
    if (sight.moment.scene == Scene::Death && sight.percept.demise) {
        const Death cause = sight.percept.demise->cause;
        if (cause == Death::Hand || cause == Death::HandAway || cause == Death::Hunter) return 0;
    }
    const float moved = ease(progress(sight.since(EventKind::CurtainsMoved), 0, kDrawnIn));
    return sight.percept.window.curtains_shut ? moved : 1 - moved;
}

void draw_halves(const Canvas& canvas, float shut, float wind, float seconds) {
    static const Surface kPelts = paint_cloth();
    constexpr int kHalf = kCloth.w / 2;
    std::array<float, kHalf> folds{};
    for (std::size_t x = 0; x < folds.size(); ++x) {
        const auto along = static_cast<float>(x);
        folds.at(x) = 0.24F + 0.24F * std::sin(along * mix(0.4F, 0.68F, shut) +
                                               wind * 2 * wobble(seconds + along / 9, 5));
    }
    for (int row = 0; row < kCloth.h; ++row) {
        const auto y = static_cast<float>(kCloth.y + row);
        const float gathered =
            kGathered + 5 * progress(y, kTieRow, kCloth.y) - 3 * recoil(std::abs(y - kTieRow), 14);
        const int width = nearest(mix(gathered, kHalf, shut));
        const bool tied = shut < 0.1F && std::abs(y - kTieRow) <= 1;
        canvas.shade({kCloth.x, kCloth.y + row, kCloth.w, 1}, [&](int x, int) {
            const int across = x - kCloth.x;
            const int from_side = std::min(across, kCloth.w - 1 - across);
            if (from_side >= width) return Color{};
            if (tied) return (x + row) % 2 == 0 ? kSap : kOak;
            const int column = from_side * kHalf / width;
            const Color pelt = kPelts.at(across < kHalf ? column : kCloth.w - 1 - column, row);
            if (pelt.a == 0) return pelt;
            return mix(pelt, kInk,
                       from_side == width - 1 ? 0.75F : folds.at(static_cast<std::size_t>(column)));
        });
    }
}

// Her red light comes dimly through the skins, but for where she stands.
void draw_her_shadow(Frame& frame, const Sight& sight, float shut) {
    const Surface* woman = woman_alone(sight);
    if (woman == nullptr) return;
    const float light = shut * horrors::visit_of(sight)->backlight;
    const Vec heart = fine(kWindow.centre() + Vec{-2, 4});
    frame.glow().faded(light).shade(fine(kWindow), [&](int x, int y) {
        const Vec out{(static_cast<float>(x) - heart.x) / 60, (static_cast<float>(y) - heart.y) / 50};
        const float through = clamp01(1.6F * (1 - dot(out, out))) * progress(static_cast<float>(y), 156, 148);
        const bool her = woman->at(x - kAboutTheWindow.x, y - kAboutTheWindow.y).a > 128;
        return her ? faded(kVoid, 0.55F * through) : faded(kBlood, 0.5F * through);
    });
}

}  // namespace

void draw_curtains(Frame& frame, const Sight& sight, const Stage& stage) {
    if (!sight.percept.gear[Gear::Curtains]) return;
    const Canvas canvas = frame.lit();
    const float shut = shut_of(sight) * (1 - stage.daylight);
    const float wind = sight.percept.window.glass_broken ? 0.3F + weather_of(sight).wind : 0.15F;
    draw_halves(canvas, shut, wind, sight.moment.seconds);
    draw_plank(canvas, {kCloth.x - 3, kCloth.y - 2, kCloth.w + 6, 3}, 4.6F, 7);
    for (int ring = 0; ring < 5; ++ring) {
        const int along = 1 + nearest(static_cast<float>(ring) * mix(2.5F, 8.3F, shut));
        for (const int x : {kCloth.x + along, kCloth.right() - 1 - along})
            canvas.fill({x, kCloth.y - 3, 1, 5}, kBone);
    }
    if (shut > 0.9F) draw_her_shadow(frame, sight, shut);
}

}  // namespace firelight::view::nights
