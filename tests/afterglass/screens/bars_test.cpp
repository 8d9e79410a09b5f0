#include "afterglass/screens/player.hpp"
#include "core/names.hpp"

namespace afterglass::screens {
namespace {

TEST_CASE("A-UI-5: the keys") {
    Player player;
    player.key("space");
    CHECK(player.paused);
    player.key("4");
    CHECK(player.speed == 4);
    for (const auto& [key, id] :
         {std::pair{"k", "day-panel"}, {"p", "people-panel"}, {"r", "records-panel"}, {"b", "build-panel"}}) {
        player.key(key);
        CHECK(player.has(id));
    }
    player.key("escape");
    CHECK_FALSE(player.has("drawer"));
    player.key("escape");
    CHECK(player.has("menu-panel"));
    CHECK(holds_the_clock(player.desk));
    player.key("escape");

    for (const char* key : {"+", "-", "0", "l", "s", "v", "c"}) player.key(key);
    CHECK(player.asked == std::vector<std::string>{"zoom 0", "zoom 1", "zoom 2"});
    CHECK((player.preferences.room_labels && !player.preferences.sound && player.preferences.upright));
    CHECK(player.says("alerts", "The Tain is shut until dusk"));

    player.fly_to(1, 1, Phase::Night);
    player.key("h");
    CHECK(player.seen().hush);
}

TEST_CASE("A-UI-6: three alerts at most, for 5.5 s each") {
    Desk desk;
    for (const char* line : {"One.", "Two.", "Three.", "Four."}) desk.alert(line);
    REQUIRE(desk.alerts.size() == 3);
    CHECK(desk.alerts[0].text == "Two.");
    CHECK_FALSE(desk.pass(5.4));
    desk.alert("Two.");
    CHECK(desk.pass(0.2));
    REQUIRE(desk.alerts.size() == 1);
    CHECK(desk.alerts[0].text == "Two.");
}

TEST_CASE("A-UI-6: what cannot wait pauses the game, unless that is switched off") {
    const auto pauses = [](const Event& event, bool auto_pause) {
        Player player;
        player.preferences.auto_pause = auto_pause;
        player.events.push_back(event);
        player.look();
        return player.paused;
    };
    using enum EventKind;
    for (const Event& event : {Event{RaidSighted},
                               {FireBegan, kNone, 0},
                               {FireSpread, kNone, 1},
                               {InspectionAnnounced, kNone, 5},
                               {Gripped, 20, kLeftShade},
                               {MawTears, 20, 21},
                               {MawBatters, 20, 0},
                               {UnlitRose, 20, code_of(UnlitKind::Wraith)},
                               {UnlitRose, 20, code_of(UnlitKind::Hollow)}}) {
        INFO(core::name_of(event.kind));
        CHECK(pauses(event, true));
        CHECK_FALSE(pauses(event, false));
    }
    CHECK_FALSE(pauses({UnlitRose, 20, code_of(UnlitKind::Creeper)}, true));
}

}  // namespace
}  // namespace afterglass::screens
