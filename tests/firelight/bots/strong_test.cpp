#include "firelight/records/nights.hpp"
#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

using enum Command;

int survivors(std::uint64_t nights) {
    int dawns = 0;
    for (std::uint64_t seed = 1; seed <= nights; ++seed)
        dawns += bots_night(seed).perceive().phase == Phase::Dawn ? 1 : 0;
    return dawns;
}

TEST_CASE("The strong bot survives at least 85% of 1,000 first nights") { CHECK(survivors(1000) >= 850); }

TEST_CASE("B-API-1, B-API-4: a seed fixes the bot's run, and it moves only every half second") {
    const Replay first = bots_night(5).replay();
    CHECK(bots_night(6).replay().moves != first.moves);
    CHECK(bots_night(5).replay() == first);
    CHECK(std::ranges::all_of(first.moves, [](const Move& move) { return move.tick % 10 == 0; }));
}

TEST_CASE("B-API-2: it judges the door by lantern, else by footsteps, which it misreads one time in twenty") {
    const auto opens = [](bool footsteps, int feet, bool lantern) {
        return share_of_nights([&](Cabin& cabin) {
            if (lantern) cabin.state.door.lantern_fuel = Timer::of(60);
            cabin.knock({.voice = Person::Woodcutter,
                         .feet = feet,
                         .approach = footsteps ? Approach::Footsteps : Approach::Unheard});
            return StrongBot(cabin.state.whim).decide(cabin.seen()) == Open;
        });
    };
    CHECK(opens(true, 3, true) == 0);
    CHECK(opens(true, 2, true) == 1);
    CHECK(opens(true, 3, false) == Approx(0.95).margin(0.015));
    CHECK(opens(false, 3, false) == Approx(0.05).margin(0.015));
}

TEST_CASE("It opens to the stranger's voice only once") {
    Cabin cabin;
    StrongBot bot(1);
    cabin.state.door.lantern_fuel = Timer::of(60);
    cabin.knock({.voice = Person::Stranger});
    CHECK(bot.decide(cabin.seen()) == Open);
    CHECK(bot.decide(cabin.seen()) == KeepShut);
}

TEST_CASE("It runs 0.5 to 2 s after a howl, the wait for its turn included") {
    check_drawn_between(0.5, 1.95, [](Cabin& cabin) {  // The last step before 2 s.
        StrongBot bot(cabin.state.whim);
        cabin.act(Gather);
        cabin.tick(cabin.state.random.between(0, kBotPeriod));
        cabin.bring_hunter();
        Ticks delay = 0;
        for (; cabin.state.tick % kBotPeriod != 0 || bot.decide(cabin.seen()) != RunBack; ++delay)
            cabin.tick();
        return core::to_seconds(delay);
    });
}

TEST_CASE("It starts no work on the shed that it would at once run back from") {
    Cabin cabin;
    cabin.state.stores.pile = 25;
    cabin.stock_meat(0, 2);
    cabin.state.traps.resize(3);
    cabin.state.window.boards = 3;
    cabin.state.hearth.level = kFireRoaring;
    CHECK(StrongBot(1).decide(cabin.seen()) == BuildShed);
    cabin.state.hearth.blaze = Timer::of(3);
    CHECK_FALSE(StrongBot(1).decide(cabin.seen()));
}

}  // namespace
}  // namespace firelight
