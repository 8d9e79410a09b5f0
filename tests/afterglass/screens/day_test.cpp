#include "afterglass/screens/player.hpp"
#include "afterglass/screens/words/names.hpp"
#include "afterglass/screens/words/recap.hpp"

namespace afterglass::screens {
namespace {

using Realm = Pointed::Realm;

void tap_at(Player& player, const Pointed& at) { tap(player.now(), player.desk, player, at); }

TEST_CASE("A-UI-3: by day, pick a person and then a room; a bare hall opens Build") {
    Player player;
    REQUIRE(player.order(Build{RoomKind::Barracks}) == Refusal::None);
    tap_at(player, {Realm::Yard, {}, kFirstMason});
    tap_at(player, {Realm::Keep, middle_of(1)});
    CHECK(player.says("alerts", "Nobody works in that room"));
    tap_at(player, {Realm::Keep, middle_of(2)});
    CHECK(player.seen().living[0].job == Job::Guard);
    CHECK(player.desk.person == kNone);

    tap_at(player, {Realm::Keep, middle_of(2), kFirstMason});
    tap_at(player, {Realm::Yard});
    CHECK(player.seen().living[0].job == Job::Mason);

    tap_at(player, {Realm::Keep, middle_of(3)});
    CHECK(player.has("build-panel"));
}

TEST_CASE("A-RAID-3, A-FIRE-3: the gate ward and the fire's calls need no panel") {
    Player player;
    player.stage([](State& state) {
        state.stores.essence = 4;
        state.raid = {.stage = RaidStage::Sighted, .strength = 3, .raiders = 2, .strikes_at = 100};
        state.rooms[0].heat = 0.5;
    });
    CHECK(player.says("raid", "strike in 10\u00a0s. Your defense is only 0"));
    player.press("ward-gate");
    CHECK(player.says("raid", "defense of 4 will hold"));
    CHECK(player.says("fire-0", "is growing"));
    player.press("send-yard-0");
    CHECK(player.says("fire-0", "is going down"));
    CHECK_FALSE(player.has("drawer"));
}

TEST_CASE("A-MIR-2: a mirror is broken only after a confirmation that names who is in it") {
    Player player;
    player.press("open-phase");
    player.press("break-" + std::to_string(kFirstMirror));
    CHECK(player.says("question", spelled(kLeftShade)));
    CHECK(player.seen().shades.size() == 2);
    player.press("answer-yes");
    CHECK(player.seen().shades.empty());
}

TEST_CASE("A-ECL-1: an eclipse pauses, and has the day's tools and the night's") {
    Player player;
    REQUIRE(player.set_tunable({"eclipse", 1}) == Objection::None);
    player.preferences.auto_pause = false;
    player.fly_to(2, 4, Phase::Day);
    player.run(player.seen().calendar.day_ticks);
    REQUIRE(player.seen().eclipsed);
    CHECK(player.paused);
    for (const char* id : {"open-build", "tool-candle", "tool-move", "tool-ward", "hush"})
        CHECK(player.has(id));
}

TEST_CASE("A-YEAR-2: the season's factor is told wherever a day's work is quoted") {
    Player player;
    player.desk.panel = Panel::Phase;
    CHECK_FALSE(player.says("work", "makes and cures"));
    player.stage([](State& state) { state.calendar.season = 4; });
    player.desk.panel = Panel::Phase;
    CHECK(player.says("work", "In winter, a day makes and cures ×0.7."));
    player.desk.panel = Panel::Build;
    CHECK(player.says("build-panel", "×0.7"));
    CHECK(holds(meaning_of(Term::Yard, {}), "×1.3 in summer, and ×0.7 in winter"));
    Tuning seasonless;
    seasonless.year = false;
    CHECK_FALSE(holds(meaning_of(Term::Yard, seasonless), "summer"));

    player.stage(
        [](State& state) { state.annals.book.push_back({.death = Death::Neglect, .died_season = 4}); });
    Percept fallen = player.seen();
    fallen.loss = Loss::NobodyLeft;
    CHECK(holds(hint_for_fall(fallen, player.keep.tuning(), {}), "a cook makes 2.8"));
}

TEST_CASE("A-ECL-1: a Veil that breaks in the eclipse breaks by day") {
    Player player;
    REQUIRE(player.set_tunable({"eclipse", 1}) == Objection::None);
    player.fly_to(2, 4, Phase::Day);
    player.stage([](State& state) { state.calendar.tick = state.calendar.day_ticks / 2 - 1; });
    for (int tick = 0; tick < 5; ++tick) player.keep.step(player.events);
    REQUIRE(player.keep.state().eclipsed);
    player.stage([&](State& state) { state.cracks = player.keep.tuning().cracks_max; });
    player.keep.step(player.events);
    player.look();
    REQUIRE(player.seen().loss == Loss::VeilBroke);
    CHECK(player.says("season-and-day", "day 4"));
    CHECK(recap_of(player.seen(), player.keep.tuning(), {}).outcome == "The Veil broke in day 4's eclipse.");
}

}  // namespace
}  // namespace afterglass::screens
