#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/by_night.hpp"
#include "afterglass/rules/rules.hpp"
#include "afterglass/rules/the_dead.hpp"

namespace afterglass {
namespace {

/// What each command does, once `check` has let it through.
struct Effects {
    const Turn& turn;
    State& state = turn.state;
    const Tuning& tuning = turn.tuning;

    [[nodiscard]] Shade& shade_with(Id id) const { return *with_id(state.shades, id); }

    // A-WARD-1
    void seal(bool& ward, const Event& event) const {
        spend(state.stores.essence, ward_cost(state, tuning));
        ward = true;
        replan_all(state);
        turn.tell(event);
    }

    void operator()(Assign assign) const {
        with_id(state.living, assign.person)->job = assign.job;
        turn.tell({EventKind::Assigned, assign.person, code_of(assign.job)});
    }

    void operator()(Build command) const { build(turn, command.kind); }

    void operator()(WardGate /*command*/) const {
        spend(state.stores.essence, tuning.raid.ward_cost);
        state.raid.warded = true;
        turn.tell({EventKind::GateWarded});
    }

    void operator()(SendYard send) const {
        send_to_fire(turn, yard_hands(state, send.room), send.room, EventKind::YardSent);
    }

    void operator()(RingBell ring) const {
        send_to_fire(turn, bell_hands(state, tuning), ring.room, EventKind::BellRung);
    }

    void operator()(HoldVigil /*command*/) const {
        spend(state.stores.remembrance, tuning.rite.vigil);
        --state.dread;
        turn.tell({EventKind::VigilHeld, kNone, kNone, 1});
    }

    void operator()(MakeMirror make) const { make_mirror(turn, make.kind); }
    void operator()(BreakMirror smash) const { break_mirror(turn, smash.mirror); }

    void operator()(SetHelp set) const {
        Shade& shade = shade_with(set.shade);
        shade.help = set.help;
        shade.help_job =
            set.help == Help::Step ? set.job : (set.help == Help::Whisper ? shade.job : Job::None);
        turn.tell({EventKind::HelpSet, shade.id, code_of(set.help)});
    }

    void operator()(SetFuneral set) const {
        with_id(state.bodies, set.body)->funeral = set.held;
        turn.tell({EventKind::FuneralSet, set.body, set.held ? 1 : 0});
    }

    void operator()(Cross /*command*/) const { cross(turn); }

    void operator()(PlaceCandle place) const {
        const Candle candle{state.next_id++, place.spot, tuning.light.wax};
        spend(state.stores.candles, 1);
        state.candles.push_back(candle);
        turn.tell({EventKind::CandleLit, candle.id, kNone, 0, candle.spot});
    }

    void operator()(Post command) const { post(turn, shade_with(command.shade), command.spot); }

    void operator()(WardStair ward) const {
        seal(state.wards.stairs[ward.stair],
             {EventKind::StairWarded, kNone, ward.stair, 0, foot_of(ward.stair)});
    }

    void operator()(WardRift ward) const {
        seal(state.wards.rifts[ward.rift],
             {EventKind::RiftWarded, kNone, ward.rift, 0, rift_spot(state.floors, ward.rift)});
    }

    void operator()(Hush hush) const { set_hush(turn, hush.on); }
    void operator()(BeginNight /*command*/) const { begin_night(turn); }

    void operator()(Choose choose) const {
        shade_with(choose.shade).choice = choose.choice;
        turn.tell({EventKind::Chose, choose.shade, code_of(choose.choice)});
    }

    void operator()(SetVigils set) const { state.vigils = set.count; }

    void operator()(NameShade name) const {
        spend(state.stores.remembrance, tuning.rite.name);
        shade_with(name.shade).named = true;
        write_page(state, name.shade, [](Page& page) { page.named = true; });
        turn.tell({EventKind::Named, name.shade});
    }

    void operator()(Remember remember) const {
        Shade& shade = shade_with(remember.shade);
        spend(state.stores.remembrance, tuning.rite.remember);
        shade.memory = std::min(kFullMemory, shade.memory + tuning.rite.remembered);
        turn.tell({EventKind::Remembered, shade.id, kNone, shade.memory});
    }

    void operator()(BeginDay /*command*/) const { commit_rite(turn); }
    void operator()(NextSeason /*command*/) const { open_season(turn); }
};

}  // namespace

Refusal perform(State& state, const Tuning& tuning, const Command& command, Events& events) {
    const Refusal refusal = check(state, tuning, command);
    const Turn turn{state, tuning, events};
    if (refusal == Refusal::None) std::visit(Effects{turn}, command);
    return refusal;
}

}  // namespace afterglass
