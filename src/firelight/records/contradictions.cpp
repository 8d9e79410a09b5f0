#include "firelight/records/contradictions.hpp"

#include <algorithm>
#include <initializer_list>
#include <span>

#include "firelight/rules/omens.hpp"

namespace firelight {
namespace {

constexpr const char* kNoChallenges = "the run has a challenge, and this version has none";

struct Claim {
    bool holds = true;
    const char* otherwise = "";
};

const char* first_broken(std::initializer_list<Claim> claims) {
    for (const Claim& claim : claims) {
        if (!claim.holds) return claim.otherwise;
    }
    return nullptr;
}

constexpr bool implies(bool premise, bool conclusion) { return !premise || conclusion; }

const char* beyond_first_night(const State& state) {
    const auto later_gear = std::span(state.gear.values).subspan(static_cast<std::size_t>(Gear::Curtains));
    const Nature caller = state.door.caller.value_or(Caller{}).nature;
    return first_broken({
        {state.night <= 1 && state.phase != Phase::Day && state.phase != Phase::Ended &&
             state.later == LaterNights{} && !state.gear[Gear::Stove] &&
             std::ranges::count(later_gear, true) == 0 && caller <= Nature::Mimic &&
             state.demise.value_or(Demise{}).cause <= Death::FalseStranger,
         "the run goes beyond the first night, which is all that this version plays"},
        {state.challenges == PerEnum<Challenge, bool>{}, kNoChallenges},
    });
}

const char* in_the_room(const State& state) {
    const bool night = state.phase == Phase::Night;
    const Hearth& hearth = state.hearth;
    const Window& window = state.window;
    const bool on_boards = window.phase == WindowPhase::Pull || window.phase == WindowPhase::Tear;
    return first_broken({
        {(state.phase == Phase::Dead) == state.demise.has_value(),
         "only a dead run has a demise, and it must"},
        {implies(night, state.time < kNightLength), "the night goes on past dawn"},
        {implies(state.phase == Phase::Daybreak, state.daybreak.running()), "the daybreak has no timer"},
        {implies(state.phase == Phase::Unlit, hearth.level == kFireDead), "an unlit fire is burning"},
        {(hearth.level > kFireDead) == hearth.burn.running(), "the fire and its burn timer disagree"},
        {(hearth.cooking > 0) == hearth.cook.running(), "the meat on the fire and its timer disagree"},
        {std::ranges::is_sorted(state.stores.raw) && std::ranges::is_sorted(state.stores.cooked),
         "the meat is not in order of spoiling"},
        {implies(night && state.outside(), state.trip.timer.running()), "the trip has no timer"},
        {implies(night, window.timer.running()), "the window has no timer"},
        {implies(on_boards, window.boards > 0), "she pulls at a window without boards"},
        {implies(state.door.lantern_fuel.running(), state.gear[Gear::Lantern]),
         "there is fuel but no lantern"},
    });
}

const char* in_company(const State& state) {
    const Talk talk = state.dialogue.talk;
    const Stranger& stranger = state.stranger;
    const bool hers = talk == Talk::Lesson || talk == Talk::Plea || talk == Talk::Demand;
    const bool waiting = stranger.corpse == Corpse::Watched || stranger.corpse == Corpse::Left;
    return first_broken({
        {implies(state.talking(), state.phase == Phase::Night && !state.outside()),
         "a dialogue is open with nobody there to answer"},
        {implies(talk == Talk::Knock, state.door.caller.has_value()), "there is a knock but no caller"},
        {implies(hers, stranger.standing == Standing::Inside), "the stranger speaks but is not inside"},
        {implies(hers, state.dialogue.line >= 1 && (talk == Talk::Lesson || state.dialogue.line <= kPleas)),
         "the stranger has no such line"},
        {implies(hers, (talk == Talk::Demand) == stranger.is_false), "the wrong stranger is speaking"},
        {(talk == Talk::Body) == (stranger.corpse == Corpse::Fresh), "the body and its dialogue disagree"},
        {implies(stranger.corpse != Corpse::None, stranger.standing == Standing::Dead),
         "there is a body but she is not dead"},
        {implies(state.phase == Phase::Night, waiting == stranger.rising.running()),
         "the body and its timer disagree"},
    });
}

}  // namespace

const char* contradiction_in(const State& state) {
    for (const auto find : {beyond_first_night, in_the_room, in_company}) {
        if (const char* contradiction = find(state)) return contradiction;
    }
    return nullptr;
}

const char* contradiction_in(const Replay& replay) {
    const auto tick_of = [](const Snapshot& snapshot) { return snapshot.state.tick; };
    const auto sits_among_moves = [&](const Snapshot& snapshot) {
        const auto made = static_cast<std::size_t>(snapshot.moves);
        const Ticks tick = snapshot.state.tick;
        return made <= replay.moves.size() && tick <= replay.verdict.ticks &&
               (made == 0 || replay.moves[made - 1].tick <= tick) &&
               (made == replay.moves.size() || replay.moves[made].tick >= tick);
    };
    return first_broken({
        {replay.setup.challenges == PerEnum<Challenge, bool>{}, kNoChallenges},
        {std::ranges::is_sorted(replay.moves, {}, &Move::tick),
         "the commands are not in order of their ticks"},
        {replay.moves.empty() || replay.moves.back().tick <= replay.verdict.ticks,
         "a command comes after the last tick"},
        {std::ranges::is_sorted(replay.snapshots, {}, tick_of) &&
             std::ranges::is_sorted(replay.snapshots, {}, &Snapshot::moves) &&
             std::ranges::all_of(replay.snapshots, sits_among_moves),
         "the snapshots are out of step with the commands"},
    });
}

bool amount_fits(const Event& event) {
    const auto below = [&](std::size_t count) { return static_cast<std::size_t>(event.amount) < count; };
    const auto one_to = [&](int most) { return event.amount >= 1 && event.amount <= most; };
    switch (event.kind) {
        case EventKind::HourStruck: return below(kHoursInNight);
        case EventKind::OmenShown: return below(core::kCountOf<Omen>);
        case EventKind::Died: return below(core::kCountOf<Death>);
        case EventKind::WentOut: return below(core::kCountOf<Errand>);
        case EventKind::Built:
        case EventKind::Traded: return below(core::kCountOf<Command>);
        case EventKind::Stoked:
        case EventKind::FireSank: return one_to(kFireRoaring);
        case EventKind::BoardTorn: return below(kMostBoards);
        case EventKind::LessonGiven: return one_to(kLessons);
        case EventKind::Pleaded:
        case EventKind::Demanded: return one_to(kPleas);
        default: return true;
    }
}

}  // namespace firelight
