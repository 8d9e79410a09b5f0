#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/by_night.hpp"
#include "afterglass/rules/rules.hpp"
#include "afterglass/rules/the_dead.hpp"

namespace afterglass {
namespace {

constexpr Refusal unless(bool allowed, Refusal refusal) { return allowed ? Refusal::None : refusal; }

template <class Enum>
constexpr bool is_value(Enum value) {
    return value < Enum::Count;
}

/// Whether this is a time for such a command at all.
Refusal check_time(const Keep& keep, Verb verb) {
    const Phase phase = keep.phase();
    if (phase == Phase::Over) return Refusal::KeepLost;
    if (verb == Verb::NextSeason) return unless(phase == Phase::End, Refusal::SeasonNotOver);
    if (verb == Verb::Assign) return unless(phase != Phase::Night, Refusal::NotAtNight);
    if (verb == Verb::Post) return Refusal::None;
    if (phase == Phase::End) return Refusal::SeasonOver;

    switch (verb) {
        case Verb::MakeMirror:
        case Verb::BreakMirror: return Refusal::None;
        case Verb::Build:
        case Verb::WardGate:
        case Verb::SendYard:
        case Verb::RingBell:
        case Verb::HoldVigil: return unless(phase == Phase::Day, Refusal::OnlyByDay);
        case Verb::SetHelp:
            return unless(phase == Phase::Day || phase == Phase::Dawn, Refusal::OnlyByDayOrDawn);
        case Verb::SetFuneral:
        case Verb::Cross: return unless(phase == Phase::Crypt, Refusal::OnlyInCrypt);
        case Verb::PlaceCandle:
            if (phase == Phase::Crypt) return Refusal::CryptFirst;
            [[fallthrough]];
        case Verb::WardStair:
        case Verb::WardRift: return unless(keep.at_dusk() || keep.dark(), Refusal::OnlyAtDuskOrNight);
        case Verb::Hush: return unless(keep.dark(), Refusal::OnlyAtNight);
        case Verb::BeginNight:
            return phase == Phase::Crypt ? Refusal::CryptFirst
                                         : unless(phase == Phase::Place, Refusal::OnlyAtDusk);
        default: return unless(phase == Phase::Dawn, Refusal::OnlyAtDawn);
    }
}

/// The rest of each command's conditions.
struct Conditions {
    const State& state;
    const Tuning& tuning;

    // A-WORK-1
    [[nodiscard]] Refusal place_in(Job job) const {
        const int places = places_for(state, tuning, job);
        if (places == 0) return Refusal::RoomMissing;
        return unless(holders_of(state, job) + steppers_in(state, tuning, job) < places, Refusal::RoomFull);
    }

    [[nodiscard]] Refusal fire_in(int room) const {
        if (room < 0 || room >= state.room_count()) return Refusal::NoSuchRoom;
        return unless(state.rooms[room].burning(), Refusal::NotBurning);
    }

    // A-KEEP-1
    [[nodiscard]] Refusal room_for_it(Spot spot) const {
        return unless(spot.level >= 0 && spot.level < state.floors && room_at(spot) != kNone,
                      Refusal::NotInARoom);
    }

    [[nodiscard]] static Refusal housed(const Shade* shade) {
        return shade == nullptr ? Refusal::NoSuchShade : unless(shade->housed(), Refusal::NotHoused);
    }

    [[nodiscard]] int funerals() const {
        return count_if(state.bodies, [](const Body& body) { return body.funeral; });
    }

    // A-WARD-1
    [[nodiscard]] Refusal ward(bool warded) const {
        if (warded) return Refusal::AlreadyWarded;
        return unless(at_least(state.stores.essence, ward_cost(state, tuning)), Refusal::NoEssence);
    }

    [[nodiscard]] Refusal remembrance(double cost) const {
        return unless(at_least(state.stores.remembrance, cost), Refusal::NoRemembrance);
    }

    // A-HELP-1
    [[nodiscard]] Refusal whisper(const Shade& shade) const {
        if (shade.job == Job::None) return Refusal::NoTrade;
        if (places_for(state, tuning, shade.job) == 0) return Refusal::RoomMissing;
        return unless(shade.help == Help::Whisper || !whispered_jobs(state, tuning)[shade.job],
                      Refusal::AlreadyWhisperedTo);
    }

    // A-HELP-2
    [[nodiscard]] Refusal step_through(const Shade& shade, Job job) const {
        if (job >= Job::None) return Refusal::NoSuchOption;
        const Mirror* mirror = with_id(state.mirrors, shade.mirror);
        if (mirror == nullptr || mirror->kind != MirrorKind::Great) return Refusal::NeedsGreatGlass;
        return shade.help == Help::Step && shade.help_job == job ? Refusal::None : place_in(job);
    }

    Refusal operator()(Assign assign) const {
        const Person* person = with_id(state.living, assign.person);
        if (person == nullptr) return Refusal::NoSuchPerson;
        if (!is_value(assign.job)) return Refusal::NoSuchOption;
        return person->job == assign.job ? Refusal::None : place_in(assign.job);
    }

    // A-KEEP-6
    Refusal operator()(Build build) const {
        if (!is_value(build.kind)) return Refusal::NoSuchOption;
        if (build.kind >= RoomKind::Crypt) return Refusal::CannotBeBuilt;
        if (state.next_room() == kNone) return Refusal::KeepAtFullHeight;
        return unless(at_least(state.stores.stone, tuning.room_stone), Refusal::NoStone);
    }

