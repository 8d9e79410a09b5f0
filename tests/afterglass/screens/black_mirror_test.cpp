#include "afterglass/screens/parts.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/player.hpp"

namespace afterglass::screens {
namespace {

TEST_CASE("A-PREV-1 to A-PREV-4, A-PREV-6: the black mirror in words") {
    Player player;
    player.fly_to(1, 1, Phase::Place);
    player.press("look-in-mirror");
    CHECK(player.says("verdict", "exact for this moment only"));
    CHECK(player.says("comers", std::to_string(player.seen().forecast.creepers) + " Creepers come tonight"));
    CHECK(player.says("comers", "A tide of " + std::to_string(player.seen().forecast.tides[0].creepers)));
    CHECK(player.says("ahead", "Raiders come tomorrow"));
    const std::string unlit = player.text("rift-left") + player.text("rift-right");
    CHECK((holds(unlit, "Veil mirror") || holds(unlit, "in the dark")));
    for (const int side : {0, 1}) player.tap_tain(line_spot(2, side));
    CHECK_FALSE(player.says("verdict", "is open"));
    CHECK(player.text("rift-left") + player.text("rift-right") != unlit);

    Player later;
    later.fly_to(1, 5, Phase::Place);
    later.press("open-phase");
    CHECK(later.says("comers", "A Maw rises"));
    CHECK(later.says("ahead", "To ward every stair"));
    later.fly_to(1, 7, Phase::Place);
    later.desk.panel = Panel::Phase;
    CHECK(later.says("comers", "The Hollow rises"));
    REQUIRE(later.set_tunable({"light.wax", 50}) == Objection::None);
    later.look();
    CHECK(later.says("verdict", "and a candle only 50"));
}

TEST_CASE("A-PREV-2: the black mirror warns of a shade that stands unlit where they seep") {
    Player player;
    player.fly_to(1, 5, Phase::Place);
    const Situation now = player.now();
    const auto verdict = [&](int seeped_room, bool lit, Trait trait) {
        Percept seen = player.seen();
        for (SeenShade& shade : seen.shades) shade.lit = true;
        seen.shades[0].lit = lit;
        seen.shades[0].trait = trait;
        seen.shades[0].post = middle_of(2);
        Preview preview{.seepers = 1};
        preview.seeps_into.at(seeped_room) = true;
        const Situation staged{.seen = seen, .tuning = now.tuning, .preferences = now.preferences};
        return ui::all_text(play::mirror_verdict(Draft(staged, player.desk), preview));
    };
    CHECK(holds(verdict(3, false, Trait::None), "stands in the dark, on a floor where"));
    CHECK(holds(verdict(3, true, Trait::None), "does not get through from the"));
    CHECK_FALSE(holds(verdict(3, true, Trait::None), "in the dark"));
    CHECK_FALSE(holds(verdict(4, false, Trait::None), "in the dark"));
    CHECK_FALSE(holds(verdict(3, false, Trait::Coward), "in the dark"));
}

}  // namespace
}  // namespace afterglass::screens
