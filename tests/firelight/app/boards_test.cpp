#include "firelight/app/player.hpp"
#include "firelight/records/files.hpp"
#include "firelight/records/tonight.hpp"

namespace firelight {
namespace {

constexpr std::int64_t kLastEveningOf2026 = 1'798'758'000'000;  // 23:00 UTC

std::uint64_t seed_of(const Player& player) { return player.app->session().run().setup().seed; }

}  // namespace

TEST_CASE("P-DAILY-1: a date's seed never changes, and tells its date") {
    CHECK(daily_seed("2026-12-31") == 87'021'327'857'798'430U);
    CHECK(date_of_seed(daily_seed("2028-02-29")) == "2028-02-29");
    for (const std::uint64_t seed :
         {std::uint64_t{0}, daily_seed("2026-12-31") + 1, daily_seed("2027-02-29")})
        CHECK(date_of_seed(seed).empty());
}

TEST_CASE("P-DAILY-1: tonight's night goes by the local date, is plain, and is the same when tried again") {
    Player player;
    player.host.now = kLastEveningOf2026;
    player.host.utc_offset = 60;
    player.press("page-newRun");
    player.press("difficulty-insane");
    player.press("challenge-noAxe");
    player.press("back");
    player.press("tonightsNight");
    CHECK(player.app->session().run().setup() == Setup{.seed = daily_seed("2027-01-01")});
    CHECK(has(engine::ui::all_text(player.in_sight()), "2027-01-01 is the same for everyone"));

    player.key("s");
    player.wait_for_death();
    player.reload();
    CHECK(player.text("daily") == "The night of 2027-01-01.\n");
    player.host.now += 86'400'000;
    player.wait(1);
    player.press("retry");
    CHECK(seed_of(player) == daily_seed("2027-01-01"));
}

TEST_CASE("P-DAILY-1: it asks before it replaces a run, and goes on with its own") {
    Player player;
    const auto to_title = [&] {
        player.wait(1);
        player.key("escape");
        player.press("toTitle");
    };
    player.go_in();
    to_title();
    player.press("tonightsNight");
    player.wait(1);
    player.press("back");
    CHECK(player.page() == screens::Page::None);

    // To have thought of tonight does not make the next new run tonight's.
    player.press("newRun");
    player.press("begin");
    player.wait(1);
    player.press("abandonRun");
    CHECK(date_of_seed(seed_of(player)).empty());

    player.key("s");
    to_title();
    player.press("tonightsNight");
    player.wait(1);
    player.press("abandonRun");
    CHECK(date_of_seed(seed_of(player)) == player.host.today());
    player.key("s");
    to_title();
    const std::uint64_t hash = player.hash();
    player.press("tonightsNight");
    CHECK((player.screen() == screens::Screen::Night && player.hash() == hash));
}

TEST_CASE("P-DAILY-2: a link names another night, or is complained of") {
    Player player;
    player.host.options["night"] = "yesterday";
    CHECK(has(player.text("notices"), "not a date"));
    CHECK(player.text("tonightsNight") == "Tonight\n");
    player.host.options["night"] = "2026-10-31";
    CHECK(player.text("tonightsNight") == "2026-10-31\n");
    player.press("tonightsNight");
    CHECK(seed_of(player) == daily_seed("2026-10-31"));
}

TEST_CASE("Each dawn is entered without snapshots, again after a reload, and never if it was helped") {
    Player player;
    const std::vector<std::string>& entered = player.host.shared_boards.entered;
    player.survive(1);
    REQUIRE(entered.size() == 1);
    const Replay replay = *read_replay(entered[0]);
    CHECK(replay.snapshots.empty());
    CHECK(replay.verdict == player.app->session().run().verdict());
    player.reload();
    CHECK(entered == std::vector{entered[0], entered[0]});

    player.host.chosen.speed_percent = 50;
    player.survive(1);
    CHECK(entered.back().empty());

    Player watched;
    watched.call("start", R"({"seed":1,"bot":"best"})");
    watched.call("advance", "20000");
    CHECK(watched.host.shared_boards.entered == std::vector<std::string>{""});
}

TEST_CASE("F-CHAL-2: a person's record replaces the bots', even a lower one, until the player beats it") {
    Player player;
    auto& bests = player.host.shared_boards.bests;
    player.press("page-newRun");
    CHECK(has(player.text("difficulty-normal"), "by a bot"));
    bests = {{"normal", {"ASH", 12}}, {"normal-noVisitors", {"ELM", 34}}};
    CHECK(has(player.text("difficulty-normal"), "Record: 12 by ASH"));
    CHECK(has(player.text("difficulty-hard"), "by a bot"));
    player.press("challenge-noAxe");
    player.press("challenge-noVisitors");
    CHECK(has(player.text("stack"), "Record: 34 by ELM"));

    player.host.disk.entries["profile"] = write_profile({.finishes = {{.initials = "ME", .score = 500}}});
    player.reload();
    player.press("page-newRun");
    CHECK(has(player.text("difficulty-normal"), "Record: 500 by ME"));
    bests["normal"].score = 501;
    CHECK(has(player.text("difficulty-normal"), "Record: 501 by ASH"));
}

}  // namespace firelight
