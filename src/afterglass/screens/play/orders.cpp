#include <algorithm>

#include "afterglass/screens/play/bits.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/words/by_night.hpp"

// The lists are laid out as the keep is: left and right, from the Veil outward.
namespace afterglass::screens::play {
namespace {

struct Place {
    std::string id;
    std::string title;
    std::string label;
    Spot spot;
};

std::vector<Place> places_in(const Percept& seen) {
    std::vector<Place> places;
    for (const int side : {0, 1})
        places.push_back({id_for("line", side_of(side)),
                          fill(words::kLineSpot, {{"side", side_of(side)}}),
                          {},
                          line_spot(seen.floors, side)});
    for (int room = 0; room < seen.room_count(); ++room) {
        const std::string_view twin = twin_of(seen.rooms[room].kind);
        places.push_back(
            {id_for("room", room), std::string(twin),
             fill(words::kPlaceLabel,
                  {{"room", twin}, {"side", side_of(room % 2)}, {"floor", floor_name(level_of_room(room))}}),
             middle_of(room)});
    }
    return places;
}

std::vector<ui::Node> candle_list(Draft& draft) {
    const Percept& seen = draft.now.seen;
    ui::Node grid = box("halves");
    for (const Place& place : places_in(seen)) {
        grid.add(
            draft.order(id_for("candle", place.id), place.title, PlaceCandle{place.spot}).label(place.label));
        if (std::ranges::any_of(seen.candles,
                                [&](const SeenCandle& candle) { return candle.span.holds(place.spot); }))
            grid.children.back().add(icon("candle"));
    }
    return {aside(draft, words::kLightWhere, {{"n", rounded_down(seen.stores.candles)}}), std::move(grid)};
}

/// A little way in from anyone else who is posted there, so that both can be seen and picked.
Spot elbow_room(const Percept& seen, Id shade, Spot spot) {
    constexpr double kElbow = 4;
    constexpr int kTries = 4;
    const auto taken = [&](const SeenShade& other) {
        return other.id != shade && other.housed() && within(other.post, spot, kElbow / 2);
    };
    for (int tried = 0; tried < kTries && std::ranges::any_of(seen.shades, taken); ++tried)
        spot = inward_of(spot, kElbow);
    return spot;
}

ui::Node posts_for(Draft& draft, const SeenShade& shade) {
    ui::Node grid = box("halves");
    for (const Place& place : places_in(draft.now.seen)) {
        const Post post{shade.id, elbow_room(draft.now.seen, shade.id, place.spot)};
        const auto send = [post](Desk& desk, Steward& steward) {
            if (give(desk, steward, post)) desk.shade = kNone;
        };
        grid.add(draft.button(id_for("post", place.id), place.title, send)
                     .label(place.label)
                     .disabled(draft.objection(post)));
    }
    return grid;
}

std::vector<ui::Node> post_list(Draft& draft) {
    const Percept& seen = draft.now.seen;
    ui::Node roster = box("roster");
    for (const SeenShade& shade : seen.shades) {
        if (!shade.housed()) continue;
        const bool picked = draft.desk.shade == shade.id;
        const auto pick = [id = picked ? kNone : shade.id](Desk& desk, Steward&) {
            desk.tool = Tool::Move;
            desk.shade = id;
        };
        const std::string state =
            fill(shade.lit ? words::kShadeLit : words::kShadeUnlit,
                 {{"room", twin_at(seen, shade.walker.at)},
                  {"doing", words::kDoings[seen.dark() ? shade.activity : Activity::Idle]}});
        ui::Node button = draft.button(id_for("pick", shade.id), "", pick);
        as_chip(button, shade_picture(shade, shade.kind, shade.memory), spelled(shade.name), state,
                !shade.lit);
        roster.add(button.pressed(picked).add(ui::span(title_of(shade.kind)).css("aside")));
        if (!picked) continue;
        if (const DeadTrait trait = draft.now.tuning.haunting(shade.trait); trait != DeadTrait::None)
            roster.add(defined(draft, term_of(trait)));
        roster.add(posts_for(draft, shade));
    }
    return {aside(draft, roster.children.empty() ? words::kNobodyToPost : words::kPostWhom),
            std::move(roster)};
}

std::vector<ui::Node> ward_list(Draft& draft) {
    const Percept& seen = draft.now.seen;
    ui::Node grid = box("halves");
    const auto add = [&](const std::string& id, const std::string& title, const Command& command,
                         bool warded) {
        grid.add(draft.order(id, title, command));
        if (warded) grid.children.back().add(icon("ward"));
    };
    for (int stair = 0; stair < stair_count(seen.floors); ++stair) {
        add(id_for("ward-stair", stair),
            fill(words::kStair, {{"head", head_of(stair).level},
                                 {"foot", foot_of(stair).level},
                                 {"side", side_of(stair % 2)}}),
            WardStair{stair}, seen.wards.stairs[stair]);
    }
    for (const int rift : {0, 1})
        add(id_for("ward-rift", rift), fill(words::kRift, {{"side", side_of(rift)}}), WardRift{rift},
            seen.wards.rifts[rift]);
    return {aside(draft, words::kWardWhat,
                  {{"cost", figure(seen.ward_cost)}, {"n", rounded_down(seen.stores.essence)}}),
            std::move(grid)};
}

}  // namespace

std::vector<ui::Node> orders_by_list(Draft& draft, Tool tool) {
    if (tool == Tool::Candle) return candle_list(draft);
    return tool == Tool::Move ? post_list(draft) : ward_list(draft);
}

}  // namespace afterglass::screens::play
