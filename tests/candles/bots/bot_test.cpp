#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <vector>

#include "candles/records/bot_game.hpp"
#include "candles/rules/rules.hpp"

namespace candles::bots {
namespace {

using Catch::Approx;

// Places in our house.
constexpr Vec2 kFarCorner{35.5, 1.5};
constexpr Vec2 kNursery{17.5, 16.5};
constexpr Vec2 kNurseryCandle{22.5, 12.5};
constexpr Vec2 kChapel{26.5, 13.5};

/// A bot in our house, with a monster that stands where it is put and faces north.
struct Scene {
    State state = begin_game(our_house(), kTuning, 1);
    Bot bot;
    std::vector<Event> log;
    std::vector<KidInput> inputs;

    Scene(KidKind kind, Vec2 kid, Vec2 monster = kFarCorner, std::uint64_t key = 1)
        : bot(begin_bot(kind, key)) {
        state.clock = to_ticks(90);
        state.kid.position = kid;
        state.monster.position = monster;
        state.monster.awake = true;
        bot.reflexes.stray_button = 0;
    }

    void wait(double seconds) {
        for (Ticks ticks = 0; ticks < to_ticks(seconds); ticks += kTicksPerStep) {
            KidInput input =
                inputs.emplace_back(decide(bot, perceive(state, our_house(), kTuning), our_atlas()));
            Events events;
            for (int tick = 0; tick < kTicksPerStep; ++tick, input = input.held())
                step(state, our_house(), kTuning, input, {}, events);
            log.insert(log.end(), events.begin(), events.end());
        }
    }

