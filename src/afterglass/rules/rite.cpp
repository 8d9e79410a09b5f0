#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/the_dead.hpp"

namespace afterglass {
namespace {

void reckon_choice(Reckoning& rite, const Tuning& tuning, const Shade& shade) {
    switch (shade.choice) {
        case Choice::Bind:
            rite.essence -= tuning.rite.bind;
            --rite.places;
            [[fallthrough]];
        case Choice::Keep: rite.kept += tuning.dead(shade.trait).dread; break;
        case Choice::Cover:
        case Choice::Release: rite.remembrance += tuning.rite.at_rest; break;
        case Choice::Banish: rite.essence -= tuning.rite.banish; break;
        default:
            if (shade.kind == ShadeKind::Wraith) {
                rite.wraiths += tuning.rite.wraith_dread;
            } else {
                rite.restless += tuning.rite.restless_dread;
            }
    }
}

/// Once the covered are gone. Settings may have left a mirror with more shades than places.
int places_left(const State& state, const Tuning& tuning) {
    int places = 0;
    for (const Mirror& mirror : state.mirrors) {
        const int kept = count_if(state.shades, [&](const Shade& shade) {
            return shade.mirror == mirror.id && shade.choice != Choice::Cover;
        });
        places += std::max(0, tuning.mirrors[mirror.kind].places - kept);
    }
    return places;
}

Refusal shortfall(const Reckoning& rite) {
    if (!at_least(rite.essence, 0)) return Refusal::NoEssence;
    if (!at_least(rite.remembrance, 0)) return Refusal::NoRemembrance;
    return rite.places < 0 ? Refusal::NoPlace : Refusal::None;
}

void see_off(const Turn& turn, Choice choice, Ending ending) {
    const auto chosen =
        ids_of(turn.state.shades, [choice](const Shade& shade) { return shade.choice == choice; });
    for (const Id shade : chosen) depart(turn, shade, ending);
}

void bind_the_chosen(const Turn& turn) {
    for (Shade& shade : turn.state.shades) {
        if (shade.choice != Choice::Bind || !house(turn.state, turn.tuning, shade)) continue;
        write_page(turn.state, shade.id, [](Page& page) { page.bound = true; });
        turn.tell({EventKind::Bound, shade.id, code_of(shade.kind), 0, shade.post});
    }
}

}  // namespace

Choice usual_choice(const Shade& shade) {
    if (shade.housed()) return Choice::Keep;
    return shade.kind == ShadeKind::Restless ? Choice::Release : Choice::Leave;
}

// A-RITE-1 to A-RITE-4
Reckoning reckon(const State& state, const Tuning& tuning) {
    Reckoning rite{.before = state.dread,
                   .cracks = state.night.cracks,
                   .broken = state.night.broken * tuning.dread_per_broken,
                   .borne_by_living = state.living.size() / tuning.dread_living_per,
                   .borne_by_priests = holders_of(state, Job::Priest),
                   .vigils = state.vigils,
                   .essence = state.stores.essence,
                   .remembrance = state.stores.remembrance - (state.vigils * tuning.rite.vigil),
                   .places = places_left(state, tuning)};
    for (const Shade& shade : state.shades) reckon_choice(rite, tuning, shade);
    rite.sum = rite.before + rite.kept + rite.restless + rite.wraiths + rite.cracks + rite.broken -
               rite.borne_by_living - rite.borne_by_priests - rite.vigils;
    rite.dread = std::clamp(rite.sum, 0, tuning.rite.most_dread);
    rite.refusal = shortfall(rite);
    return rite;
}

void commit_rite(const Turn& turn) {
    State& state = turn.state;
    const Reckoning rite = reckon(state, turn.tuning);
    // A-RITE-5: those who go make room for those who are bound.
    see_off(turn, Choice::Cover, Ending::Covered);
    see_off(turn, Choice::Release, Ending::Released);
    see_off(turn, Choice::Banish, Ending::Banished);
    bind_the_chosen(turn);
    for (Shade& shade : state.shades) shade.choice = usual_choice(shade);
    if (state.vigils > 0) turn.tell({EventKind::VigilHeld, kNone, kNone, static_cast<double>(state.vigils)});

    state.vigils = 0;
    state.dread = rite.dread;
    state.stores.essence = std::max(0.0, rite.essence);
    state.stores.remembrance = std::max(0.0, rite.remembrance);
    ++state.calendar.day;
    begin_day(turn);
}

// A-YEAR-5
void open_season(const Turn& turn) {
    State& state = turn.state;
    ++state.calendar.season;
    state.calendar.day = 0;
    state.calendar.phase = Phase::Dawn;
    state.cracks = 0;
    state.inspection_day = 0;
    state.night.broken = 0;
    for (Room& room : state.rooms) room.haunted = false;
    state.annals.days.clear();
    state.annals.season = {};
    turn.tell({EventKind::SeasonBegan});
}

}  // namespace afterglass
