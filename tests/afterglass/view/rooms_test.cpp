#include "afterglass/view/rooms/rooms.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "afterglass/rules/rules.hpp"
#include "afterglass/view/icons/emblems.hpp"
#include "afterglass/view/icons/icons.hpp"
#include "afterglass/view/marks/marks.hpp"
#include "afterglass/view/marks/signs.hpp"
#include "afterglass/view/rooms/room.hpp"
#include "core/names.hpp"

namespace afterglass::view {
namespace {

/// The four-floor keep, drawn with its rooms and marks alone.
struct Interior {
    Tuning tuning{.start_floors = 4};
    State state = begin_keep(1, tuning);
    Percept seen = perceive(state, tuning);
    std::optional<Preview> preview;
    Overlay overlay;
    std::vector<Recent> recent;
    bool less_motion = false;

    void act(const Command& command) {
        Events events;
        REQUIRE(perform(state, tuning, command, events) == Refusal::None);
        perceive(state, tuning, {}, seen);
        preview = foresee(state, tuning);
    }

    void wait_for_dusk() {
        for (Events events; !state.waits(); events.clear()) step(state, tuning, events);
        if (state.phase() == Phase::Crypt) act(Cross{});
        perceive(state, tuning, {}, seen);
        preview = foresee(state, tuning);
    }

    [[nodiscard]] Plate drawn(Side side, float seconds = 1) const {
        Plate plate;
        for (Layer* layer : {&plate.paint, &plate.light, &plate.glow})
            layer->cover(inside_box(seen.floors).grown(30));
        const Brush brush(plate, side);
        const Sight sight{.seen = seen,
                          .preview = preview ? &*preview : nullptr,
                          .overlay = overlay,
                          .recent = recent,
                          .seconds = seconds,
                          .less_motion = less_motion};
        rooms::draw(brush, sight);
        marks::draw(brush, sight);
        rooms::draw_front(brush, sight);
        marks::draw_front(brush, sight);
        return plate;
    }
};

/// How many pixels of a box differ.
int changed(const Plate& a, const Plate& b, Rect box) {
    int count = 0;
    for (int y = box.y; y < box.bottom(); ++y) {
        for (int x = box.x; x < box.right(); ++x)
            count += a.paint.at(x, y) != b.paint.at(x, y) || a.glow.at(x, y) != b.glow.at(x, y) ? 1 : 0;
    }
    return count;
}

/// The share of two pictures' pixels that differ by more than a shade or two.
double unlikeness(const engine::Surface& a, const engine::Surface& b) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const Color one = a.at(x, y);
            const Color other = b.at(x, y);
            count += std::abs(one.r - other.r) + std::abs(one.g - other.g) + std::abs(one.b - other.b) > 48
                         ? 1
                         : 0;
        }
    }
    return static_cast<double>(count) / (a.width() * a.height());
}

/// The box about a spot that an omen stands in.
Rect over(Spot spot) { return {static_cast<int>(spot.x) - 4, floor_row(spot.level) - 22, 9, 7}; }

TEST_CASE("every room and every twin looks unlike all the others") {
    std::vector<engine::Surface> pictures;
    for (const RoomKind kind : core::every<RoomKind>()) {
        for (const Side side : {Side::Keep, Side::Tain}) pictures.push_back(rooms::thumbnail(kind, side));
    }
    for (std::size_t one = 0; one < pictures.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            CAPTURE(one, other);
            CHECK(unlikeness(pictures[one], pictures[other]) > 0.3);
        }
    }
}

TEST_CASE("a room's picture follows what befalls it, and leaves its neighbour alone") {
    constexpr int kRoom = 2;
    Interior keep;
    const Plate day = keep.drawn(Side::Keep);
    const Plate night = keep.drawn(Side::Tain);
    for (bool Room::* state : {&Room::scorched, &Room::haunted, &Room::broken}) {
        keep.seen.rooms[kRoom].*state = true;
        const bool in_tain = state == &Room::broken;
        const Plate after = keep.drawn(in_tain ? Side::Tain : Side::Keep);
        CHECK(changed(in_tain ? night : day, after, room_box(kRoom)) > 480);
        CHECK(changed(in_tain ? night : day, after, room_box(kRoom + 1)) == 0);
        keep.seen.rooms[kRoom].*state = false;
    }
    CHECK(changed(keep.drawn(Side::Keep), day, day.paint.box) == 0);

    keep.seen.stores.food = 0;
    CHECK(changed(day, keep.drawn(Side::Keep), room_box(3)) > 50);  // the Granary's sacks are gone
}

