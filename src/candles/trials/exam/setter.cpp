#include "candles/trials/exam/setter.hpp"

#include <algorithm>

#include "candles/rules/house/geometry.hpp"
#include "candles/rules/rules.hpp"

namespace candles::trials::exam {
namespace {

constexpr int kMostSpotsTried = 40;

constexpr core::PerEnum<Category, void (*)(Setter&)> kSetters{
    {set_moving, set_corners, set_candles, set_game, set_doors, set_wardrobes, set_toys, set_squeaks,
     set_creaks, set_passages, set_monster, set_searchlight, set_hand}};

/// Whether play could have put the bodies and the doors so.
bool is_possible(const State& state, const Atlas& atlas) {
    const House& house = atlas.house();
    const auto stands = [&](Body body, Walker walker, Vec2 start) {
        const Vec2 place = place_of(body, state);
        return fits_at(house, state.doors.shut, stops_of(body), place, radius_of(body)) &&
               atlas.walk(walker, place, start) < kUnreachable;
    };
    return stands(Body::Kid, Walker::Kid, house.kid_start) &&
           stands(Body::Monster, Walker::Monster, house.monster_start);
}

Paper draw_up(const Atlas& atlas, std::optional<Category> only, std::optional<std::string_view> only_id) {
    Setter setter(atlas, only_id);
    for (const Category category : core::every<Category>()) {
        if (only && category != *only) continue;
        setter.begin(category);
        kSetters[category](setter);
    }
    return setter.finish();
}

}  // namespace

Setter::Setter(const Atlas& atlas, std::optional<std::string_view> only_id)
    : atlas_(&atlas), only_id_(only_id) {
    const std::vector<Vec2> corridor = floor_of(house(), kNone);
    const Vec2 far = kWholeHouse.high();
    corners_ = {{{0, 0}, {far.x, 0}, {0, far.z}, far}};
    for (Vec2& corner : corners_) {
        const auto nearest =
            std::ranges::min_element(corridor, {}, [&](Vec2 tile) { return distance_squared(tile, corner); });
        corner = nearest != corridor.end() ? *nearest : house().monster_start;
    }
}

// G-EXAM-2 and G-LESSON-15. The mind begins with a ping, as in a mid-game start, and the light is cooling.
Draft Setter::draft_at(const Spot& spot) const {
    constexpr Ticks kClock = to_ticks(90);
    constexpr Ticks kLightCooling = to_ticks(20);
    Draft draft;
    draft.category = category_;
    State& scene = draft.scene = begin_game(house(), kTuning, 0);
    scene.clock = kClock;
    scene.light.cooldown = kLightCooling;
    scene.unread.ping = spot.at;
    scene.kid.position = spot.at;
    scene.kid.facing = spot.way();
    scene.kid.crawling = is_crawl(house().tile_at(spot.at));
    scene.monster.awake = true;
    scene.monster.position =
        std::ranges::max(corners_, {}, [&](Vec2 corner) { return distance_squared(corner, spot.at); });
    return draft;
}

bool Setter::holds_up(const Draft& draft) const {
    if (!is_possible(draft.scene, atlas())) return false;
    // The nightmare draws its choices by lot, so a hunt needs more keys to show that it does not hang on
    // luck.
    const int keys = kRehearsalKeys * (draft.may_end == Status::Caught ? 4 : 1);
    for (int key = 1; key <= keys; ++key) {
        const Run run = sit(draft, atlas(), key, step_by_rules);
        if (run.film().size() == 1 || !run.verdict().passed) return false;
        if (draft.fair && !draft.fair(Marker(house(), run.film()))) return false;
    }
    return true;
}

void Setter::set(const std::string& id, Spots spots, const Staging& staging) {
    if (only_id_ && id != *only_id_) return;
    core::Random random = core::Random::seeded(core::hash_bytes(id));
    const int count = static_cast<int>(spots.size());
    const int tried = std::min(count, kMostSpotsTried);
    for (int index = 0; index < tried; ++index)
        std::swap(spots[index], spots[random.between(index, count - 1)]);

    for (int index = 0; index < tried; ++index) {
        Draft draft = draft_at(spots[index]);
        draft.id = id;
        staging(draft, spots[index]);
        if (!holds_up(draft)) continue;
        paper_.moments.push_back(static_cast<const Moment&>(draft));
        return;
    }
    paper_.left_out.push_back(id);
}

void Setter::set_for(int subject, const std::string& id, Spots spots,
                     void (*staging)(Draft&, const Spot&, int)) {
    set(id, std::move(spots), [=](Draft& draft, const Spot& spot) { staging(draft, spot, subject); });
}

State Setter::truth_of(const Draft& draft) const {
    return sit(draft, atlas(), 1, step_by_rules).film().back().state;
}

Paper set_paper(const Atlas& atlas, std::optional<Category> only) {
    return draw_up(atlas, only, std::nullopt);
}

std::optional<Moment> find_moment(const Atlas& atlas, std::string_view id) {
    Paper paper = draw_up(atlas, std::nullopt, id);
    if (paper.moments.empty()) return std::nullopt;
    return std::move(paper.moments.front());
}

}  // namespace candles::trials::exam
