// Sheets of the rooms, the marks and the icons.
#include "afterglass/view/candlelight.hpp"
#include "afterglass/view/icons/emblems.hpp"
#include "afterglass/view/marks/marks.hpp"
#include "afterglass/view/marks/signs.hpp"
#include "afterglass/view/rooms/rooms.hpp"
#include "sheet.hpp"

namespace easel {
namespace {

using namespace afterglass;
using namespace afterglass::view;
using engine::Surface;

/// A keep with one room of each kind, and nobody in it.
struct Showroom {
    Percept seen;
    std::optional<Preview> preview;
    Overlay overlay;
    std::vector<Recent> recent;

    Showroom() {
        using enum RoomKind;
        constexpr std::array kKinds{Hearth, Crypt,   Barracks, Granary, Chandlery, Infirmary,
                                    Chapel, Glazier, Forge,    Cellar,  Quarters,  BareHall};
        seen.floors = kKinds.size() / 2;
        seen.stores = {.food = 24, .candles = 14, .glass = 10};
        for (std::size_t room = 0; room < kKinds.size(); ++room) seen.rooms[room].kind = kKinds[room];
        seen.mirrors.push_back({{1, MirrorKind::Pier}, 2, 2});
        seen.mirrors.push_back({{2, MirrorKind::Hand}, 1, 0});
        seen.mirrors.push_back({{3, MirrorKind::Great}, 4, 3});
    }

    void staff() {
        for (int room = 0; room < seen.room_count(); ++room) {
            seen.living.push_back({.room = room});
            SeenShade shade;
            shade.activity = Activity::Working;
            shade.post = shade.walker.at = middle_of(room);
            seen.shades.push_back(shade);
        }
    }

    void light(Spot spot, double wax) {
        const Stretch room = floor_of(room_at(spot));
        const double radius = 11 + (9 * wax / 120);
        seen.candles.push_back(
            {{seen.candles.size(), spot, wax},
             {spot.level, std::max(room.from, spot.x - radius), std::min(room.to, spot.x + radius)}});
    }

