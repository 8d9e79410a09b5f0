#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/by_night.hpp"
#include "afterglass/rules/measures.hpp"
#include "afterglass/rules/the_dead.hpp"

namespace afterglass {
namespace {

bool did_for_half(const Turn& turn, Ticks ticks) {
    return ticks > 0 && at_least(ticks, turn.state.calendar.dark_ticks * turn.tuning.twins.shift);
}

// A-DAWN-1
void pay_twins(const Turn& turn) {
    State& state = turn.state;
    state.night.candles = rounded_down(state.night.candles);
    state.night.guidance = rounded_down(state.night.guidance);
    state.stores.candles += state.night.candles;
    state.guidance =
        std::min(turn.tuning.twins.most_guidance, state.guidance + rounded_down(state.night.guidance));
}

// A-DAWN-2, A-DAWN-3, A-DAWN-6
void count_shifts(const Turn& turn) {
    State& state = turn.state;
    const Tuning& tuning = turn.tuning;
    double watch = 0;
    state.steel = false;
    for (const Shade& shade : state.shades) {
        const Shift& shift = shade.shift;
        watch += tuning.twins.watch * tuning.kinds[shade.kind].fight * tuning.strength(shade.memory) *
                 shift.watched / state.calendar.dark_ticks;
        if (did_for_half(turn, shift.forged)) state.steel = true;

        const bool dreamed = did_for_half(turn, shift.dreamed);
        if (dreamed) state.dreams = std::max(state.dreams, tuning.twins.dreams);
        if (tuning.haunting(shade.trait) == DeadTrait::Wistful &&
            (dreamed || did_for_half(turn, shift.rested))) {
            state.dreams = std::max(state.dreams, tuning.quirks.wistful_dreams);
        }
    }
    state.watch = to_one_decimal(watch);
}

int calms_of(const Turn& turn) {
    int calms = 0;
    for (const Shade& shade : turn.state.shades) {
        if (!shade.housed()) continue;
        if (did_for_half(turn, shade.shift.sang)) ++calms;
        if (turn.tuning.haunting(shade.trait) == DeadTrait::Keening)
            calms += turn.tuning.quirks.keening_calms;
    }
    return calms;
}

// A-DAWN-4
void stir_the_restless(const Turn& turn) {
    State& state = turn.state;
    auto uncalmed =
        ids_of(state.shades, [](const Shade& shade) { return shade.kind == ShadeKind::Restless; });
    state.night.calmed = std::min(calms_of(turn), uncalmed.size());
    for (int calm = 0; calm < state.night.calmed; ++calm) {
        const Id* worst =
            std::ranges::max_element(uncalmed, {}, [&](Id id) { return with_id(state.shades, id)->unrest; });
        uncalmed.erase(static_cast<int>(worst - uncalmed.begin()));
    }
    for (Shade& shade : state.shades) {
        if (!uncalmed.contains(shade.id) || ++shade.unrest < turn.tuning.rite.wraith_at) continue;
        shade.kind = shade.true_kind = ShadeKind::Wraith;
        write_page(state, shade.id, [](Page& page) { page.turned_wraith = true; });
        turn.tell({EventKind::TurnedWraith, shade.id, kNone, 0, shade.post});
    }
}

// A-DAWN-5
void fade(const Turn& turn) {
    const Tuning& tuning = turn.tuning;
    for (Shade& shade : turn.state.shades) {
        if (!shade.housed()) continue;
        const bool rested =
            did_for_half(turn, shade.shift.rested) && tuning.haunting(shade.trait) != DeadTrait::Tireless;
        const double loss =
            tuning.fade_per_night * fading_of(tuning, shade) * core::factor_if(rested, tuning.twins.rested);
        shade.shift.faded = std::min(loss, shade.memory);
        shade.memory = core::round_half_up((shade.memory - shade.shift.faded) * 100) / 100.0;
    }
    lose_the_forgotten(turn, Ending::Faded);
}

// A-DAWN-6
void send_nightmares(const Turn& turn) {
    State& state = turn.state;
    auto sleepers = ids_of(state.living, [](const Person&) { return true; });
    for (int sent = 0; sent < state.night.nightmares && !sleepers.empty(); ++sent) {
        const int which = state.random.between(0, sleepers.size() - 1);
        with_id(state.living, sleepers[which])->nightmare = true;
        const double burnt = std::min(state.stores.candles, turn.tuning.weeper.night_light);
        state.stores.candles -= burnt;
        turn.tell({EventKind::Nightmare, sleepers[which], kNone, burnt});
        sleepers.erase(which);
        ++state.annals.season.nightmares;
    }
}

}  // namespace

void end_night(const Turn& turn) {
    State& state = turn.state;
    const bool last = state.calendar.day == kDaysInSeason;
    state.calendar.phase = last ? Phase::End : Phase::Dawn;
    state.calendar.tick = 0;
    turn.tell({last ? EventKind::SeasonEnded : EventKind::DawnBroke});

    for (const Unlit& unlit : state.unlit) {
        if (unlit.kind == UnlitKind::Hollow) see_hollow_off(turn, unlit, HollowOutcome::Withdrew);
    }
    clear_tain(state);
    pay_twins(turn);
    count_shifts(turn);
    stir_the_restless(turn);
    fade(turn);
    send_nightmares(turn);

    // A-MAW-7
    for (Room& room : state.rooms) {
        room.haunted = room.broken;
        room.broken = false;
    }
    // A-VEIL-2
    if (state.cracks > 0) {
        --state.cracks;
        turn.tell({EventKind::CrackClosed});
    }
    for (Shade& shade : state.shades) shade.choice = usual_choice(shade);
    ++state.annals.season.days_held;
    write_up_day(state);
}

}  // namespace afterglass
