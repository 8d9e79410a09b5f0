#include "firelight/view/people/feet.hpp"

#include <algorithm>
#include <array>

namespace firelight::view {
namespace {

constexpr int kMostFeet = 3;
constexpr float kFootSpacing = 10;
constexpr float kShuffle = 0.7F;  // small enough that two shadows never touch
constexpr int kSpillRows = 20;
constexpr float kSpread = 0.05F;  // how much wider the light is with each row of floor
constexpr float kSoftEdge = 2;
constexpr std::array kStrip{kMeat, kGlare, kGlare, rgb(0xff5a3c)};

// Half the width of a shadow, row by row from the top of the gap: an ankle, a boot, then a long sole.
// Each ends above the dialogue with red beyond it, so that the dark is counted and not the red between.
constexpr std::array kFootShape{1.8F, 2.0F, 2.5F, 2.7F, 2.6F, 2.3F, 2.1F, 2.1F,
                                2.3F, 2.5F, 2.6F, 2.6F, 2.4F, 2.0F, 1.5F, 0.8F};

float spread_at(int row) { return 1 + kSpread * static_cast<float>(std::max(0, row - kUnderDoor.h + 1)); }

// A run of one row, on the glow layer. `row` counts from the top of the gap; `centre` from its middle.
Rect run_of(int row, float centre, float half_width) {
    const float middle = kUnderDoor.centre().x;
    const int left = nearest((middle + (centre - half_width) * spread_at(row)) * kGlowScale);
    const int right = nearest((middle + (centre + half_width) * spread_at(row)) * kGlowScale);
    return {left, (kUnderDoor.y + row) * kGlowScale, right - left, kGlowScale};
}

void draw_light(const Canvas& glow, float reach) {
    const float half = static_cast<float>(kUnderDoor.w) / 2;
    for (int row = 0; row < kUnderDoor.h; ++row)
        glow.fill(run_of(row, 0, half), tone(kStrip, static_cast<float>(row)));

    for (int row = 0; row < kSpillRows; ++row) {
        const float along = clamp01(static_cast<float>(row) / (kSpillRows * reach));
        const float strength = 0.72F * (1 - ease_in(along)) * (1 - 0.2F * along);
        const Color red = mix(kGlare, kBlood, along * 0.55F);
        const int line = kUnderDoor.h + row;
        const Rect core = run_of(line, 0, half - kSoftEdge * along);
        glow.fill(core, faded(red, strength));
        for (int out = 0; out < row; ++out) {
            const Color edge =
                faded(red, strength * (1 - static_cast<float>(out + 1) / static_cast<float>(row + 1)));
            glow.fill({core.x - out - 1, core.y, 1, core.h}, edge);
            glow.fill({core.right() + out, core.y, 1, core.h}, edge);
        }
    }
}

void draw_foot(const Canvas& glow, float centre, float lean) {
    for (int row = 0; row < static_cast<int>(kFootShape.size()); ++row) {
        const float along = static_cast<float>(row) / kFootShape.size();
        const float half_width = kFootShape[static_cast<std::size_t>(row)];
        glow.fill(run_of(row, centre + lean * along, half_width + 0.45F), faded(kClot, 0.45F));
        glow.fill(run_of(row, centre + lean * along, half_width), mix(kVoid, kClot, along * 0.4F));
    }
}

// Long stillness, then a quick shift of weight: -1..1.
float shift_of(int foot, float seconds) {
    const float moment = seconds * 0.7F + scatter(foot, 31);
    return wobble(static_cast<float>(whole(moment)) + progress(fraction(moment), 0.75F, 1), foot);
}

}  // namespace

void draw_feet_under_door(Frame& frame, const Sight& sight, const Stage& stage) {
    const DoorSeen& door = sight.percept.door;
    if (!door.lantern_lit || stage.door_open > 0) return;
    const int feet = std::clamp(door.feet, 0, kMostFeet);
    const float seconds = sight.moment.seconds;

    // With nobody there the light lies low, so that it does not cry wolf all night.
    const bool knocking = feet > 0;
    const float waking = knocking ? ease_out(progress(sight.since(EventKind::Knocked), 0, 0.25F)) : 0;
    const float brightness = mix(0.55F, 1, waking) * (0.95F + 0.05F * wobble(seconds * 4, 30));
    draw_light(frame.glow().faded(brightness * (1 - stage.daylight)), mix(0.5F, 1, waking));

    for (int foot = 0; foot < feet; ++foot) {
        const float place = (static_cast<float>(foot) - static_cast<float>(feet - 1) / 2) * kFootSpacing;
        const float shift = kShuffle * shift_of(foot, seconds);
        draw_foot(frame.glow(), place + shift, shift * 0.6F);
    }
}

}  // namespace firelight::view
