#include "afterglass/rules/harrowing.hpp"

#include "afterglass/rules/stage.hpp"

namespace afterglass {
namespace {

TEST_CASE("The harrowing's settings make its tuning, and one figure less is no harrowing") {
    Tuning tuning{.fire = false};
    for (const Setting& setting : harrowing()) {
        CHECK_FALSE(is_harrowed(tuning));
        REQUIRE(apply(tuning, setting) == Objection::None);
    }
    CHECK(is_harrowed(tuning));
    tuning.fire = true;
    CHECK(settings_for(tuning) == settings_for(harrowed()));
    CHECK(tuning.alive(Trait::Devout).power[Job::Priest] == 2.25);
    CHECK(tuning.alive(Trait::Devout).power[Job::Cook] == 0.64);
    CHECK(tuning.dead(Trait::Brave).fight == 4);
}

TEST_CASE("One of the Unlit leaves its tallow only if a shade has the kill") {
    Stage keep = empty_night(quiet([](Tuning& t) { t.unlit[UnlitKind::Weeper].tallow = 3; }));
    Stage burnt = keep;
    keep.add_shade(ShadeKind::Loyal, {0, 28});
    keep.raise(UnlitKind::Weeper, {0, 30});
    const double candles = keep.state.stores.candles;
    keep.run_until(EventKind::UnlitSlain);
    CHECK(keep.state.stores.candles == candles + 3);
    CHECK(keep.last(EventKind::UnlitSlain).amount == 3);

    burnt.raise(UnlitKind::Weeper, {0, 30});
    burnt.light({0, 30});
    const double left = burnt.state.stores.candles;
    burnt.run_until(EventKind::UnlitSlain);
    CHECK(burnt.state.stores.candles == left);
}

TEST_CASE("A nightmare burns a night light, as far as the store goes") {
    Stage keep = empty_night(quiet([](Tuning& t) { t.weeper.night_light = 1; }));
    keep.state.stores.candles = 1.5;
    keep.state.night.nightmares = 2;
    keep.go_to(Phase::Dawn);
    CHECK(keep.state.stores.candles == 0);
    CHECK(keep.last(EventKind::Nightmare).amount == 0.5);
}

}  // namespace
}  // namespace afterglass