    // A-RAID-3
    Refusal operator()(WardGate /*command*/) const {
        if (state.raid.stage != RaidStage::Sighted) return Refusal::NoRaidSighted;
        if (state.raid.warded) return Refusal::AlreadyWarded;
        return unless(at_least(state.stores.essence, tuning.raid.ward_cost), Refusal::NoEssence);
    }

    Refusal operator()(SendYard send) const {
        if (const Refusal refusal = fire_in(send.room); refusal != Refusal::None) return refusal;
        return unless(!yard_hands(state, send.room).empty(), Refusal::NobodyToSend);
    }

    Refusal operator()(RingBell ring) const {
        if (const Refusal refusal = fire_in(ring.room); refusal != Refusal::None) return refusal;
        return unless(!bell_hands(state, tuning).empty(), Refusal::NobodyToSend);
    }

    // A-RITE-3
    Refusal operator()(HoldVigil /*command*/) const {
        return state.dread == 0 ? Refusal::NoDread : remembrance(tuning.rite.vigil);
    }

    Refusal operator()(MakeMirror make) const {
        if (!is_value(make.kind)) return Refusal::NoSuchOption;
        if (state.mirrors.full()) return Refusal::TooManyMirrors;
        return unless(at_least(state.stores.glass, tuning.mirrors[make.kind].glass), Refusal::NoGlass);
    }

    Refusal operator()(BreakMirror smash) const {
        if (with_id(state.mirrors, smash.mirror) == nullptr) return Refusal::NoSuchMirror;
        return unless(shades_in(state, smash.mirror) > 0, Refusal::MirrorEmpty);
    }

    Refusal operator()(SetHelp set) const {
        const Shade* shade = with_id(state.shades, set.shade);
        if (const Refusal refusal = housed(shade); refusal != Refusal::None) return refusal;
        if (!is_value(set.help) || !is_value(set.job)) return Refusal::NoSuchOption;
        if (set.help == Help::None) return Refusal::None;
        if (!tuning.whispers) return Refusal::SwitchedOff;
        return set.help == Help::Whisper ? whisper(*shade) : step_through(*shade, set.job);
    }

    // A-DUSK-2
    Refusal operator()(SetFuneral set) const {
        const Body* body = with_id(state.bodies, set.body);
        if (body == nullptr) return Refusal::NoSuchBody;
        return unless(!set.held || body->funeral || funerals() < holders_of(state, Job::Priest),
                      Refusal::TooFewPriests);
    }

    Refusal operator()(Cross /*command*/) const {
        return unless(funerals() <= holders_of(state, Job::Priest), Refusal::TooFewPriests);
    }

    // A-LIGHT-1
    Refusal operator()(PlaceCandle place) const {
        if (const Refusal refusal = room_for_it(place.spot); refusal != Refusal::None) return refusal;
        if (state.candles.full()) return Refusal::TooManyCandles;
        return unless(at_least(state.stores.candles, 1), Refusal::NoCandles);
    }

    // A-SHADE-2
    Refusal operator()(Post post) const {
        const Shade* shade = with_id(state.shades, post.shade);
        if (const Refusal refusal = housed(shade); refusal != Refusal::None) return refusal;
        if (shade->held) return Refusal::Held;
        return shade->walker.on_stair() ? Refusal::OnStair : room_for_it(post.spot);
    }

    Refusal operator()(WardStair seal) const {
        if (seal.stair < 0 || seal.stair >= stair_count(state.floors)) return Refusal::NoSuchStair;
        return ward(state.wards.stairs[seal.stair]);
    }

    Refusal operator()(WardRift seal) const {
        return seal.rift == 0 || seal.rift == 1 ? ward(state.wards.rifts[seal.rift]) : Refusal::NoSuchRift;
    }

    Refusal operator()(Choose choose) const {
        const Shade* shade = with_id(state.shades, choose.shade);
        if (shade == nullptr) return Refusal::NoSuchShade;
        if (!is_value(choose.choice)) return Refusal::NoSuchOption;
        if (!is_open_to(choose.choice, shade->kind)) return Refusal::NotForThisShade;
        return unless(choose.choice != Choice::Bind || shade->overflow(), Refusal::NotOverflow);
    }

    Refusal operator()(SetVigils set) const {
        if (set.count < 0) return Refusal::NoSuchOption;
        return unless(set.count <= tuning.rite.most_vigils, Refusal::TooManyVigils);
    }

    // A-RITE-6
    Refusal operator()(NameShade name) const {
        const Shade* shade = with_id(state.shades, name.shade);
        if (const Refusal refusal = housed(shade); refusal != Refusal::None) return refusal;
        return shade->named ? Refusal::AlreadyNamed : remembrance(tuning.rite.name);
    }

    Refusal operator()(Remember remember) const {
        const Shade* shade = with_id(state.shades, remember.shade);
        if (const Refusal refusal = housed(shade); refusal != Refusal::None) return refusal;
        return at_least(shade->memory, kFullMemory) ? Refusal::MemoryFull : remembrance(tuning.rite.remember);
    }

    // A-RITE-4
    Refusal operator()(BeginDay /*command*/) const { return reckon(state, tuning).refusal; }

    Refusal operator()(Hush /*command*/) const { return Refusal::None; }
    Refusal operator()(BeginNight /*command*/) const { return Refusal::None; }
    Refusal operator()(NextSeason /*command*/) const { return Refusal::None; }
};

}  // namespace

Refusal check(const State& state, const Tuning& tuning, const Command& command) {
    const Refusal refusal = check_time(state, verb_of(command));
    return refusal != Refusal::None ? refusal : std::visit(Conditions{state, tuning}, command);
}

}  // namespace afterglass