    /// Draws it as one of a row on a page.
    void show(Surface& page, int column, Side side, bool upright = false) const {
        const Rect box = inside_box(seen.floors).grown(5);
        Plate plate;
        for (Layer* layer : {&plate.paint, &plate.light, &plate.glow}) layer->cover(box);
        const Brush brush(plate, side);
        const Sight sight{.seen = seen,
                          .preview = preview ? &*preview : nullptr,
                          .overlay = overlay,
                          .recent = recent,
                          .seconds = 3.3F,
                          .flipped = upright};
        brush.set_light(box, rgb(0x808080));
        brush.paint.fill(box, kSoot);
        if (side == Side::Tain) light_the_tain(brush, sight);
        rooms::draw(brush, sight);
        marks::draw(brush, sight);
        rooms::draw_front(brush, sight);
        marks::draw_front(brush, sight);
        engine::Canvas(page).moved({column * box.w, 0}).shade({0, 0, box.w, box.h}, [&](int x, int y) {
            Color color =
                exposed(plate, box.x + x, side == Side::Tain && !upright ? box.bottom() - 1 - y : box.y + y);
            color.a = 255;
            return color;
        });
    }
};

Surface page_for(int keeps) {
    const Rect box = inside_box(Showroom{}.seen.floors).grown(5);
    return {keeps * box.w, box.h};
}

const Sheet kRooms("rooms", [] {
    Surface page = page_for(2);
    Showroom keep;
    keep.staff();
    keep.show(page, 0, Side::Keep);
    for (int room = 2; room < keep.seen.room_count(); ++room)
        keep.seen.rooms[room].kind = keep.seen.rooms[room < 6 ? 2 : (room < 9 ? 10 : 0)].kind;
    keep.seen.rooms[3].scorched = keep.seen.rooms[4].haunted = true;
    keep.seen.rooms[0].heat = 0.25;
    keep.seen.rooms[9].heat = 1;
    keep.seen.rooms[9].blazed = 60;
    keep.recent.push_back({{.kind = EventKind::Built, .what = 10}, 0.55F});
    keep.overlay.selected.room = 2;
    keep.show(page, 1, Side::Keep);
    return page;
});

const Sheet kTwins("twins", [] {
    Surface page = page_for(2);
    Showroom keep;
    keep.seen.calendar.phase = Phase::Night;
    keep.show(page, 0, Side::Tain);
    keep.staff();
    keep.seen.cracks = 2;
    keep.seen.forecast.tides.push_back({});
    for (int room = 0; room < keep.seen.room_count(); ++room)
        keep.light(inward_of(middle_of(room), 12), 120 - (10 * room));
    keep.show(page, 1, Side::Tain);
    return page;
});

Trail trail_through(std::initializer_list<Spot> corners) {
    Trail trail;
    for (const Spot corner : corners) trail.push_back(corner);
    return trail;
}

const Sheet kMarks("marks", [] {
    Surface page = page_for(2);
    Showroom dusk;
    dusk.seen.calendar.phase = Phase::Place;
    dusk.light({1, 18}, 120);
    dusk.seen.wards.stairs[3] = dusk.seen.wards.rifts[1] = true;
    Preview& preview = dusk.preview.emplace();
    preview.prongs.push_back(
        {.climbers = 2,
         .hunters = 2,
         .outcome = Outcome::Gnaws,
         .target = 0,
         .trail =
             trail_through({{5, 12}, {5, 52}, {4, 52}, {4, 8}, {3, 8}, {3, 24}, {2, 24}, {2, 40}, {1, 40}})});
    preview.prongs.push_back({.climbers = 2,
                              .outcome = Outcome::Crosses,
                              .target = 1,
                              .trail = trail_through({{1, 72}, {1, 96}, {0, 96}, {0, 82}})});
    preview.prongs.push_back(
        {.hunters = 2, .outcome = Outcome::Senses, .trail = trail_through({{3, 104}, {3, 70}})});
    preview.prongs.push_back({.outcome = Outcome::Slain, .trail = trail_through({{0, 48}})});
    preview.prongs.push_back({.outcome = Outcome::Blocked, .trail = trail_through({{0, 66}})});
    preview.maw = {0, Aim::Room, 9, trail_through({{5, 12}, {5, 60}, {4, 60}, {4, 82}})};
    preview.hollow = {0, trail_through({{3, 24}, {2, 24}, {2, 72}})};
    preview.seeps_into[5] = true;
    dusk.overlay.hinted.push_back({0, 10});
    dusk.show(page, 0, Side::Tain);

    Showroom night;
    night.seen.calendar.phase = Phase::Night;
    night.seen.cracks = 4;
    night.seen.rooms[6].broken = night.seen.wards.stairs[2] = true;
    night.light({1, 90}, 70);
    night.seen.unlit.push_back({.at = {1, 72}, .aim = Aim::Candle, .target = 0, .at_work = true});
    night.seen.unlit.push_back(
        {.kind = UnlitKind::Maw, .aim = Aim::Room, .target = 7, .at_work = true, .progress = 0.6});
    night.seen.unlit.push_back(
        {.kind = UnlitKind::Hollow, .aim = Aim::Ward, .target = 2, .at_work = true, .progress = 0.5});
    night.recent.push_back({{.kind = EventKind::CandleDied, .at = {0, 48}}, 0.7F});
    SeenShade walker;
    walker.id = night.overlay.selected.shade = 1;
    walker.ordered = true;
    walker.walker = {.at = {2, 62}, .to = 88, .stair = 5};
    walker.post = {3, 98};
    night.seen.shades.push_back(walker);
    night.overlay.warding = true;
    night.overlay.ghost = {.of = Ghost::Of::Candle, .spot = {4, 30}, .span = {4, 10, 50}};
    night.show(page, 1, Side::Tain);
    return page;
});

const Sheet kIcons("icons", [] {
    constexpr int kAcross = 12;
    constexpr int kCell = icons::kIconSize + 3;
    Surface page(kAcross * kCell, 5 * kCell);
    const engine::Canvas canvas(page);
    canvas.fill(page.bounds(), kNight);
    int count = 0;
    const auto add = [&](engine::Sprite sprite) {
        const int row = count / kAcross;
        canvas.blit(sprite, {1 + (kCell * (count++ % kAcross)), 1 + (kCell * row)});
    };
    for (const icons::Emblem& emblem : icons::emblems()) add(emblem.sprite);
    for (const auto sign : core::every<marks::Sign>()) add(marks::sprite_of(sign));
    return page;
});

}  // namespace
}  // namespace easel
