#include "candles/view/lighting.hpp"

#include "candles/rules/house/geometry.hpp"
#include "candles/view/easing.hpp"

namespace candles::view {
namespace {

// Floods out from a candle, fading with each tile. What stops light takes some, but passes none on.
Grid<float> spread_from(const House& house, ShutDoors shut, Vec2 candle) {
    constexpr float kFaintest = 0.02F;
    Grid<float> spread{};
    std::vector<Cell> reached{cell_of(candle)};
    spread[reached[0]] = 1;
    for (std::size_t i = 0; i < reached.size(); ++i) {
        const Cell from = reached[i];
        for (const Cell to : Block{from.x, from.z}.grown(1)) {
            if (!on_map(to)) continue;
            const bool slantwise = to.x != from.x && to.z != from.z;
            const float through = house.tiles[to] == Tile::Door ? 0.3F : 1;
            const float left = spread[from] * (slantwise ? 0.79F : 0.845F) * through;
            if (left <= spread[to] || left < kFaintest) continue;
            spread[to] = left;
            if (!blocked(house, shut, Stops::Sight, to)) reached.push_back(to);
        }
    }
    return spread;
}

std::uint8_t solidity_of(Tile tile) {
    if (is_walkable(tile)) return 0;
    if (tile == Tile::Crack || tile == Tile::Vent) return 120;
    return tile == Tile::Low ? 190 : 255;
}

bool casts_shadow(const Moment& moment, int candle, Vec2 body) {
    const House& house = moment.house;
    if (house.rooms[candle].inside.overlaps(body, 1.5)) return true;
    return clear_line(house, moment.seen.doors.shut, Stops::Sight, house.candles[candle], body);
}

}  // namespace

void Lighting::burn(const Moment& moment, bool steady, float settle, Scene& scene) {
    constexpr float kDoorSwings = 0.6F;
    const Percept& seen = moment.seen;
    const bool door_moved = seen.doors.shut != spread_with_;
    bool thumped = false;
    for (const Event& event : seen.events) {
        thumped = thumped || event.kind == EventKind::Thump || event.kind == EventKind::HandMissed;
    }
    float total = 0;
    for (int i = 0; i < kCandleCount; ++i) {
        const Vec2 place = moment.house.candles[i];
        const Candle& candle = seen.candles[i];
        const bool blown = seen.kid.blowing == i;
        const float goal = candle.lit ? 1 - ((blown ? 0.5F : 0.2F) * real(candle.progress)) : 0;
        burning_[i] = stepped(burning_[i], goal, (steady ? 2.0F : 6.0F) * settle);
        const bool brushed = seen.monster.awake && within(seen.monster.position, place, 2.5);
        draught_[i] = thumped ? 1 : stepped(draught_[i], blown || brushed ? 1 : 0, 2.5F * settle);
        total += burning_[i];

        const float time = moment.seconds;
        const float waver = (0.06F * wobble(time * 2.3F, i)) +
                            ((0.035F + (0.09F * draught_[i])) * wobble(time * 9, i + kCandleCount));
        Lamp& lamp = scene.lamps[i];
        lamp.strength = burning_[i] * (1 + (steady ? 0 : waver));
        const Vec2 inward = moment.house.rooms[i].inside.centre() - place;
        lamp.inward = {inward.x > 0 ? 1 : -1, inward.z > 0 ? 1 : -1};

        // A shadow map is drawn again only while something moves in its light.
        const bool watched =
            casts_shadow(moment, i, seen.kid.position) || casts_shadow(moment, i, seen.monster.position);
        if (watched || door_moved)
            stirred_for_[i] = door_moved ? kDoorSwings : std::max(stirred_for_[i], 0.05F);
        if (stirred_for_[i] <= 0) continue;
        stirred_for_[i] -= moment.elapsed;
        const float sway = steady ? 0 : 0.012F + (0.025F * draught_[i]);
        lamp.at = raised(place, kFlameHeight + 0.06F) +
                  vec3(wobble(time * 4, i + 20), wobble(time * 5, i + 30), wobble(time * 4, i + 40)) * sway;
        ++lamp.shadows;
    }
    scene.house_glow = total / kCandleCount;
}

void Lighting::bounce(const House& house, ShutDoors shut, float settle, Scene& scene) {
    if (shut != spread_with_) {
        for (int i = 0; i < kCandleCount; ++i) spread_[i] = spread_from(house, shut, house.candles[i]);
        spread_with_ = shut;
    }
    const float share = closing(14, settle);
    for (const Cell cell : kWholeHouse) {
        float sum = 0;
        for (int i = 0; i < kCandleCount; ++i) sum += spread_[i][cell] * burning_[i];
        bounce_[cell] += (sum - bounce_[cell]) * share;
        scene.tiles[cell].bounce = static_cast<std::uint8_t>(clamp01(bounce_[cell]) * 255);
        scene.tiles[cell].solid = solidity_of(house.tiles[cell]);
    }
}

void Lighting::warn(const Percept& seen, float settle, Scene& scene) {
    const bool playing = seen.status == Status::Play;
    const bool searching = playing && seen.light.phase != LightPhase::Idle;
    searchlight_ = stepped(searchlight_, searching ? 1 : 0, 5 * settle);
    if (searching) {
        scene.searchlight = {flat(seen.light.place), real(seen.light.radius)};
        scene.searchlight_swell = seen.light.phase == LightPhase::On ? 1 : 0.99F * real(seen.light.progress);
    }
    scene.searchlight.strength = searchlight_;

    const float done = real(seen.hand.progress);
    const HandPhase phase = seen.hand.phase;
    const float strength = phase == HandPhase::Idle     ? 0
                           : phase == HandPhase::Shadow ? progress(done, 0, 0.1F)
                           : phase == HandPhase::Up     ? 1 - done
                                                        : 1;
    scene.hand = {flat(seen.hand.place), real(seen.hand.radius), strength};
    scene.hand_nearness = phase == HandPhase::Shadow ? done : 1;
}

void Lighting::light(const Moment& moment, const Shot& shot, Manner manner, float settle, Scene& scene) {
    const Percept& seen = moment.seen;
    burn(moment, manner.steady, settle, scene);
    bounce(moment.house, seen.doors.shut, settle, scene);
    warn(seen, settle, scene);

    scene.unseen = glm::mix(manner.revealed ? 0.7F : shot.close_up ? 0.4F : 0.09F, 1.0F, shot.wide);
    scene.night_sight = raised(seen.kid.position);
    scene.dawn = seen.status == Status::Won ? ease(progress(moment.since_end, 1, 4.5F)) : 0;
    scene.giant_stare = seen.status == Status::Caught ? shot.wide : 0;
}

}  // namespace candles::view
