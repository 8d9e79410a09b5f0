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

TEST_CASE("It runs from a howl after a human delay") {
    check_drawn_between(0.5, 2, [](Cabin& cabin) {
        StrongBot bot(cabin.state.whim);
        cabin.act(Gather);
        cabin.bring_hunter();
        Ticks delay = 0;
        for (; bot.decide(cabin.seen()) != RunBack; ++delay) cabin.tick();
        return core::to_seconds(delay);
    });
}

}  // namespace
}  // namespace firelight
