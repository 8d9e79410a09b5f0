#include "candles/records/start.hpp"

#include <algorithm>

#include "candles/rules/motion.hpp"
#include "candles/rules/rules.hpp"
#include "candles/rules/streams.hpp"

namespace candles {
namespace {

class Stagehand {
  public:
    Stagehand(State& state, const Atlas& atlas, const Tuning& tuning, std::uint64_t key)
        : state_(state),
          atlas_(atlas),
          house_(atlas.house()),
          tuning_(tuning),
          random_(stream_of(key, Stream::Start)) {}

    minds::Moods stage(Start start) {
        constexpr core::Span kClock{60, 200};
        constexpr core::Span kMood{0, 0.6};
        state_.clock = to_ticks(random_.within(kClock)) / kTicksPerStep * kTicksPerStep;
        blow_candles(start);
        const int open_door = start == Start::AtDoor ? random_.between(0, kDoorCount - 1) : kNone;
        place_kid(start, open_door);
        place_monster();
        scatter_toys(open_door);
        flip_doors(open_door);
        cool_tools(start);

        minds::Moods moods;
        for (double* mood : {&moods.anger, &moods.frustration, &moods.confidence})
            *mood = random_.within(kMood);
        return moods;
    }

  private:
    /// A spot on any tile that the kid can get to and that `suits`, or `otherwise` if there is none.
    template <class Suits>
    Vec2 any_spot(Vec2 otherwise, double play, const Suits& suits) {
        const Field& from_start = atlas_.field(Walker::Kid, cell_of(house_.kid_start));
        core::FixedList<std::uint16_t, kCellCount> tiles;
        for (const Cell cell : kWholeHouse) {
            if (atlas_.enters(Walker::Kid, cell) && from_start[cell] != kNoWalk && suits(cell))
                tiles.push_back(static_cast<std::uint16_t>(index_of(cell)));
        }
        if (tiles.empty()) return otherwise;
        const Vec2 centre = centre_of(cell_numbered(tiles[random_.between(0, tiles.size() - 1)]));
        return centre + any_offset(random_, play);
    }

    [[nodiscard]] bool is_floor(Cell cell) const { return house_.tiles[cell] == Tile::Floor; }

    // C-START-2.
    void blow_candles(Start start) {
        constexpr double kMostBlown = 0.8;
        constexpr int kMostOut = kCandleCount - 1;
        const int least = start == Start::HandReady ? std::min(tuning_.hand.arms_at, kMostOut) : 0;
        int out = start == Start::LastCandle ? kMostOut : random_.between(least, kMostOut);
        for (int id = 0; id < kCandleCount; ++id) {
            Candle& candle = state_.candles[id];
            if (random_.between(1, kCandleCount - id) <= out) {
                candle = {.lit = false, .progress = 1 + (random_.unit() / tuning_.candle.blow)};
                --out;
            } else if (random_.chance(0.5)) {
                candle.progress = random_.within({0, kMostBlown});
            }
        }
    }

    void place_kid(Start start, int door) {
        constexpr double kPlay = 0.25;  // The kid still fits its tile.
        constexpr double kNearCandle = 4;
        constexpr double kMostHidden = 3;
        Kid& kid = state_.kid;
        kid.facing = any_direction(random_);
        if (start == Start::Hidden || start == Start::AtWardrobe) {
            const int wardrobe = random_.between(0, kWardrobeCount - 1);
            kid.position = house_.wardrobes[wardrobe].front + any_offset(random_, kPlay);
            if (start == Start::AtWardrobe) return;
            kid.wardrobe = wardrobe;
            kid.hidden_for = random_.between(1, to_ticks(kMostHidden));
            kid.stick_released = true;
        } else if (start == Start::AtDoor) {
            kid.position = any_spot(kid.position, kPlay, [&](Cell cell) {
                return is_floor(cell) &&
                       within(centre_of(cell), house_.doors[door].centre, tuning_.door.reach);
            });
        } else if (start == Start::LastCandle) {
            const auto last = std::ranges::find(state_.candles, true, &Candle::lit) - state_.candles.begin();
            const Field& walk = atlas_.field(Walker::Kid, cell_of(house_.candles[last]));
            kid.position = any_spot(kid.position, kPlay, [&](Cell cell) {
                return is_floor(cell) && metres_of(walk[cell]) <= kNearCandle;
            });
        } else {
            kid.position = any_spot(kid.position, kPlay, [&](Cell cell) {
                return is_floor(cell) || (start == Start::Anywhere && is_crawl(house_.tiles[cell]));
            });
            kid.crawling = is_crawl(house_.tile_at(kid.position));
        }
    }

