#pragma once

#include <string_view>

#include "afterglass/rules/cues.hpp"
#include "core/per_enum.hpp"

// A-SND-1: what each sound is, and what it tells.
namespace afterglass::screens {

struct CueWords {
    CueId cue{};
    std::string_view heard;
    std::string_view means;  ///< A caption shows this alone.
};

/// Strays have no list, and no words.
inline constexpr std::array<std::string_view, 4> kCueLists{"Alarms", "Events", "Small", "Airs"};

// clang-format off
inline constexpr CueWords kCueWords[]{
    {CueId::RaidHorn, "A horn over the lake", "Raiders are sighted."},
    {CueId::GateFalls, "Timber bursts", "The gate has fallen."},
    {CueId::Fire, "A roar of flame", "A room has caught."},
    {CueId::Knell, "One deep bell", "One of your people is dead."},
    {CueId::Censured, "A staff, and a sour chant", "The Church censures you."},
    {CueId::MirrorBreaks, "Glass, and voices", "You have broken a mirror."},
    {CueId::Eclipse, "A sinking choir", "The sun is covered."},
    {CueId::Grip, "A wet snatch, and a cry", "A Creeper holds a shade."},
    {CueId::Crack, "Ice giving way", "The Veil has cracked."},
    {CueId::WraithRises, "A scream, drawn backward", "A Wraith is loose."},
    {CueId::WraithGrips, "A scream, close by", "A Wraith holds a shade."},
    {CueId::MawRises, "A bellow under water", "A Maw is coming through."},
    {CueId::RoomBreaks, "Falling stone", "A Maw has broken a twin."},
    {CueId::HollowRises, "One vast breath, drawn in", "The Hollow has come."},
    {CueId::WardBreaks, "A ring snaps", "The Hollow has broken a ward."},
    {CueId::HollowTakes, "A cry, cut off", "The Hollow has taken someone."},
    {CueId::VeilBreaks, "The lake pours in", "The Veil is broken. The keep is lost."},
    {CueId::LastBell, "Three tolls, and a breath", "Nobody is left. The keep is lost."},

    {CueId::Daybreak, "Daybreak", "A day begins."},
    {CueId::Dusk, "Sunset", "The day is over."},
    {CueId::Crossing, "The crossing", "The dead sink through the Veil."},
    {CueId::Nightfall, "A bell, backward", "The night begins."},
    {CueId::Dawn, "Dawn", "The night is over. The rite waits."},
    {CueId::SeasonEnds, "A peal", "You have held a season."},
    {CueId::Built, "Building", "A room is raised."},
    {CueId::Newcomer, "A knock", "Someone has come to stay."},
    {CueId::Hunger, "A spoon in an empty pot", "The food is gone."},
    {CueId::Sickness, "A cough", "Someone has fallen sick."},
    {CueId::GateHolds, "The ram fails", "The gate has held."},
    {CueId::Bell, "The fire bell", "People are running to a fire."},
    {CueId::FireOut, "Steam", "A fire is out."},
    {CueId::Summons, "A handbell", "The Church is coming."},
    {CueId::Blessed, "A blessing", "The Church finds nothing to fear."},
    {CueId::Warned, "A warning", "The Church takes its tithe."},
    {CueId::MirrorMade, "New glass", "A mirror is made."},
    {CueId::Waking, "A waking", "A shade wakes, or is bound."},
    {CueId::Unrest, "Unrest", "One wakes Restless, or turns Wraith."},
    {CueId::Rest, "Rest", "One of the dead is at rest."},
    {CueId::Lost, "Loss", "A shade is gone, without peace."},
    {CueId::Ward, "A ward", "A stair, a rift or the gate is sealed."},
    {CueId::CandleDies, "A wick", "A candle is out."},
    {CueId::Tide, "A wave", "Creepers are coming together."},
    {CueId::Seep, "Dripping, upward", "A Creeper has seeped into a dark room."},
    {CueId::WraithDies, "A Wraith's end", "A Wraith is killed, and gone for good."},
    {CueId::WeeperComes, "A Weeper", "A Weeper has come to cry in the dark."},
    {CueId::Nightmare, "A nightmare", "A Weeper is done. Someone will dream."},
    {CueId::WeeperDies, "A Weeper's end", "A Weeper is killed."},
    {CueId::MawTears, "Tearing", "A Maw is eating a candle."},
    {CueId::MawBatters, "Battering", "A Maw is breaking a twin."},
    {CueId::MawDies, "A Maw's end", "A Maw is killed."},
    {CueId::HollowPulse, "A pulse", "The Hollow's pulse quickens as it nears the Veil."},
    {CueId::HollowBatters, "A ward, straining", "The Hollow is breaking a ward."},
    {CueId::HollowDies, "The Hollow's end", "The Hollow is driven back."},

    {CueId::Press, "A press", "You pressed a button."},
    {CueId::Refusal, "A refusal", "That cannot be done."},
    {CueId::Order, "An order", "A job, a funeral or a choice is set."},
    {CueId::Relief, "Relief", "A cure, food again, or a grip broken."},
    {CueId::Vigil, "A vigil", "The living sit up with the dead."},
    {CueId::Naming, "A name", "A shade is named, or remembered."},
    {CueId::Mending, "Mending", "A crack has closed."},
    {CueId::Candle, "A flame", "A candle is lit."},
    {CueId::Post, "A post", "A shade has somewhere to stand."},
    {CueId::Hush, "A held breath", "The shades are under Hush."},
    {CueId::CreeperRises, "A Creeper", "A Creeper has come out of a rift."},
    {CueId::Sensed, "Scenting", "Something has found a shade in the dark."},
    {CueId::Gnaw, "Gnawing", "A candle is being eaten."},
    {CueId::Blow, "A blow", "A shade is fighting."},
    {CueId::CreeperDies, "A Creeper's end", "A Creeper is killed."},
    {CueId::Sob, "A sob", "A Weeper is at work."},

    {CueId::Spring, "Spring", "A day in spring."},
    {CueId::Summer, "Summer", "A day in summer."},
    {CueId::Autumn, "Autumn", "A day in autumn."},
    {CueId::Winter, "Winter", "A day in winter."},
    {CueId::Twilight, "Twilight", "Dusk. The night waits for you."},
    {CueId::Tain, "The Tain", "Night, under the lake."},
    {CueId::Danger, "Wet glass", "It swells as the Unlit near the Veil."},
    {CueId::Rite, "The rite", "Dawn. The day waits for you."},
    {CueId::Blaze, "A blaze", "A room is burning."},
    {CueId::Siege, "Drums", "They come nearer until the raid strikes."},
    {CueId::Choir, "Singing", "Shades are making essence in the Choir."},
};
// clang-format on

}  // namespace afterglass::screens
