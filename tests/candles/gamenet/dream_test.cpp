#include "candles/gamenet/dream.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <limits>

#include "candles/gamenet/layout.hpp"
#include "candles/gamenet/reading.hpp"
#include "candles/rules/rules.hpp"
#include "candles/trials/world.hpp"

namespace dream_test {
namespace {

using namespace candles;
using namespace candles::gamenet;

State opening() { return begin_game(our_house(), kTuning, 1); }

bool among(int id, int count) { return id >= kNone && id < count; }

bool can_be_read(const State& state) {
    const auto on_map = [](Vec2 point) { return on_the_map(point) == point; };
    const Monster& monster = state.monster;
    const bool at_door = monster.action == Action::Open || monster.action == Action::Smash;
    const int targets = at_door ? kDoorCount : monster.action == Action::Look ? kWardrobeCount : 0;
    return on_map(state.kid.position) && on_map(monster.position) &&
           std::isfinite(length(monster.velocity)) && std::abs(length(monster.heading) - 1) < 1e-9 &&
           std::abs(length(state.kid.facing) - 1) < 1e-9 && among(state.kid.toy, kToyCount) &&
           among(state.kid.wardrobe, kWardrobeCount) && among(state.kid.blowing, kCandleCount) &&
           among(monster.action_target, targets) && (targets == 0 || monster.action_target != kNone) &&
           std::ranges::all_of(state.toys, on_map, &Toy::position);
}

std::vector<float> read(const Step& step, const auto& what) {
    std::vector<float> numbers;
    Reading reading(step, numbers);
    what(reading);
    return numbers;
}

}  // namespace

TEST_CASE("G-CORE-1: nothing moves, opens or runs down unless the network says so") {
    // The first option of every choice is that nothing happens, or that a timer runs down.
    const trials::World silent =
        trials::world_of([](auto /*question*/, auto answer) { std::ranges::fill(answer, 0); }, nullptr);
    State state = opening();
    state.kid.position = our_house().doors[0].centre + Vec2{0, 1};
    state.monster = {.position = state.kid.position, .velocity = {3, 0}, .awake = true};
    const State was = state;
    Events events;
    silent(state, our_house(), {.stick = {1, 0}, .use = true}, {.stick = {1, 0}, .lunge = true}, events);
    CHECK(state.clock == was.clock + kTicksPerDream);
    CHECK(state.kid.position == was.kid.position);
    CHECK(state.monster.position == was.monster.position);
    CHECK(state.monster.action == Action::None);
    CHECK(state.doors == was.doors);
    CHECK(state.status == Status::Play);
}

TEST_CASE("whatever a network answers, a mind and a player can read the state") {
    auto random = core::Random::seeded(5);
    const auto babble = [&](std::span<const float> question, std::span<float> answer) {
        REQUIRE(std::ranges::all_of(question, [](float number) { return std::isfinite(number); }));
        const std::array odd{std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity(),
                             -1e30F, 999.F};
        for (float& number : answer)
            number =
                random.chance(0.02) ? odd[random.between(0, 3)] : static_cast<float>(random.within({-3, 3}));
    };
    const trials::World world = trials::world_of(babble, nullptr);
    State state = opening();
    minds::Mind mind = minds::begin_mind(minds::Persona::Nightmare, 1);
    bots::Bot bot = bots::begin_bot({}, 1);
    for (int step = 0; step < 1500; ++step) {
        Events events;
        const KidInput kid = trials::kid_turn(bot, state, our_atlas());
        world(state, our_house(), kid, trials::giant_turn(mind, state, our_atlas()), events);
        REQUIRE(can_be_read(state));
        state.status = Status::Play;
    }
}

TEST_CASE("a game that is over asks nothing") {
    State state = opening();
    state.status = Status::Won;
    const Dream dream(our_house(), state, {}, {});
    CHECK(dream.done());
    CHECK(dream.state() == state);
}

TEST_CASE("a line tells which kinds of tile it meets and how soon, not what they stop") {
    const Step step = begin_step(our_house(), opening(), {}, {});
    const auto along = read(step, [](Reading& in) { in.line({2.5, 7.5}, {8.5, 7.5}); });
    REQUIRE(std::ssize(along) == kTileKinds);
    const auto of = [&](Tile tile) { return along[static_cast<int>(tile)]; };
    CHECK(of(Tile::Floor) == 1);
    CHECK(std::abs(of(Tile::Wall) - (1 - (0.5 * 0.5 / 6))) < 0.01);
    CHECK(std::abs(of(Tile::Table) - (1 - (0.5 * 4.5 / 6))) < 0.01);
    CHECK(of(Tile::Bed) == 0);
}

TEST_CASE("a corner reads the same however it is turned or mirrored") {
    const Step step = begin_step(our_house(), opening(), {}, {});
    const auto at = [&](Vec2 point) { return read(step, [&](Reading& in) { in.patch(point); }); };
    CHECK(at({1.25, 1.375}) == at({35.75, 21.625}));
    CHECK(at({1.25, 1.375}) == at({35.625, 1.25}));
    CHECK(at({1.25, 1.375}) != at({1.75, 1.375}));
}

TEST_CASE("G-WEB-3: the questions keep their meaning for as long as the layout keeps its hash") {
    State state = opening();
    state.kid = {.position = {13.3, 7.6}, .velocity = {-1, 0.5}, .toy = 2, .stride = 0.2};
    state.monster = {.position = {10.7, 8.4}, .velocity = {2, -1}, .awake = true, .rage_left = 40};
    Dream dream(our_house(), state, {.stick = {-0.6, 0.3}, .use = true},
                {.stick = {0.8, -0.1}, .aim = {5, 6}});
    std::uint64_t hash = 0;
    while (!dream.done()) {
        for (const float number : dream.question()) hash = core::mix(hash, std::llround(number * 1e4));
        dream.take(std::vector<float>(dream.answer_width()));
    }
    // If only the first changes, raise kMeaning. Either way the shipped model must be trained again.
    CHECK(hash == 0x8012cbe7aa5ec169U);
    CHECK(layout_hash() == 0x3ca8ff2b3b5ef96aU);
}

}  // namespace dream_test
