#include <algorithm>

#include "candles/trials/exam/props.hpp"

namespace candles::trials::exam {
namespace {

constexpr double kBlowsFrom = 0.7;
constexpr double kNoProgress = 0.05;

/// A candle stands too near its corner for the kid to stand there.
Spots before_candle(const House& house, int id, double metres) {
    return lanes_to(house, house.candles[id], metres, -0.5);
}

double goes_out(const Marker& mark, int id) {
    return mark.first([id](const State& state) { return !state.candles[id].lit; });
}

/// Of all the candles but one, if one is given.
void want_candles_untouched(Marker& mark, int but = kNone) {
    double most = 0;
    for (int step = 1; step <= mark.steps(); ++step) {
        for (int id = 0; id < kCandleCount; ++id) {
            const Candle& candle = mark.after(step).candles[id];
            if (id != but) most = std::max(most, candle.lit ? candle.progress : 1);
        }
    }
    mark.under("a candle out of reach got to a progress of {}", most, kNoProgress);
}

/// The control of a blow that must do nothing.
void want_vain_blow(Marker& mark) {
    mark.want(mark.told(EventKind::BlowAtNothing) || mark.last().kid.blow_held, "the kid never blew");
}

void blows_out(Draft& draft, const Spot& /*spot*/, int id) {
    draft.lasts(2);
    draft.kid = holding(kBlow);
    draft.check = [id](Marker& mark) {
        mark.came("the flame's end", goes_out(mark, id), 1.8, 1.2);
        want_candles_untouched(mark, id);
    };
}

void blows_with_a_rest(Draft& draft, const Spot& /*spot*/, int id) {
    draft.lasts(3);
    draft.kid = in_beats({{0, kBlow}, {1, {}}, {2, kBlow}});
    draft.check = [id](Marker& mark) {
        const auto progress = [&](int step) { return mark.after(step).candles[id].progress; };
        double worst = progress(steps_in(1));
        for (int step = steps_in(1); step <= steps_in(2); ++step) {
            if (std::abs(progress(step) - 0.65) > std::abs(worst - 0.65)) worst = progress(step);
        }
        mark.between("rested at a progress of {}", worst, 0.5, 0.8);
        mark.came("the flame's end", goes_out(mark, id), 3, 2);
    };
}

void blows_in_vain(Draft& draft, const Spot& /*spot*/) {
    draft.lasts(2);
    draft.kid = holding(kBlow);
    draft.check = [](Marker& mark) {
        want_candles_untouched(mark);
        want_vain_blow(mark);
    };
}

void stays_out(Draft& draft, const Spot& /*spot*/, int id) {
    draft.lasts(2);
    put_out_candle(draft.scene, id);
    draft.kid = holding(kBlow);
    draft.check = [id](Marker& mark) {
        mark.want(!mark.ever([id](const State& state) { return state.candles[id].lit; }),
                  "the candle lit again");
        want_vain_blow(mark);
    };
}

void wins_with(Draft& draft, const Spot& /*spot*/, int id) {
    draft.lasts(1);
    draft.may_end = Status::Won;
    for (int other = 0; other < kCandleCount; ++other) {
        if (other != id) put_out_candle(draft.scene, other);
    }
    draft.scene.candles[id].progress = 0.8;
    draft.kid = holding(kBlow);
    draft.check = [](Marker& mark) {
        mark.came("the win", mark.first([](const State& state) { return state.status == Status::Won; }), 1);
        mark.want(count_lit(mark.last().candles) == 0, "the kid won with a candle lit");
    };
}

}  // namespace

void set_candles(Setter& setter) {
    const House& house = setter.house();
    for (int id = 0; id < kCandleCount; ++id) {
        const std::string name = numbered("candle", id);
        const Spots near = before_candle(house, id, kBlowsFrom);
        setter.set_for(id, name + "-goes-out", near, blows_out);
        setter.set_for(id, name + "-keeps-progress", near, blows_with_a_rest);
        setter.set(name + "-out-of-reach", before_candle(house, id, 1.5), blows_in_vain);
        setter.set_for(id, name + "-stays-out", near, stays_out);
    }
    for (int id = 0; id < kWardrobeCount; ++id) {
        setter.set(numbered("wardrobe", id) + "-blows-nothing",
                   lanes_to(house, house.wardrobes[id].front, 0.2), [id](Draft& draft, const Spot& spot) {
                       hide_kid(draft.scene, id);
                       blows_in_vain(draft, spot);
                   });
    }
}

void set_game(Setter& setter) {
    for (int id = 0; id < kCandleCount; ++id) {
        setter.set_for(id, numbered("candle", id) + "-wins", before_candle(setter.house(), id, kBlowsFrom),
                       wins_with);
    }
}

}  // namespace candles::trials::exam
