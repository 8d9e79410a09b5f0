// native_dream MANIFEST SEED: plays GameNet as the exams do, for gamenet-delivery.spec.ts to hold the page
// against. It reads a stick for each step, as "X Z", and prints where the step left the kid and the monster.
#include <fmt/format.h>

#include <iostream>
#include <string>
#include <vector>

#include "candles/manifest.hpp"
#include "candles/onnx.hpp"
#include "candles/rules/rules.hpp"
#include "candles/trials/world.hpp"

namespace {

int fail(std::string_view cause) {
    std::cerr << "native_dream: " << cause << '\n';
    return 2;
}

}  // namespace

int main(int count, char** words) {
    using namespace candles;
    const std::vector<std::string> arguments(words + 1, words + count);
    if (arguments.size() != 2) return fail("it takes a manifest and a seed");
    const auto weights = sim::dollhouse::read_weights(arguments[0]);
    if (!weights) return fail(weights.error().message);
    const auto network = sim::dollhouse::network_of(weights->onnx);
    if (!network) return fail(network.error().message);

    const std::uint64_t key = std::stoull(arguments[1]);
    State state = begin_game(our_house(), kTuning, key);
    minds::Mind mind = minds::begin_mind(minds::Persona::Nightmare, key);
    gamenet::Refusals refusals{};
    const trials::World world = trials::world_of(*network, &refusals);
    for (KidInput kid; std::cin >> kid.stick.x >> kid.stick.z;) {
        const GiantInput giant = trials::giant_turn(mind, state, our_atlas());
        Events events;
        world(state, our_house(), kid, giant, events);
        std::cout << fmt::format("{} {} {} {}\n", state.kid.position.x, state.kid.position.z,
                                 state.monster.position.x, state.monster.position.z);
    }
}
