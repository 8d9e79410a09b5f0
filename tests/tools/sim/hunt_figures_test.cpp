#include "candles/hunt_figures.hpp"

#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <functional>

#include "candles/slip_tally.hpp"

namespace sim::dollhouse {
namespace {

using candles::Outcome;
using candles::trials::Hunt;
using Names = std::vector<std::string>;

/// Games of 20 s, each a catch but for the first few.
std::vector<Hunt> hunts_with_wins(int wins, int games = 200) {
    std::vector<Hunt> hunts(games,
                            {.outcome = Outcome::Caught, .steps = 200, .candles_out = 2, .kid_metres = 40});
    for (int game = 0; game < wins; ++game) hunts[game].outcome = Outcome::Won;
    return hunts;
}

Names targets_that(Standing standing, Hunts model, Hunts rules) {
    Names names;
    for (const Target& target : judge_hunts(model, rules)) {
        if (target.standing == standing) names.push_back(target.name);
    }
    return names;
}

TEST_CASE("G-HUNT-2: rates are over all the time played, and times to catch over the catches", "[G-HUNT-2]") {
    const std::vector<Hunt> hunts{
        {.outcome = Outcome::Caught, .steps = 100, .kid_metres = 30, .in_walls = 12},
        {.outcome = Outcome::Caught, .steps = 100, .candles_out = 1},
        {.outcome = Outcome::Caught, .steps = 400, .under_pressure = 300},
        {.outcome = Outcome::Won, .steps = 600, .candles_out = 6, .kid_metres = 150}};
    const HuntFigures figures(hunts);
    CHECK(figures.caught.value == 0.75);
    CHECK(figures.mean_seconds_to_catch->value == Catch::Approx(20));
    CHECK(figures.median_seconds_to_catch->value == Catch::Approx(10));
    CHECK(figures.catches_a_minute.value == Catch::Approx(1.5));
    CHECK(figures.candles_a_minute.value == Catch::Approx(3.5));
    CHECK(figures.kid_speed.value == Catch::Approx(1.5));
    CHECK(figures.pressure.value == Catch::Approx(0.25));
    CHECK(figures.time_in_walls.value == Catch::Approx(0.01));
    // The games miss 1.5 m/s by 15, -15, -60 and 60 m, in 30 s on average; Student's point for 3 is 3.1824.
    CHECK(figures.kid_speed.interval->high == Catch::Approx(1.5 + (3.1824 * std::sqrt(7650.0 / 3 / 4) / 30)));
}

TEST_CASE("G-HUNT-3: each target is missed just past its limit, and alone", "[G-HUNT-3]") {
    const std::vector<Hunt> rules = hunts_with_wins(0);
    const auto missed = [&](const std::function<void(Hunt&)>& change, int games = 200) {
        std::vector<Hunt> model = rules;
        std::for_each_n(model.begin(), games, change);
        return targets_that(Standing::Missed, model, rules);
    };
    CHECK(missed([](Hunt& hunt) { hunt.kid_metres = 44; }).empty());
    CHECK(missed([](Hunt& hunt) { hunt.kid_metres = 35.9; }) == Names{"kid_speed"});
    CHECK(missed([](Hunt& hunt) { ++hunt.candles_out; }, 100).empty());
    CHECK(missed([](Hunt& hunt) { ++hunt.candles_out; }, 101) == Names{"candles_a_minute"});
    CHECK(missed([](Hunt& hunt) { hunt.in_walls = 39; }, 1).empty());
    CHECK(missed([](Hunt& hunt) { hunt.in_walls = 40; }, 1) == Names{"time_in_walls"});
    CHECK(missed([](Hunt& hunt) { hunt.false_win = true; }, 1) == Names{"false_wins"});
    CHECK(missed([](Hunt& hunt) { hunt.missed_win = true; }, 1) == Names{"missed_wins"});

    const auto lasting = [](int steps) {
        return [steps](Hunt& hunt) {
            hunt.steps = steps;
            hunt.kid_metres = steps / 5.0;
        };
    };
    CHECK(missed(lasting(250)).empty());
    CHECK(missed(lasting(251)) == Names{"mean_seconds_to_catch", "median_seconds_to_catch"});
}

TEST_CASE("G-HUNT-3: to catch more than the rules is to miss too", "[G-HUNT-3]") {
    CHECK(targets_that(Standing::Missed, hunts_with_wins(70), hunts_with_wins(80)).empty());
    CHECK(targets_that(Standing::Missed, hunts_with_wins(69), hunts_with_wins(80)) == Names{"caught_points"});
}

TEST_CASE("G-HUNT-4: a rare outcome is excused by chance only until there are games enough", "[G-HUNT-4]") {
    CHECK(targets_that(Standing::WithinChance, hunts_with_wins(4), hunts_with_wins(2)) == Names{"won"});
    CHECK(targets_that(Standing::Missed, hunts_with_wins(4), hunts_with_wins(2)).empty());
    CHECK(targets_that(Standing::Missed, hunts_with_wins(40, 2000), hunts_with_wins(20, 2000)) ==
          Names{"won"});
    CHECK(targets_that(Standing::WithinChance, hunts_with_wins(1, 10), hunts_with_wins(0, 10)).empty());
}

TEST_CASE("the quantiles of errors are those of the sorted list, to four digits") {
    Errors errors;
    for (int millimetres = 1000; millimetres > 0; --millimetres) errors.add(millimetres / 1000.0);
    CHECK(errors.quantile(500) == Catch::Approx(0.5));
    CHECK(errors.quantile(999) == Catch::Approx(0.999));
    CHECK(errors.mean() == Catch::Approx(0.5005));
    errors.add(12.3456);
    CHECK(errors.quantile(1000) == Catch::Approx(12.35));
}

}  // namespace
}  // namespace sim::dollhouse
