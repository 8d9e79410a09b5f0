#include "firelight/sound/reactions.hpp"

#include <array>

#include "firelight/rules/omens.hpp"
#include "firelight/sound/later_reactions.hpp"

namespace firelight::sound {
namespace {

struct Reaction {
    EventKind kind{};
    CueId cue{};
    Manner manner{};
};

// The events that always sound the same. One may have several rows.
constexpr std::array kReactions = std::to_array<Reaction>({
    {EventKind::FireLit, CueId::Ignite},
    {EventKind::FireSank, CueId::FireSinks},
    {EventKind::FireDied, CueId::FireDies},
    {EventKind::SaltFlared, CueId::SaltFlare},

    {EventKind::StomachGrowled, CueId::Growl},
    {EventKind::AteCooked, CueId::Chew},
    {EventKind::AteCured, CueId::Chew, {.pitch = 1.15F}},
    {EventKind::AteRaw, CueId::ChewRaw},
    {EventKind::SicknessPassed, CueId::Sigh},
    {EventKind::CookingBegan, CueId::MeatOnFire},
    {EventKind::MeatCooked, CueId::MeatDone},
    {EventKind::RawSpoiled, CueId::Flies},
    {EventKind::CookedSpoiled, CueId::Flies},

    {EventKind::PileLeaned, CueId::PileCreak},
    {EventKind::PileSettled, CueId::Logs, {.gain = 0.6F}},
    {EventKind::PileToppled, CueId::PileCrash},
    {EventKind::Doused, CueId::Douse},
    {EventKind::LogsShelved, CueId::Cabinet},
    {EventKind::LogsFetched, CueId::Cabinet},
    {EventKind::ShedFinished, CueId::Chime},

    {EventKind::WentOut, CueId::OwnStep},
    {EventKind::BroughtWood, CueId::Logs, {.delay = 0.25F}},
    {EventKind::WorkedOnShed, CueId::Boots},
    {EventKind::BodyDragged, CueId::Boots},
    {EventKind::RanBack, CueId::Run},
    {EventKind::CaughtMeat, CueId::Catch, {.delay = 0.6F}},
    {EventKind::CaughtBlood, CueId::Vial, {.delay = 0.8F}},
    {EventKind::TrapWoreOut, CueId::TrapSnaps},
    {EventKind::TrapWrecked, CueId::TrapClank},

    {EventKind::Howl, CueId::Howl},
    {EventKind::FallingHowl, CueId::FallingHowl},
    {EventKind::SpearSpent, CueId::SpearThrust},

    {EventKind::WindowScraped, CueId::Scrape},
    {EventKind::GlassBroke, CueId::Shatter},
    {EventKind::BoardTorn, CueId::Splinter},
    {EventKind::SillGripped, CueId::Climbing},
    {EventKind::PileGripped, CueId::Drag, {.pan = -1, .muffle = -1}},
    {EventKind::LogsStolen, CueId::LogsDragged},
    {EventKind::WomanBurned, CueId::WomanBurns},
    {EventKind::SillSaltSpent, CueId::SaltHiss, {.pan = -0.6F}},

    {EventKind::Footsteps, CueId::StepsComing},
    {EventKind::StepsLeft, CueId::StepsLeaving},
    {EventKind::NoStepsLeft, CueId::NobodyLeaves},
    {EventKind::DoorSaltSpent, CueId::SaltHiss, {.pan = 0.5F}},
    {EventKind::Entered, CueId::Boots},
    {EventKind::Left, CueId::StepsLeaving, {.gain = 0.7F, .delay = 0.6F}},
    {EventKind::LanternDied, CueId::LanternDies},
    {EventKind::LanternRelit, CueId::LanternLit},

    {EventKind::Built, CueId::Chime, {.delay = 0.45F}},
    {EventKind::Traded, CueId::Purchase},

    {EventKind::StrangerSat, CueId::Cloth},
    {EventKind::FedCooked, CueId::Chew, {.gain = 0.7F, .pitch = 1.2F, .pan = 0.3F}},
    {EventKind::FedRaw, CueId::ChewRaw, {.pitch = 1.1F, .pan = 0.3F}},
    {EventKind::Declined, CueId::Cloth},
    {EventKind::StrangerCautioned, CueId::StrangerWhispers},
    {EventKind::StrangerDistressed, CueId::StrangerGasps},
    {EventKind::StrangerDied, CueId::StrangerDies},
    {EventKind::BodyLeft, CueId::BodyStirs},
    {EventKind::BodyWatched, CueId::BodyStirs},
});

constexpr core::PerEnum<Omen, CueId> kOmenSounds{{CueId::OmenHook, CueId::OmenShadow, CueId::OmenBedroll,
                                                  CueId::OmenDrip, CueId::OmenHandprint, CueId::OmenFlame,
                                                  CueId::OmenPicture, CueId::OmenChair, CueId::OmenHumming,
                                                  CueId::OmenTally, CueId::OmenDoll}};
static_assert(kOmenSounds.values.back() == CueId::OmenDoll, "every omen needs a cue");

constexpr core::PerEnum<Person, CueId> kVoices{
    {CueId::StrangerSpeaks, CueId::WoodcutterSpeaks, CueId::TraderSpeaks}};

struct End {
    CueId score{};
    CueId sting{};
};

constexpr core::PerEnum<Death, End> kEnds{{{
    {CueId::DeathDark, CueId::ScareDark},           {CueId::DeathStarve, CueId::ScareFlash},
    {CueId::DeathBurn, CueId::ScareFlash},          {CueId::DeathMimic, CueId::ScareMimic},
    {CueId::DeathHand, CueId::ScareWoman},          {CueId::DeathHand, CueId::ScareWoman},
    {CueId::DeathHunter, CueId::ScareBeast},        {CueId::DeathRisen, CueId::ScareCorpse},
    {CueId::DeathFalseStranger, CueId::ScareMimic}, {CueId::DeathCellar, CueId::ScareCellar},
    {CueId::DeathCellar, CueId::ScareCellar},       {CueId::DeathFreeze, CueId::ScareFlash},
    {CueId::DeathLost, CueId::ScareFlash},          {CueId::DeathGuest, CueId::ScareGoblin},
    {CueId::DeathGoblins, CueId::ScareGoblin},      {CueId::DeathBloodHour, CueId::ScareBeast},
    {CueId::DeathFlood, CueId::ScareGoblin},        {CueId::DeathAsh, CueId::ScareCorpse},
    {CueId::DeathSleep, CueId::ScareFlash},
}}};
static_assert(kEnds.values.back().score == CueId::DeathSleep, "every death needs a score");

// A knock depends on the voice alone, which a mimic shares with its victim (F-DOOR-4).
void knock(Person voice, Outbox& outbox) {
    if (voice == Person::Trader) return outbox.play(CueId::TraderKnock);
    outbox.play(CueId::Knock, {.pitch = voice == Person::Stranger ? 1.12F : 0.9F});
}

// The door stands open for longer when someone else is in it.
void swing_door(const Events& events, Outbox& outbox) {
    const bool for_caller = events.has(EventKind::Entered) || events.has(EventKind::Left) ||
                            events.has(EventKind::DoorSaltSpent) || events.has(EventKind::AshTurnedAway) ||
                            events.has(EventKind::NobodyThere);
    outbox.play(CueId::DoorSwings);
    outbox.play(CueId::DoorShuts, {.delay = for_caller ? 2.4F : 0.95F});
}

CueId work_of(Command build) {
    switch (build) {
        case Command::SaltSill:
        case Command::SaltDoorway:
        case Command::SaltTrap:
        case Command::SaltHatch:
        case Command::SaltCabinet:
        case Command::Cure: return CueId::SaltPoured;
        case Command::BuildLantern: return CueId::LanternLit;
        case Command::BuildSlot: return CueId::Sawing;
        case Command::RemovePlank: return CueId::Cabinet;
        case Command::BuildCurtains:
        case Command::SewCoat:
        case Command::SewTrousers:
        case Command::SewHat:
        case Command::SewSocks:
        case Command::Insulate: return CueId::Sewing;
        default: return CueId::Hammer;
    }
}

// What an event puts an end to.
void cut_short(EventKind kind, Outbox& outbox) {
    if (kind == EventKind::PileSettled || kind == EventKind::PileToppled) outbox.stop(CueId::PileCreak);
    if (kind == EventKind::BoardGripped || kind == EventKind::SillSaltSpent ||
        kind == EventKind::WomanVanished)
        outbox.stop(CueId::Climbing);
    if (kind == EventKind::DoorOpened) outbox.stop(CueId::DoorShuts);
    if (kind == EventKind::Entered) outbox.stop(CueId::StepsLeaving);
}

}  // namespace

void react_to(const Event& event, const Percept& seen, Outbox& outbox) {
    cut_short(event.kind, outbox);
    for (const Reaction& reaction : kReactions) {
        if (reaction.kind == event.kind) outbox.play(reaction.cue, reaction.manner);
    }
    react_on_later_nights(event, seen, outbox);
    const auto amount = static_cast<float>(event.amount);
    switch (event.kind) {
        case EventKind::DoorOpened: swing_door(seen.events, outbox); break;
        case EventKind::Knocked: knock(event.who, outbox); break;
        case EventKind::OmenShown: outbox.play(kOmenSounds[event.as<Omen>()]); break;
        case EventKind::Built: outbox.play(work_of(event.as<Command>())); break;
        case EventKind::Stoked: outbox.play(CueId::Stoke, {.gain = 0.6F + (0.1F * amount)}); break;
        case EventKind::HourStruck:
            // Each hour tolls a little lower than the last.
            if (seen.hour > 0) outbox.play(CueId::HourTolls, {.pitch = 1.1F - (0.035F * amount)});
            break;
        default: break;
    }
}

void murmur(const DialogueSeen& dialogue, Outbox& outbox) {
    constexpr float kThroughTheDoor = 0.6F;
    constexpr float kAtTheDoor = 0.4F;
    const auto urgency = static_cast<float>(dialogue.line);
    switch (dialogue.talk) {
        case Talk::Knock:
            outbox.play(kVoices[dialogue.who], {.pan = kAtTheDoor,
                                                .muffle = kThroughTheDoor,
                                                .delay = dialogue.who == Person::Trader ? 2.0F : 1.2F});
            break;
        case Talk::Woodcutter:
            outbox.play(CueId::WoodcutterSpeaks, {.pan = kAtTheDoor, .delay = 0.7F});
            break;
        case Talk::Trader: outbox.play(CueId::TraderSpeaks, {.pan = kAtTheDoor, .delay = 0.7F}); break;
        case Talk::Story: outbox.play(CueId::StrangerTells); break;
        case Talk::Lesson: outbox.play(CueId::StrangerSpeaks, {.pan = 0.2F}); break;
        case Talk::Plea: outbox.play(CueId::StrangerPleads, {.pitch = 0.95F + (0.05F * urgency)}); break;
        case Talk::Demand: outbox.play(CueId::StrangerDemands, {.pitch = 1.08F - (0.08F * urgency)}); break;
        case Talk::Body: outbox.play(CueId::BodyStirs, {.delay = 2}); break;
        case Talk::None:
        case Talk::Count: break;
    }
}

void stop_murmurs(Outbox& outbox) {
    for (const CueId voice : kVoices.values) outbox.stop(voice);
    outbox.stop(CueId::StrangerTells);
}

CueId score_of(const Demise& demise) {
    return demise.cause == Death::BloodHour && demise.by_slot ? CueId::DeathBloodHourSlot
                                                              : kEnds[demise.cause].score;
}

CueId sting_of(Death death) { return kEnds[death].sting; }

}  // namespace firelight::sound
