#include "candles/gamenet/worker/sleeper.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <memory>
#include <vector>

#include "candles/rules/rules.hpp"
#include "candles/trials/world.hpp"

namespace candles::gamenet {
namespace {

/// A network that says anything, and the same for the same key.
Network babbler(std::uint64_t key) {
    return [random = core::Random(key)](std::span<const float>, std::span<float> answer) mutable {
        for (float& number : answer) number = static_cast<float>(random.within({-3, 1}));
    };
}

Beginning awake_beginning(std::uint64_t key, bool raw) {
    Beginning beginning{.house = our_house(),
                        .state = begin_game(our_house(), kTuning, key),
                        .mind = minds::begin_mind(minds::Persona::Nightmare, key),
                        .raw = raw};
    beginning.state.monster.awake = true;
    return beginning;
}

Dreamt sleep_one_step(Sleeper& sleeper, const Turn& turn, const Network& network) {
    for (sleeper.turn(turn); !sleeper.done();) {
        std::vector<float> answer(sleeper.answer_width());
        network(sleeper.question(), answer);
        sleeper.take(answer);
    }
    return sleeper.dreamt();
}

TEST_CASE("G-WEB-1: the worker plays a network exactly as the exams do, with refusals or raw", "[G-WEB-1]") {
    const bool raw = GENERATE(false, true);
    const KidInput kid{.stick = {1, 0}, .blow = true};
    bool refused = false;
    for (std::uint64_t key = 1; key <= 20; ++key) {
        Beginning exam = awake_beginning(key, raw);
        const auto sleeper = std::make_unique<Sleeper>(exam);
        const Network network = babbler(key);
        Refusals refusals{};
        const trials::World world = trials::world_of(babbler(key), raw ? nullptr : &refusals);
        for (int step = 0; step < 10 && exam.state.status == Status::Play; ++step) {
            const GiantInput giant = trials::giant_turn(exam.mind, exam.state, our_atlas());
            Events events;
            world(exam.state, exam.house, kid, giant, events);

            const Dreamt dreamt = sleep_one_step(*sleeper, {.kid = kid}, network);
            REQUIRE((dreamt.state == exam.state && dreamt.mind == exam.mind && dreamt.giant == giant));
            REQUIRE((dreamt.events == events && dreamt.refusals == refusals));
        }
        refused = refused || refusals != Refusals{};
    }
    CHECK(refused == !raw);
}

TEST_CASE("G-CORE-3: a scripted giant takes the place of the mind's choice", "[G-CORE-3]") {
    const auto sleeper = std::make_unique<Sleeper>(awake_beginning(1, false));
    const GiantInput script{.stick = {0, 1}, .yell = true};
    const Dreamt dreamt = sleep_one_step(*sleeper, {.giant = script}, babbler(1));
    CHECK(dreamt.giant == script);
    CHECK(dreamt.mind.thought_at == 0);
}

TEST_CASE("G-WEB-1: the worker asks nothing about a game that is over", "[G-WEB-1]") {
    Beginning won = awake_beginning(1, false);
    won.state.status = Status::Won;
    const auto sleeper = std::make_unique<Sleeper>(won);
    sleeper->turn({});
    CHECK(sleeper->done());
    CHECK((sleeper->dreamt().state == won.state && sleeper->dreamt().mind == won.mind));
}

}  // namespace
}  // namespace candles::gamenet
