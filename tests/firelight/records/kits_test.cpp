#include "core/random.hpp"
#include "firelight/records/bot_kits.hpp"
#include "firelight/records/nights.hpp"

namespace firelight {
namespace {

/// Calls `visit` with each of the 24 openings that have a kit.
void for_each_opening(auto visit) {
    for (const Difficulty difficulty : core::every<Difficulty>()) {
        for (int night = 2; night <= kNightsInRun; ++night) {
            for (const bool by_day : {false, true})
                visit(Setup{
                    .seed = 1, .difficulty = difficulty, .opening = {.night = night, .by_day = by_day}});
        }
    }
}

Replay played_back(const std::string& name) {
    Replay replay = value_of(read_replay(sample(name)));
    CHECK(write_replay(replay) + '\n' == sample(name));
    const Playback playback = value_of(play_back(replay));
    CHECK(playback.verdict == replay.verdict);
    CHECK(playback.drifts.empty());
    return replay;
}

TEST_CASE("B-KIT-1: an opening with no kit of its own gives the state that replays of format 2 rely on") {
    std::uint64_t all = 0;
    for_each_opening([&](Setup setup) {
        for (const bool barred : {false, true}) {
            setup.challenges.values.fill(barred);
            all = core::mix(all, Run(setup).verdict().hash);
        }
    });
    CHECK(all == 0x4d456733037caebe);
    CHECK(played_back("replay-2-playtest.json").setup.opening == Opening{.night = 4, .by_day = true});
}

TEST_CASE("B-KIT-1: a replay of format 3 opens on the kit that it holds") {
    Setup setup = played_back("replay-3.json").setup;
    CHECK_THAT(sample("replay-3.json"), ContainsSubstring(R"("format":3)"));
    const Percept seen = Run(setup).perceive();
    CHECK((seen.stores.pile == 25 && seen.stores.shed_logs == 35 && seen.score == 1500));
    CHECK(
        (seen.gear[Gear::Grate] && seen.gear[Gear::Nails] && seen.gear[Gear::Beam] && seen.door.lantern_lit));
    CHECK((seen.traps.size() == 3 && seen.traps[0].iron && !seen.traps[1].iron));

    setup.challenges.values.fill(true);
    Kit kit = setup.opening.kit.value_or(Kit{});
    kit.gear[Gear::Plank] = true;
    setup.opening.kit = kit;
    const Percept barred = Run(setup).perceive();
    CHECK((barred.traps.size() == 1 && barred.stores.shed_logs == 0));
    for (const Gear gear : {Gear::Axe, Gear::Shed, Gear::Plank, Gear::Lantern})
        CHECK_FALSE(barred.gear[gear]);
}

TEST_CASE("A reader refuses a kit that is out of range, or on night 1") {
    const auto problem = [](int night, const Kit& kit) {
        Replay replay;
        replay.setup.opening = {.night = night, .kit = kit};
        return problem_with(read_replay(write_replay(replay)));
    };
    CHECK(problem(2, {}) == "accepted");
    CHECK(problem(2, {.logs = -1}) == "opening.kit.logs is -1, but must be a whole number from 0 to 1000");
    CHECK_THAT(problem(2, {.raw = kMostPieces + 1}), ContainsSubstring("opening.kit.raw"));
    CHECK_THAT(problem(2, {.traps = 4}), ContainsSubstring("opening.kit.traps"));
    CHECK_THAT(problem(1, {}), ContainsSubstring("night 2 or later"));
}

TEST_CASE("B-KIT-1: each of the bots' kits opens whole, and its replay reads back") {
    int score = 0;
    for_each_opening([&](Setup setup) {
        setup.opening = with_bots_kit(setup.opening, setup.difficulty);
        const Kit kit = setup.opening.kit.value_or(Kit{});
        CAPTURE(setup.difficulty, setup.opening.night, setup.opening.by_day);
        const Run run(setup);
        const StoresSeen stores = run.perceive().stores;
        CHECK((stores.pile + stores.shed_logs == kit.logs && stores.blood == kit.blood &&
               stores.fur == kit.fur));
        // The rows are in order: no raw meat in the morning, and more points each night.
        if (setup.opening.by_day) {
            CHECK(kit.raw == 0);
            CHECK(kit.score > (setup.opening.night == 2 ? 0 : score));
            score = kit.score;
        }
        CHECK(value_of(read_replay(write_replay(run.replay()))) == run.replay());
    });
}

TEST_CASE("The richest kit that a file may hold can be played on any night") {
    Kit kit{.logs = 1000,
            .raw = kMostPieces,
            .cured = 1000,
            .blood = 1000,
            .salt = 1000,
            .fur = 1000,
            .traps = 3};
    kit.gear.values.fill(true);
    for_each_opening([&](Setup setup) {
        if (setup.difficulty != Difficulty::Normal) return;
        setup.opening.kit = kit;
        const Replay replay = bots_run(setup, 1).replay();
        CHECK(value_of(play_back(value_of(read_replay(write_replay(replay))))).drifts.empty());
    });
}

}  // namespace
}  // namespace firelight