    // C-START-3.
    void place_monster() {
        constexpr double kLeastApart = 8;
        constexpr double kPlay = 0.05;
        Monster& monster = state_.monster;
        const Field& to_kid = atlas_.field(Walker::Kid, cell_of(state_.kid.position));
        const Field& from_start = atlas_.field(Walker::Monster, cell_of(house_.monster_start));
        monster.position = any_spot(monster.position, kPlay, [&](Cell cell) {
            return is_floor(cell) && from_start[cell] != kNoWalk && metres_of(to_kid[cell]) >= kLeastApart;
        });
        monster.heading = any_direction(random_);
        monster.awake = true;

        const Vec2 astray = any_direction(random_);
        state_.unread.ping =
            kept_inside(state_.kid.position + astray * random_.within({0, tuning_.sense.ping_error}), 0);
        const double between = tuning_.sense.ping.with(count_lit(state_.candles));
        state_.ping_in = to_ticks(between * random_.within(tuning_.sense.ping_factor));
    }

    // C-START-4.
    void scatter_toys(int open_door) {
        constexpr double kPlay = 0.35;
        constexpr double kHolds = 0.3;
        constexpr double kInDoorway = 0.4;
        for (Toy& toy : state_.toys)
            toy.position = any_spot(toy.position, kPlay, [&](Cell cell) { return is_floor(cell); });
        const int held = random_.between(0, kToyCount - 1);
        if (random_.chance(kHolds)) {
            state_.kid.toy = held;
            state_.toys[held] = {.position = state_.kid.position, .phase = ToyPhase::Held};
        }
        if (open_door != kNone && random_.chance(kInDoorway)) {
            const int other = (held + random_.between(1, kToyCount - 1)) % kToyCount;
            state_.toys[other].position = house_.doors[open_door].centre + any_offset(random_, kPlay);
        }
    }

    void flip_doors(int open_door) {
        constexpr double kFlips = 0.3;
        for (int door = 0; door < kDoorCount; ++door) {
            const bool flips = random_.chance(kFlips);
            const bool was_shut = is_shut(state_.doors.shut, door);
            const bool shut = was_shut != flips && door != open_door &&
                              in_doorway(state_, house_, tuning_, door) == Cause::None;
            if (shut == was_shut) continue;
            state_.doors.shut ^= door_bit(door);
            state_.doors.changed_at[door] = random_.between(1, state_.clock - kTicksPerSecond);
        }
    }

    void cool_tools(Start start) {
        constexpr Ticks kLight = to_ticks(30);
        constexpr Ticks kHand = to_ticks(40);
        state_.light.cooldown = random_.between(0, kLight);
        state_.hand.armed = kCandleCount - count_lit(state_.candles) >= tuning_.hand.arms_at;
        if (state_.hand.armed && start != Start::HandReady) state_.hand.cooldown = random_.between(0, kHand);
    }

    State& state_;
    const Atlas& atlas_;
    const House& house_;
    const Tuning& tuning_;
    core::Random random_;
};

}  // namespace

Opening stage(Start start, const Atlas& atlas, const Tuning& tuning, std::uint64_t key) {
    Opening opening{.state = begin_game(atlas.house(), tuning, key)};
    if (start != Start::Fresh) opening.moods = Stagehand(opening.state, atlas, tuning, key).stage(start);
    return opening;
}

}  // namespace candles
