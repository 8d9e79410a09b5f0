#pragma once

#include "candles/rules/house/atlas.hpp"
#include "candles/rules/rules.hpp"
#include "candles/rules/streams.hpp"

namespace candles {

/// Two careless players. Each walks to things in the house, or holds its stick against whatever is there,
/// and mashes its buttons.
class RandomPlay {
  public:
    RandomPlay(const Atlas& atlas, std::uint64_t key)
        : state(begin_game(atlas.house(), kTuning, key)),
          atlas_(&atlas),
          random_(stream_of(key, Stream::Kid)) {}

    void tick() {
        kid_ = kid_.held();
        giant_ = giant_.held();
        if (state.clock % kTicksPerStep == 0) decide();
        events.clear();
        step(state, atlas_->house(), kTuning, kid_, giant_, events);
        hash = folded(hash, state);
    }

    [[nodiscard]] bool over() const { return state.status != Status::Play || state.clock >= to_ticks(300); }

    State state;
    Events events;
    std::uint64_t hash = 0;

  private:
    struct Whim {
        Vec2 goal{};
        bool blind = false;  ///< It heads straight there.
        double tilt = 1;
        Ticks until = 0;
    };

    Vec2 any_place() {
        const House& house = atlas_->house();
        switch (random_.between(0, 5)) {
            case 0:
            case 1: return house.candles[random_.between(0, kCandleCount - 1)];
            case 2: return house.wardrobes[random_.between(0, kWardrobeCount - 1)].front;
            case 3: return house.doors[random_.between(0, kDoorCount - 1)].centre;
            case 4: return centre_of(house.passages[random_.between(0, kPassageCount - 1)].tiles[0]);
            default: return centre_of(cell_numbered(random_.between(0, kCellCount - 1)));
        }
    }

    Vec2 stick_for(Whim& whim, Walker walker, Vec2 from) {
        if (state.clock >= whim.until) {
            whim.goal = walker != Walker::Kid && random_.chance(0.15) ? state.kid.position : any_place();
            whim.blind = random_.chance(0.4);
            whim.tilt = random_.within({0.3, 3});
            whim.until = state.clock + random_.between(30, whim.blind ? 120 : 720);
        }
        const Cell next = atlas_->next_step(walker, cell_of(from), cell_of(whim.goal));
        return unit((whim.blind || next == cell_of(from) ? whim.goal : centre_of(next)) - from) * whim.tilt;
    }

    void decide() {
        kid_.stick = stick_for(kid_whim_, Walker::Kid, state.kid.position);
        giant_.stick = stick_for(giant_whim_, Walker::Monster, state.monster.position);
        giant_.light_stick = giant_.stick;
        giant_.aim = kid_whim_.goal;

        std::uint64_t bits = random_.next();
        const auto one_in = [&bits](unsigned power_of_two) {
            const bool hit = bits % power_of_two == 0;
            bits /= power_of_two;
            return hit;
        };
        if (one_in(32)) kid_.creep = one_in(4);
        if (one_in(32)) giant_.run = one_in(2);
        kid_.blow = !one_in(8);
        kid_.use = one_in(16);
        kid_.throw_toy = one_in(32);
        giant_.lunge = one_in(128);
        giant_.use = one_in(16);
        giant_.bash = one_in(32);
        giant_.yell = one_in(256);
        giant_.light = one_in(32);
        giant_.reach = one_in(32);
    }

    const Atlas* atlas_;
    core::Random random_;
    Whim kid_whim_;
    Whim giant_whim_;
    KidInput kid_;
    GiantInput giant_;
};

}  // namespace candles
