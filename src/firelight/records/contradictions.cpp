#include "firelight/records/contradictions.hpp"

#include <algorithm>
#include <initializer_list>

#include "firelight/rules/omens.hpp"

namespace firelight {
namespace {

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

const char* in_the_run(const State& state) {
    const Village& village = state.later.village;
    const bool by_day = state.phase == Phase::Day;
    return first_broken({
        {implies(state.phase == Phase::Unlit, state.night == 1), "only the first night begins unlit"},
        {implies(by_day, state.night > 1), "no day comes before the first night"},
        {implies(by_day, state.time == 0), "the night goes on by day"},
        {implies(state.phase == Phase::Dawn, state.night < kNightsInRun),
         "the run goes on past its last dawn"},
        {state.ending.has_value() == (state.phase == Phase::Ended && state.night == kNightsInRun),
         "only the last dawn has an ending, and it must"},
        {implies(village.here, by_day) && implies(village.place.has_value(), village.here),
         "the village is seen from nowhere"},
        {implies(state.later.goblins.inside.full(), state.over()),
         "three goblins are in, and nobody is dead"},
        {implies(state.later.cold.curtains_shut, state.gear[Gear::Curtains]),
         "there are no curtains to shut"},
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
        {implies(state.outside(), night || state.phase == Phase::Dead), "a trip goes on without a night"},
        {implies(night && state.outside(), state.trip.timer.running()), "the trip has no timer"},
        {implies(night, window.timer.running()), "the window has no timer"},
        {implies(on_boards, window.boards > 0), "she pulls at a window without boards"},
        {implies(state.door.lantern_fuel.running(), state.gear[Gear::Lantern]),
         "there is fuel but no lantern"},
    });
}

bool has_line(const State& state) {
    const Dialogue& dialogue = state.dialogue;
    if (dialogue.talk == Talk::Story) return dialogue.line > 1;
    return dialogue.line >= 1 && dialogue.line <= (dialogue.talk == Talk::Lesson ? kLessons : kPleas);
}

const char* in_company(const State& state) {
    const Talk talk = state.dialogue.talk;
    const Stranger& stranger = state.stranger;
    const bool hers =
        talk == Talk::Lesson || talk == Talk::Plea || talk == Talk::Demand || talk == Talk::Story;
    const bool waiting = stranger.corpse == Corpse::Watched || stranger.corpse == Corpse::Left;
    return first_broken({
        {implies(state.talking(), state.phase == Phase::Night && !state.outside()),
         "a dialogue is open with nobody there to answer"},
        {implies(talk == Talk::Knock, state.door.caller.has_value()), "there is a knock but no caller"},
        {implies(hers, stranger.standing == Standing::Inside), "the stranger speaks but is not inside"},
        {implies(hers, has_line(state)), "the stranger has no such line"},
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
    for (const auto find : {in_the_run, in_the_room, in_company}) {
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
        {implies(replay.setup.opening.is_playtest(), replay.setup.opening.night > 1),
         "a playtest opens on night 2 or later"},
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
        case EventKind::StoryTold:
        case EventKind::DayBegan:
        case EventKind::NightBegan: return event.amount > 1 && one_to(kNightsInRun);
        case EventKind::StrengthShown: return below(3);
        case EventKind::StrangerWarned:
            return below(core::kCountOf<Sky>) && event.as<Sky>() >= Sky::BloodHour;
        case EventKind::PlaceEntered: return below(core::kCountOf<Place>);
        case EventKind::Peeked: return below(core::kCountOf<Face>);
        case EventKind::GoblinStole: return below(core::kCountOf<Holding>);
        case EventKind::GoblinEntered:
        case EventKind::GoblinBalked:
        case EventKind::Honked: return below(core::kCountOf<Way>);
        case EventKind::GoblinMoved:
        case EventKind::GoblinClimbed:
        case EventKind::GoblinSwatted:
        case EventKind::GoblinSalted:
        case EventKind::TorchLit:
        case EventKind::TorchSnuffed:
        case EventKind::TorchBlownOut:
        case EventKind::RatStartled: return below(core::kCountOf<Corner>);
        default: return true;
    }
}

}  // namespace firelight
