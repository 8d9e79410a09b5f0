#include <algorithm>
#include <cmath>

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "candles/minds/goals.hpp"
#include "candles/minds/hunt.hpp"

namespace candles::minds {
namespace {

using Catch::Approx;

bool allows(Told& told, Goal goal) {
    told.heed();
    return observe(told.mind, told.now()).allowed[kGoalHead.first + static_cast<int>(goal)];
}

GiantInput obeying(Told& told, Choice choice) {
    told.heed();
    take(told.mind, told.now(), choice);
    return act(told.mind, told.now());
}

TEST_CASE("C-NIGHT-2: it chooses four times a second, and at once on great news or a finished goal") {
    Told told(Persona::Nightmare, kSouthHall);
    const auto wants = [&](Ticks later) {
        told.pass(later);
        told.heed();
        return wants_choice(told.mind, told.now());
    };
    told.senses.body.awake = false;
    CHECK_FALSE(wants(0));
    told.senses.body.awake = true;
    told.senses.news.ping = Vec2{30, 21};
    CHECK(wants(0));
    (void)obeying(told, {.goal = Goal::Guess1});
    CHECK_FALSE(wants(1));

    SECTION("time") { CHECK_FALSE(wants(13)); }
    SECTION("sight") { told.show({25, 21}); }
    SECTION("a hide") { told.senses.news.saw_hide = 0; }
    SECTION("an alert") { told.senses.news.alert = Vec2{5, 5}; }
    SECTION("a finished goal") {
        told.arrive();
        (void)act(told.mind, told.now());
    }
    CHECK(wants(1));
    (void)obeying(told, {.goal = Goal::Guess1});
    CHECK_FALSE(wants(1));
}

TEST_CASE("C-NIGHT-3: a goal is masked unless there is something to go on") {
    Told told(Persona::Nightmare, kSouthHall);
    for (const Goal goal : {Goal::Pursue, Goal::CutOff, Goal::Guess1, Goal::LastNoise})
        CHECK_FALSE(allows(told, goal));
    for (const Goal goal : {Goal::Guard6, Goal::Wardrobe3, Goal::Stay, Goal::Search})
        CHECK(allows(told, goal));

    told.senses.candles[2].lit = false;
    CHECK((allows(told, Goal::Guard5) && !allows(told, Goal::Guard6)));

    told.show({14, 21}, {-3.2, 0});
    told.senses.news.noise = Noise{NoiseKind::Kid, {14, 21}};
    told.senses.looked_at.fill(told.senses.clock);
    CHECK((allows(told, Goal::Guess1) && !allows(told, Goal::Guess2) && !allows(told, Goal::Ambush)));
    CHECK(prospects_of(told.mind, told.now())[Goal::CutOff].place.x == Approx(14 - 4.8));
    told.senses.kid.reset();
    told.senses.news.saw_passage = 4;
    told.heed();

    const Ticks from = told.senses.clock;
    const auto flips_after = [&](Goal goal, double seconds, bool to) {
        told.senses.clock = from + to_ticks(seconds) - 1;
        CHECK(allows(told, goal) != to);
        told.pass(2);
        CHECK(allows(told, goal) == to);
    };
    flips_after(Goal::Pursue, 2, false);
    flips_after(Goal::CutOff, 3, false);
    flips_after(Goal::Wardrobe1, 6, true);
    flips_after(Goal::Ambush, 6, false);
    flips_after(Goal::LastNoise, 10, false);

    (void)obeying(told, {.goal = Goal::Pursue});
    CHECK(told.mind.choice.goal == Goal::Stay);
}

TEST_CASE("C-NIGHT-3: candles are numbered from the best guess, and keeping to one is no change of goal") {
    Told told(Persona::Nightmare, kSouthHall);
    told.senses.news.ping = our_house().candles[3];
    (void)obeying(told, {.goal = Goal::Guard1});
    CHECK(told.mind.errand.subject == 3);

    told.senses.news.alert = our_house().candles[2];
    told.heed();
    const Goal renumbered = current_goal(told.mind, prospects_of(told.mind, told.now()));
    CHECK(renumbered != Goal::Guard1);
    CHECK_FALSE(take(told.mind, told.now(), {.goal = renumbered}));
    CHECK(take(told.mind, told.now(), {.goal = Goal::Guard1}));
    CHECK(told.mind.errand.subject == 2);
    CHECK(told.mind.plans == 1);
}

TEST_CASE("C-NIGHT-3: its goals find a kid in each wardrobe, and by a lead in the open") {
    for (int wardrobe = 0; wardrobe < kWardrobeCount; ++wardrobe) {
        Hunt hunt(Persona::Nightmare, kSouthHall, our_house().wardrobes[wardrobe].front);
        hunt.state.kid.wardrobe = wardrobe;
        hunt.state.unread.alert = hunt.state.kid.position;
        hunt.goal = Goal::Wardrobe1;
        CHECK(hunt.catches_within(20));
    }
    for (const Goal goal : {Goal::Guess1, Goal::LastNoise, Goal::Search}) {
        Hunt hunt(Persona::Nightmare, kSouthHall, {28, 13});
        hunt.state.unread.noise = Noise{NoiseKind::Creak, {28, 13}};
        hunt.goal = goal;
        CHECK(hunt.catches_within(10));
    }
}

TEST_CASE("C-NIGHT-4: a tool is masked unless it is ready and the kid unseen, and is pressed once") {
    Told told(Persona::Nightmare, kSouthHall);
    const auto tools = [&] {
        const auto allowed = observe(told.mind, told.now()).allowed;
        return std::vector(allowed.begin() + kToolHead.first, allowed.end());
    };
    CHECK(tools() == std::vector{true, false, false, false});
    CHECK_FALSE(obeying(told, {.tool = ToolUse::LightAtGoal}).light);
    told.senses.light_ready = true;
    CHECK(tools() == std::vector{true, true, true, false});
    told.senses.hand_ready = true;

    told.senses.news.ping = Vec2{8, 9};
    const GiantInput at_guess = obeying(told, {.goal = Goal::Guard6, .tool = ToolUse::LightAtGuess});
    CHECK((at_guess.light && !at_guess.reach && at_guess.aim == Vec2{8, 9}));
    const GiantInput at_goal = obeying(told, {.goal = Goal::Guard6, .tool = ToolUse::HandAtGoal});
    CHECK((at_goal.reach && !at_goal.light && at_goal.aim == told.mind.target()));
    told.pass();
    CHECK_FALSE(act(told.mind, told.now()).reach);

    told.show({25, 21});
    told.heed();
    CHECK(tools() == std::vector{true, false, false, false});
}

TEST_CASE("C-NIGHT-5: it runs when told to, at a kid in sight, or in a fury that leaves its goal alone") {
    Told told(Persona::Nightmare, kSouthHall);
    CHECK_FALSE(obeying(told, {.goal = Goal::Guard1}).run);
    CHECK(obeying(told, {.goal = Goal::Guard1, .run = true}).run);
    told.show({27, 21});
    told.mind.menace = 100;
    CHECK(obeying(told, {.goal = Goal::Pursue}).run);
    told.senses.body.heading = kEast;
    told.show(kSouthHall + Vec2{2.35, 0});
    CHECK(obeying(told, {.goal = Goal::Pursue}).lunge);
    told.senses.kid.reset();

    told.mind.moods = {.anger = 1, .frustration = 1};
    CHECK(obeying(told, {.goal = Goal::Guard1}).run);
    CHECK((told.mind.furious() && told.mind.mode() == Mode::Guard));
    told.pass(kFury);
    CHECK_FALSE(obeying(told, {.goal = Goal::Guard1}).run);
    CHECK(told.mind.mode() == Mode::Guard);
    told.mind.moods = {.anger = 1, .frustration = 1};
    told.heed();
    CHECK(told.mind.furious());
}

TEST_CASE("C-NIGHT-5: each input is where the docs say") {
    Told told(Persona::Nightmare, kSouthHall);
    told.mind.moods = {0.25, 0.5, 0.75};
    told.senses.light_ready = true;
    told.show(kSouthHall + Vec2{6, 0}, {0, 3.55});
    (void)obeying(told, {.goal = Goal::Search});
    told.pass(to_ticks(1));
    const Inputs inputs = observe(told.mind, told.now()).inputs;
    const auto from = [&](int first, int count) {
        return std::vector(inputs.begin() + first, inputs.begin() + first + count);
    };
    CHECK(from(2, 12) == std::vector<float>{0, -1, 0, 1, 0, 0, 0.11, 0, 1, 0, 0, 0});
    CHECK(from(14, 12) == std::vector<float>{1, 0.5, 0, 0, 1, 0.3, 0, 1, 0, 0.5, 0, 0.3});
    CHECK(from(26 + (4 * 2), 8) == std::vector<float>{1, 0.5, 0, 0.3, 0, 0, 0, 0});
    CHECK(from(102, 6) == std::vector<float>{1, 1, 0, 0.1, 1, 0});
    CHECK(from(122, 7) == std::vector<float>{0, 0, 0, 0, 0, 1, 0});
    CHECK(from(139, 4) == std::vector<float>{0.25, 0.5, 0.75, 0});
    CHECK(from(160, 2) == std::vector<float>{1, 0.2});
}

TEST_CASE("C-NIGHT-6: where an unseen kid really is never reaches the inputs") {
    const auto inputs_with_kid_at = [](Vec2 place) {
        Hunt hunt(Persona::Nightmare, kSouthHall, place);
        hunt.run_until(1, [] { return false; });
        const Senses senses = peek_senses(hunt.state, our_house(), kTuning);
        return observe(hunt.mind, {senses, our_atlas()}).inputs;
    };
    CHECK(inputs_with_kid_at({8, 9}) == inputs_with_kid_at({30, 6}));
}

}  // namespace
}  // namespace candles::minds
