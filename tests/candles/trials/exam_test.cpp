#include "candles/trials/exam/exam.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <memory>
#include <set>

#include "candles/rules/fields.hpp"
#include "candles/rules/house/generator.hpp"
#include "candles/rules/house/geometry.hpp"
#include "candles/rules/rules.hpp"
#include "core/document.hpp"

namespace candles::trials::exam {
namespace {

const Paper& our_paper() {
    static const Paper paper = set_paper(our_atlas());
    return paper;
}

Moment our_moment(std::string_view id) {
    const auto found = std::ranges::find(our_paper().moments, id, &Moment::id);
    REQUIRE(found != our_paper().moments.end());
    return *found;
}

void only_tick(State& state, const House& /*house*/, const KidInput& /*kid*/, const GiantInput& /*giant*/,
               Events& /*events*/) {
    state.clock += gamenet::kTicksPerDream;
}

void ignore_kid(State& state, const House& house, const KidInput& /*kid*/, const GiantInput& giant,
                Events& events) {
    step_by_rules(state, house, {}, giant, events);
}

/// The rules, with other figures.
World mistuned(void (*change)(Tuning&)) {
    Tuning tuning;
    change(tuning);
    return [tuning](State& state, const House& house, const KidInput& kid, const GiantInput& giant,
                    Events& events) {
        for (Ticks tick = 0; tick < gamenet::kTicksPerDream; ++tick)
            step(state, house, tuning, tick == 0 ? kid : kid.held(), tick == 0 ? giant : giant.held(),
                 events);
    };
}

void check_paper(const Paper& paper, const Atlas& atlas, int keys) {
    for (const Moment& moment : paper.moments) {
        for (int key = 1; key <= keys; ++key) {
            const Verdict verdict = sit(moment, atlas, key, step_by_rules).verdict();
            CAPTURE(moment.id, key, verdict.sentence);
            CHECK(verdict.passed);
            CHECK_FALSE(sit(moment, atlas, key, only_tick).verdict().passed);
            if (moment.kid) CHECK_FALSE(sit(moment, atlas, key, ignore_kid).verdict().passed);
        }
    }
}

TEST_CASE("G-EXAM-1: our house has a place for every moment, and each has an id of its own", "[G-EXAM-1]") {
    CHECK(our_paper().left_out.empty());
    core::PerEnum<Category, int> counts{};
    std::set<std::string> ids;
    for (const Moment& moment : our_paper().moments) {
        CAPTURE(moment.id);
        ++counts[moment.category];
        CHECK(ids.insert(moment.id).second);
        CHECK(moment.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos);
        CHECK((moment.steps >= 3 && moment.steps <= 60));
    }
    CHECK(counts.values == std::array{40, 52, 27, 6, 99, 24, 50, 10, 24, 31, 51, 11, 11});
    CHECK(std::ssize(ids) - counts[Category::Corners] >= 384);
}

TEST_CASE("G-EXAM-1: a moment is staged alone as it is in the paper", "[G-EXAM-1]") {
    for (std::size_t index = 0; index < our_paper().moments.size(); index += 37) {
        const Moment& moment = our_paper().moments[index];
        const std::optional<Moment> alone = find_moment(our_atlas(), moment.id);
        CHECK((alone && alone->id == moment.id && alone->scene == moment.scene));
    }
    CHECK_FALSE(find_moment(our_atlas(), "door-12-pressed-twice"));
    CHECK_FALSE(find_moment(our_atlas(), ""));
}

TEST_CASE("G-EXAM-1: a moment that a house has no place for is left out, and counted", "[G-EXAM-1]") {
    const auto atlas = std::make_unique<Atlas>(generate_house("exam-2"));
    const Paper doors = set_paper(*atlas, Category::Doors);
    CHECK(doors.left_out == std::vector<std::string>{"door-6-opens-from-north"});
    CHECK(doors.moments.size() == 98);
    CHECK_FALSE(find_moment(*atlas, "door-6-opens-from-north"));
}

TEST_CASE("G-EXAM-2, G-LESSON-14, G-LESSON-15: a moment opens in mid-game, warmed up and whole",
          "[G-EXAM-2]") {
    const House& house = our_house();
    for (const Moment& moment : our_paper().moments) {
        CAPTURE(moment.id);
        const Run run(moment, our_atlas(), 1);
        State state = run.opening();
        CHECK(core::in_range(core::fields_of(state)));
        CHECK(fits_at(house, state.doors.shut, Stops::Kid, state.kid.position, kTuning.kid.radius));
        CHECK(
            fits_at(house, state.doors.shut, Stops::Monster, state.monster.position, kTuning.monster.radius));
        for (const Candle& candle : state.candles) CHECK(candle.lit == (candle.progress < 1));
        CHECK(state.hand.armed == (count_lit(state.candles) <= kCandleCount - kTuning.hand.arms_at));
        for (int toy = 0; toy < kToyCount; ++toy)
            CHECK((state.toys[toy].phase == ToyPhase::Held) == (state.kid.toy == toy));
        if (moment.id == "monster-wakes") continue;
        CHECK(state.monster.awake);
        CHECK(state.clock == to_ticks(90) + (moment.warm_up * gamenet::kTicksPerDream));
    }

    const Run run(our_moment("room-1-run"), our_atlas(), 1);
    CHECK(run.opening().clock == to_ticks(90.3));
    CHECK(within(run.opening().monster.position, {35.5, 21.5}, 1));
    CHECK(run.opening().kid.velocity == Vec2{});
    CHECK_FALSE(run.mind().guesses.empty());
}

TEST_CASE("G-EXAM-3: a run is judged by what it is shown, a step at a time", "[G-EXAM-3]") {
    const Moment moment = our_moment("door-1-blocks-from-north");
    const Vec2 door = our_house().doors[0].centre;
    const auto verdict_at = [&](double metres, Status status) {
        Run run(moment, our_atlas(), 1);
        CHECK(run.mind().persona == minds::Persona::Nightmare);
        CHECK_FALSE(run.giant());
        State state = run.opening();
        state.kid.position = door - Vec2{0, metres};
        state.status = status;
        while (!run.done()) {
            CHECK(run.kid().stick == Vec2{0, 1});
            run.observe(state, {});
        }
        run.observe({}, {});  // A late answer changes nothing.
        return run.verdict();
    };
    CHECK(verdict_at(0.74, Status::Play).passed);
    CHECK_FALSE(verdict_at(0.61, Status::Play).passed);
    CHECK(verdict_at(0.61, Status::Play).sentence == "stopped 0.61 m from the door, wanted 0.68 to 0.85");
    CHECK(verdict_at(-0.74, Status::Play).sentence == "the kid went through the shut door");
    CHECK(verdict_at(0.74, Status::Caught).sentence == "the kid lost after 0.10 s, with no cause to");
}

TEST_CASE("G-EXAM-3: each category finds out a world that has one of its figures wrong", "[G-EXAM-3]") {
    const core::PerEnum<Category, void (*)(Tuning&)> slips{{
        [](Tuning& wrong) { wrong.kid.creep = 1.8; },
        [](Tuning& wrong) { wrong.monster.radius = 0.3; },
        [](Tuning& wrong) { wrong.candle.reach = 1.6; },
        [](Tuning& wrong) { wrong.candle.reach = 0.5; },
        [](Tuning& wrong) { wrong.kid.radius = 0.1; },
        [](Tuning& wrong) { wrong.wardrobe.barred_within = 0.5; },
        [](Tuning& wrong) { wrong.toy.range = 6; },
        [](Tuning& wrong) { wrong.noise.squeak_rest = to_ticks(0.3); },
        [](Tuning& wrong) { wrong.noise.creaks_above = 4; },
        [](Tuning& wrong) { wrong.monster.vent = 1.5; },
        [](Tuning& wrong) { wrong.sense.under_furniture = 3; },
        [](Tuning& wrong) { wrong.light.radius = 0.5; },
        [](Tuning& wrong) { wrong.hand.down = to_ticks(1.2); },
    }};
    for (const Category category : core::every<Category>()) {
        CAPTURE(category);
        const World world = mistuned(slips[category]);
        CHECK(std::ranges::any_of(our_paper().moments, [&](const Moment& moment) {
            return moment.category == category && !sit(moment, our_atlas(), 1, world).verdict().passed;
        }));
    }
}

TEST_CASE("G-EXAM-3: every corner fails a body that cuts through it, or sticks to it", "[G-EXAM-3]") {
    House bare = our_house();
    for (const Cell cell : kWholeHouse.grown(-1)) bare.stopping[cell] = 0;
    const World ghostly = [&](State& state, const House& /*house*/, const KidInput& kid,
                              const GiantInput& giant,
                              Events& events) { step_by_rules(state, bare, kid, giant, events); };
    const World sticky = [&](State& state, const House& house, const KidInput& kid, const GiantInput& giant,
                             Events& events) {
        const State was = state;
        State free = state;
        ghostly(free, house, kid, giant, events);
        step_by_rules(state, house, kid, giant, events);
        if (state.kid.position != free.kid.position) state.kid.position = was.kid.position;
        if (state.monster.position != free.monster.position) state.monster.position = was.monster.position;
    };
    for (const Moment& moment : our_paper().moments) {
        if (moment.category != Category::Corners) continue;
        CAPTURE(moment.id);
        CHECK_FALSE(sit(moment, our_atlas(), 1, ghostly).verdict().passed);
        CHECK_FALSE(sit(moment, our_atlas(), 1, sticky).verdict().passed);
    }
}

TEST_CASE("G-EXAM-4: a key repeats its run, and another key changes the chance in it", "[G-EXAM-4]") {
    const Moment moment = our_moment("room-2-hears-running");
    const auto first_step = [&](int key) {
        return sit(moment, our_atlas(), key, step_by_rules).film()[1].state;
    };
    CHECK(first_step(1) == first_step(1));
    CHECK(first_step(1).unread.noise != first_step(2).unread.noise);
}

TEST_CASE("G-EXAM-5: the rules pass every moment, but not without the kid, and a still world passes none",
          "[G-EXAM-5]") {
    check_paper(our_paper(), our_atlas(), kExamKeys);
}

TEST_CASE("G-EXAM-5: so it is on ten keys, in our house and in 45 others", "[G-EXAM-5][.][long]") {
    check_paper(our_paper(), our_atlas(), kRehearsalKeys);
    for (int number = 1; number <= 45; ++number) {
        CAPTURE(number);
        const auto atlas = std::make_unique<Atlas>(generate_house("exam-" + std::to_string(number)));
        const Paper paper = set_paper(*atlas);
        CHECK(paper.moments.size() >= 420);
        CHECK(paper.left_out.size() <= 8);
        check_paper(paper, *atlas, kRehearsalKeys);
    }
}

TEST_CASE("G-EXAM-5: the rules also pass on keys that no rehearsal has used", "[G-EXAM-5][.][long]") {
    int runs = 0;
    int failed = 0;
    for (const Moment& moment : our_paper().moments) {
        for (int key = 101; key <= 150; ++key, ++runs)
            failed += sit(moment, our_atlas(), key, step_by_rules).verdict().passed ? 0 : 1;
    }
    CHECK(failed * 1000 <= runs);
}

}  // namespace
}  // namespace candles::trials::exam
