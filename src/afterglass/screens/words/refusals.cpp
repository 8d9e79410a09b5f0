#include "afterglass/screens/words/refusals.hpp"

namespace afterglass::screens {
namespace {

/// For a command whose refusal can say more than the general one.
struct Reason {
    Refusal refusal{};
    const char* words = "";
    Verb verb = Verb::Count;
};

// clang-format off
constexpr Reason kReasons[]{
    {Refusal::KeepLost, "The keep is lost. Nobody is listening."},
    {Refusal::SeasonOver, "The season is over. Begin the next."},
    {Refusal::OnlyByDay, "That takes daylight."},
    {Refusal::NotAtNight, "The living are asleep. Wait for dawn."},
    {Refusal::OnlyByDayOrDawn, "The dead are needed below. Ask them at dawn, or by day."},
    {Refusal::OnlyInCrypt, "The dead are buried at dusk, before they cross."},
    {Refusal::CryptFirst, "The bodies are waiting. See to them first."},
    {Refusal::OnlyAtDusk, "The night begins only from dusk."},
    {Refusal::OnlyAtDuskOrNight, "The Tain is shut until dusk."},
    {Refusal::OnlyAtNight, "Nothing is listening yet."},
    {Refusal::OnlyAtDawn, "That belongs to the rite, at dawn."},
    {Refusal::SeasonNotOver, "The season is not done with you."},
    {Refusal::SwitchedOff, "That is switched off in Settings."},

    {Refusal::NoSuchPerson, "They are no longer among the living."},
    {Refusal::NoSuchBody, "That slab is empty."},
    {Refusal::NoSuchShade, "That shade is gone."},
    {Refusal::NoSuchMirror, "That mirror is gone."},
    {Refusal::NoSuchRoom, "There is no such room."},
    {Refusal::NoSuchStair, "There is no stair there."},
    {Refusal::NoSuchRift, "There is no rift there."},
    {Refusal::NoSuchOption, "That cannot be chosen."},
    {Refusal::NotInARoom, "That is solid wall. Choose a place in a room."},

    {Refusal::NoStone, "Too little stone. Masons cut it in the Yard."},
    {Refusal::NoGlass, "Too little glass. Glaziers make it."},
    {Refusal::NoCandles, "You have no candle left."},
    {Refusal::NoEssence, "Too little essence for this rite. Bind or banish fewer.", Verb::BeginDay},
    {Refusal::NoEssence, "Too little essence. Shades sing for it in the Choir."},
    {Refusal::NoRemembrance, "Too little remembrance for this rite. Hold fewer vigils.", Verb::BeginDay},
    {Refusal::NoRemembrance, "Too little remembrance. It comes from priests, and from the dead at rest."},
    {Refusal::NoPlace, "No mirror has room. Cover a shade, make a mirror, or bind fewer."},

    {Refusal::RoomMissing, "The room that it worked in is not built.", Verb::SetHelp},
    {Refusal::RoomMissing, "That room is not built yet."},
    {Refusal::RoomFull, "That room is full."},
    {Refusal::CannotBeBuilt, "That cannot be built."},
    {Refusal::KeepAtFullHeight, "The keep can rise no higher."},
    {Refusal::NoRaidSighted, "No raiders are in sight."},
    {Refusal::AlreadyWarded, "It is already warded."},
    {Refusal::NotBurning, "That room is not burning."},
    {Refusal::NobodyToSend, "No mason is left to send. Ring the bell.", Verb::SendYard},
    {Refusal::NobodyToSend, "Everyone who can stand is already at a fire."},
    {Refusal::NoDread, "Nobody is afraid. Save the vigil."},
    {Refusal::TooManyMirrors, "There is no wall left to hang one on."},
    {Refusal::MirrorEmpty, "Nobody is in that mirror."},
    {Refusal::NotHoused, "It has no mirror, and does not hear you."},
    {Refusal::NoTrade, "It had no job in life, and has nothing to tell."},
    {Refusal::AlreadyWhisperedTo, "Another shade already whispers to them."},
    {Refusal::NeedsGreatGlass, "Only a great glass is wide enough to step through."},
    {Refusal::TooFewPriests, "There are more funerals than priests. Call one off.", Verb::Cross},
    {Refusal::TooFewPriests, "No priest is free. Each can bury one body."},
    {Refusal::TooManyCandles, "The Tain will hold no more candles."},
    {Refusal::Held, "Something has hold of it. Light a candle there, or hush."},
    {Refusal::OnStair, "It is on the stairs, and cannot hear you."},
    {Refusal::NotForThisShade, "That cannot be done to this one."},
    {Refusal::NotOverflow, "It starved. No mirror will take it."},
    {Refusal::TooManyVigils, "The living can sit no more vigils."},
    {Refusal::AlreadyNamed, "Its name is already on the glass."},
    {Refusal::MemoryFull, "It has forgotten nothing yet."},
};
// clang-format on

}  // namespace

std::string_view reason_for(Refusal refusal, Verb verb) {
    if (refusal == Refusal::None) return {};
    for (const Reason& reason : kReasons) {
        if (reason.refusal == refusal && (reason.verb == verb || reason.verb == Verb::Count))
            return reason.words;
    }
    return {};
}

}  // namespace afterglass::screens
