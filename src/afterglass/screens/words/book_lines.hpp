#pragma once

#include "afterglass/rules/vocabulary.hpp"
#include "core/per_enum.hpp"
#include "engine/ui/phrase.hpp"

// The sentences of the Book of the Dead. Besides the blanks of `about`, {when} is as in "on the third day of
// spring" or "two days later", and {When} the same to open a sentence. Any sentence may follow any other, so
// none leans on its neighbour.
namespace afterglass::screens::book_lines {

using core::PerEnum;
using engine::ui::Counted;
using engine::ui::Phrase;

// clang-format off
/// {job} is a trade, in lower case.
inline constexpr PerEnum<Age, Phrase> kWorked{{
    "{name} was a {job}, and hardly grown.|{name} was young, and still learning the work of a {job}.|"
    "{name} was a young {job}, with all of it still to come.",
    "{name} was a {job}, in the middle of life.|{name} was a {job}, and grown used to it.|"
    "{name} had been grown for years, and worked as a {job}.",
    "{name} was an old {job}.|{name} was old, and still working as a {job}.|"
    "{name} was a {job}, and old enough to remember when the lake showed only sky."}};
inline constexpr PerEnum<Age, Phrase> kIdled{{
    "{name} was young, and had not been given work.",
    "{name} was grown, and waiting to be given work.",
    "{name} was old, and had no work left to do."}};
inline constexpr Phrase kRaided =
    "{name} came with the raiders.|{name} was a raider. That may not have been {his} name, but someone was shouting it.|"
    "{name} was a raider, with a child's mitten in {his} coat.|{name} was a raider, and thinner than any of yours.";

inline constexpr Phrase kFounded =
    "{He} was here before you.|{He} had always lived in the keep.|{He} was born within sound of the lake.";
inline constexpr Phrase kArrived =
    "{He} came over the causeway {when}.|{He} knocked at the gate {when}, and you let {him} in.|"
    "{He} arrived {when}, having heard that it was safe here.";
/// {kin} is as in "sister".
inline constexpr Phrase kKin = "{He} was {partner}'s {kin}.|To {partner} {he} was a {kin}.";

inline constexpr PerEnum<Trait, Phrase> kLived{{
    "{He} was [brave], and always first to the door.|{He} was [brave], or had no imagination.",
    "{He} was a [coward], and knew every cupboard in the keep.|{He} was a [coward], and said so before anyone else could.",
    "{He} was [devout], and sure of what came after.|{He} was [devout], and prayed for the dead by name.",
    "{He} was [diligent], and never left a thing half done.|{He} was [diligent], and up before the bell.",
    "{He} was [gentle], and sat with whoever could not sleep.|{He} was [gentle], and carried spiders outside.",
    "{He} was [greedy], having once been very hungry.|{He} was [greedy], and kept candle ends under {his} bed.",
    "{He} was [stubborn], and never once said sorry.|{He} was [stubborn], and would not be helped on the stairs.",
    "{He} was [cheerful], and sang at {his} work.|{He} was [cheerful], even here.",
    ""}};

inline constexpr PerEnum<Death, Phrase> kDied{{
    "{He} fell at the gate {when}.|{When} {he} went down to the gate, and was carried back.|"
    "{He} died {when}, with {his} shoulder to the gate.",
    "{When} the gate gave way, and the raiders found {him}.|The raiders killed {him} {when}. {He} was not armed.",
    "{When} {he} went into the fire with a bucket.|{He} died in the fire {when}. They knew {him} by {his} shoes.",
    "{He} died of age {when}, in the middle of a sentence.|{When} {he} said that {he} was tired, and died of age.|"
    "{He} died of age {when}. It is a rare thing, here.",
    "{He} died of sickness {when}, asking if the healer had come.|The sickness took {him} {when}.|"
    "{He} died of sickness {when}, saying that {he} felt better.",
    "{He} starved {when}. The pots had been scraped twice.|{When} there was nothing to give {him}, and {he} starved.",
    "{He} died inside your walls {when}, and the others left {him}.|"
    "{He} was killed in the raid {when}. Nobody came back for {him}.",
    "{He} went to bed {when}, with the door barred.|{When} {he} said goodnight to everyone.",
    "Nobody will say how {he} died, or when.|{He} died before this book was begun."}};

inline constexpr Phrase kGuided = "[Guidance] from the Threshold eased {his} way down.";
inline constexpr PerEnum<ShadeKind, Phrase> kWoke{{
    "{He} woke [Loyal], and asked if the keep still stood.|{He} woke [Loyal], and went looking for {his} post.",
    "{He} woke [Serene], as if from a nap.|{He} woke [Serene], and was not surprised.",
    "{He} woke [Pale], and still coughing.|{He} woke [Pale], and asked for a blanket.",
    "{He} woke a [Stranger] among people {he} had come to rob.|{He} woke a [Stranger], and nobody would stand near {him}.",
    "{He} woke [Restless], and went through every cupboard in the Tain.|{He} woke [Restless], and still hungry.",
    "{He} woke a [Wraith]."}};
/// {kind} is as in "Loyal" or "a Stranger".
inline constexpr Phrase kOverflowed =
    "{He} should have woken {kind}, but no mirror had room, and {he} woke [Restless].|"
    "With a mirror {he} would have been {kind}. There was none, and {he} woke [Restless].";
inline constexpr Phrase kOfKind = "[{kind}]";
inline constexpr Phrase kOfStrangers = "a [{kind}]";
inline constexpr Phrase kBound = "You found {him} a place, and [bound] {him} to it.|In time you [bound] {him} to a mirror.";
inline constexpr Phrase kTurned =
    "Nobody came, and {he} became a [Wraith].|{He} paced until there was nothing left of {him} but the pacing: a [Wraith].";

inline constexpr PerEnum<DeadTrait, Phrase> kHaunted{{
    "Death made {him} [Reckless], with nothing left to lose.|Dead, {he} was [Reckless], and ran at the dark.",
    "Death made {him} a [Lurker], and even the Unlit overlooked {him}.|Dead, {he} was a [Lurker], and still afraid.",
    "Death made {him} [Bitter]. It was not what {he} had been promised.|Dead, {he} was [Bitter], and would not pray.",
    "Death made {him} [Tireless]. Nobody told {him} that {he} could stop.|Dead, {he} was [Tireless], and never sat down.",
    "Death left {him} [Keening], for everyone but {him}self.|Dead, {he} took to [Keening], and the others slept to it.",
    "Death set {him} [Hoarding] what {he} could no longer hold.|Dead, {he} went on [Hoarding].",
    "Death left {him} [Anchored]. {He} did not agree to it.|Dead, {he} was [Anchored], and would not be told.",
    "Death made {him} [Wistful], and {he} asked about the weather.|Dead, {he} was [Wistful], and hummed half of a song.",
    ""}};

// Of one who is gone, and of one who remains. {count} is a number in words.
inline constexpr Counted kServed{"{He} served one night, in the {twin}.",
    "{He} served {count} nights, most often in the {twin}.|For {count} nights {he} served, most often in the {twin}."};
inline constexpr Counted kHasServed{"{He} has served one night, in the {twin}.",
    "{He} has served {count} nights, most often in the {twin}."};
inline constexpr Phrase kNeverServed = "{He} did not see a night through.";
inline constexpr Counted kKilled{"{He} killed one of the Unlit.", "{He} killed {count} of the Unlit.|{Count} of the Unlit died by {his} hand."};
inline constexpr Counted kHasKilled{"{He} has killed one of the Unlit.", "{He} has killed {count} of the Unlit."};
inline constexpr Counted kHelped{"{He} gave one day to the living, and forgot a little for it.",
    "{He} gave {count} days to the living, and forgot a little for each."};
inline constexpr Phrase kNamed = "{His} [name] was scratched into the frame.|Someone cut {his} [name] into the frame, so that {he} could read it.";

inline constexpr PerEnum<Ending, Phrase> kEnded{{
    "",
    "{He} was [buried] that evening, and knew nothing of the Tain.|A priest [buried] {him} at dusk. {He} has not been seen since.|"
    "{He} was [buried], and the mirrors never had {him}.",
    "You [covered] {him} {when}. {He} held still for it.|{When} you [covered] {him}, and {he} said thank you through the cloth.|"
    "{When} you [covered] {him}. {He} had been about to say something.",
    "You [released] {him} {when}, and the Waking Room was quiet.|{When} you [released] {him}. {He} did not look back.",
    "You broke {his} mirror {when}, and {he} went free.|{When} the glass broke, and {he} was out of it before the pieces fell.",
    "{When} {he} asked whose mirror this was, and [faded].|{He} [faded] {when}. The last thing {he} remembered was bread.|"
    "{He} [faded] {when}, and it was some time before anyone noticed.",
    "The Unlit drained {him} {when}. {He} was calling for a candle.|{When} the Unlit drained {him}. Some of them have {his} voice now.",
    "{He} was [banished] {when}. It was not {his} fault.|{When} {he} was [banished], and nobody knows to where.",
    "The [Church] took {his} mirror {when}. It faces a wall now.|{When} the [Church] carried {him} off. {He} thinks that you are coming.",
    "The [Hollow] took {him} in the night. There was nothing to bury.|"
    "The [Hollow] came for {him} before dawn. {He} is not in any mirror; they have looked."}};

inline constexpr Phrase kInTheCrypt = "{He} lies in the Crypt. Once, a finger moved.|{He} lies in the Crypt, with a cloth over {his} face.";
inline constexpr Phrase kPacing = "{He} is still pacing.|{He} is in the Waking Room, trying every door.";
inline constexpr Phrase kHunting = "{He} rises each night, and knows where you keep the candles.";
inline constexpr Phrase kAbandoned = "{He} was in the Tain when the keep fell. {He} is there still.|The keep fell, and nobody came to cover {him}.";
/// By thirds of a full memory, the least first. {n} is the memory.
inline constexpr std::array<Phrase, 3> kRemains{
    "{He} remains, with {n} [memory]. {He} no longer turns at {his} name.|"
    "{He} remains, with {n} [memory], and asks who you are.",
    "{He} remains, with {n} [memory]. The faces have started to go.|"
    "{He} remains, with {n} [memory], and tells the same story twice.",
    "{He} remains, with {n} [memory], and still knows everyone.|"
    "{He} remains, with {n} [memory], and asks when {he} can come home."};
// clang-format on

}  // namespace afterglass::screens::book_lines
