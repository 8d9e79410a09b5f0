#pragma once

#include <memory>

#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/rules.hpp"
#include "afterglass/rules/the_dead.hpp"
#include "afterglass/view/scene.hpp"

namespace afterglass::view {

/// A quiet keep of four floors, and a scene that watches it.
class Playhouse {
  public:
    Tuning tuning{.fire = false, .start_floors = 4, .weepers_max = 0};
    std::unique_ptr<State> state;
    std::unique_ptr<Percept> seen = std::make_unique<Percept>();
    Scene scene;
    figures::Troupe troupe;  ///< The scene's twin, for drawing with nothing behind it.

    Playhouse() {
        tuning.life.newcomers_below = 0;
        tuning.life.old_age = 0;
        tuning.sickness.chance = 0;
        tuning.raid.base = {};
        tuning.tide.creepers = tuning.tide.per_night = 0;
        tuning.maw.from_night = 100;
        state = std::make_unique<State>(begin_keep(1, tuning));
        look();
    }

    /// Shows the scene whatever has been changed by hand, and tells it what a rule did.
    void look() {
        perceive(*state, tuning, events_, *seen);
        scene.notice(*seen);
        troupe.notice(*seen);
        seen->events = {};
        events_.clear();
    }
    void apply(auto rule) {
        rule(Turn{*state, tuning, events_});
        look();
    }
    Refusal act(const Command& command) {
        const Refusal answer = perform(*state, tuning, command, events_);
        look();
        return answer;
    }
    void pass(float seconds) {
        scene.pass(seconds);
        troupe.pass(seconds);
    }
    void run(Ticks ticks) {
        for (Ticks tick = 0; tick < ticks; ++tick) {
            pass(static_cast<float>(kTickSeconds));
            step(*state, tuning, events_);
            look();
        }
    }

    /// The night's first tick is next, and the Tain is empty.
    void begin_empty_night() {
        state->shades.clear();
        state->calendar.tick = state->calendar.day_ticks - 1;
        run(1);
        act(BeginNight{});
        state->stores.candles = 20;
        scene.skip();
        pass(10);
    }
    Id raise(UnlitKind kind, Spot at) {
        const double health = tuning.unlit[kind].health;
        state->unlit.push_back({.id = state->next_id,
                                .kind = kind,
                                .health = health,
                                .full_health = health,
                                .walker = {.at = at, .to = at.x}});
        return state->next_id++;
    }
    Shade& wake(ShadeKind kind, Spot post) {
        Shade shade{Life{.id = state->next_id++, .name = kFounders}};
        shade.kind = shade.true_kind = kind;
        stand(shade, post);
        state->shades.push_back(shade);
        return state->shades[state->shades.size() - 1];
    }

  private:
    Events events_;
};

}  // namespace afterglass::view
