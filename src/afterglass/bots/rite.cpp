#include "afterglass/bots/turn.hpp"

// A-AUTO-8
namespace afterglass::bots {
namespace {

constexpr double kWorthOfAName = 40;
constexpr double kCandlesToHoardFrom = 8;
constexpr double kRemembersBelow = 50;
constexpr double kLeftAfterRemembering = 1;
constexpr double kNamesFrom = 60;
constexpr double kLeftAfterNaming = 2;

double worth_of_trait(const Turn& turn, const Shade& shade) {
    const Percept& seen = turn.seen;
    switch (in_death(turn.trait_of(shade))) {
        case DeadTrait::Anchored: return 1.4;
        case DeadTrait::Reckless: return 0.8;
        case DeadTrait::Tireless: return 1.6;
        case DeadTrait::Wistful: return 1.5;
        case DeadTrait::Keening:
            return std::ranges::count(seen.shades, ShadeKind::Restless, &Shade::kind) > 0 ? 1.5 : 1;
        case DeadTrait::Hoarding: return seen.stores.candles < kCandlesToHoardFrom ? 0.5 : 0.8;
        default: return 1;
    }
}

bool is_kept(const Shade& shade) { return shade.choice == Choice::Keep; }

void cover_down_to(const Turn& turn, int target) {
    const Tuning& tuning = turn.tuning;
    const auto dread_of = [&](const Shade& shade) { return tuning.dead(turn.trait_of(shade)).dread; };
    const auto value_of = [&](const Shade& shade) {
        const double worth =
            (tuning.kinds[shade.kind].work * shade.memory) + (shade.named ? kWorthOfAName : 0);
        return worth * worth_of_trait(turn, shade) / dread_of(shade);
    };
    while (turn.seen.rite.dread > target) {
        const SeenShade* least = best_of(
            turn.seen.shades, [&](const Shade& shade) { return is_kept(shade) && dread_of(shade) > 0; },
            [&](const Shade& shade) { return -value_of(shade); });
        if (least == nullptr || !turn.send(Choose{least->id, Choice::Cover})) return;
    }
}

void hold_vigils_down_to(const Turn& turn, int target) {
    const Percept& seen = turn.seen;
    while (seen.rite.dread > target && at_least(seen.rite.remembrance, turn.tuning.rite.vigil)) {
        if (!turn.send(SetVigils{seen.vigils + 1})) return;
    }
}

/// It begins from choices that cost nothing, whatever a player had chosen before it took over.
void see_off_the_unhoused(const Turn& turn) {
    const Percept& seen = turn.seen;
    if (seen.vigils > 0) turn.send(SetVigils{0});
    for (const SeenShade& shade : seen.shades) {
        const Choice unhoused = shade.kind == ShadeKind::Wraith ? Choice::Leave : Choice::Release;
        const Choice usual = shade.housed() ? Choice::Keep : unhoused;
        if (shade.choice != usual) turn.send(Choose{shade.id, usual});
    }
    for (const SeenShade& shade : seen.shades) {
        if (shade.kind == ShadeKind::Wraith && at_least(seen.rite.essence, turn.tuning.rite.banish))
            turn.send(Choose{shade.id, Choice::Banish});
    }
}

void honour_the_kept(const Turn& turn) {
    const Percept& seen = turn.seen;
    const RiteTuning& rite = turn.tuning.rite;
    // These are paid at once, and the vigils must still be paid after them.
    const auto has = [&](double amount) {
        return at_least(std::min(seen.stores.remembrance, seen.rite.remembrance), amount);
    };
    for (const SeenShade& shade : seen.shades) {
        if (is_kept(shade) && shade.memory < kRemembersBelow && has(rite.remember + kLeftAfterRemembering))
            turn.send(Remember{shade.id});
    }
    for (const SeenShade& shade : seen.shades) {
        if (is_kept(shade) && shade.memory >= kNamesFrom && has(rite.name + kLeftAfterNaming))
            turn.send(NameShade{shade.id});
    }
}

}  // namespace

void hold_rite(const Turn& turn) {
    const bool inspected = turn.seen.inspection_day == turn.seen.calendar.day + 1;
    const int target = inspected ? turn.plan.dread_if_inspected : turn.plan.dread;
    see_off_the_unhoused(turn);
    if (turn.plan.covers) cover_down_to(turn, target);
    hold_vigils_down_to(turn, target);
    honour_the_kept(turn);
}

}  // namespace afterglass::bots
