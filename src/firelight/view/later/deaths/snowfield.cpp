#include "firelight/view/later/deaths/snowfield.hpp"

#include "firelight/view/room/outdoors.hpp"
#include "firelight/view/stagecraft/anatomy.hpp"
#include "firelight/view/stagecraft/staging.hpp"
#include "firelight/view/title/clearing.hpp"

namespace firelight::view::deaths {
namespace {

constexpr int kHorizon = 134;

Surface paint_clearing() {
    Surface picture(kRoom.w, kRoom.h);
    const Canvas canvas(picture);
    canvas.fill(kRoom, kDusk);
    for (int depth = 0; depth < 2; ++depth) {
        for (int x = depth * 4; x < kRoom.w; x += 9 + depth * 8) {
            const float tip = 70 + 20 * scatter(x, depth);
            draw_fir(canvas, {x, tip}, kHorizon + 4 - tip, mix(kDusk, kInk, depth == 0 ? 0.3F : 0.65F), {});
        }
    }
    constexpr std::array kDrifts{kDusk, mix(kDusk, kSlate, 0.5F), kSlate, mix(kSlate, kFrost, 0.4F)};
    canvas.shade({0, kHorizon - 4, kRoom.w, kRoom.h}, [&](int x, int y) {
        const Vec at{x, y};
        if (at.y < kHorizon + 3 * wobble(at.x / 34, 1)) return Color{};
        // A drift brightens slowly up to its crest, and drops into shadow.
        const float crest = fraction(std::sqrt(at.y - 126) * 0.75F + 1.3F * noise({at.x / 55, at.y / 22}, 7));
        return tone(kDrifts, 0.6F + 2.7F * crest + 0.6F * dither(x, y));
    });
    canvas.stamp(title_clearing(), {});
    return picture;
}

void draw_lamp(Frame& frame, const Storm& storm, float seconds) {
    if (storm.lamp <= 0) return;
    const Canvas canvas = frame.lit(Mark::SelfLit);
    const float bright = storm.lamp * (0.9F + 0.1F * wobble(seconds * 4));
    canvas.haze(kCabinLight, Vec{40, 30} * mix(0.4F, 1, storm.lamp), faded(kEmber, 0.55F * bright));
    const Rect window = kTitleWindow;
    canvas.faded(bright * (1 - 0.5F * storm.thickness)).shade(window, [&](int x, int y) {
        if (x == window.x + window.w / 2 || y == window.y + window.h / 2) return kUmber;
        return tone(kFireRamp, 2.3F + static_cast<float>(y - window.y) / 6 + 0.6F * dither(x, y));
    });
}

}  // namespace

void draw_snowfield(Frame& frame, const Storm& storm, float seconds) {
    constexpr int kSteps = 16;
    static const Surface kClearing = paint_clearing();
    const Canvas canvas = frame.lit(Mark::SelfLit);
    const Rect shown = overlap(in_shot(frame), kRoom);
    const Color lull = mix(storm.air, kSlate, 0.22F);
    for (int y = shown.y; y < shown.bottom(); ++y) {
        const auto row = static_cast<float>(y);
        NoiseRow gusts(row / 17 - seconds * 0.9F, 1);
        NoiseRow streaks(row / 3.5F - seconds * 3, 2);
        const float depth = storm.thickness * mix(1.35F, 0.72F, progress(row, kHorizon + 10, kRoom.h));
        std::array<Color, kSteps + 1> veils{};
        for (std::size_t step = 0; step < veils.size(); ++step) {
            const float gust = static_cast<float>(step) / kSteps;
            veils[step] =
                faded(mix(lull, storm.air, gust * 1.3F), std::max(0.01F, depth + 0.5F * (gust - 0.5F)));
        }
        const Color* const behind = kClearing.row(y);
        float gust = 0;
        canvas.shade({shown.x, y, shown.w, 1}, [&](int x, int) {
            // Gusts are long, so one sample serves several pixels.
            if (x == shown.x || (x + y) % 6 == 0) {
                const float along = static_cast<float>(x) + 2.5F * row;
                gust = kSteps * (0.7F * gusts.at(along / 80 + seconds * 1.7F) +
                                 0.3F * streaks.at(along / 36 + seconds * 6));
            }
            const Color veil = veils[static_cast<std::size_t>(gust + dither(x, y))];
            return veil.a == 255 ? veil : tinted(behind[x], veil);
        });
    }
    draw_lamp(frame, storm, seconds);
}

void draw_driven_snow(const Canvas& glow, int flakes, Color color, float seconds) {
    const Rect area = fine(kRoom);
    for (int flake = 0; flake < flakes; ++flake) {
        const float near = ease_in(scatter(flake, 1));
        const Vec wind = Vec{-1, 0.3F + 0.2F * scatter(flake, 4)} * mix(260, 800, near);
        const Vec at{fraction(scatter(flake, 2) + wind.x * seconds / static_cast<float>(area.w)) *
                         static_cast<float>(area.w),
                     fraction(scatter(flake, 3) + wind.y * seconds / static_cast<float>(area.h)) *
                         static_cast<float>(area.h)};
        glow.line(at, at - wind * 0.016F, faded(color, mix(0.45F, 1, near)));
    }
}

}  // namespace firelight::view::deaths
