#pragma once

#include <cstdint>
#include <optional>

#include "candles/minds/moods.hpp"
#include "candles/rules/house/atlas.hpp"
#include "candles/rules/house/geometry.hpp"
#include "candles/rules/tuning.hpp"
#include "candles/trials/body.hpp"
#include "candles/trials/drills/luck.hpp"
#include "candles/trials/drills/script.hpp"

namespace candles::trials::drills {

/// A house from a file may have no place that suits, so every search ends.
inline constexpr int kMostTries = 200;

/// How far a game has come.
struct Progress {
    int least_out = 0;  ///< Candles.
    int most_out = kCandleCount - 1;
    bool late = false;  ///< The giant has had time to use its tools.
    Ticks latest = to_ticks(1200);
};

/// A drill in the staging. A drill first dresses it, and then places the two bodies.
struct Scene {
    Scene(const Atlas& of_house, std::uint64_t key);

    const Atlas& atlas;
    const House& house;
    State state;
    core::Random random;
    KidScript kid;
    GiantScript giant;
    int steps;

    std::optional<Ticks> seen_ago{};  ///< Unless a drill says, these three are left to chance.
    std::optional<Ticks> seen_for{};
    std::optional<Vec2> seen_where{};
    std::optional<News> news{};               ///< For the giant's first turn.
    std::optional<minds::Persona> persona{};  ///< If a mind plays the giant.
    minds::Moods moods{};

    [[nodiscard]] bool chance(double probability) { return random.chance(probability); }
    [[nodiscard]] Thumb& thumb(Body body) { return body == Body::Kid ? kid.thumb : giant.thumb; }
    [[nodiscard]] Vec2 place_of(Body body) const {
        return body == Body::Kid ? state.kid.position : state.monster.position;
    }

    // backdrop.cpp: all but the bodies.

    /// Clock, candles, doors, toys and tools, as some game might have left them.
    void dress(Progress progress = {});
    void set_door(int door, bool shut);
    /// Takes any other out of the kid's hands. `kNone` leaves them empty.
    void give_toy(int toy);
    // Each of these puts the other tool away.
    void shine_light(LightPhase phase, Ticks left, Vec2 place);
    void lower_hand(HandPhase phase, Ticks left, Vec2 place);
    void put_tools_away();

    // scene.cpp: the bodies.

    [[nodiscard]] bool stops(Body body, Cell cell) const;
    /// Where the body stands if it is put down here, unless it could never come here.
    [[nodiscard]] std::optional<Vec2> footing(Body body, Vec2 point) const;
    [[nodiscard]] Vec2 anywhere(Body body);
    [[nodiscard]] bool in_line(Vec2 from, Vec2 to) const {
        return clear_line(house, state.doors.shut, Stops::Sight, from, to);
    }

    /// Footing at some distance from a place. It looks only a few dozen times.
    template <class Suits>
    [[nodiscard]] std::optional<Vec2> find_near(Body body, Vec2 place, core::Span metres,
                                                const Suits& suits) {
        constexpr int kTries = 32;
        for (int tries = 0; tries < kTries; ++tries) {
            const std::optional<Vec2> spot = footing(body, place + any_shift(random, metres));
            if (spot && suits(*spot)) return spot;
        }
        return std::nullopt;
    }
    /// The same, or failing that anywhere.
    [[nodiscard]] Vec2 near(Body body, Vec2 place, core::Span metres);
    /// With a clear line to the place, if it finds such a spot.
    [[nodiscard]] Vec2 in_view(Body body, Vec2 place, core::Span metres);

    /// Puts a body down, moving any way or for the mark, and gives its player that mark.
    void put(Body body, Vec2 spot, Vec2 mark);
    /// And its player goes on so for some steps.
    void set_moving(Body body, Vec2 velocity, int for_steps);
    /// It stands, and its player lets go of the stick in this share of spells.
    void linger(Body body, double rests);
    void hide_kid(int wardrobe);
    /// Some way through.
    void set_action(Action action, int target = kNone);

    /// Plays one tick by the rules, so that every field agrees with the rest. False if that ended the game.
    [[nodiscard]] bool settle();

  private:
    void recall_sighting();
};

/// Stages afresh until a scene settles.
[[nodiscard]] Scene staged(void (*stage)(Scene&), const Atlas& atlas, std::uint64_t key);

}  // namespace candles::trials::drills