    [[nodiscard]] int count(EventKind kind) const {
        return static_cast<int>(std::ranges::count(log, kind, &Event::kind));
    }
    [[nodiscard]] double monster_walk() const {
        return our_atlas().walk(Walker::Monster, state.monster.position, state.kid.position);
    }
    [[nodiscard]] bool covered() const { return perceive(state, our_house(), kTuning).covered; }
    void chase() { state.sighting = {.place = state.kid.position, .seen_at = state.clock}; }
    void leave_lit(std::initializer_list<int> ids) {
        state.candles.fill({.lit = false, .progress = 1});
        for (const int id : ids) state.candles[id] = {};
    }
};

TEST_CASE("C-BOT-1: a bot knows where the monster was a moment ago, through any wall", "[C-BOT-1]") {
    const auto [skill, steps_late] = GENERATE(std::pair{1.0, 2}, std::pair{0.0, 8});
    Scene scene({.skill = skill}, kNursery);
    scene.wait(1);
    scene.state.monster.position = {1.5, 1.5};
    scene.wait(to_seconds(steps_late * kTicksPerStep));
    CHECK(scene.bot.monster().position == kFarCorner);
    scene.wait(0.05);
    CHECK(scene.bot.monster().position == Vec2{1.5, 1.5});
}

TEST_CASE("C-BOT-2: less skill means slower plans, a shakier stick and more stray buttons", "[C-BOT-2]") {
    CHECK(reflexes_at(1) == Reflexes{2, 15, 0, 0.01});
    CHECK(reflexes_at(0) == Reflexes{8, 33, 0.15, 0.03});

    // The same percept at every step leaves only the bot's own noise.
    constexpr int kSteps = 10'000;
    Bot bot = begin_bot({.style = Style::Sprinter, .skill = 0}, 1);
    Percept seen = perceive(begin_game(our_house(), kTuning, 1), our_house(), kTuning);
    seen.kid.velocity = {3, 0};
    double sum = 0;
    double squares = 0;
    int strays = 0;
    int plans = 0;
    for (int step = 0; step < kSteps; ++step, seen.clock += kTicksPerStep) {
        const KidInput input = decide(bot, seen, our_atlas());
        sum += input.stick.x;
        squares += input.stick.x * input.stick.x;
        strays += input.creep || input.blow || input.use || input.throw_toy ? 1 : 0;
        plans += bot.plan.made_at == seen.clock ? 1 : 0;
    }
    CHECK(std::sqrt((squares - (sum * sum / kSteps)) / kSteps) == Approx(0.15).margin(0.01));
    CHECK(strays == Approx(0.03 * kSteps).margin(50));
    CHECK(plans == Approx(kSteps / 11.0).margin(1));
}

TEST_CASE("C-BOT-3: a hidden bot stays 3 s, and then until the monster is 10 away", "[C-BOT-3]") {
    const Vec2 front = our_house().wardrobes[2].front;
    Scene scene({.style = Style::Hider}, front);
    scene.state.kid.wardrobe = 2;
    scene.wait(2.9);
    CHECK(scene.state.kid.hidden());
    scene.state.monster.position = {22.5, 17.5};
    scene.wait(3);
    CHECK(scene.state.kid.hidden());
    scene.state.monster.position = kFarCorner;
    scene.wait(0.5);
    CHECK_FALSE(scene.state.kid.hidden());
}

TEST_CASE("C-BOT-3: a bot leaves its candle to dodge the hand or the light", "[C-BOT-3]") {
    const bool hand = GENERATE(true, false);
    Scene scene({.style = Style::Greedy}, kNurseryCandle);
    if (hand) {
        scene.state.hand = {.phase = HandPhase::Shadow, .left = kTuning.hand.shadow, .place = kNurseryCandle};
    } else {
        scene.state.light = {
            .phase = LightPhase::Warning, .left = kTuning.light.warning, .place = kNurseryCandle};
    }
    scene.wait(2.6);
    CHECK(scene.state.status == Status::Play);
    CHECK(scene.count(EventKind::LightHit) == 0);
    CHECK(scene.count(EventKind::CandleOut) == 0);
    CHECK(scene.covered());  // A crack is within 3.
    scene.wait(8);
    CHECK(scene.count(EventKind::CandleOut) >= 1);
}

TEST_CASE("C-BOT-3: with no cover near, a bot steps out of the hand's shadow", "[C-BOT-3]") {
    constexpr Vec2 kCorridor{34.5, 17.5};
    Scene scene({.style = Style::Sneaker}, kCorridor, {1.5, 1.5});
    scene.state.hand = {.phase = HandPhase::Shadow, .left = kTuning.hand.shadow, .place = kCorridor};
    scene.wait(2.5);
    CHECK(distance(scene.state.kid.position, kCorridor) >= 2.6);
}

TEST_CASE("C-BOT-3: a hider makes for a wardrobe, unless the monster is watching", "[C-BOT-3]") {
    const bool watched = GENERATE(false, true);
    Scene scene({.style = Style::Hider}, {15.5, 17.5}, {21.5, 14.5});
    if (watched) scene.chase();
    scene.wait(1.5);
    CHECK(scene.state.kid.hidden() == !watched);
}

TEST_CASE("C-BOT-3: a trickster throws its toy sideways to the monster", "[C-BOT-3]") {
    const Style style = GENERATE(Style::Trickster, Style::Sneaker);
    Scene scene({.style = style}, {18.5, 16.5}, {27.5, 13.5});
    scene.state.kid.toy = 0;
    scene.state.toys[0].phase = ToyPhase::Held;
    while (scene.state.kid.toy != kNone && scene.inputs.size() < 20) scene.wait(0.05);
    REQUIRE(scene.count(EventKind::ToyThrown) == (style == Style::Trickster ? 1 : 0));
    const Vec2 toward = unit(scene.state.monster.position - scene.state.kid.position);
    CHECK(std::abs(dot(scene.state.toys[0].direction, toward)) < 0.55);
}

TEST_CASE("C-BOT-3: a fleeing trickster shuts the door behind it, and a sprinter does not", "[C-BOT-3]") {
    const Style style = GENERATE(Style::Trickster, Style::Sprinter);
    Scene scene({.style = style}, {32.5, 16.5}, {29.5, 16.5});
    scene.chase();
    scene.wait(1.5);
    CHECK(scene.state.kid.position.x > 34);
    CHECK(scene.count(EventKind::DoorShut) == (style == Style::Trickster ? 1 : 0));
}

TEST_CASE("C-BOT-4: a chased bot takes the crack that the monster must walk round", "[C-BOT-4]") {
    Scene scene({.style = Style::Sprinter}, {25.5, 17.5}, {28.5, 16.5});
    scene.chase();
    scene.wait(1.8);
    CHECK(scene.count(EventKind::EnteredPassage) == 1);
    CHECK(scene.monster_walk() > 10);
}

TEST_CASE("C-BOT-4: an unseen bot lies under a bed for its sitting time, and then breaks out", "[C-BOT-4]") {
    const Style style = GENERATE(Style::Sprinter, Style::Sneaker);
    Scene scene({.style = style}, {17.5, 14.5}, {20.5, 13.5});
    scene.state.monster.heading = {1, 0};
    scene.wait(kHabits[style].sits);
    CHECK(within(scene.state.kid.position, {16, 14.5}, 0.2));
    CHECK(scene.count(EventKind::LeftPassage) == 0);
    scene.wait(2);
    CHECK(scene.count(EventKind::LeftPassage) == 1);
}

TEST_CASE("C-BOT-4: a bot does not crawl into a crack with the monster at its far mouth", "[C-BOT-4]") {
    Scene scene({.style = Style::Greedy}, {20.5, 8.5}, {20.5, 12.5});
    scene.leave_lit({4});
    scene.wait(5);
    CHECK(scene.state.status == Status::Play);
}

TEST_CASE("C-BOT-5: only a greedy bot goes for the nearer candle when the monster is by it", "[C-BOT-5]") {
    const Style style = GENERATE(Style::Greedy, Style::Sprinter);
    Scene scene({.style = style}, {15.5, 17.5}, {24.5, 15.5});
    scene.leave_lit({3, 4});
    scene.wait(0.05);
    CHECK(scene.bot.plan.aim == Aim::Candle);
    CHECK(scene.bot.plan.subject == (style == Style::Greedy ? 4 : 3));
}

TEST_CASE("C-BOT-5: a greedy bot finishes a candle that is past 0.4 while the monster is beyond 3",
          "[C-BOT-5]") {
    const auto blows_on = [](Style style, double progress, Vec2 monster) {
        Scene scene({.style = style}, kNurseryCandle, monster);
        scene.state.monster.heading = {0, 1};
        scene.state.candles[4].progress = progress;
        scene.state.kid.blowing = 4;
        scene.wait(0.05);
        return scene.inputs[0].blow;
    };
    CHECK(blows_on(Style::Greedy, 0.5, {22.5, 16.5}));
    CHECK_FALSE(blows_on(Style::Greedy, 0.3, {22.5, 16.5}));
    CHECK_FALSE(blows_on(Style::Greedy, 0.5, {22.5, 14.5}));
    CHECK_FALSE(blows_on(Style::Sprinter, 0.5, {22.5, 16.5}));
}

TEST_CASE("C-BOT-6: after 40 s with no candle, a bot lets the monster come nearer", "[C-BOT-6]") {
    const double waited = GENERATE(39.0, 41.0);
    Scene scene({.style = Style::Sneaker}, {14.5, 17.5}, {20.5, 17.5});
    scene.wait(0.05);
    scene.bot.scored_at = scene.state.clock - to_ticks(waited);
    scene.bot.scare = {};
    scene.bot.plan = {};
    scene.wait(0.05);
    CHECK(scene.bot.scare.on == (waited < 40));
}

TEST_CASE("a bot creeps within its style's distance of the monster") {
    const Style style = GENERATE(Style::Sneaker, Style::Sprinter, Style::Hider);
    Scene scene({.style = style}, kNursery, {28.5, 20.5});
    scene.wait(0.05);
    CHECK(scene.inputs[0].creep == (style == Style::Sneaker));
}

TEST_CASE("C-BOT-7: a keyboard gives eight directions, late, with one key for use and blow", "[C-BOT-7]") {
    Scene scene({.style = Style::Sprinter, .keyboard = true}, kChapel);
    scene.state.monster.awake = false;
    int changes = 0;
    int blind = 0;
    while (scene.state.status == Status::Play && scene.inputs.size() < 2000) {
        const KidInput last = scene.inputs.empty() ? KidInput{} : scene.inputs.back();
        scene.wait(0.05);
        const KidInput& input = scene.inputs.back();
        const Vec2 stick = input.stick;
        REQUIRE((stick.x == 0 || stick.z == 0 || std::abs(stick.x) == std::abs(stick.z)));
        REQUIRE((stick == Vec2{} || length(stick) == Approx(1)));
        if (input.blow && !last.blow) REQUIRE(input.use);
        if (input.use) REQUIRE(input.blow);
        changes += stick != last.stick ? 1 : 0;
        blind += scene.bot.grip.until - scene.state.clock > to_ticks(0.25) ? 1 : 0;
    }
    CHECK(scene.count(EventKind::CandleOut) >= 4);
    CHECK(changes > 20);
    CHECK(blind > 0);
}

TEST_CASE("C-BOT-7: a chaotic bot holds each stick for 0.3 to 1.5 s, and presses anything", "[C-BOT-7]") {
    Scene scene({.chaos = true}, kNursery);
    scene.wait(30);
    int held = 1;
    for (std::size_t step = 1; step < scene.inputs.size(); ++step, ++held) {
        if (scene.inputs[step].stick == scene.inputs[step - 1].stick) continue;
        CHECK((held >= 6 && held <= 30));
        held = 0;
    }
    for (const auto button : {&KidInput::creep, &KidInput::blow, &KidInput::use, &KidInput::throw_toy})
        CHECK(std::ranges::any_of(scene.inputs, button));
}

TEST_CASE("C-BOT-7: a curious bot meddles with far more of the house", "[C-BOT-7]") {
    const auto meddling = [](bool curious) {
        int count = 0;
        for (std::uint64_t key = 0; key < 10; ++key) {
            Scene scene({.style = Style::Sprinter, .curious = curious}, kNursery, kFarCorner, key);
            scene.wait(40);
            for (const EventKind kind : {EventKind::DoorShut, EventKind::Hid, EventKind::ToyThrown})
                count += scene.count(kind);
        }
        return count;
    };
    CHECK(meddling(false) == 0);
    CHECK(meddling(true) > 15);
}

TEST_CASE("C-BOT-7: a varied bot's numbers are within 30% of its style's", "[C-BOT-7]") {
    core::Span sits{8, 8};
    for (std::uint64_t key = 0; key < 200; ++key) {
        const double drawn = begin_bot({.style = Style::Hider, .varied = true}, key).habits.sits;
        sits = {std::min(sits.low, drawn), std::max(sits.high, drawn)};
    }
    CHECK(sits.low == Approx(5.7).margin(0.1));
    CHECK(sits.high == Approx(10.3).margin(0.1));
    CHECK(begin_bot({.style = Style::Hider}, 1).habits == kHabits[Style::Hider]);
}

TEST_CASE("left in peace, every kind of bot puts out all six candles in any house") {
    const Atlas atlas(house_of(GENERATE("", "bots-1", "bots-2", "bots-3")));
    Mix mix = data_mix();
    mix.chaos = mix.mid_game = 0;
    for (std::uint64_t index = 0; index < 12; ++index) {
        const Config config = batch_config("peace", index, mix);
        State state = begin_game(atlas.house(), kTuning, config.key);
        Bot bot = begin_bot(config.kid, config.key);
        KidInput input;
        while (state.status == Status::Play && state.clock < to_ticks(200)) {
            Percept seen = perceive(state, atlas.house(), kTuning);
            seen.monster.awake = false;
            input = state.clock % kTicksPerStep == 0 ? decide(bot, seen, atlas) : input.held();
            Events events;
            step(state, atlas.house(), kTuning, input, {}, events);
        }
        CAPTURE(index, state.kid.position.x, state.kid.position.z);
        CHECK(state.status == Status::Won);
    }
}

TEST_CASE("at skill 1, every style beats the pathfinder in at least one game in ten") {
    constexpr int kGames = 20;
    for (const Style style : core::every<Style>()) {
        int won = 0;
        for (std::uint64_t key = 0; key < kGames; ++key) {
            BotGame game({.key = key, .persona = minds::Persona::Pathfinder, .kid = {.style = style}},
                         our_atlas());
            won += game.play_out() == Outcome::Won ? 1 : 0;
        }
        CHECK(won >= kGames / 10);
    }
}

}  // namespace
}  // namespace candles::bots
