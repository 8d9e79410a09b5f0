#include "candles/sound/reactions.hpp"

#include <algorithm>
#include <array>

namespace candles::sound {
namespace {

struct Reaction {
    EventKind event;
    CueId cue;
    Carry carry = Carry::Far;
    Manner manner{};
};

constexpr auto kReactions = std::to_array<Reaction>({
    {EventKind::Creak, CueId::Creak},
    {EventKind::EnteredPassage, CueId::Squeeze},
    {EventKind::LeftPassage, CueId::Squeeze, Carry::Near, {.gain = 0.7F, .pitch = 1.2F}},
    {EventKind::BlowBegan, CueId::Blow},
    {EventKind::CandleOut, CueId::CandleDies},
    {EventKind::DoorOpened, CueId::DoorOpens},
    {EventKind::DoorShut, CueId::DoorShuts},
    {EventKind::DoorSmashed, CueId::DoorBursts},
    {EventKind::Hid, CueId::Hide},
    {EventKind::LeftWardrobe, CueId::Unhide},
    {EventKind::ToyTaken, CueId::ToyTaken},
    {EventKind::ToyThrown, CueId::Throw},
    {EventKind::UseAtNothing, CueId::Fumble, Carry::Near, {.gain = 0.5F}},
    {EventKind::ShutRefused, CueId::DoorBlocked},
    {EventKind::ExitRefused, CueId::DoorBlocked, Carry::Near, {.pitch = 1.25F}},
    {EventKind::ThrowRefused, CueId::Fumble, Carry::Near, {.pitch = 0.8F}},
    {EventKind::Woke, CueId::Wakes},
    {EventKind::OpenBegan, CueId::Handle},
    {EventKind::SmashBegan, CueId::Battering},
    {EventKind::LookBegan, CueId::Sniffing},
    {EventKind::WardrobeEmpty, CueId::WardrobeFlung},
    {EventKind::Yell, CueId::Yell},
    {EventKind::Crouch, CueId::Growl},
    {EventKind::Lunge, CueId::Lunge},
    {EventKind::LungeMissed, CueId::Sprawl},
    {EventKind::LightWarning, CueId::LightSwells, Carry::Overhead},
    {EventKind::LightOn, CueId::LightOn, Carry::Overhead},
    {EventKind::LightHit, CueId::LightHit, Carry::Overhead},
    {EventKind::LightOff, CueId::LightOff, Carry::Overhead},
    {EventKind::HandShadow, CueId::HandLooms, Carry::Overhead},
    {EventKind::HandDown, CueId::HandFalls, Carry::Overhead},
    {EventKind::HandMissed, CueId::HandGropes, Carry::Overhead},
    {EventKind::HandUp, CueId::HandLifts, Carry::Overhead},
});

struct Footfall {
    CueId cue;
    float pitch;
};

/// In the order of `Flooring`. The corridor is boarded.
constexpr core::PerEnum<Flooring, Footfall> kFootfalls{{{{CueId::StepOnWood, 1},
                                                         {CueId::StepOnCloth, 1},
                                                         {CueId::StepOnWood, 1.3F},
                                                         {CueId::StepOnTile, 1.1F},
                                                         {CueId::StepOnStone, 1},
                                                         {CueId::StepOnCloth, 1.25F},
                                                         {CueId::StepOnTile, 0.7F},
                                                         {CueId::StepOnStone, 0.8F}}}};

constexpr std::array<CueId, kToyCount> kLandings{CueId::BearLands,   CueId::BallLands, CueId::BlockLands,
                                                 CueId::EngineLands, CueId::DollLands, CueId::TopLands,
                                                 CueId::DrumLands};
/// The duck, the pig, the frog, the mouse and the rabbit.
constexpr std::array<float, kSqueakyCount> kSqueakPitches{0.85F, 0.7F, 0.55F, 1.3F, 1.05F};

Footfall footfall_at(const House& house, Vec2 place) {
    const int room = house.room_at(place);
    return kFootfalls[room == kNone ? Flooring::Boards : house.rooms[room].floor];
}

void kid_steps(const Event& step, const Ear& ear) {
    constexpr float kCreeping = 0.35F;
    if (step.cause == Cause::Crawling) {
        const bool in_vent = ear.house.tile_at(step.place) == Tile::Vent;
        return ear.outbox.play(in_vent ? CueId::CrawlInVent : CueId::Crawl);
    }
    const Footfall footfall = footfall_at(ear.house, step.place);
    const bool runs = step.cause == Cause::Running;
    ear.outbox.play(footfall.cue,
                    {.gain = runs ? 1 : kCreeping, .pitch = footfall.pitch, .muffle = runs ? 0 : 0.3F});
}

void monster_steps(const Event& step, const Ear& ear) {
    if (step.cause == Cause::Crawling) return ear.hear(CueId::TreadInVent, step.place, Carry::Far);
    const bool runs = step.cause == Cause::Running;
    // Running steps come thick enough as it is, and must leave room for the growl.
    ear.hear(CueId::Tread, step.place, Carry::Near, {.gain = runs ? 0.8F : 1, .pitch = runs ? 1.08F : 0.95F});
    const Footfall floor = footfall_at(ear.house, step.place);
    ear.hear(floor.cue, step.place, Carry::Near, {.gain = 0.9F, .pitch = 0.6F * floor.pitch});
}

bool happened(const Percept& seen, EventKind kind) {
    return std::ranges::find(seen.events, kind, &Event::kind) != seen.events.end();
}

// One key both uses and blows, so a puff at nothing is heard only if the press did nothing else.
bool used_something(const Percept& seen) {
    using enum EventKind;
    return std::ranges::any_of(std::array{DoorOpened, DoorShut, ShutRefused, Hid, LeftWardrobe, ExitRefused},
                               [&](EventKind kind) { return happened(seen, kind); });
}

// The giant sits north of the house, at its middle.
void thump(const Ear& ear) {
    constexpr Vec2 kFist{kHouseWidth / 2.0, -4};
    if (happened(ear.seen, EventKind::Won)) return;
    const float pan = heard_from(ear.house, kAllOpen, ear.seen.kid.position, kFist, Carry::Overhead).pan;
    ear.outbox.play(CueId::Thump, {.pan = pan / 2});
    ear.captions.show(CueId::Thump, kFist);
}

void end_in(CueId cue, const Ear& ear) {
    ear.captions.clear();
    ear.outbox.play(cue);
}

void caught(Cause by, const Ear& ear) {
    for (const Bus bus : {Bus::World, Bus::Body, Bus::Threat, Bus::Chase}) ear.outbox.silence(bus);
    end_in(by == Cause::Hand ? CueId::Crushed : CueId::Seized, ear);
    ear.outbox.play(CueId::GiantTurns);
}

}  // namespace

void react_to(const Event& event, const Ear& ear) {
    switch (event.kind) {
        case EventKind::Won: return end_in(CueId::LastNote, ear);
        case EventKind::Caught: return caught(event.cause, ear);
        case EventKind::KidStep: return kid_steps(event, ear);
        case EventKind::MonsterStep: return monster_steps(event, ear);
        case EventKind::Thump: return thump(ear);
        case EventKind::ToyLanded: return ear.hear(kLandings[event.id], event.place, Carry::Far);
        case EventKind::Squeak:
            return ear.hear(CueId::Squeak, event.place, Carry::Far, {.pitch = kSqueakPitches[event.id]});
        case EventKind::BlowAtNothing:
            if (!used_something(ear.seen)) ear.outbox.play(CueId::Puff);
            return;
        case EventKind::Spotted:  // Its place is the kid's, but the cry is the monster's.
            ear.hear(CueId::Spotted, ear.seen.monster.position, Carry::Far);
            return ear.outbox.play(CueId::Gasp, {.delay = 0.15F});
        default: break;
    }
    for (const Reaction& reaction : kReactions) {
        if (reaction.event == event.kind)
            ear.hear(reaction.cue, event.place, reaction.carry, reaction.manner);
    }
}

}  // namespace candles::sound
