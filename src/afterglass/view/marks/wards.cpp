#include "afterglass/view/marks/wards.hpp"

#include "afterglass/view/rooms/frame.hpp"
#include "afterglass/view/rooms/stir.hpp"

namespace afterglass::view::marks {
namespace {

// A padlock on a chain.
constexpr auto kSeal = engine::sprite<R"(
    ..........000..........
    .........0FFF0.........
    ........0F000F0........
    ..00....0F000F0....00..
    .0FF000077777770000FF0.
    0F00F77FFFF0FFFF77F00F0
    .0EE0000FFF0FFF0000EE0.
    ..00...0FFF0FFF0...00..
    .......0FFF0FFF0.......
    .......0EEEEEEE0.......
    ........0000000........
)">(kPalette);

constexpr Vec kSealMiddle{kSeal.w / 2, kSeal.h / 2};
constexpr float kSealingSeconds = 0.5F;
constexpr float kShatterSeconds = 1.1F;

Color seal_at(int x, int y, bool upturned) {
    return engine::Sprite(kSeal).at(x, upturned ? kSeal.h - 1 - y : y);
}

/// Sparks on a ring, which closes as a ward is set and flies apart as one breaks.
void draw_spark_ring(const Brush& brush, Vec at, float radius, Color color) {
    constexpr int kSparks = 12;
    for (int spark = 0; spark < kSparks; ++spark) {
        const Vec out{radius * (0.75F + (0.25F * engine::scatter(spark))), 0};
        brush.glow.plot(at + rotated(out, static_cast<float>(spark) * 2 * engine::kPi / kSparks), color);
    }
}

void draw_standing_seal(const Brush& brush, const Sight& sight, Vec at, float age) {
    const float set = sight.less_motion ? 1 : engine::progress(age, 0, kSealingSeconds);
    const float breath = 0.12F + (0.12F * engine::wave(sight.restless_seconds(), 0.4F));
    draw_seal(brush.glow, at, brush.side == Side::Tain && !sight.flipped,
              faded(kSnow, set < 1 ? 1 - set : 0));
    brush.glow.adding().haze(at, {8, 8}, faded(kVerdigris, breath));
    if (set < 1) draw_spark_ring(brush, at, 5 + (11 * (1 - engine::ease_out(set))), kGhost);
}

/// It shudders, reddens, and is eaten away from one side as the Hollow gets on.
void draw_assailed_seal(const Brush& brush, const Sight& sight, Vec at, float share) {
    const float seconds = sight.restless_seconds();
    const Vec corner =
        at - kSealMiddle +
        Vec{engine::nearest(1.2F * engine::wobble(seconds * 14)) * (sight.less_motion ? 0 : 1), 0};
    const Rect box{engine::nearest(corner.x), engine::nearest(corner.y), kSeal.w, kSeal.h};
    brush.glow.shade(box, [&](int x, int y) {
        const Color color = seal_at(x - box.x, y - box.y, !sight.flipped);
        const float holds =
            (static_cast<float>(y - box.y) + (3 * engine::scatter(x - box.x))) / (kSeal.h + 2);
        if (color.a == 0 || color == kVoid || holds > share + 0.14F) return color;
        return holds > share ? kGlare : (color == kDeep ? kVoid : kBlood);
    });
    rooms::draw_motes(brush.glow, {box, {0, -12}, kGhost, 5, 0.8F}, seconds);
}

const SeenUnlit* assailant_of(const Percept& seen, int stair) {
    for (const SeenUnlit& unlit : seen.unlit) {
        if (unlit.aim == Aim::Ward && unlit.at_work && unlit.target == stair) return &unlit;
    }
    return nullptr;
}

/// A sealed rift is stitched shut.
void draw_stitches(const Brush& brush, Vec at) {
    for (const int y : {-9, 6}) {
        brush.glow.line(at + Vec{-3, y}, at + Vec{2, y + 2}, kVerdigris);
        brush.glow.line(at + Vec{-3, y + 2}, at + Vec{2, y}, kGhost);
    }
}

}  // namespace

