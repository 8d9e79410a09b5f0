#include "afterglass/sound/reactions.hpp"

#include <algorithm>
#include <array>

#include "afterglass/sound/places.hpp"

namespace afterglass::sound {
namespace {

using enum CueId;
using On = EventKind;

/// The first row that matches an event is its cue.
struct Reaction {
    EventKind kind{};
    CueId cue{};
    int what = kNone;  ///< `kNone` matches any.
    float pitch = 1;
    float after = 0;
    float patience = 0;
};

constexpr float kInTurn = 1.2F;  ///< The patience of what comes several at once, and is each worth hearing.

// clang-format off
constexpr auto kReactions = std::to_array<Reaction>({
    {On::DayBegan, Daybreak},
    {On::DuskFell, Dusk},
    {On::Crossed, Crossing},
    {On::NightBegan, Nightfall},
    {On::DawnBroke, Dawn},
    {On::SeasonEnded, SeasonEnds},
    {On::SeasonBegan, Dawn, kNone, 1.1225F},
    {On::EclipseBegan, Eclipse},
    {On::EclipseEnded, Dawn},

    {On::Assigned, Order},
    {On::Built, Built},
    {On::Arrived, Newcomer, kNone, 1, 2},
    {On::HungerBegan, Hunger},
    {On::HungerEnded, Relief, kNone, 0.75F},
    {On::FellSick, Sickness},
    {On::Cured, Relief},
    {On::Died, HollowTakes, code_of(Death::Hollow), 1, 0.7F},
    {On::Died, Knell, kNone, 1, 0, kInTurn},
    {On::Guided, Relief, kNone, 1.5F, 1.5F},

    {On::RaidSighted, RaidHorn},
    {On::GateWarded, Ward, kNone, 0.75F},
    {On::RaidHeld, GateHolds},
    {On::RaidBreached, GateFalls},
    {On::FireBegan, Fire},
    {On::FireSpread, Fire, kNone, 1.15F},
    {On::FireOut, FireOut},
    {On::YardSent, Bell, kNone, 1.5F},
    {On::BellRung, Bell},
    {On::Scorched, FireOut, kNone, 0.6F, 0.8F},

    {On::InspectionAnnounced, Summons, kNone, 1, 1.2F},
    {On::Judged, Blessed, code_of(Verdict::Blessed)},
    {On::Judged, Warned, code_of(Verdict::Warned)},
    {On::Judged, Censured, code_of(Verdict::Censured)},
    {On::VigilHeld, Vigil},

    {On::MirrorMade, MirrorMade, code_of(MirrorKind::Hand), 1.335F},
    {On::MirrorMade, MirrorMade, code_of(MirrorKind::Great), 0.749F},
    {On::MirrorMade, MirrorMade},
    {On::MirrorBroken, MirrorBreaks},
    {On::HelpSet, Post, kNone, 1.335F},
    {On::FuneralSet, Order, kNone, 0.7F},
    {On::Woke, Unrest, code_of(ShadeKind::Restless), 1, 1.5F, kInTurn},
    {On::Woke, Waking, code_of(ShadeKind::Serene), 1.498F, 1.3F, kInTurn},
    {On::Woke, Waking, code_of(ShadeKind::Pale), 1.189F, 1.3F, kInTurn},
    {On::Woke, Waking, code_of(ShadeKind::Stranger), 0.749F, 1.3F, kInTurn},
    {On::Woke, Waking, kNone, 1, 1.3F, kInTurn},
    {On::Departed, Rest, code_of(Ending::Buried), 0.749F, 0.7F, kInTurn},
    {On::Departed, Rest, code_of(Ending::Covered), 1, 0.7F, kInTurn},
    {On::Departed, Rest, code_of(Ending::Released), 1.1225F, 0.7F, kInTurn},
    {On::Departed, Rest, code_of(Ending::Freed), 1.335F, 0.9F, kInTurn},
    {On::Departed, Lost, code_of(Ending::Drained)},
    {On::Departed, Lost, kNone, 0.85F, 1.2F, kInTurn},
    {On::TurnedWraith, Unrest, kNone, 0.7F, 2},
    {On::Chose, Order, kNone, 1.3F},
    {On::Bound, Waking, kNone, 0.891F, 0.7F, kInTurn},
    {On::Named, Naming},
    {On::Remembered, Naming, kNone, 0.749F},

    {On::CandleLit, Candle},
    {On::CandleDied, CandleDies},
    {On::Posted, Post},
    {On::StairWarded, Ward},
    {On::RiftWarded, Ward, kNone, 0.84F},
    {On::Hushed, Hush, 1},
    {On::Hushed, Relief, 0, 0.6F},

    {On::TideRose, Tide},
    {On::UnlitRose, WraithRises, code_of(UnlitKind::Wraith), 1, 1.2F},
    {On::UnlitRose, WeeperComes, code_of(UnlitKind::Weeper)},
    {On::UnlitRose, MawRises, code_of(UnlitKind::Maw)},
    {On::UnlitRose, HollowRises, code_of(UnlitKind::Hollow)},
    {On::UnlitRose, CreeperRises},
    {On::Seeped, Seep},
    {On::UnlitSlain, CreeperDies, code_of(UnlitKind::Creeper)},
    {On::UnlitSlain, WraithDies, code_of(UnlitKind::Wraith)},
    {On::UnlitSlain, WeeperDies, code_of(UnlitKind::Weeper)},
    {On::UnlitSlain, MawDies, code_of(UnlitKind::Maw)},
    {On::UnlitSlain, HollowDies, code_of(UnlitKind::Hollow)},
    {On::GnawBegan, Gnaw},
    {On::Sensed, Sensed},
    {On::Gripped, Grip},
    {On::GripBroke, Relief, kNone, 1.2F},
    {On::Cracked, Crack, kNone, 1, 0, kInTurn},
    {On::CrackClosed, Mending, kNone, 1, 2.6F},
    {On::Wept, Nightmare},
    {On::MawTears, MawTears},
    {On::MawBatters, MawBatters},
    {On::RoomBroken, RoomBreaks},
    {On::WardAssailed, HollowBatters},
    {On::WardBroken, WardBreaks},
});
// clang-format on

bool happened(const Percept& seen, EventKind kind) {
    return std::ranges::find(seen.events, kind, &Event::kind) != seen.events.end();
}

/// What the Unlit do, or suffer, somewhere in the Tain.
bool has_a_place(EventKind kind) {
    constexpr std::array kPlaced{On::CandleDied, On::UnlitRose,  On::Seeped,     On::UnlitSlain,
                                 On::GnawBegan,  On::Sensed,     On::Gripped,    On::Cracked,
                                 On::MawTears,   On::MawBatters, On::RoomBroken, On::WardAssailed,
                                 On::WardBroken};
    return std::ranges::find(kPlaced, kind) != kPlaced.end();
}

bool told_otherwise(const Event& event, const Percept& seen) {
    if (event.kind == On::Died) return event.as<Death>() == Death::Raiding;
    if (event.kind != On::Departed) return false;
    return event.as<Ending>() == Ending::Taken || (event.as<Ending>() == Ending::Banished && seen.dark());
}

void suit_to_the_moment(const Event& event, const Percept& seen, Call& call) {
    if (call.cue == Grip) {
        const SeenUnlit* gripper = with_id(seen.unlit, event.who);
        if (gripper != nullptr && gripper->kind == UnlitKind::Wraith) call.cue = WraithGrips;
    }
    // Each open crack makes the pane ring lower.
    if (call.cue == Crack) call.manner.pitch = 1.12F - (0.06F * static_cast<float>(event.amount));
    if (call.cue == Knell && (happened(seen, On::RaidHeld) || happened(seen, On::RaidBreached)))
        call.after = 1.7F;
    call.after_sunset = event.kind == On::Crossed || event.kind == On::Woke ||
                        (event.kind == On::Departed && event.as<Ending>() == Ending::Buried);
}

}  // namespace

std::optional<Call> reaction_to(const Event& event, const Percept& seen) {
    const auto row = std::ranges::find_if(kReactions, [&](const Reaction& reaction) {
        return reaction.kind == event.kind && (reaction.what == kNone || reaction.what == event.what);
    });
    if (row == kReactions.end() || told_otherwise(event, seen)) return std::nullopt;

    // An alarm is as clear from the Deep as from the Veil.
    const bool drowned = seen.dark() && class_of(row->cue) != CueClass::Alarm;
    Call call{.cue = row->cue,
              .manner = drowned ? heard_from(event.at, seen.floors) : Manner{.pan = pan_of(event.at)},
              .after = row->after,
              .patience = row->patience};
    call.manner.pitch = row->pitch;
    if (seen.dark() && has_a_place(event.kind)) call.from = event.at;
    suit_to_the_moment(event, seen, call);
    return call;
}

}  // namespace afterglass::sound
