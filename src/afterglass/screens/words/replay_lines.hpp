#pragma once

#include "afterglass/rules/commands.hpp"
#include "afterglass/rules/timeline.hpp"
#include "engine/ui/phrase.hpp"

// A-REPLAY-1, A-REPLAY-3
namespace afterglass::screens::replay_words {

using engine::ui::Counted;
using engine::ui::Phrase;

// clang-format off
inline constexpr Phrase kReplayControls = "Replay";
inline constexpr Phrase kLeave = "Leave replay";
inline constexpr Phrase kPlay = "Play";
inline constexpr Phrase kPause = "Pause";
inline constexpr Phrase kAgain = "Again";
inline constexpr Phrase kPhase = "Phase";
inline constexpr Phrase kMark = "Mark";
inline constexpr Phrase kSeconds = "{n} s";
inline constexpr Phrase kPhaseBack = "Previous phase";
inline constexpr Phrase kPhaseOn = "Next phase";
inline constexpr Phrase kMarkBack = "Previous mark";
inline constexpr Phrase kMarkOn = "Next mark";
inline constexpr Phrase kBack = "{n} seconds back";
inline constexpr Phrase kOn = "{n} seconds on";
inline constexpr Phrase kSlower = "Slower";
inline constexpr Phrase kFaster = "Faster";
inline constexpr Phrase kTimes = "{times}×";
inline constexpr Phrase kNextSpeed = "Speed: {times} times";
inline constexpr Phrase kTimeline = "Timeline";
inline constexpr Phrase kMoment = "{season}: day {day}, {phase}";
inline constexpr Phrase kMomentByDay = "{season}: day {day}";
inline constexpr Phrase kMomentByNight = "{season}: night {day}";
inline constexpr Phrase kMomentOnEve = "{season}: its eve";

inline constexpr Phrase kDeath = "Death";
inline constexpr Phrase kCrack = "Crack";
inline constexpr Phrase kGrip = "Grip";
inline constexpr Phrase kFall = "Fall";
inline constexpr Phrase kParting = "Differs";
inline constexpr Phrase kDies = "{name} dies";
inline constexpr Phrase kRaiderDies = "A raider dies";
inline constexpr Phrase kCracks = "The Veil cracks";
inline constexpr Phrase kGripped = "{name} is gripped";
inline constexpr Phrase kFalls = "The keep falls";
inline constexpr Phrase kEnds = "The recording ends here.";

inline constexpr Phrase kNoSaves = "Your keeps wait as you left them. Leave the replay to open one.";
inline constexpr Phrase kNothingYet = "Nothing has happened yet. There is nothing to watch.";
inline constexpr Phrase kUnwatchable = "It will not play";
inline constexpr Phrase kNoRecording = "it holds no recording";
inline constexpr Phrase kPickAnother = "Pick another file";

/// In the order of `Verb`. `{name}` is whoever the order is for, and `{place}` its room or its twin.
inline constexpr core::PerEnum<Verb, Phrase> kDeeds{{
    "You send {name} to the {place}.",
    "You build the {place}.",
    "You ward the gate.",
    "You send the masons to the {place}.",
    "You ring the bell for the {place}.",
    "You hold a vigil.",
    "You silver a {sort}.",
    "You break a mirror.",
    "You have {name} whisper to the living.",
    "You grant {name} a funeral.",
    "You let the dead cross.",
    "You light a candle in the {place}.",
    "You post {name} in the {place}.",
    "You ward the stair to the {place}.",
    "You ward the {sort} rift.",
    "You hush the shades.",
    "You begin the night.",
    "You choose to {sort} {name}.",
    "You will hold {sort} vigils.",
    "You name {name}.",
    "You remember {name}.",
    "You begin the day.",
    "You go on to the next season.",
}};
inline constexpr Phrase kIdled = "You take {name} off work.";
inline constexpr Phrase kRested = "You let {name} rest by day.";
inline constexpr Phrase kStepped = "You have {name} step through to the {place}.";
inline constexpr Phrase kNoFuneral = "You call off {name}'s funeral.";
inline constexpr Phrase kUnhushed = "You let the shades breathe.";
inline constexpr Phrase kNoVigil = "You will hold no vigil.";
inline constexpr Phrase kOneVigil = "You will hold one vigil.";
inline constexpr Phrase kRuleChanged = "A rule changes. {rule}: {n}.";

inline constexpr Counted kPartsSomewhere{
    "This replay differs from its record in one place. It is marked on the timeline.",
    "This replay differs from its record in {n} places. They are marked on the timeline."};
inline constexpr Phrase kPartsHere = "The replay differs from its record";
/// In the order of `Divergence::Cause`.
inline constexpr core::PerEnum<Divergence::Cause, Phrase> kPartings{{
    "{when}. The rules refuse order {n}. {reason}",
    "{when}. The record goes on at a moment that never comes ({wanted}).",
    "{when}. The recording is too long to play any further.",
    "{when}. The record counts {recorded} living, and the replay {played}.",
    "{when}. The record's count of shades is {recorded}, and the replay's {played}.",
    "{when}. The record has Dread at {recorded}, and the replay at {played}.",
    "{when}. The keep is not quite as the record has it.",
}};
inline constexpr Phrase kNoSuchRule = "It sets a rule that cannot be set so.";
inline constexpr Phrase kStopsHere = "The replay stops here.";
inline constexpr Phrase kGoesOn = "The replay goes on.";
inline constexpr Phrase kGoesOnFromRecord = "Older rules played it. It goes on from the next moment that the record holds.";
// clang-format on

}  // namespace afterglass::screens::replay_words
