#include "afterglass/view/rooms/fire.hpp"

#include "afterglass/rules/tuning.hpp"
#include "afterglass/view/rooms/stir.hpp"

namespace afterglass::view::rooms {
namespace {

float heat_of(const Sight& sight, int room) { return static_cast<float>(sight.seen.rooms[room].heat); }

void draw_smoke(const engine::Canvas& canvas, Rect box, float depth, float seconds) {
    for (int row = 0; static_cast<float>(row) < depth + 3; ++row) {
        engine::NoiseRow billows((static_cast<float>(row) * 0.3F) + (seconds * 0.9F), box.y);
        canvas.shade({box.x, box.y + row, box.w, 1}, [&](int x, int) {
            const float billow = billows.at((static_cast<float>(x) * 0.2F) - (seconds * 0.6F));
            const float thick = depth - static_cast<float>(row) + (6 * (billow - 0.5F));
            if (thick < 0) return Color{};
            return faded(thick < 1.2F ? kClot : (billow > 0.6F ? kIron : kSoot), 0.9F);
        });
    }
}

/// Flames come under the doors and through the boards of each room that could catch.
void draw_spread_warning(const Brush& brush, const Sight& sight, int room) {
    const Percept& seen = sight.seen;
    const auto near = static_cast<float>(to_seconds(seen.rooms[room].blazed) / BlazeTuning{}.spreads_after);
    if (near <= 0) return;
    // They are duller than a fire's own, for the room has not caught yet.
    constexpr std::array kSmoulder{kBlood, kRust, kRust, kEmber};
    const int tall = 3 + engine::nearest(3 * engine::clamp01(near));
    const float seconds = sight.restless_seconds();
    for (const int next : {room ^ 1, room - 2, room + 2}) {
        if (next < 0 || next >= seen.room_count() || seen.rooms[next].burning()) continue;
        const Rect box = room_box(next);
        if (next == (room ^ 1)) {
            const int doorway = room_box(0).right();
            draw_flames(brush.bright,
                        {{next > room ? doorway - 1 : doorway - 6, box.bottom() - (2 * tall), 11, 2 * tall},
                         kSmoulder},
                        seconds);
            continue;
        }
        const bool below = next < room;
        for (const int x : {5, 20, 35})
            draw_flames(brush.bright,
                        {{box.x + x, below ? box.y : box.bottom() - tall, 8, tall}, kSmoulder, x, below},
                        seconds);
        draw_motes(
            brush.glow,
            {{box.x, below ? box.y : box.bottom(), box.w, 1}, {0, below ? 14 : -14}, kAmber, tall, 1.1F},
            seconds);
    }
}

/// A fire begins in one place, and takes the room as it grows.
Rect blaze_of(Rect box, float heat, int room) {
    const int wide = engine::nearest(engine::mix(12, 66, heat));
    const int tall = engine::nearest(engine::mix(9, 27, heat));
    const float middle = engine::mix(room % 2 == 0 ? 30 : 18, 24, heat);
    return {box.x + engine::nearest(middle) - (wide / 2), box.bottom() - tall, wide, tall};
}

}  // namespace

void draw_fire(const Brush& brush, const Sight& sight, int room) {
    const Rect box = room_box(room);
    const float heat = heat_of(sight, room);
    const float seconds = sight.restless_seconds();
    const Rect blaze = blaze_of(box, heat, room);
    brush.paint.fill(box, faded(kClot, 0.25F + (0.45F * heat)));
    brush.add_light({{blaze.centre().x, box.bottom() - 4},
                     26 + (20 * heat),
                     kEmber,
                     0.6F + (0.3F * engine::noise(seconds * 7, room)),
                     box.grown(6)});
    draw_flames(brush.bright.clipped(box), {blaze, kFireRamp, room}, seconds);
}

void draw_fire_front(const Brush& brush, const Sight& sight, int room) {
    const Rect box = room_box(room);
    const float heat = heat_of(sight, room);
    const float seconds = sight.restless_seconds();
    const Rect blaze = blaze_of(box, heat, room);
    const int low = 3 + engine::nearest(4 * heat);
    draw_smoke(brush.paint.clipped(box), box, 1 + (4 * heat), seconds);
    draw_flames(brush.glow.clipped(box),
                {{blaze.x, box.bottom() - low, blaze.w, low}, kWarmFlames, room + 40}, seconds);
    draw_motes(brush.glow, {overlap(blaze, box), {3, -12}, kAmber, 3 + engine::nearest(8 * heat), 1},
               seconds);

    // Outside, smoke pours up the wall, so that a fire is seen from any floor.
    constexpr int kPuffs = 7;
    const float outward = room % 2 == 0 ? -1 : 1;
    const Vec vent{room % 2 == 0 ? 0 : kWidth, box.y + 6};
    for (int puff = 0; puff < kPuffs; ++puff) {
        const float age = engine::fraction((seconds * 0.3F) + (static_cast<float>(puff) / kPuffs));
        const float radius = (1.5F + (4.5F * age)) * (0.6F + (0.6F * heat));
        const Vec at = vent + Vec{outward * ((9 * engine::ease_out(age)) + (3 * age * engine::scatter(puff))),
                                  -34 * age * age - 4 * age};
        const engine::Canvas smoke = brush.paint.faded(1.5F * (1 - age));
        smoke.ellipse(at, {radius, radius}, age < 0.2F ? kClot : kSoot);
        smoke.ellipse(at - Vec{1, 1}, {radius * 0.6F, radius * 0.6F}, age < 0.2F ? kRust : kIron);
    }
    draw_spread_warning(brush, sight, room);
}

}  // namespace afterglass::view::rooms
