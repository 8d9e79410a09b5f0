#pragma once

#include "candles/rules/controllers.hpp"
#include "candles/rules/percept.hpp"
#include "candles/rules/reading/queries.hpp"
#include "candles/rules/state.hpp"
#include "candles/rules/tuning.hpp"

// What the topics of the rules ask of one another. Nothing outside this folder includes it.
namespace candles {

/// One tick in the making.
struct Tick {
    State& state;
    const House& house;
    const Tuning& tuning;
    Events& events;
    bool stirred = false;  ///< C-SENSE-5: the monster has had an alert, or heard something.

    void report(EventKind kind, Vec2 place, int id = kNone, Cause cause = Cause::None) const {
        events.push_back({.kind = kind, .cause = cause, .id = id, .place = place});
    }

    void feel(Feeling feeling) const { state.unread.felt[feeling] = true; }

    /// C-SENSE-8: an event that the monster also feels.
    void report_felt(EventKind kind, Feeling feeling, Vec2 place, int id = kNone) const {
        report(kind, place, id);
        feel(feeling);
    }
};

/// The nearest of the places offered that lie within a reach. Of two as near, the later stays.
class Nearest {
  public:
    Nearest(Vec2 from, double reach) : from_(from), squared_(reach * reach) {}

    [[nodiscard]] bool would_take(Vec2 place) const { return distance_squared(from_, place) <= squared_; }

    void offer(int id, Vec2 place) {
        if (!would_take(place)) return;
        id_ = id;
        squared_ = distance_squared(from_, place);
    }

    [[nodiscard]] bool found() const { return id_ != kNone; }
    [[nodiscard]] int id() const { return id_; }
    [[nodiscard]] bool beats(const Nearest& other) const {
        return found() && (!other.found() || squared_ < other.squared_);
    }

  private:
    Vec2 from_;
    double squared_;
    int id_ = kNone;
};

// kid.cpp
void tick_kid(Tick& tick, const KidInput& input);
[[nodiscard]] bool kid_is_covered(const State& state, const House& house);
[[nodiscard]] Prompt use_prompt(const State& state, const House& house, const Tuning& tuning);

// noise.cpp
void make_noise(Tick& tick, NoiseKind kind, const Loudness& loudness, Vec2 place);
[[nodiscard]] Loudness loudness_of(KidNoise noise, const Tuning& tuning);
/// The kid has just moved at `speed`, onto a new tile or not.
void sound_the_kid(Tick& tick, bool new_tile, double speed, bool creeping);

// candles.cpp
[[nodiscard]] int candle_in_reach(const State& state, const House& house, const Tuning& tuning);
/// Answers whether the kid blew.
bool blow(Tick& tick, bool held);

// doors.cpp
[[nodiscard]] Nearest door_ahead(const Tick& tick, Vec2 stick);
void open_door(Tick& tick, int door, Cause by);
void smash_door(Tick& tick, int door);
void shut_door(Tick& tick, int door);

// wardrobes.cpp
[[nodiscard]] Nearest wardrobe_near(const House& house, Vec2 from, double reach);
[[nodiscard]] bool exit_is_barred(const State& state, const House& house, const Tuning& tuning);
void hide(Tick& tick, int wardrobe);
void try_to_leave(Tick& tick, Cause by);
void stay_hidden(Tick& tick, Vec2 stick);
void look_inside(Tick& tick, int wardrobe);

// toys.cpp
[[nodiscard]] Cause throw_refusal(const State& state, const House& house, const Tuning& tuning);
void pick_up_or_throw(Tick& tick, bool throws);
void tick_toys(Tick& tick);

// searchlight.cpp and hand.cpp
void tick_searchlight(Tick& tick, const GiantInput& input);
void tick_hand(Tick& tick, const GiantInput& input);

// monster.cpp and actions.cpp
void wake(Tick& tick, Cause by);
void tick_monster(Tick& tick, const GiantInput& input);
void tick_action(Tick& tick, const GiantInput& input);

// sensing.cpp
void raise_alert(Tick& tick, Vec2 place);
void notice_passage(Tick& tick, int passage);
[[nodiscard]] double light_on_kid(const State& state, const House& house, const Tuning& tuning);
[[nodiscard]] double sight_range(const State& state, const House& house, const Tuning& tuning);
void tick_senses(Tick& tick);

// catching.cpp
void catch_kid(Tick& tick, Cause by);
void test_touch(Tick& tick);

}  // namespace candles
