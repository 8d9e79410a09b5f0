#include "afterglass/view/rooms/room.hpp"

#include "afterglass/view/rooms/decor.hpp"
#include "afterglass/view/rooms/places.hpp"
#include "afterglass/view/rooms/ruin.hpp"

namespace afterglass::view::rooms {
namespace {

constexpr float kBuildSeconds = 1.3F;

int stock_of(RoomKind kind, const Stores& stores) {
    const auto shown = [](double amount, double each) {
        return amount < 1 ? 0 : 1 + static_cast<int>(std::min(amount / each, kFullStock - 1.0));
    };
    switch (kind) {
        case RoomKind::Hearth: return shown(stores.food, 5);
        case RoomKind::Granary: return shown(stores.food, 7);
        case RoomKind::Glazier: return shown(stores.glass, 4);
        case RoomKind::Chandlery:
        case RoomKind::Cellar: return shown(stores.candles, 4);
        default: return 0;
    }
}

Look look_of(const Percept& seen, int index, Side side) {
    const Room& room = seen.rooms[index];
    Look look{.kind = room.kind, .twin = side == Side::Tain};
    look.mirrored = is_mirrored(room.kind, index);
    for (int earlier = 0; earlier < index; ++earlier)
        look.copy += seen.rooms[earlier].kind == room.kind ? 1 : 0;
    if (look.twin) {
        look.broken = room.broken;
    } else {
        look.stock = stock_of(room.kind, seen.stores);
        look.scorched = room.scorched;
        look.haunted = room.haunted;
    }
    return look;
}

/// Each room's picture is kept until its look changes.
const engine::Surface& still_of(const Look& look, int room) {
    struct Still {
        Look look{.kind = RoomKind::Count};
        engine::Surface picture{0, 0};
    };
    static std::array<Still, std::size_t{2} * kMostRooms> stills;
    Still& still = stills[(2 * static_cast<std::size_t>(room)) + (look.twin ? 1 : 0)];
    if (still.look != look) still = {look, paint_still(look)};
    return still.picture;
}

bool is_worked(const Percept& seen, int room, Side side) {
    if (side == Side::Tain) {
        return seen.dark() && std::ranges::any_of(seen.shades, [&](const SeenShade& shade) {
                   return shade.activity == Activity::Working && room_at(shade.walker.at) == room;
               });
    }
    return seen.phase() == Phase::Day &&
           std::ranges::any_of(seen.living, [&](const SeenPerson& person) { return person.room == room; });
}

void stir(const Stir& room) {
    const Decor& decor = decor_of(room.look.kind);
    if (room.look.broken) return room.motes({{14, 4, 20, 12}, {0, -6}, kViolet, 4, 3});
    if (room.look.scorched) {
        room.motes({{4, 18, 40, 2}, {}, kEmber, 4, 2.5F});
        return room.motes({{4, 16, 40, 2}, {2, -13}, faded(kAsh, 0.6F), 5, 3.5F});
    }
    (room.look.twin ? decor.stir_twin : decor.stir)(room);
    if (room.look.haunted) room.motes({{2, 8, 44, 12}, {0, -8}, faded(kGhost, 0.7F), 6, 4});
    if (!room.look.twin) return;
    for (int ripple = 0; ripple < 4; ++ripple) {
        const int x =
            (12 * ripple) + engine::nearest(9 * engine::noise(room.seconds * 0.4F, room.box.y + ripple));
        room.paint({x, kFloodRows - 1, 3, 1}, kVerdigris);
    }
}

/// The room rises from the floor behind a scaffold, course by course.
void draw_building(const Brush& brush, Rect box, const Look& look, float share) {
    const engine::Surface bare = paint_still({.mirrored = look.mirrored});
    const int unbuilt = engine::nearest(kRoomHeight * (1 - engine::progress(share, 0.1F, 0.75F)));
    brush.paint.clipped({box.x, box.y, box.w, unbuilt}).stamp(bare, box.corner());
    const engine::Canvas scaffold =
        brush.paint.clipped(box).moved({0, 22 * engine::ease_in(engine::progress(share, 0.7F, 1))});
    for (int x = box.x + 3; x < box.right(); x += 14) {
        scaffold.line({x, box.y}, {x + 14, box.bottom()}, kWood);
        scaffold.fill({x, box.y, 1, box.h}, kStraw);
    }
    for (const int y : {4, 12}) scaffold.fill({box.x, box.y + y, box.w, 1}, kOak);
    const engine::Canvas dust = brush.paint.clipped(box.grown(2)).dithered(2 * engine::arch(share));
    for (int puff = 0; puff < 9; ++puff) {
        const float radius = 1 + (2 * engine::noise(share * 6, puff));
        dust.ellipse(box.corner() + Vec{3 + (5.3F * static_cast<float>(puff)), unbuilt}, {radius + 1, radius},
                     puff % 2 == 0 ? kLime : kBone);
    }
}

/// How far a Maw has got with breaking a twin, if one is at it.
std::optional<float> battering_of(const Percept& seen, int room) {
    for (const SeenUnlit& unlit : seen.unlit) {
        if (unlit.kind == UnlitKind::Maw && unlit.aim == Aim::Room && unlit.at_work && unlit.target == room)
            return static_cast<float>(unlit.progress);
    }
    return std::nullopt;
}

void draw_battering(const Brush& brush, Rect box, float share, float seconds) {
    const float blow = engine::recoil(engine::fraction(seconds), 0.6F);
    draw_cracks(brush.paint.clipped(box), box.centre() + Vec{0, 1}, share, kVoid);
    draw_cracks(brush.bright.clipped(box), box.centre(), share, mix(kSky, kSnow, blow));
    draw_motes(brush.glow.clipped(box), {{box.x, box.bottom() - 2, box.w, 2}, {0, -18}, kAsh, 7, 0.9F},
               seconds);
}

}  // namespace

void draw_room(const Brush& brush, const Sight& sight, int room) {
    const Rect box = room_box(room);
    const Look look = look_of(sight.seen, room, brush.side);
    const float seconds = sight.restless_seconds();
    const engine::Surface& still = still_of(look, room);
    brush.paint.stamp(still, box.corner());

    const std::optional<float> battering = look.twin ? battering_of(sight.seen, room) : std::nullopt;
    if (battering && seconds > 0 && engine::fraction(seconds) < 0.2F)
        brush.paint.clipped(box).stamp(still,
                                       box.corner() + Vec{engine::fraction(seconds) < 0.1F ? 1 : -1, 0});
    // Rooms of one kind do not move in step.
    stir({brush, box, look, seconds + (1.7F * static_cast<float>(room)), sight.daylight,
          is_worked(sight.seen, room, brush.side)});
    if (battering) draw_battering(brush, box, *battering, seconds);

    if (look.twin || sight.less_motion) return;
    const float built = sight.since(EventKind::Built, kNone, room) / kBuildSeconds;
    if (built < 1) draw_building(brush, box, look, built);
}

engine::Surface thumbnail(RoomKind kind, Side side) {
    const Rect box = room_box(0);
    const Look look{.kind = kind, .twin = side == Side::Tain, .stock = kFullStock - 1};
    Plate plate;
    for (Layer* layer : {&plate.paint, &plate.light, &plate.glow}) layer->cover(box);
    const Brush brush(plate, side);
    brush.paint.stamp(paint_still(look), box.corner());
    stir({brush, box, look, 1, 1, true});

    engine::Surface picture(box.w, box.h);
    brush.set_light(box, {kFullLight, kFullLight, kFullLight});
    engine::Canvas(picture).shade(kAir, [&](int x, int y) {
        const Color color = exposed(plate, box.x + x, box.y + y);
        return Color{color.r, color.g, color.b, 255};
    });
    return picture;
}

}  // namespace afterglass::view::rooms
