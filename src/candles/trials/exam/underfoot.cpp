#include <algorithm>

#include "candles/trials/exam/props.hpp"

// Squeaky toys and creaky boards.
namespace candles::trials::exam {
namespace {

constexpr double kTreadsFrom = 1.2;

double longest_rest(const Marker& mark, int id) {
    Ticks longest = 0;
    for (int step = 1; step <= mark.steps(); ++step)
        longest = std::max(longest, mark.after(step).squeakies[id].rests_until - mark.after(step).clock);
    return to_seconds(longest);
}

void go_over(Draft& draft, const Spot& spot, bool creeps) {
    draft.lasts(creeps ? 1.4 : 0.7);
    draft.kid = holding({.stick = spot.way(), .creep = creeps});
}

void runs_on_squeaky(Draft& draft, const Spot& spot, int id) {
    go_over(draft, spot, false);
    draft.check = [id](Marker& mark) {
        mark.over("its rest timer reached {} s", longest_rest(mark, id), 0.5);
    };
}

void creeps_on_squeaky(Draft& draft, const Spot& spot, int id) {
    go_over(draft, spot, true);
    draft.check = [id, toy = spot.to](Marker& mark) {
        mark.want(longest_rest(mark, id) == 0, "the toy squeaked under a creeping kid");
        mark.under("crept to {} m from the toy", mark.nearest(Body::Kid, toy), 0.42);
    };
}

void runs_on_board(Draft& draft, const Spot& spot, int id) {
    go_over(draft, spot, false);
    draft.check = [id](Marker& mark) { mark.came("the creak", mark.first_told(EventKind::Creak, id), 0.7); };
}

void creeps_on_board(Draft& draft, const Spot& spot, int id) {
    go_over(draft, spot, true);
    draft.check = [id](Marker& mark) {
        mark.want(!mark.told(EventKind::Creak), "a board creaked under a creeping kid");
        mark.want(
            mark.ever([&](const State& state) { return mark.house().creak_at(state.kid.position) == id; }),
            "the kid never got onto the board");
    };
}

}  // namespace

void set_squeaks(Setter& setter) {
    for (int id = 0; id < kSqueakyCount; ++id) {
        const Spots run_ups = lanes_to(setter.house(), setter.house().squeakies[id], kTreadsFrom);
        setter.set_for(id, numbered("squeaky", id) + "-run-over", run_ups, runs_on_squeaky);
        setter.set_for(id, numbered("squeaky", id) + "-crept-over", run_ups, creeps_on_squeaky);
    }
}

void set_creaks(Setter& setter) {
    for (int id = 0; id < kCreakCount; ++id) {
        const Spots run_ups = lanes_to(setter.house(), centre_of(setter.house().creaks[id]), kTreadsFrom);
        setter.set_for(id, numbered("board", id) + "-run-over", run_ups, runs_on_board);
        setter.set_for(id, numbered("board", id) + "-crept-over", run_ups, creeps_on_board);
    }
}

}  // namespace candles::trials::exam
