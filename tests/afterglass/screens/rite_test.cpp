#include "afterglass/screens/player.hpp"
#include "afterglass/screens/words/names.hpp"

namespace afterglass::screens {
namespace {

/// Has one of the living die, and plays on to dusk.
void bring_a_body(Player& player) {
    player.stage([](State& state) { state.living[4].sickness = 1; });
    while (!player.seen().waits()) {
        player.paused = false;
        player.run(player.seen().calendar.day_ticks);
    }
}

TEST_CASE("A-UI-2: the crypt and the rite open their panels, which close when they are done") {
    Player player;
    CHECK_FALSE(player.has("drawer"));
    bring_a_body(player);
    REQUIRE(player.seen().phase() == Phase::Crypt);
    CHECK(player.says("crossing-panel", "will wake as a Pale shade"));
    player.press("cross");
    CHECK_FALSE(player.has("drawer"));

    player.fly_to(1, 1, Phase::Dawn);
    CHECK(player.has("rite-panel"));
    player.press("begin-day");
    CHECK_FALSE(player.has("drawer"));
    player.fly_to(1, 7, Phase::End);
    CHECK(player.has("season-panel"));
}

TEST_CASE(
    "A-UI-2: People opens on the living by day and the dead by night, and the rite names Dread as a cost") {
    Player player;
    player.press("open-people");
    CHECK(player.says("person-0", "work ×"));
    player.fly_to(1, 1, Phase::Night);
    CHECK(player.has("shade-" + std::to_string(kLeftShade)));
    player.fly_to(1, 1, Phase::Dawn);
    CHECK(player.says("keep-" + std::to_string(kLeftShade), "+1 Dread"));
    player.press("begin-day");
    player.press("open-people");
    CHECK(player.has("person-0"));
}

TEST_CASE("A-RITE-4: the preview is itemised, follows each choice, and tells what falls short") {
    Player player;
    player.fly_to(1, 1, Phase::Dawn);
    player.stage([](State& state) {
        state.dread = 4;
        state.night.cracks = 1;
        state.stores.remembrance = 0;
        for (Person& person : state.living) person.job = Job::Mason;
    });
    CHECK(player.says("reckoning", "shades kept+2"));
    CHECK(player.says("reckoning", "new cracks+1"));
    CHECK(player.says("reckoning", "borne by 8 living-2"));
    CHECK(player.says("dread-after", "Dread 4 to 5"));
    CHECK(player.says("church-says", "comes today: censured"));

    player.press("cover-" + std::to_string(kLeftShade));
    player.press("cover-" + std::to_string(kRightShade));
    CHECK(player.says("dread-after", "Dread 4 to 3"));
    CHECK(player.says("church-says", "on day 5. At this: warned"));

    player.stage([](State& state) { state.night.cracks = 5; });
    CHECK(player.says("dread-after", "2 over"));
    player.stage([](State& state) { state.night.cracks = 1; });

    player.press("vigils-more");
    CHECK(player.says("drawer-foot", "Too little remembrance"));
    player.press("begin-day");
    CHECK(player.seen().phase() == Phase::Dawn);
    player.press("vigils-less");
    player.press("begin-day");
    CHECK(player.seen().dread == 3);
}

TEST_CASE("A-YEAR-5: a season's opening rite tells who was lost at the new moon") {
    Player player;
    player.fly_to(2, 0, Phase::Dawn);
    player.stage([](State& state) {
        Page& page = state.annals.book[0];
        page.ending = Ending::Drained;
        page.ended_season = 1;
        page.ended_day = kDaysInSeason;
    });
    CHECK(player.says("night-report", std::string(spelled(player.seen().annals->book[0].name)) + " is gone"));
}

}  // namespace
}  // namespace afterglass::screens
