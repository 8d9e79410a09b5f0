// bench_houses times the making of Candles' houses and the questions that a tick asks of one. It is built
// both natively and for Node: the two must print the same hash.

#include <fmt/format.h>

#include <bit>
#include <ctime>
#include <vector>

#include "candles/rules/house/atlas.hpp"
#include "candles/rules/house/generator.hpp"
#include "candles/rules/house/geometry.hpp"
#include "candles/rules/house/plan.hpp"
#include "core/random.hpp"

namespace candles {
namespace {

constexpr double kMonsterRadius = 0.42;
constexpr int kSpots = 4096;
constexpr int kQuestions = 2'000'000;

/// Prints the time of one call of `work`, and folds what the calls gave into `hash`.
template <class Work>
void measure(std::string_view name, int calls, std::uint64_t& hash, Work work) {
    std::uint64_t sum = 0;
    const std::clock_t began = std::clock();
    for (int call = 0; call < calls; ++call) sum += work(call);
    const double seconds = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
    fmt::println("{:<24}{:>12.3f} us", name, seconds * 1e6 / calls);
    hash = core::mix(hash, sum);
}

/// Pairs of places on the floor, at most 8 m apart.
std::vector<std::array<Vec2, 2>> pairs_in(const House& house) {
    auto random = core::Random::seeded(1);
    std::vector<std::array<Vec2, 2>> pairs;
    while (pairs.size() < kSpots) {
        std::array<Vec2, 2> pair{};
        for (Vec2& place : pair) {
            place.x = random.within({0, kHouseWidth});
            place.z = random.within({0, kHouseDepth});
        }
        if (within(pair[0], pair[1], 8) && is_walkable(house.tile_at(pair[0])) &&
            is_walkable(house.tile_at(pair[1]))) {
            pairs.push_back(pair);
        }
    }
    return pairs;
}

void measure_all() {
    const House& house = our_house();
    const auto pairs = pairs_in(house);
    std::uint64_t hash = 0;
    const auto ask = [&](std::string_view name, auto question) {
        measure(name, kQuestions, hash,
                [&](int call) { return question(pairs[call % kSpots][0], pairs[call % kSpots][1]); });
    };

    measure("generate a house", 200, hash,
            [](int key) { return house_hash(generate_house(std::to_string(key))); });
    measure("make an atlas", 200, hash, [&](int) { return Atlas(house).enters(Walker::Kid, {1, 1}); });
    const Atlas atlas(house);
    measure("flood a new goal", kCellCount, hash,
            [&](int goal) { return atlas.field(Walker::Monster, cell_numbered(goal))[{1, 1}]; });
    ask("walk",
        [&](Vec2 a, Vec2 b) { return std::bit_cast<std::uint64_t>(atlas.walk(Walker::Monster, a, b)); });
    ask("next step",
        [&](Vec2 a, Vec2 b) { return index_of(atlas.next_step(Walker::Monster, cell_of(a), cell_of(b))); });
    ask("push out", [&](Vec2 a, Vec2) {
        return std::bit_cast<std::uint64_t>(pushed_out(house, kAllOpen, Stops::Monster, a, kMonsterRadius).x);
    });
    ask("clear line", [&](Vec2 a, Vec2 b) { return clear_line(house, kAllOpen, Stops::Sight, a, b); });
    ask("body fits along",
        [&](Vec2 a, Vec2 b) { return fits_along(house, kAllOpen, Stops::Monster, a, b, kMonsterRadius); });
    fmt::println("hash {:016x}", hash);
}

}  // namespace
}  // namespace candles

int main() { candles::measure_all(); }
