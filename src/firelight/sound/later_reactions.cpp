#include "firelight/sound/later_reactions.hpp"

#include <algorithm>
#include <array>

#include "firelight/sound/places.hpp"

namespace firelight::sound {
namespace {

/// Where a cue is heard from: as the bank has it, or from the place in the event's amount.
enum class From : std::uint8_t { Bank, Corner, Way };

struct Reaction {
    EventKind kind{};
    CueId cue{};
    From from = From::Bank;
    float delay = 0;
};

constexpr auto kReactions = std::to_array<Reaction>({
    {EventKind::StrangerWarned, CueId::StrangerWarns, From::Bank, 2.2F},
    {EventKind::NightBegan, CueId::Nightfall},

    {EventKind::DayBegan, CueId::Morning},
    {EventKind::CharmCrumbled, CueId::CharmCrumbles},
    {EventKind::Chopped, CueId::Felling},
    {EventKind::Hunted, CueId::Hunting},
    {EventKind::TrapsChecked, CueId::Trudge},
    {EventKind::Scavenged, CueId::Trudge},
    {EventKind::FoundSalt, CueId::SaltPoured, From::Bank, 1.5F},
    {EventKind::FoundBlood, CueId::Vial, From::Bank, 2.1F},
    {EventKind::FoundNails, CueId::NailsFound, From::Bank, 2.5F},
    {EventKind::WindowFixed, CueId::Boarding},
    {EventKind::Buried, CueId::Burial},
    {EventKind::SatWithHer, CueId::StrangerTells},
    {EventKind::SatWithHer, CueId::SaltPoured, From::Bank, 0.8F},
    {EventKind::Slept, CueId::Sleeping},
    {EventKind::PlaceEntered, CueId::Threshold},
    {EventKind::VillageLeft, CueId::Trudge},
    {EventKind::VillageLeft, CueId::Shutter, From::Bank, 1.1F},

    {EventKind::CaughtFur, CueId::Cloth, From::Bank, 1},
    {EventKind::Stumbled, CueId::Stumble},
    {EventKind::NailsHeld, CueId::NailsShriek},
    {EventKind::CurtainsMoved, CueId::Curtains},
    {EventKind::WomanVanished, CueId::Vanishing},

    // A look sounds the same whatever it shows.
    {EventKind::Peeked, CueId::Slot},
    {EventKind::LogsSnatched, CueId::Snatch},
    {EventKind::LogsSnatched, CueId::Logs, From::Bank, 0.3F},
    {EventKind::MeatSnatched, CueId::Snatch},
    {EventKind::MeatSnatched, CueId::Catch, From::Bank, 0.3F},
    {EventKind::AshDrifted, CueId::AshSifts},
    {EventKind::AshTurnedAway, CueId::AshFalls},
    {EventKind::KnockerLingered, CueId::Lingering},
    {EventKind::NoTracksLeft, CueId::NobodyLeaves},
    {EventKind::NobodyThere, CueId::EmptyNight},

    {EventKind::HatchCreaked, CueId::HatchCreaks},
    {EventKind::HatchLifted, CueId::HatchLifts},
    {EventKind::HatchSlammed, CueId::HatchSlams},
    {EventKind::HatchSank, CueId::Vanishing},
    {EventKind::RingSpent, CueId::SaltHiss},
    {EventKind::RingSpent, CueId::HatchSinks},
    {EventKind::BeamBroke, CueId::BeamBreaks},
    {EventKind::BeamBroke, CueId::HatchSinks},
    {EventKind::MeatTaken, CueId::ArmRobs},
    {EventKind::StrangerTaken, CueId::ArmTakesHer},

    {EventKind::TeethChattered, CueId::Teeth},
    {EventKind::LogHissed, CueId::IceHiss},
    {EventKind::WindDropped, CueId::WindDrops},
    {EventKind::WindRose, CueId::WindRises},

    {EventKind::GoblinEntered, CueId::GoblinEnters, From::Way},
    {EventKind::GoblinBalked, CueId::GoblinBalks, From::Way},
    {EventKind::PlankHeld, CueId::PlankThumps},
    {EventKind::GoblinMoved, CueId::Scuttle, From::Corner},
    {EventKind::GoblinClimbed, CueId::Scuttle, From::Corner},
    {EventKind::GoblinClimbed, CueId::GoblinClimbs},
    {EventKind::GoblinSwatted, CueId::Swat},
    {EventKind::GoblinSwatted, CueId::GoblinShrieks},
    {EventKind::GoblinSalted, CueId::GoblinBalks, From::Corner},
    {EventKind::GoblinSalted, CueId::GoblinShrieks, From::Bank, 0.3F},
    {EventKind::GuestStirred, CueId::GuestStirs},
    {EventKind::TorchLit, CueId::TorchTakes, From::Corner},
    {EventKind::TorchSnuffed, CueId::TorchSnuffed, From::Corner},
    {EventKind::TorchBlownOut, CueId::TorchBlownOut, From::Corner},
    {EventKind::RatStartled, CueId::Rat, From::Corner},

    {EventKind::BloodHourBegan, CueId::BloodHourFalls},
    {EventKind::BloodHourEnded, CueId::BloodHourLifts},
    {EventKind::SwarmForetold, CueId::SwarmStirs},
    {EventKind::SwarmCame, CueId::SwarmArrives},

    {EventKind::Dozed, CueId::Doze},
    {EventKind::Woke, CueId::Wake},

    {EventKind::GooseCame, CueId::GooseWalks},
    {EventKind::Honked, CueId::Honk},
    {EventKind::MarshmallowToasted, CueId::Marshmallow},
});

/// A chore takes hours and a click, so each cuts off the last.
constexpr std::array kChores{CueId::Felling, CueId::Hunting,  CueId::Trudge,       CueId::Boarding,
                             CueId::Burial,  CueId::Sleeping, CueId::StrangerTells};

float pan_of(const Event& event, From from) {
    if (from == From::Bank) return 0;
    return from == From::Corner ? kCornerPans[event.as<Corner>()] : kWayPans[event.as<Way>()];
}

void play(CueId cue, const Manner& manner, Outbox& outbox) {
    if (cue == CueId::Threshold || cue == CueId::Nightfall || std::ranges::count(kChores, cue) > 0) {
        for (const CueId chore : kChores) outbox.stop(chore);
    }
    outbox.play(cue, manner);
}

// It is heard arriving in the corner where its eyes will be.
void scuttle_home(const Percept& seen, float delay, Outbox& outbox) {
    if (seen.goblins.empty()) return;
    const Corner corner = seen.goblins[seen.goblins.size() - 1].corner;
    outbox.play(CueId::Scuttle, {.pan = kCornerPans[corner], .delay = delay});
}

}  // namespace

void react_on_later_nights(const Event& event, const Percept& seen, Outbox& outbox) {
    for (const Reaction& row : kReactions) {
        if (row.kind == event.kind)
            play(row.cue, {.pan = pan_of(event, row.from), .delay = row.delay}, outbox);
    }
    const auto amount = static_cast<float>(event.amount);
    switch (event.kind) {
        case EventKind::DoorOpened:
            if (seen.sky == Sky::Blizzard) outbox.play(CueId::StormEnters);
            break;
        case EventKind::Traded:
            if (event.as<Command>() == Command::BuyStove) outbox.play(CueId::StoveDoor);
            break;
        case EventKind::StrengthShown:
            outbox.play(CueId::HerEmbers, {.gain = 0.4F + (0.3F * amount), .pitch = 0.8F + (0.1F * amount)});
            break;
        case EventKind::HatchLifted: outbox.stop(CueId::HatchCreaks); break;
        case EventKind::HatchSlammed:
            outbox.stop(CueId::HatchLifts);
            outbox.stop(CueId::HatchStrains);
            break;
        case EventKind::GoblinEntered:
        case EventKind::GoblinMoved: scuttle_home(seen, 0.5F, outbox); break;
        case EventKind::GoblinStole:
            outbox.play(event.as<Holding>() == Holding::Blood ? CueId::GoblinDrinks : CueId::GoblinChews);
            break;
        case EventKind::GoblinSwatted: outbox.stop(CueId::GoblinClimbs); break;
        // In one ear or the other.
        case EventKind::Whispered:
            outbox.play(CueId::Whisper, {.pan = seen.tick % 2 == 0 ? -0.9F : 0.9F});
            break;
        default: break;
    }
}

}  // namespace firelight::sound
