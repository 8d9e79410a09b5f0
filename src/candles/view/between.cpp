#include "candles/view/between.hpp"

namespace candles::view {

Percept between(const Percept& before, const Percept& now, double blend, double jump) {
    Percept seen = now;
    if (now.status != Status::Play) return seen;

    const auto slide = [blend, jump](Vec2 from, Vec2& to) {
        if (within(from, to, jump)) to = from + ((to - from) * blend);
    };
    const auto run_on = [blend](double from, double& to) {
        if (from <= to) to = from + ((to - from) * blend);
    };
    slide(before.kid.position, seen.kid.position);
    slide(before.monster.position, seen.monster.position);
    slide(before.monster.heading, seen.monster.heading);
    seen.monster.heading = unit(seen.monster.heading, now.monster.heading);
    slide(before.light.place, seen.light.place);
    for (int i = 0; i < kToyCount; ++i) {
        slide(before.toys[i].position, seen.toys[i].position);
        run_on(before.toys[i].flown, seen.toys[i].flown);
    }
    for (int i = 0; i < kSqueakyCount; ++i) slide(before.squeakies[i].position, seen.squeakies[i].position);
    for (int i = 0; i < kCandleCount; ++i) run_on(before.candles[i].progress, seen.candles[i].progress);

    if (before.monster.action == now.monster.action) {
        run_on(before.monster.action_progress, seen.monster.action_progress);
    }
    if (before.light.phase == now.light.phase) run_on(before.light.progress, seen.light.progress);
    if (before.hand.phase == now.hand.phase) run_on(before.hand.progress, seen.hand.progress);
    return seen;
}

}  // namespace candles::view