TEST_CASE("a fire at full heat shows in the rooms that it could spread to, and in no others") {
    Interior keep;
    keep.seen.rooms[2].heat = 1;
    const Plate hot = keep.drawn(Side::Keep);
    keep.seen.rooms[2].blazed = 50;
    const Plate spreading = keep.drawn(Side::Keep);
    for (int room = 0; room < keep.seen.room_count(); ++room) {
        CAPTURE(room);
        if (room != 2)
            CHECK((changed(hot, spreading, room_box(room)) > 10) == (room == 0 || room == 3 || room == 4));
    }
}

TEST_CASE("A-EYE-1: nothing in a dark twin where nobody works has a luminance above 0.13") {
    const auto luminance = [](Color color) {
        const auto linear = [](int channel) { return std::pow(((channel / 255.0) + 0.055) / 1.055, 2.4); };
        return (0.2126 * linear(color.r)) + (0.7152 * linear(color.g)) + (0.0722 * linear(color.b));
    };
    constexpr int kRoom = 2;  // it has neither a Veil mirror nor a rift
    const Rect box = room_box(kRoom);
    Interior keep;
    for (const RoomKind kind : core::every<RoomKind>()) {
        keep.seen.rooms[kRoom].kind = kind;
        double lightest = 0;
        for (int moment = 0; moment < 14; ++moment) {
            Plate plate = keep.drawn(Side::Tain, 1.1F * static_cast<float>(moment));
            Brush(plate, Side::Tain).set_light(box, kTainDark);
            for (int at = 0; at < box.w * box.h; ++at)
                lightest =
                    std::max(lightest, luminance(exposed(plate, box.x + (at % box.w), box.y + (at / box.w))));
        }
        CAPTURE(core::name_of(kind));
        CHECK(lightest <= 0.13);
    }
}

TEST_CASE("each crack shows in both Veil mirrors") {
    Interior keep;
    for (int cracks = 1; cracks <= keep.tuning.cracks_max; ++cracks) {
        const Plate before = keep.drawn(Side::Tain);
        keep.seen.cracks = cracks;
        for (const int room : {0, 1}) CHECK(changed(before, keep.drawn(Side::Tain), room_box(room)) > 4);
    }
}

TEST_CASE("A-PREV-5: the black mirror's signs differ as silhouettes") {
    const auto silhouette = [](marks::Sign sign) {
        const auto icon = icons::picture("mark-" + std::string(core::name_of(sign)));
        REQUIRE(icon);
        std::set<int> filled;
        for (int at = 0; at < icon->width() * icon->height(); ++at) {
            if (icon->row(0)[at].a > 0) filled.insert(at);
        }
        return filled;
    };
    for (const auto one : core::every<marks::Sign>()) {
        for (const auto other : core::every<marks::Sign>()) {
            if (one >= other) continue;
            const std::set<int> first = silhouette(one);
            const std::set<int> second = silhouette(other);
            const auto shared = std::ranges::count_if(first, [&](int at) { return second.contains(at); });
            CAPTURE(core::name_of(one), core::name_of(other));
            // They have less than three quarters of their joint area in common.
            CHECK(4 * shared < 3 * (std::ssize(first) + std::ssize(second) - shared));
        }
    }
}

TEST_CASE("A-PREV-5: chevrons move along the routes, to an open mirror or to a gnawed light") {
    Interior keep;
    keep.wait_for_dusk();
    const auto routes_at = [&](float seconds, Rect box) {
        keep.overlay.routes = false;
        const Plate without = keep.drawn(Side::Tain, seconds);
        keep.overlay.routes = true;
        const Plate with = keep.drawn(Side::Tain, seconds);
        std::set<std::pair<int, int>> marked;
        for (int y = box.y; y < box.bottom(); ++y) {
            for (int x = box.x; x < box.right(); ++x) {
                if (changed(with, without, {x, y, 1, 1}) > 0) marked.emplace(x, y);
            }
        }
        return marked;
    };
    const auto foresees = [&](Outcome outcome) {
        const auto* prong = std::ranges::find(keep.preview->prongs, outcome, &Prong::outcome);
        REQUIRE(prong != keep.preview->prongs.end());
        return prong->target;
    };

    for (const Shade& shade : keep.state.shades) keep.act(Post{shade.id, {3, 56 + 3}});
    const Rect deep = inside_box(keep.seen.floors);
    CHECK(routes_at(1, deep) != routes_at(1.25F, deep));
    CHECK(routes_at(1, over(kVeilMirrors[foresees(Outcome::Crosses)])).size() > 30);

    for (const int side : {0, 1}) keep.act(PlaceCandle{line_spot(keep.seen.floors, side)});
    CHECK(routes_at(1, over(with_id(keep.seen.candles, foresees(Outcome::Gnaws))->spot)).size() > 30);
    for (const Spot mirror : kVeilMirrors) CHECK(routes_at(1, over(mirror)).empty());
}

