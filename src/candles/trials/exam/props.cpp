#include "candles/trials/exam/props.hpp"

#include "core/names.hpp"

namespace candles::trials::exam {
namespace {

/// How long ago the things in a scene were done.
constexpr Ticks kEarlier = to_ticks(15);

}  // namespace

KidScript in_beats(std::vector<Beat> beats) {
    return [beats = std::move(beats)](const Film& film) {
        const int step = static_cast<int>(film.size()) - 1;
        KidInput input;
        for (const Beat& beat : beats) {
            if (step == steps_in(beat.from)) input = beat.input;
            if (step > steps_in(beat.from)) input = beat.input.held();
        }
        return input;
    };
}

KidScript to_and_fro(Vec2 way) {
    return [way](const Film& film) {
        constexpr int kLeg = steps_in(0.4);
        const int leg = (static_cast<int>(film.size()) - 1) / kLeg;
        return KidInput{.stick = leg % 2 == 0 ? way : -way};
    };
}

void put_out_candle(State& scene, int candle) {
    scene.candles[candle] = {.lit = false, .progress = 1};
    if (kCandleCount - count_lit(scene.candles) < kTuning.hand.arms_at) return;
    scene.hand.armed = true;
    scene.hand.cooldown = kTuning.hand.first - kEarlier;
}

void set_door(State& scene, int door, bool shut) {
    if (is_shut(scene.doors.shut, door) == shut) return;
    scene.doors.shut ^= door_bit(door);
    scene.doors.changed_at[door] = scene.clock - kEarlier;
}

void hide_kid(State& scene, int wardrobe) {
    scene.kid.wardrobe = wardrobe;
    scene.kid.crawling = false;
    scene.kid.hidden_for = kTicksPerSecond;
    scene.kid.stick_released = true;
}

void hand_kid(State& scene, int toy) {
    scene.kid.toy = toy;
    scene.toys[toy] = {.position = scene.kid.position, .phase = ToyPhase::Held};
}

void place_monster(State& scene, Vec2 place) {
    scene.monster.position = place;
    scene.monster.heading = unit(scene.kid.position - place, kNorth);
}

void hold_ping_off(State& scene) {
    scene.unread.ping.reset();
    scene.ping_in = to_ticks(kTuning.sense.ping.with(kCandleCount));
}

Setter::Staging after_entering(const House& house, void (*staging)(Draft&, const Spot&)) {
    return [&house, staging](Draft& draft, const Spot& spot) {
        const int passage = house.passage_at(spot.at);
        State& scene = draft.scene;
        place_monster(scene, spot.monster);
        scene.sighting = {.place = spot.at, .seen_at = scene.clock - 1};
        scene.unread = {.saw_passage = passage};
        scene.unread.felt[Feeling::Escape] = true;
        scene.passage_uses[passage] = 1;
        staging(draft, spot);
    };
}

std::vector<int> beds_and_tables(const House& house) {
    std::vector<int> found;
    for (int id = 0; id < kPassageCount; ++id) {
        if (is_under_furniture(house.passages[id].kind)) found.push_back(id);
    }
    return found;
}

int vent_of(const House& house) {
    for (int id = 0; id < kPassageCount; ++id) {
        if (house.passages[id].kind == Tile::Vent) return id;
    }
    return kNone;
}

std::string passage_name(const House& house, int passage) {
    return numbered(core::name_of(house.passages[passage].kind), passage);
}

Spots mouths_of(const House& house, int passage, double deep, double apart) {
    Spots spots;
    if (passage == kNone) return spots;
    for (const Cell exit : house.passages[passage].exits) {
        for (const Side side : core::every<Side>()) {
            const Vec2 inward = way_of(side);
            const Vec2 at = centre_of(exit) + (inward * (0.5 + deep));
            const Vec2 monster = at - (inward * apart);
            const bool inside =
                house.passage_at(centre_of(exit) + inward) == passage && house.passage_at(at) == passage;
            if (inside && (apart <= deep + 0.5 || is_lane(house, Body::Monster, monster, centre_of(exit))))
                spots.push_back({.at = at, .to = at + inward, .monster = monster});
        }
    }
    return spots;
}

Spots tiles_in(const House& house, int passage) {
    Spots spots;
    for (const Cell cell : house.passages[passage].tiles)
        spots.push_back({.at = centre_of(cell), .to = centre_of(cell)});
    return spots;
}

}  // namespace candles::trials::exam
