// bench_candles_rules GAMES plays random games of Candles in our house, from the keys 1 to GAMES, and prints
// the time that it took. It is built both natively and for Node, which must print the same hash.

#include <fmt/format.h>

#include <chrono>
#include <cstdlib>

#include "candles/rules/random_play.hpp"

int main(int count, char** arguments) {
    const int games = count == 2 ? std::atoi(arguments[1]) : 0;
    if (games < 1) {
        fmt::println(stderr, "Give a number of games, as in: bench_candles_rules 1000");
        return 2;
    }
    std::int64_t ticks = 0;
    std::uint64_t hash = 0;
    const auto began = std::chrono::steady_clock::now();
    for (int key = 1; key <= games; ++key) {
        candles::RandomPlay play(candles::our_atlas(), key);
        while (!play.over()) play.tick();
        ticks += play.state.clock;
        hash = core::mix(hash, play.hash);
    }
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    fmt::println(R"({{"ticks":{},"hash":"{:016x}","seconds":{}}})", ticks, hash, took.count());
}
