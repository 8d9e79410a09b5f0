#include "candles/rules/motion.hpp"
#include "candles/trials/exam/props.hpp"

// The giant's searchlight and his hand. Each is aimed near the kid, at the spot's `to`.
namespace candles::trials::exam {
namespace {

/// The warm-up, and 0.3 s more.
constexpr Ticks kToolDue = to_ticks(0.6);

void warn_of_light(Draft& draft, const Spot& spot) {
    draft.lasts(1.2);
    draft.scene.light = {.phase = LightPhase::Warning,
                         .left = kToolDue,
                         .place = kept_inside(spot.to, kTuning.light.aim_margin),
                         .direction = across(spot.way()),
                         .cooldown = to_ticks(kTuning.light.cooldown.with(kCandleCount))};
}

double first_spotted(const Marker& mark) {
    return mark.first([](const State& state) { return state.light.has_spotted; });
}

void light_spots(Draft& draft, const Spot& spot) {
    warn_of_light(draft, spot);
    draft.check = [](Marker& mark) { mark.came("the spotting", first_spotted(mark), 1.2); };
}

void light_misses(Draft& draft, const Spot& spot) {
    warn_of_light(draft, spot);
    draft.check = [](Marker& mark) {
        mark.want(first_spotted(mark) == kEndless, "the light spotted a kid under cover");
        mark.want(mark.last().light.phase == LightPhase::On, "the light did not come on");
    };
}

void cast_shadow(Draft& draft, const Spot& spot) {
    State& scene = draft.scene;
    draft.lasts(1.3);
    for (int id = 0; id < kTuning.hand.arms_at; ++id) put_out_candle(scene, id);
    scene.hand = {.phase = HandPhase::Shadow,
                  .left = kToolDue,
                  .place = kept_inside(spot.to, kTuning.hand.aim_margin),
                  .armed = true,
                  .cooldown = to_ticks(kTuning.hand.cooldown.with(count_lit(scene.candles)))};
}

void hand_catches(Draft& draft, const Spot& spot) {
    cast_shadow(draft, spot);
    draft.may_end = Status::Caught;
    draft.check = [](Marker& mark) {
        mark.caught_within(1.3);
        mark.want(mark.last().caught_by == Cause::Hand, "the catch was not the hand's");
    };
}

void hand_misses(Draft& draft, const Spot& spot) {
    cast_shadow(draft, spot);
    draft.check = [](Marker& mark) {
        mark.came("the hand's hold",
                  mark.first([](const State& state) { return state.hand.phase == HandPhase::Hold; }), 1.3);
    };
}

void set_tool(Setter& setter, const std::string& tool, double astray, const Setter::Staging& hits,
              const Setter::Staging& misses) {
    const House& house = setter.house();
    for (const int area : kAreas)
        setter.set(area_name(area) + tool + "-hits", lanes_in(house, area, Body::Kid, astray), hits);
    for (const int passage : beds_and_tables(house))
        setter.set(passage_name(house, passage) + tool + "-misses", tiles_in(house, passage), misses);
}

}  // namespace

void set_searchlight(Setter& setter) { set_tool(setter, "-light", 1, light_spots, light_misses); }

void set_hand(Setter& setter) { set_tool(setter, "-hand", 0.5, hand_catches, hand_misses); }

}  // namespace candles::trials::exam
