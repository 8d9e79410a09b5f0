#include "afterglass/view/marks/pointers.hpp"

#include "afterglass/view/marks/candles.hpp"
#include "afterglass/view/marks/signs.hpp"
#include "afterglass/view/marks/wards.hpp"
#include "engine/pixels/noise.hpp"

namespace afterglass::view::marks {
namespace {

using engine::sprite;

constexpr auto kPennant = sprite<R"(
    7FF..
    6FFFE
    6EE..
    6....
    6....
    5....
    5....
)">(kPalette);

constexpr auto kShadeOutline = sprite<R"(
    ..FF..
    .F..F.
    .F..F.
    .F..F.
    F....F
    ......
    F....F
    ......
    F....F
    ......
    F....F
    FF.F.F
)">(kPalette);

constexpr auto kRefusal = sprite<R"(
    GG...GG
    .GG.GG.
    ..GGG..
    .GG.GG.
    GG...GG
)">(kPalette);

constexpr auto kHintArrow = sprite<R"(
    ..000..
    ..0v0..
    000v000
    0vvvuu0
    .0vuu0.
    ..0u0..
    ...0...
)">(kPalette);

/// Four corners.
void draw_brackets(const engine::Canvas& canvas, Rect box, int arm, Color color) {
    for (const bool right : {false, true}) {
        for (const bool low : {false, true}) {
            canvas.fill({right ? box.right() - arm : box.x, low ? box.bottom() - 1 : box.y, arm, 1}, color);
            canvas.fill({right ? box.right() - 1 : box.x, low ? box.bottom() - arm : box.y + 1, 1, arm - 1},
                        color);
        }
    }
}

/// Dashes that run from one point to another.
void draw_dashes(const engine::Canvas& canvas, Vec from, Vec to, Color color, float seconds) {
    const int steps = engine::nearest(length(to - from));
    const int run = engine::whole(seconds * 8) % 4;
    for (int step = 0; step < steps; ++step) {
        if ((step + 4 - run) % 4 < 2)
            canvas.plot(mix(from, to, static_cast<float>(step) / static_cast<float>(steps)), color);
    }
}

Rect around(Vec middle, int wide, int tall) {
    return {engine::nearest(middle.x) - (wide / 2), engine::nearest(middle.y) - (tall / 2), wide, tall};
}

/// Where a shade's feet are, also on a stair.
Vec feet_of(const Walker& walker) {
    if (!walker.on_stair()) return feet_at(walker.at);
    const float left = static_cast<float>(walker.climb_left) / static_cast<float>(walker.climb);
    return mix(feet_at(far_end(walker.stair, walker.at.level)), feet_at(walker.at), left);
}

void draw_focus(const Brush& brush, const Sight& sight, const Focus& focus, Color color) {
    if (brush.side == Side::Tain) {
        const SeenShade* shade = with_id(sight.seen.shades, focus.shade);
        if (shade != nullptr && shade->housed())
            draw_brackets(brush.glow, around(feet_of(shade->walker) - Vec{0, 7}, 12, 16), 3, color);
    } else if (focus.yard) {
        draw_brackets(brush.glow, kYard.grown(1), 5, color);
    }
    if (focus.room >= 0 && focus.room < sight.seen.room_count())
        draw_brackets(brush.glow, room_box(focus.room).grown(1), 5, color);
}

/// A-KEEP-6
void draw_building_site(const Brush& brush, const Sight& sight) {
    const int room = sight.seen.next_room();
    if (room == kNone) return;
    const Rect box = room_box(room);
    brush.glow.fill(box, faded(kNight, 0.45F));
    const std::array<Vec, 4> corners{{box.corner(),
                                      {box.right() - 1, box.y},
                                      {box.right() - 1, box.bottom() - 1},
                                      {box.x, box.bottom() - 1}}};
    for (std::size_t side = 0; side < corners.size(); ++side)
        draw_dashes(brush.glow, corners[side], corners[(side + 1) % corners.size()], kStraw,
                    sight.restless_seconds());
    brush.glow.fill(around(box.centre(), 8, 2), kStraw);
    brush.glow.fill(around(box.centre(), 2, 8), kStraw);
}

void draw_wardable(const Brush& brush, const Sight& sight) {
    const Percept& seen = sight.seen;
    const auto offer = [&](Vec seal) {
        // A dotted diamond, where the seal would go.
        for (int step = 0; step < 5; step += 2) {
            for (const Vec out : {Vec{step, step - 5}, Vec{step, 5 - step}}) {
                brush.glow.plot(seal + out, kGhost);
                brush.glow.plot(seal + Vec{-1 - out.x, out.y}, kGhost);
            }
        }
        for (const int x : {-7, 5})
            brush.glow.fill({engine::whole(seal.x) + x, engine::whole(seal.y), 2, 1}, kGhost);
    };
    for (int stair = 0; stair < stair_count(seen.floors); ++stair) {
        if (!seen.wards.stairs[static_cast<std::size_t>(stair)]) offer(seal_of_stair(stair));
    }
    for (const int rift : {0, 1}) {
        if (!seen.wards.rifts[static_cast<std::size_t>(rift)]) offer(seal_of_rift(seen.floors, rift));
    }
}