TEST_CASE("A-PREV-5: a doomed shade and the Maw's target each get a sign, also in one place") {
    Interior keep;
    keep.wait_for_dusk();
    const Shade& shade = keep.state.shades[0];
    keep.act(PlaceCandle{shade.post});
    const auto drawn_with = [&](bool doomed, bool targeted) {
        Preview& preview = keep.preview.emplace();
        Prong prong{.outcome = Outcome::Senses, .target = shade.id};
        prong.trail.push_back(shade.post);
        if (doomed) preview.prongs.push_back(prong);
        if (targeted) preview.maw = {.aim = Aim::Candle, .target = keep.seen.candles[0].id};
        return keep.drawn(Side::Tain);
    };
    const Plate plain = drawn_with(false, false);
    const Plate doomed = drawn_with(true, false);
    CHECK(changed(plain, doomed, over(shade.post)) > 30);
    CHECK(changed(plain, drawn_with(false, true), over(shade.post)) > 30);

    const Plate both = drawn_with(true, true);
    CHECK(changed(doomed, both, over(shade.post)) == 0);
    CHECK(changed(doomed, both, over(inward_of(shade.post, 10))) > 30);
}

TEST_CASE("A-SET-1: under less motion the chevrons, the flames and the rooms stand still") {
    Interior keep;
    keep.wait_for_dusk();
    keep.act(PlaceCandle{{1, 20}});
    keep.seen.rooms[0].heat = 1;
    keep.seen.wards.stairs[2] = true;
    keep.overlay.hinted.push_back({1, 96});
    const Rect all = inside_box(keep.seen.floors).grown(30);
    for (const Side side : {Side::Keep, Side::Tain}) {
        keep.less_motion = false;
        CHECK(changed(keep.drawn(side, 1), keep.drawn(side, 2.3F), all) > 100);
        keep.less_motion = true;
        CHECK(changed(keep.drawn(side, 1), keep.drawn(side, 2.3F), all) == 0);
    }
}

TEST_CASE("A-UI-3: the mouse's candle shows just the span that it would light, and none if it is refused") {
    Interior keep;
    const Plate plain = keep.drawn(Side::Tain);
    keep.overlay.ghost = {.of = Ghost::Of::Candle, .spot = {2, 14}, .span = {2, 6, 34}};
    const auto top_row = [](int from, int to) { return Rect{from, room_box(4).y, to - from, 1}; };
    CHECK(changed(plain, keep.drawn(Side::Tain), top_row(6, 34)) == 28);
    CHECK(changed(plain, keep.drawn(Side::Tain), top_row(34, 106)) == 0);

    keep.overlay.ghost.refused = true;
    CHECK(changed(plain, keep.drawn(Side::Tain), top_row(6, 106)) == 0);
    CHECK(changed(plain, keep.drawn(Side::Tain), room_box(4)) > 20);
}

TEST_CASE("icons are found by name, and other names give nothing") {
    for (const icons::Emblem& emblem : icons::emblems()) {
        CAPTURE(emblem.name);
        CHECK((emblem.sprite.w == icons::kIconSize && emblem.sprite.h == icons::kIconSize));
        CHECK(icons::picture("icon-" + std::string(emblem.name)));
    }
    CHECK(icons::picture("twin-bare-hall") == rooms::thumbnail(RoomKind::BareHall, Side::Tain));
    for (const char* name :
         {"", "-", "icon", "icon-", "icon-hearth", "room-food", "twin-count", "mark-count"})
        CHECK_FALSE(icons::picture(name));
}

}  // namespace
}  // namespace afterglass::view
