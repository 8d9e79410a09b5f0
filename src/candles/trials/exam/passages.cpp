#include <algorithm>

#include "candles/rules/house/region.hpp"
#include "candles/trials/exam/props.hpp"

namespace candles::trials::exam {
namespace {

/// The tiles' centres from one exit to another, both included, by the passage alone.
std::vector<Vec2> way_through(const House& house, int passage, const Spot& spot) {
    const Cell entry = cell_of(spot.at);
    const auto inside = [&](Cell cell) { return house.belongs[cell].passage == passage; };
    const std::vector<Cell> nearest_first = region_from(cell_of(spot.to), inside);
    std::vector<Vec2> way{spot.at};
    for (Cell on = entry; on != nearest_first.front();) {
        on = *std::ranges::find_if(nearest_first, [&](Cell cell) {
            return distance_squared(centre_of(cell), centre_of(on)) == 1 && (on != entry || inside(cell));
        });
        way.push_back(centre_of(on));
    }
    return way;
}

/// From an exit to one on the far side, which in the vent may be round a bend.
Spots crossings_of(const House& house, int id, bool back) {
    const Passage& passage = house.passages[id];
    Spots spots;
    for (const Cell from : passage.exits) {
        for (const Cell to : passage.exits) {
            if (from == to || (index_of(from) > index_of(to)) != back) continue;
            const Spot spot{.at = centre_of(from), .to = centre_of(to)};
            const bool straight =
                (from.x == to.x || from.z == to.z) && house.passage_at(spot.at + spot.way()) == id;
            if (straight || passage.kind == Tile::Vent) spots.push_back(spot);
        }
    }
    return spots;
}

void crawls_through(Draft& draft, std::vector<Vec2> way) {
    constexpr double kLongest = 6;
    const Vec2 exit = way.back();
    draft.lasts(std::min((static_cast<double>(way.size()) / kTuning.kid.crawl) + 0.3, kLongest));
    draft.scene.kid.facing = way[1] - way[0];
    draft.kid = [way = std::move(way)](const Film& film) {
        const Vec2 place = film.back().state.kid.position;
        const auto on =
            std::ranges::min_element(way, {}, [&](Vec2 tile) { return distance_squared(tile, place); });
        return KidInput{.stick = on + 1 == way.end() ? *on - place : unit(on[1] - place)};
    };
    draft.check = [exit](Marker& mark) {
        mark.clear_of_walls(Body::Kid);
        mark.under("got to {} m from the exit", mark.nearest(Body::Kid, exit), 0.6);
        mark.want(mark.ever([](const State& state) { return state.kid.crawling; }), "the kid never crawled");
    };
}

// The monster is still at the run.
void is_caught_just_inside(Draft& draft, const Spot& spot) {
    draft.lasts(1);
    draft.warm_up = 0;
    draft.may_end = Status::Caught;
    draft.scene.monster.velocity = spot.way() * kTuning.monster.walk;
    draft.scene.monster.speed = kTuning.monster.walk;
    draft.check = [](Marker& mark) { mark.caught_within(1); };
}

void is_followed_in_vent(Draft& draft, const Spot& /*spot*/) {
    draft.lasts(6);
    draft.may_end = Status::Caught;
    draft.check = [](Marker& mark) {
        const auto in_vent = [&](int step) {
            return mark.house().tile_at(mark.after(step).monster.position) == Tile::Vent;
        };
        double top = 0;
        for (int step = 1; step <= mark.steps(); ++step) {
            if (in_vent(step - 1) && in_vent(step)) top = std::max(top, mark.speed(Body::Monster, step));
        }
        mark.want(top > 0, "the monster did not follow into the vent");
        mark.under("crawled at up to {} m/s", top, 1.4);
        mark.caught_within(6);
    };
}

}  // namespace

void set_passages(Setter& setter) {
    const House& house = setter.house();
    for (int id = 0; id < kPassageCount; ++id) {
        const std::string name = passage_name(house, id);
        for (const bool back : {false, true}) {
            setter.set(
                name + (back ? "-crawled-back" : "-crawled-through"), crossings_of(house, id, back),
                [&](Draft& draft, const Spot& spot) { crawls_through(draft, way_through(house, id, spot)); });
        }
        setter.set(name + "-caught-just-inside", mouths_of(house, id, 0.3, 1.4),
                   after_entering(house, is_caught_just_inside));
    }
    setter.set("vent-followed", mouths_of(house, vent_of(house), 3.5, 4),
               after_entering(house, is_followed_in_vent));
}

}  // namespace candles::trials::exam
