#include "firelight/screens/hints.hpp"

#include <algorithm>

#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/interface.hpp"

namespace firelight::screens {
namespace {

constexpr Ticks kGatherFrom = core::to_ticks(5);
constexpr Ticks kTrapsFrom = core::to_ticks(16);
/// After this a player who has set no trap has chosen not to.
constexpr Ticks kTrapsUntil = 2 * kHourLength;
constexpr double kPeckish = 58;
/// One more trip in the blizzard would kill from here.
constexpr double kChilled = 40;
constexpr double kFreezing = 80;
/// A hint that an event brings up stays for this many seconds.
constexpr double kLately = 9;
constexpr int kGoblinsFrom = 4;

bool never(const Memory& memory, EventKind kind) { return !memory.last(kind); }

std::optional<Hint> for_danger(const Percept& seen, const Memory& memory) {
    if (seen.can(Command::RunBack) && seen.treeline.eyes && never(memory, EventKind::RanBack)) {
        return Hint{words::kHintRunBack, Command::RunBack};
    }
    if (seen.can(Command::Burn) && never(memory, EventKind::WomanBurned)) {
        return Hint{words::kHintBurn, Command::Burn};
    }
    const bool she_comes = seen.window.phase == WindowPhase::Warn || seen.window.phase == WindowPhase::Climb;
    if (she_comes && seen.can(Command::BuildBoards)) return Hint{words::kHintBoardNow, Command::BuildBoards};
    if (seen.can(Command::Douse)) return Hint{words::kHintDouse, Command::Douse};
    if (seen.outside()) return std::nullopt;
    if (seen.hearth.lean.running()) return Hint{words::kHintLean};
    if (seen.can(Command::Stoke) && seen.hearth.level == kFireDead)
        return Hint{words::kHintRelight, Command::Stoke};
    if (seen.can(Command::Stoke) && seen.hearth.level <= kFireFlickering &&
        never(memory, EventKind::Stoked)) {
        return Hint{words::kHintStoke, Command::Stoke};
    }
    return std::nullopt;
}

/// There are moments when housekeeping can wait.
bool in_crisis(const Percept& seen) {
    return seen.window.phase != WindowPhase::Idle || seen.hearth.blaze.running() ||
           seen.stranger.rising.running() || seen.hearth.level <= kFireSmoldering;
}

std::optional<Hint> for_food(const Percept& seen, const Memory& memory) {
    if (seen.body.hunger >= kPeckish && seen.stores.cooked_or_cured() > 0 &&
        never(memory, EventKind::AteCooked)) {
        return Hint{words::kHintEat, Command::Eat};
    }
    if (seen.can(Command::Cook) && never(memory, EventKind::CookingBegan)) {
        return Hint{words::kHintCook, Command::Cook};
    }
    const bool never_trapped = never(memory, EventKind::TrapWoreOut) && never(memory, EventKind::TrapWrecked);
    if (!seen.traps.empty() || !never_trapped || seen.time < kTrapsFrom || seen.time > kTrapsUntil) {
        return std::nullopt;
    }
    if (seen.can(Command::BuildTrap)) return Hint{words::kHintTrap, Command::BuildTrap};
    if (seen.treeline.eyes) return std::nullopt;
    return Hint{words::kHintTrapWood, Command::Gather};
}

std::optional<Hint> for_the_house(const Percept& seen, const Memory& memory, const Tuning& tuning) {
    if (seen.time >= kGatherFrom && !seen.treeline.eyes && never(memory, EventKind::WentOut)) {
        return Hint{words::kHintGather, Command::Gather};
    }
    if (seen.threat_hour == tuning.window.from_hour - 1 && seen.window.boards == 0) {
        return Hint{words::kHintBoards, Command::BuildBoards};
    }
    const bool near_full = seen.stores.pile + tuning.trip.logs >= tuning.wood.pile_limit;
    if (near_full && !seen.gear[Gear::Shed] && never(memory, EventKind::PileLeaned))
        return Hint{words::kHintPile};
    if (seen.can(Command::BuildLantern) && seen.threat_hour == tuning.door.walkers_from - 1) {
        return Hint{words::kHintLantern, Command::BuildLantern};
    }
    return std::nullopt;
}

struct Lesson {
    bool due;
    Hint hint;
};

std::optional<Hint> first_due(std::initializer_list<Lesson> lessons) {
    for (const Lesson& lesson : lessons) {
        if (lesson.due) return lesson.hint;
    }
    return std::nullopt;
}

/// The first of a group that would work, and would not open the door to the swarm.
std::optional<Command> safe_one_of(CommandGroup<Corner> group, const Percept& seen) {
    for (const Corner corner : core::every<Corner>()) {
        if (seen.can(group[corner]) && !floods(group[corner], seen)) return group[corner];
    }
    return std::nullopt;
}

// What the later nights add. A phantom gets the hint of the thing that it seems to be.
std::optional<Hint> for_later_nights(const Percept& seen, const Memory& memory) {
    using enum Command;
    const auto lately = [&](EventKind kind) { return memory.seconds_since(kind, seen.tick) < kLately; };
    if (seen.outside()) {
        const bool stirs = seen.hatch.phase == HatchPhase::Creak || seen.hatch.phase == HatchPhase::Lift;
        const bool held = seen.gear[Gear::Beam] || seen.gear[Gear::SaltRing];
        if (!seen.can(RunBack) || floods(RunBack, seen)) return std::nullopt;
        return first_due({{stirs && !held, {words::kHintHatchAway, RunBack}},
                          {seen.body.cold >= kFreezing, {words::kHintTooCold, RunBack}}});
    }
    const auto salt = safe_one_of(kSaltThrows, seen);
    const auto torch = safe_one_of(kRelights, seen);
    const bool dusk = seen.hour == 0;
    const bool fire_low = seen.hearth.level <= kFireSmoldering;
    return first_due({
        {!seen.goblins.empty() && fire_low, {words::kHintGuest, Stoke}},
        {seen.can(Slam) && never(memory, EventKind::HatchSlammed), {words::kHintSlam, Slam}},
        {seen.can(Swat) && !floods(Swat, seen) && never(memory, EventKind::GoblinSwatted),
         {words::kHintSwat, Swat}},
        {salt && never(memory, EventKind::GoblinSalted), {words::kHintThrow, salt}},
        {seen.body.cold >= kChilled, {words::kHintWarmUp}},
        {lately(EventKind::BloodHourBegan), {words::kHintBloodHour}},
        {lately(EventKind::SwarmCame), {words::kHintSwarm}},
        {torch && (lately(EventKind::TorchSnuffed) || lately(EventKind::TorchBlownOut) ||
                   lately(EventKind::BloodHourEnded)),
         {words::kHintTorch, torch}},
        {lately(EventKind::CaughtFur) && seen.can(SewSocks), {words::kHintSew, SewSocks}},
        {lately(EventKind::Built) && memory.last(EventKind::Built)->event.as<Command>() == BuildCurtains,
         {words::kHintCurtains}},
        {seen.hour <= 1 && lately(EventKind::Howl) && seen.sky == Sky::Blizzard, {words::kHintListen}},
        {lately(EventKind::LogHissed) && seen.can(BuildDryingRack), {words::kHintRack, BuildDryingRack}},
        {lately(EventKind::GoblinEntered) && seen.can(PlankCabinet), {words::kHintPlank, PlankCabinet}},
        {dusk && lately(EventKind::Woke), {words::kHintDoze}},
        {dusk && seen.can(BuildBoards), {words::kHintBoardsEarly, BuildBoards}},
        {dusk && seen.can(BuildSlot), {words::kHintSlot, BuildSlot}},
        {dusk && seen.night == kGoblinsFrom && seen.can(SaltDoorway), {words::kHintDoorSalt, SaltDoorway}},
        {dusk && seen.night == 2 && seen.can(BuildBeam), {words::kHintBeam, BuildBeam}},
    });
}

}  // namespace

bool needs_hints(int night, const Board& board, const Tally& tally) {
    const auto lived = [night](const BoardEntry& entry) { return entry.nights >= night; };
    return night == 1 ? tally.dawns == 0 : std::ranges::none_of(board, lived);
}

std::optional<Hint> hint_for(const Percept& seen, const Memory& memory, const Tuning& tuning) {
    if (seen.phase != Phase::Night || seen.talking()) return std::nullopt;
    if (seen.night > 1) return for_later_nights(seen, memory);
    if (const auto hint = for_danger(seen, memory)) return hint;
    if (seen.outside() || in_crisis(seen)) return std::nullopt;
    if (const auto hint = for_food(seen, memory)) return hint;
    if (seen.treeline.eyes && never(memory, EventKind::FallingHowl)) return Hint{words::kHintStayIn};
    return for_the_house(seen, memory, tuning);
}

}  // namespace firelight::screens
