#include <catch2/catch_test_macros.hpp>

#include "afterglass/records/piloted.hpp"
#include "afterglass/rules/harrowing.hpp"
#include "afterglass/rules/random_play.hpp"

namespace afterglass::bots {
namespace {

/// How many of the keeps finish each season of a year.
std::array<int, 4> finishing(Plan plan, std::uint64_t first_seed, int keeps) {
    std::array<int, 4> finished{};
    for (int keep = 0; keep < keeps; ++keep) {
        const Career career = play_seasons(first_seed + keep, {}, {.plan = plan}, 4);
        for (int season = 0; season < career.seasons; ++season) ++finished.at(season);
    }
    return finished;
}

void check_takeovers(int keeps) {
    for (int seed = 1; seed <= keeps; ++seed) {
        CAPTURE(seed);
        auto random = core::Random::seeded(seed);
        Autopilot pilot{.plan = static_cast<Plan>(seed % core::kCountOf<Plan>)};
        for (bool& variant : pilot.variants.values) variant = random.chance(0.4);
        PilotedKeep keep(seed, any_tuning(random), pilot);
        for (int turn = 0; turn < 8000 && keep.state.phase() != Phase::Over; ++turn) {
            // Someone else has the keep now and then, and above all while it waits.
            const int meddling = keep.state.waits() || random.chance(0.002) ? random.between(0, 40) : 0;
            for (int i = 0; i < meddling; ++i) play_at_random(random, keep.state, keep.tuning, keep.events);
            const Calendar before = keep.state.calendar;
            keep.advance();
            if (before.phase != Phase::Over && before == keep.state.calendar) FAIL("it is stuck");
        }
        CHECK(keep.state.calendar.elapsed > 0);
    }
}

TEST_CASE("the autopilot's commands alone play its keep again, and none is refused", "[A-CLK-3]") {
    for (const Plan plan : core::every<Plan>()) {
        PilotedKeep keep(3, {.eclipse = true}, {.plan = plan});
        State again = keep.state;
        Events events;
        while (keep.state.phase() != Phase::Over && keep.state.calendar.season <= 2) {
            const bool waited = again.waits();
            keep.advance();
            for (const Command& command : keep.sent) {
                if (perform(again, keep.tuning, command, events) != Refusal::None)
                    FAIL("a command was refused");
            }
            if (!waited) step(again, keep.tuning, events);
        }
        CHECK(hash_of(again) == hash_of(keep.state));
    }
}

TEST_CASE("a copy of the autopilot plays on alike, in the middle of an errand too") {
    PilotedKeep keep(1, {}, {});
    while (keep.pilot.errands.empty() && keep.state.phase() != Phase::Over) keep.advance();
    REQUIRE_FALSE(keep.pilot.errands.empty());
    PilotedKeep copy = keep;
    for (PilotedKeep* each : {&keep, &copy}) {
        for (int turn = 0; turn < 3000; ++turn) each->advance();
    }
    CHECK(hash_of(copy.state) == hash_of(keep.state));
    CHECK(copy.pilot == keep.pilot);
}

TEST_CASE("A-ECL-1: the autopilot lights the line in an eclipse", "[A-ECL-1]") {
    PilotedKeep keep(1, {.eclipse = true}, {});
    while (!keep.state.eclipsed && keep.state.phase() != Phase::Over) keep.advance();
    keep.advance();
    REQUIRE(keep.state.candles.size() >= 2);
    CHECK(keep.state.candles[0].spot == line_spot(keep.state.floors, 0));
    CHECK(keep.state.candles[1].spot == line_spot(keep.state.floors, 1));
}

TEST_CASE("any plan takes over any keep under any rules, and is never stuck") { check_takeovers(15); }
TEST_CASE("the same, for many keeps", "[.][long]") { check_takeovers(600); }

TEST_CASE("Idle loses on night 1") {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const Career career = play_seasons(seed, {}, {.plan = Plan::Idle}, 1);
        CHECK((career.seasons == 0 && career.fell_on_day == 1 && career.loss == Loss::VeilBroke));
    }
}

TEST_CASE("Balanced sees most keeps through summer, and only some through the year") {
    const auto finished = finishing(Plan::Balanced, 1, 20);
    CHECK(finished[1] >= 16);
    CHECK(finished[3] >= 3);
    CHECK(finished[3] <= 14);
}

TEST_CASE("Balanced meets its targets on 1,000 keeps", "[.][long]") {
    const auto finished = finishing(Plan::Balanced, 1'000'001, 1000);
    CHECK(finished[0] >= 920);
    CHECK(finished[1] >= 0.87 * finished[0]);
    CHECK(finished[3] >= 200);
    CHECK(finished[3] <= 500);
}

TEST_CASE("in the harrowing, reacting and reading traits each win 5 more years in 100", "[.][long]") {
    constexpr int kKeeps = 600;
    const auto years = [tuning = harrowed()](const Autopilot& pilot) {
        int finished = 0;
        for (int keep = 0; keep < kKeeps; ++keep)
            finished += play_seasons(1'000'001 + keep, tuning, pilot, 4).seasons / 4;
        return 100.0 * finished / kKeeps;
    };
    Autopilot blind;
    blind.variants[Variant::Blind] = true;
    const double balanced = years({});
    CHECK(balanced >= years({.plan = Plan::Doubled}) + 5);
    CHECK(balanced >= years(blind) + 5);
}

}  // namespace
}  // namespace afterglass::bots
