#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "core/fixed_list.hpp"
#include "core/maths.hpp"
#include "core/random.hpp"
#include "core/ticks.hpp"

namespace core {
namespace {

TEST_CASE("The generator and the hash give the published values of SplitMix64 and FNV-1a") {
    Random random;
    CHECK(random.next() == 0xe220a8397b1dcdafULL);
    CHECK(random.next() == 0x6e789e6aa1b965f4ULL);
    CHECK(hash_bytes("a") == 0xaf63dc4c8601ec8cULL);
}

TEST_CASE("Whole draws fall evenly, both ends included") {
    auto random = Random::seeded(1);
    std::array<int, 4> counts{};
    for (int draw = 0; draw < 8000; ++draw) ++counts.at(static_cast<std::size_t>(random.between(4, 7) - 4));
    CHECK(std::ranges::min(counts) > 1900);
    CHECK(std::ranges::max(counts) < 2100);
}

TEST_CASE("Every whole number of steps survives the trip through seconds") {
    for (Ticks ticks = 0; ticks < 10'000; ++ticks) REQUIRE(to_ticks(ticks * 0.05) == ticks);
    CHECK(to_ticks(-3) == 0);
    CHECK(to_ticks(1e30) == kLongest);
}

TEST_CASE("A timer runs out once") {
    Timer timer = Timer::of(0.1);
    CHECK_FALSE(timer.runs_out());
    CHECK(timer.progress() == 0.5);
    CHECK(timer.runs_out());
    CHECK_FALSE(timer.runs_out());
    CHECK(Timer::of(0).running());
}

TEST_CASE("Halves round up") {
    CHECK(round_half_up(2.5) == 3);
    CHECK(round_half_up(410 * (1.15 - 1)) == 62);
    CHECK(round_half_up(2.499) == 2);
}

TEST_CASE("A fixed list compares only what it holds") {
    FixedList<int, 2> one;
    FixedList<int, 2> other;
    for (const int item : {1, 2, 3}) one.push_back(item);
    one.erase(0);
    other.push_back(2);
    CHECK(one == other);
    one.resize(2);
    CHECK(one[1] == 0);
}

}  // namespace
}  // namespace core
