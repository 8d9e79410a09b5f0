#include "candles/app/night.hpp"
#include "candles/records/files.hpp"
#include "candles/records/playback.hpp"
#include "samples.hpp"

namespace candles {
namespace {

BestTime hound_time(Ticks ticks, int percent) {
    BestTime time{minds::Persona::Hound, "", ticks};
    core::note_speed(time.slowed, percent);
    return time;
}

}  // namespace

TEST_CASE("a slowed time never replaces or hides one at full speed") {
    using screens::Merit;
    Profile profile;
    CHECK(enter_game(profile, hound_time(3600, 100), 6) == Merit::FirstWin);
    CHECK(samples::format_of(write_profile(profile)) == 1);
    CHECK(enter_game(profile, hound_time(2400, 50), 6) == Merit::BestSlowedTime);
    CHECK(enter_game(profile, hound_time(2500, 75), 6) == Merit::None);
    CHECK(enter_game(profile, hound_time(1800, 75), 6) == Merit::BestSlowedTime);
    CHECK(enter_game(profile, hound_time(3000, 100), 6) == Merit::BestTime);
    CHECK(samples::format_of(write_profile(profile)) == 2);

    Visit visit;
    visit.host.disk.entries["profile"] = write_profile(profile);
    visit.reload();
    visit.press("open-times");
    CHECK(visit.says("Hound\n0:50.0\n0:30.0, slowed to 75%\n"));
}

TEST_CASE("in a full profile a slowed time takes only another's place") {
    std::vector<BestTime> times;
    while (times.size() < kMostBestTimes)
        times.push_back({minds::Persona::Brute, std::to_string(times.size()), 900});
    CHECK_FALSE(keep_time(times, hound_time(100, 50)));
    times[7].slowed = core::Slowed{50};
    CHECK(keep_time(times, hound_time(100, 50)));
    CHECK(times.size() == kMostBestTimes);
    CHECK(times.front().house == "0");
    CHECK(times[7].house == "8");
}

TEST_CASE("a slowed game has the same hash, and is marked on its result and in its replay") {
    const Visit plain({{"key", "1"}});
    plain.lose();
    Visit visit({{"key", "1"}});
    visit.app->suspend();
    visit.host.chosen.speed_percent = 50;  // Paused, so it leaves no mark.
    visit.wait(0.1);
    visit.app->key("escape");
    visit.host.chosen.speed_percent = 75;
    visit.wait(0.1);
    visit.host.chosen.speed_percent = 100;
    visit.host.now += 123'456'789;  // The date has no more say than the speed.
    visit.lose();
    CHECK(visit.state("hash") == plain.state("hash"));

    visit.wait(2);
    CHECK(visit.says("Slowed to 75%"));
    visit.press("watch");
    CHECK((visit.has("viewer") && visit.says("Slowed to 75%")));
    visit.press("leave");
    visit.press("retry");
    visit.lose();
    visit.wait(2);
    CHECK((visit.has("result") && !visit.has("slowed")));
}

TEST_CASE("a game is still slowed after a reload") {
    Visit visit;
    visit.host.chosen.speed_percent = 50;
    visit.call("start", R"({"seed":1})");
    visit.wait(0.5);
    visit.app->suspend();
    visit.host.chosen.speed_percent = 100;
    visit.reload();
    visit.press("back");
    visit.lose();
    visit.wait(2);
    CHECK(visit.says("Slowed to 50%"));
}

TEST_CASE("a game of GameNet is marked too") {
    Night night({{"mode", "gamenet"}, {"key", "1"}});
    night.host.chosen.speed_percent = 50;
    for (int second = 0; second < 300 && !night.has("result"); ++second) night.dream(1);
    CHECK(night.says("Slowed to 50%"));
}

TEST_CASE("the samples of slowed files open whole") {
    const std::string text = samples::text_of("candles/replay-2.json");
    const auto replay = read_replay(text);
    REQUIRE(replay);
    CHECK(write_replay(*replay) == text);
    const Playback playback(*replay);
    CHECK(playback.ending() == replay->verdict);
    CHECK(playback_json(playback).ends_with(R"(,"slowed":{"speed_percent":50}})"));

    const auto profile = read_profile(samples::text_of("candles/profile-2.json"));
    REQUIRE(profile);
    const screens::Standing hound = standings_in(*profile, "")[minds::Persona::Hound];
    CHECK((hound.best && hound.best_slowed && hound.best_slowed->ticks < *hound.best));
    CHECK(write_profile(*profile) == samples::text_of("candles/profile-2.json"));
}

TEST_CASE("files without the mark are written as they always were") {
    const std::string replay = samples::text_of("candles/replay-1.json");
    CHECK(write_replay(*read_replay(replay)) == replay);
    // This sample has its checksum in another place.
    const auto profile = read_profile(samples::text_of("candles/profile-1.json"));
    CHECK(write_profile(*profile).starts_with(R"({"checksum":"57d1c009780571da",)"));
}

TEST_CASE("every format of Candles' files has a sample that opens") {
    samples::check_every_format(kGameName, "replay", read_replay);
    samples::check_every_format(kGameName, "profile", read_profile);
}

}  // namespace candles
