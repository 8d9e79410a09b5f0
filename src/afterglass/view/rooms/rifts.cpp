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

void draw_veins(const engine::Canvas& canvas, Vec middle, float reach, int rift) {
    constexpr int kVeins = 6;
    for (int vein = 0; vein < kVeins; ++vein) {
        const int toward = vein % 2 == 0 ? -1 : 1;
        const int rank = (vein / 2) - 1;
        const int steps = engine::nearest(reach * (0.65F + (0.35F * engine::scatter(vein, rift))));
        int y = engine::whole(middle.y) + (4 * rank);
        for (int step = 1; step < steps; ++step) {
            const float turn = engine::scatter(vein, step, rift);
            if (turn < 0.45F) y += rank != 0 ? rank : (turn < 0.22F ? 1 : -1);
            canvas.plot(engine::whole(middle.x) + (toward * step), y, step + 3 < steps ? kPlum : mix(kPlum, kInk, 0.5F));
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
    const float beat = sealed ? 0 : engine::recoil(engine::fraction((seconds * 0.7F) + (0.5F * static_cast<float>(rift))), 0.7F);
    const float open = sealed ? 1.3F : 2.3F + (0.7F * beat) + (2.2F * gape);
    const Vec middle{spot.x, room.centre().y};

    const engine::Canvas flesh = brush.bright.clipped(room);
    brush.paint.clipped(room).haze(middle, {13, 17}, kVoid);
    draw_veins(flesh, middle, 10 + beat + (5 * gape), rift);
    const Color lip = sealed ? kViolet : mix(kViolet, kRose, std::max(0.6F * beat, gape));
    for (int row = 0; row < room.h; ++row) {
        const float swell = engine::arch((static_cast<float>(row) + 0.5F) / kRoomHeight);
        const float centre = middle.x + (1.3F * engine::wobble(static_cast<float>(row) * 0.36F, rift + 3));
        const auto edge = [&](int side) {
            const float torn = 0.7F + (0.5F * engine::scatter(row / 2, side, rift));
            return engine::nearest(centre + (static_cast<float>(side) * open * swell * swell * torn));
        };
        const Rect gap{edge(-1), room.y + row, edge(1) - edge(-1), 1};
        flesh.fill({gap.x - 2, gap.y, gap.w + 4, 1}, swell > 0.5F ? kPlum : kInk);
        flesh.fill({gap.x - 1, gap.y, gap.w + 2, 1}, row % 3 == 0 ? mix(lip, kBlood, 0.5F) : lip);
        flesh.fill(gap, kVoid);
        if (gap.w > 3 && row % 3 == 1) flesh.plot(row % 2 == 0 ? gap.x : gap.right() - 1, gap.y, kAsh);  // a tooth
        if (swell > 0.6F) {
            for (const int x : {gap.x - 1, gap.right()}) brush.glow.plot(x, gap.y, faded(kRose, 0.15F * beat + 0.4F * gape));
        }
    }
    if (sealed) return;
    const Vec inward{rift == 0 ? 1 : -1, 0};
    draw_motes(brush.glow.clipped(room),
               {{engine::whole(middle.x) - 1, room.y + 4, 2, 12}, inward * 11, kViolet, 3 + engine::nearest(5 * gape), 2.2F}, seconds);
}

}  // namespace

void draw_rifts(const Brush& brush, const Sight& sight) {
    for (const int rift : {0, 1}) draw_rift(brush, sight, rift);
}

}  // namespace afterglass::view::rooms