/// What a candle would light, between two bars. Behind a rift, that is next to nothing.
void draw_span(const Brush& brush, const Stretch& span, Color color) {
    const Rect lit = columns_of(span);
    if (lit.w <= 0) return;
    brush.glow.fill(lit, faded(color, 0.16F));
    brush.glow.fill({lit.x, lit.bottom(), lit.w, 1}, faded(color, 0.8F));
    for (const int x : {lit.x, lit.right() - 1})
        draw_dashes(brush.glow, {x, lit.bottom() - 1}, {x, lit.y - 1}, faded(color, 0.8F), 0);
}

void draw_ghost(const Brush& brush, const Sight& sight) {
    const Ghost& ghost = sight.overlay.ghost;
    const engine::Canvas faint = brush.glow.faded(0.7F);
    const Color tint = ghost.refused ? kAsh : Color{};
    Vec middle = feet_at(ghost.spot) - Vec{0, 6};
    switch (ghost.of) {
        case Ghost::Of::Nothing: return;
        case Ghost::Of::Candle:
            if (!ghost.refused) draw_span(brush, ghost.span, kAmber);
            draw_candle_ghost(faint, ghost.spot, tint);
            break;
        case Ghost::Of::Post: faint.blit(kShadeOutline, middle - Vec{3, 6}, {.tint = tint}); break;
        case Ghost::Of::StairWard:
        case Ghost::Of::RiftWard: {
            const bool on_stair = ghost.of == Ghost::Of::StairWard;
            if (ghost.index < 0 || ghost.index >= (on_stair ? stair_count(sight.seen.floors) : 2)) break;
            middle = on_stair ? seal_of_stair(ghost.index) : seal_of_rift(sight.seen.floors, ghost.index);
            draw_seal(faint, middle, !sight.flipped, tint);
        }
    }
    static const engine::Surface kCross = edged(kRefusal);
    if (ghost.refused) brush.glow.stamp(kCross, around(middle, kCross.width(), kCross.height()).corner());
}

/// An arrow nods at the spot, and a ripple spreads from it along the floor.
void draw_hint(const Brush& brush, const Sight& sight, Spot spot) {
    const Vec feet{engine::whole(static_cast<float>(spot.x)), floor_row(spot.level)};
    const float beat = sight.less_motion ? 0.4F : engine::fraction(sight.seconds * 0.9F);
    const int reach = 2 + engine::nearest(6 * engine::ease_out(beat));
    brush.glow.fill(around(feet, (2 * reach) + 1, 1), faded(kFlame, 1.5F * (1 - beat)));
    draw_brackets(brush.glow, around(feet - Vec{0, 5}, 9, 10), 2, kFlame);
    brush.glow.blit(kHintArrow, feet - Vec{3, 18 + (3 * engine::arch(beat))});
}

}  // namespace

void draw_posts(const Brush& brush, const Sight& sight) {
    for (const SeenShade& shade : sight.seen.shades) {
        if (!shade.housed() || within(shade.walker.at, shade.post, 3)) continue;
        const Vec post = feet_at(shade.post);
        const bool plain = shade.ordered || shade.id == sight.overlay.selected.shade;
        brush.bright.blit(kPennant, post - Vec{0, kPennant.h}, {.tint = faded(kDeep, plain ? 0 : 0.5F)});
        if (!shade.ordered) continue;

        // Its way is certain only as far as its next stair.
        const Walker& walker = shade.walker;
        const auto dash = [&](Vec from, Vec to) {
            draw_dashes(brush.bright, from - Vec{0, 2}, to - Vec{0, 2}, kGhost, sight.restless_seconds());
        };
        Spot reached = walker.on_stair() ? walker.at : Spot{walker.at.level, walker.to};
        if (!walker.on_stair()) dash(feet_at(walker.at), feet_at(reached));
        if (walker.stair == kNone) continue;
        const Vec climbs_from = walker.on_stair() ? feet_of(walker) : feet_at(reached);
        reached = far_end(walker.stair, reached.level);
        dash(climbs_from, feet_at(reached));
        if (reached.level == shade.post.level) dash(feet_at(reached), post);
    }
}

void draw_pointers(const Brush& brush, const Sight& sight) {
    const Overlay& overlay = sight.overlay;
    const bool in_tain = sight.seen.dark() || sight.seen.phase() == Phase::Place;
    draw_focus(brush, sight, overlay.pointed, faded(kBone, 0.6F));
    draw_focus(brush, sight, overlay.selected, kFlame);
    if (brush.side == Side::Tain) {
        if (overlay.warding) draw_wardable(brush, sight);
        draw_ghost(brush, sight);
    } else if (overlay.building) {
        draw_building_site(brush, sight);
    }
    if (in_tain != (brush.side == Side::Tain)) return;
    for (const Spot spot : overlay.hinted) draw_hint(brush, sight, spot);
}

}  // namespace afterglass::view::marks
