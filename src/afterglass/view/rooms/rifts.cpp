#include "afterglass/view/rooms/rifts.hpp"

#include "afterglass/view/rooms/stir.hpp"

namespace afterglass::view::rooms {
namespace {

constexpr float kTideWarning = 4;  // seconds
constexpr float kTideEbb = 4;

/// From 0 at rest to 1.
float gape_of(const Sight& sight, int rift) {
    const Percept& seen = sight.seen;
    float gape = 0;
    if (seen.dark()) {
        for (const Tide& tide : seen.forecast.tides) {
            const auto until = static_cast<float>(to_seconds(tide.at - seen.calendar.dark_tick));
            // Its first Creepers come well before its middle.
            gape = std::max(gape, std::min(engine::progress(until, 3 * kTideWarning, kTideWarning),
                                           engine::progress(until, -2 * kTideEbb, -kTideEbb)));
        }
    }
    for (const auto& [event, age] : sight.recent) {
        if (event.kind == EventKind::UnlitRose && within(event.at, rift_spot(seen.floors, rift), 1))
            gape = std::max(gape, engine::recoil(age, 1.5F));
    }
    return gape;
}

/// How far each row of a rift lies from its middle.
constexpr std::array<int, kRoomHeight> kRiftJags{3, 2,  2,  1,  0, -1, 0, 1,  2,  1,
                                                 0, -1, -2, -1, 0, 1,  0, -1, -2, -3};

/// The dark roots itself in the wall, and the roots writhe.
void draw_roots(const engine::Canvas& canvas, Vec middle, float reach, float seconds) {
    constexpr int kRoots = 6;
    for (int root = 0; root < kRoots; ++root) {
        const int toward = root % 2 == 0 ? -1 : 1;
        const int rank = (root / 2) - 1;
        const int steps = engine::nearest(reach * (0.65F + (0.35F * engine::scatter(root))));
        for (int step = 1; step < steps; ++step) {
            const auto out = static_cast<float>(step);
            const float curl = 0.3F * out * engine::wobble((out * 0.25F) - (seconds * 0.6F), root);
            const Vec at =
                middle + Vec{toward * step, (static_cast<float>(rank) * (4 + (0.2F * out))) + curl};
            canvas.plot(at, kVoid);
            canvas.plot(at + Vec{0, 1}, 2 * step < steps - 1 ? kViolet : kPlum);
        }
    }
}

void draw_rift(const Brush& brush, const Sight& sight, int rift) {
    const Spot spot = rift_spot(sight.seen.floors, rift);
    const Rect room = room_box(room_at(spot));
    if (!brush.shows(room)) return;
    const bool sealed = sight.seen.wards.rifts[static_cast<std::size_t>(rift)];
    const float seconds = sight.restless_seconds();
    const float gape = sealed ? 0 : gape_of(sight, rift);
    const float beat =
        sealed ? 0
               : engine::recoil(engine::fraction((seconds * 0.7F) + (0.5F * static_cast<float>(rift))), 0.7F);
    // Where the line stands on the rifts' own floor, a rift is only a crack, so that the fight shows.
    const bool slight = sealed || sight.seen.floors <= 2;
    const float open = slight ? 0.6F + (0.3F * gape) : 1.9F + (0.7F * beat) + (2.4F * gape);
    const Vec middle{spot.x, room.centre().y};

    const engine::Canvas torn = (slight ? brush.paint : brush.bright).clipped(room);
    if (!slight) {
        brush.paint.clipped(room).haze(middle, {12, 17}, faded(kPlum, 0.9F));
        draw_roots(torn, middle, 8 + beat + (8 * gape), seconds + static_cast<float>(9 * rift));
    }
    const Color rim = slight ? mix(kViolet, kRose, 0.6F + (0.4F * beat))
                             : mix(kViolet, rgb(0xc9a8ff), std::max(0.35F + (0.4F * beat), gape));
    for (int row = 0; row < room.h; ++row) {
        const float swell =
            std::min(1.0F, 0.2F + (1.1F * engine::arch((static_cast<float>(row) + 0.5F) / kRoomHeight)));
        const int centre = engine::whole(middle.x) + (kRiftJags[static_cast<std::size_t>(row)] *
                                                      (rift == 0 ? 1 : -1) / (slight ? 2 : 1));
        const auto half = [&](int side) {
            return engine::nearest(open * swell * swell * (0.7F + (0.6F * engine::scatter(row / 2, side))));
        };
        const Rect gap{centre - half(rift), room.y + row, half(0) + half(1), 1};
        if (!slight) torn.fill({gap.x - 2, gap.y, gap.w + 4, 1}, kPlum);
        torn.fill({gap.x - 1, gap.y, gap.w + 2, 1}, row % 4 == 3 && !slight ? kViolet : rim);
        torn.fill(gap, kVoid);
        if (slight || gape <= 0) continue;
        for (const int x : {gap.x - 1, gap.right()}) brush.glow.plot(x, gap.y, faded(rim, gape * swell));
    }
    if (sealed) return;
    const Vec inward{rift == 0 ? 1 : -1, 0};
    draw_motes(brush.glow.clipped(room),
               {{engine::whole(middle.x) - 1, room.y + 4, 2, 12},
                inward * 11,
                kViolet,
                slight ? 2 : 3 + engine::nearest(5 * gape),
                2.2F},
               seconds);
}

}  // namespace

void draw_rifts(const Brush& brush, const Sight& sight) {
    for (const int rift : {0, 1}) draw_rift(brush, sight, rift);
}

}  // namespace afterglass::view::rooms
