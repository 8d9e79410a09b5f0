#include "firelight/app/player.hpp"
#include "firelight/records/files.hpp"
#include "firelight/records/nights.hpp"
#include "samples.hpp"

namespace firelight {
namespace {

std::string stored(const Player& player, const char* key) { return player.host.disk.entries.at(key); }

/// A finished run, as if it had been played at that speed.
Run finished_at(int percent, std::uint64_t seed) {
    Run run = surviving_run({.seed = seed});
    run.note_speed(percent);
    return run;
}

}  // namespace

TEST_CASE("A run keeps its slowest speed for good, and only a tick marks it") {
    Player player;
    player.go_in();
    player.wait(1);
    player.app->suspend();
    player.host.chosen.speed_percent = 50;
    player.wait(1);
    player.app->suspend();
    CHECK_FALSE(player.app->session().run().slowed());
    CHECK(samples::format_of(stored(player, "run")) == 2);
    CHECK_FALSE(has(stored(player, "run"), "slowed"));

    player.key("escape");
    for (const int percent : {75, 60, 85, 100}) {
        player.host.chosen.speed_percent = percent;
        player.wait(0.5);
    }
    player.app->suspend();
    CHECK(samples::format_of(stored(player, "run")) == 3);
    player.reload();
    player.key("escape");
    player.wait_for_death();
    player.call("seek", "1000");
    CHECK(player.text("slowed") == "Slowed to 60%\n");

    player.wait(1);
    player.press("retry");
    player.wait(1);
    CHECK_FALSE(player.app->session().run().slowed());
}

TEST_CASE("A slowed run has the same hash, and is marked on its end screen, its board and its replay") {
    Player plain;
    plain.bank(1);
    Player player;
    player.host.chosen.speed_percent = 50;
    player.host.now += 123'456'789;  // The date has no more say than the speed.
    player.bank(1);
    CHECK(player.hash() == plain.hash());
    CHECK_FALSE(plain.shows("slowed"));
    CHECK(samples::format_of(stored(plain, "profile")) == 2);
    CHECK(samples::format_of(stored(player, "profile")) == 3);

    player.host.chosen.speed_percent = 100;
    player.reload();
    player.wait(1);
    CHECK(has(player.text("total"), "Slowed to 50%"));
    const engine::ui::Node score = player.node("top-ten").children.at(0).children.at(2);
    CHECK(score.traits.label == std::to_string(player.seen().score) + ", slowed to 50%");
    CHECK(has(engine::ui::all_text(score), "slow"));

    player.call("watch", R"("last")");
    CHECK(player.text("mark") == "Your run: normal, slowed to 50%\n");
    CHECK(has(player.call("state"), R"("slowed":{"speed_percent":50})"));
}

TEST_CASE("F-CHAL-2: a slowed finish stands beside the one at full speed") {
    Profile profile;
    const Run slow = finished_at(50, 1);
    enter_run(profile, slow, 1);
    CHECK(record_for(profile, Difficulty::Normal, {}).slowed == core::Slowed{50});
    const Run full = finished_at(100, slow.setup().seed + 1);
    enter_run(profile, full, 2);
    CHECK(record_for(profile, Difficulty::Normal, {}).score == full.verdict().score);
    CHECK_FALSE(record_for(profile, Difficulty::Normal, {}).slowed);
    CHECK(record_for(profile, Difficulty::Normal, {}, true).score == slow.verdict().score);

    Player player;
    player.host.disk.entries["profile"] = write_profile(profile);
    player.reload();
    player.press("newRun");
    CHECK(has(player.text("stack"), "Record: " + std::to_string(full.verdict().score)));
    player.host.chosen.speed_percent = 75;
    CHECK(has(player.text("stack"), "Slowed: " + std::to_string(slow.verdict().score)));
}

TEST_CASE("The samples of slowed files open whole") {
    const std::string save = samples::text_of("firelight/save-3.json");
    CHECK(Run(value_of(read_save(save))).slowed() == core::Slowed{50});
    CHECK(write_save(value_of(read_save(save))) == save);

    const std::string text = samples::text_of("firelight/replay-4.json");
    Replay replay = value_of(read_replay(text));
    CHECK(write_replay(replay) == text);
    const Playback playback = value_of(play_back(replay));
    CHECK(playback.verdict == replay.verdict);
    CHECK(playback_json(playback).ends_with(R"(,"slowed":{"speed_percent":50}})"));
    for (const int percent : {0, 100}) {
        replay.slowed = core::Slowed{percent};
        CHECK_THAT(problem_with(read_replay(write_replay(replay))),
                   ContainsSubstring("slowed.speed_percent is"));
    }

    const std::string profile = samples::text_of("firelight/profile-3.json");
    CHECK(record_for(value_of(read_profile(profile)), Difficulty::Normal, {}, true).slowed ==
          core::Slowed{75});
    CHECK(write_profile(value_of(read_profile(profile))) == profile);
}

TEST_CASE("Every format of Firelight's files has a sample that opens") {
    samples::check_every_format(kGameName, "save", read_save);
    samples::check_every_format(kGameName, "replay", read_replay);
    samples::check_every_format(kGameName, "profile", read_profile);
}

}  // namespace firelight