Vec seal_of_stair(int stair) {
    const Rect ladder = rooms::ladder_box(stair);
    return {ladder.centre().x, ladder.y + 2};
}

Vec seal_of_rift(int floors, int rift) { return feet_at(rift_spot(floors, rift)) - Vec{0, kRoomHeight / 2}; }

void draw_seal(const engine::Canvas& canvas, Vec at, bool upturned, Color tint) {
    const Vec corner = at - kSealMiddle;
    const Rect box{engine::nearest(corner.x), engine::nearest(corner.y), kSeal.w, kSeal.h};
    canvas.shade(box, [&](int x, int y) {
        const Color color = seal_at(x - box.x, y - box.y, upturned);
        if (color.a == 0 || color == kVoid || color == kDeep) return color;
        return mix(color, {tint.r, tint.g, tint.b, 255}, static_cast<float>(tint.a) / 255);
    });
}

void draw_wards(const Brush& brush, const Sight& sight) {
    const Percept& seen = sight.seen;
    for (int stair = 0; stair < stair_count(seen.floors); ++stair) {
        if (!seen.wards.stairs[static_cast<std::size_t>(stair)]) continue;
        if (const SeenUnlit* hollow = assailant_of(seen, stair)) {
            draw_assailed_seal(brush, sight, seal_of_stair(stair), static_cast<float>(hollow->progress));
        } else {
            draw_standing_seal(brush, sight, seal_of_stair(stair),
                               sight.since(EventKind::StairWarded, kNone, stair));
        }
    }
    for (const int rift : {0, 1}) {
        if (!seen.wards.rifts[static_cast<std::size_t>(rift)]) continue;
        draw_stitches(brush, seal_of_rift(seen.floors, rift));
        draw_standing_seal(brush, sight, seal_of_rift(seen.floors, rift),
                           sight.since(EventKind::RiftWarded, kNone, rift));
    }
    for (const auto& [event, age] : sight.recent) {
        if (event.kind != EventKind::WardBroken || age >= kShatterSeconds) continue;
        const float share = age / kShatterSeconds;
        draw_seal(brush.glow.dithered(1 - (2 * share)), seal_of_stair(event.what), !sight.flipped, kGlare);
        for (const float reach : {10.0F, 18.0F})
            draw_spark_ring(brush, seal_of_stair(event.what), reach * engine::ease_out(share),
                            faded(kGhost, 2 * (1 - share)));
    }
}

void draw_gate_ward(const Brush& brush, const Sight& sight) {
    const Raid& raid = sight.seen.raid;
    if (!raid.warded) return;
    const float struck = std::min(sight.since(EventKind::RaidHeld), sight.since(EventKind::RaidBreached));
    const float strength = raid.stage == RaidStage::Sighted ? 1 : engine::progress(struck, 4, 2);
    if (strength <= 0) return;

    // A bowed sheet of light stands before the portcullis.
    constexpr int kTall = 22;
    const engine::Canvas glow = brush.glow.faded(strength);
    for (int row = 0; row < kTall; ++row) {
        const int bow =
            1 + engine::nearest(4 * engine::arch((static_cast<float>(row) + kTall) / (2 * kTall)));
        const float shimmer =
            engine::noise((static_cast<float>(row) * 0.5F) + (sight.restless_seconds() * 3));
        glow.fill({kGateX - bow, kRoadRow - 1 - row, bow, 1}, faded(kVerdigris, 0.25F + (0.3F * shimmer)));
        glow.plot(kGateX - bow - 1, kRoadRow - 1 - row, mix(kVerdigris, kSnow, shimmer));
    }
    const Vec seal{kGatehouse.centre().x, kGatePassage.y - 4};
    if (strength < 1) return draw_seal(glow, seal, false);
    draw_standing_seal(brush, sight, seal, sight.since(EventKind::GateWarded));
}

}  // namespace afterglass::view::marks
