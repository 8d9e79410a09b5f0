#include "candles/records/game.hpp"
#include "candles/rules/house/checker.hpp"
#include "candles/rules/house/generator.hpp"
#include "candles/rules/house/house_file.hpp"
#include "fuzz/fidgeting.hpp"
#include "fuzz/reader.hpp"

namespace fuzz {
namespace {

// A house that reads may still be unfair, and `sim` plays it all the same.
core::Result<std::string> take_house(Trial& trial) {
    using namespace candles;
    const core::Result<House> house = read_house(trial.text);
    if (!house) return house.error();
    std::string written = write_house(*house);
    if (trial.depth == Depth::Read) return written;

    const core::Result<House> again = read_house(written);
    expect(again && *again == *house, "a house reads back the same");
    const auto shared = std::make_shared<House>(*house);
    const auto persona = any_of<minds::Persona>(trial.random);
    const auto start = any_of<Start>(trial.random);
    Game game({.key = trial.random.next(), .own_house = shared, .persona = persona, .start = start});
    fidget(game, trial.random, 240);
    if (trial.depth == Depth::Play) return written;

    expect(!describe(*house, check_house(game.atlas())).empty(), "the checker has a report");
    const bots::KidKind kid{.style = any_of<bots::Style>(trial.random)};
    const Replay replay =
        record({.key = 1, .persona = persona, .kid = kid, .start = start, .limit = to_ticks(20)}, shared);
    expect(replay.setup.own_house != nullptr, "a bot game keeps its house");
    return written;
}

std::vector<std::string> houses() {
    std::vector<std::string> seeds{std::string(candles::our_house_file())};
    for (const char* key : {"a", "b", "c", "d", "e", "f"})
        seeds.push_back(candles::write_house(candles::generate_house(key)));
    return seeds;
}

const Enlisted kHouse({.name = "candles-house",
                       .samples = {"../../src/candles/rules/house/our.house"},
                       .take = take_house,
                       .seeds = houses,
                       .sealed = false});

}  // namespace
}  // namespace fuzz
