#pragma once

#include "afterglass/rules/events.hpp"
#include "engine/ui/phrase.hpp"

// How each event is told. The first row that fits an event wins. Besides the blanks of `about` and of
// `with_figures`, a row may use:
//
//   {n}, {what}     the event's amount, and its `what` as a number
//   {room}, {twin}  the room that it names or happened in
//   {side}          "left" or "right"
//   {sort}          its `what` as a kind of shade or of mirror
namespace afterglass::screens {

/// How loudly a line is said. All but `Logged` and `Mourned` are alerts.
enum class Voice : std::uint8_t { Logged, Mourned, Plain, Good, Bad };

/// What must also be so for a row to fit.
enum class Given : std::uint8_t { Always, One, Nothing, Something, NewMoon, LongNight, LastCrack, Today };

struct EventLine {
    EventKind kind{};
    Voice voice{};
    engine::ui::Phrase words;
    std::int8_t what = kNone;
    Given given = Given::Always;

    template <class Code>
    [[nodiscard]] constexpr EventLine of(Code code) const {
        return {kind, voice, words, static_cast<std::int8_t>(code), given};
    }
    [[nodiscard]] constexpr EventLine when(Given condition) const {
        return {kind, voice, words, what, condition};
    }
};

namespace event_lines {

using enum EventKind;
using enum Voice;
using Row = EventLine;

// clang-format off
inline constexpr EventLine kRows[]{
    Row{DayBegan, Bad, "The last day. Tonight there is no moon, and the [Hollow] rises."}.when(Given::NewMoon),
    Row{DayBegan, Logged, "The sun is up. The mirrors show only the room.|Morning. Nobody looks at the lake.|"
                          "Day. The living count each other.|Morning. There are wet prints on the stairs."},
    Row{DuskFell, Logged, "Dusk. The lake goes still.|Dusk. The living bar their doors.|"
                          "The sun goes. The reflection stays.|Dusk. The birds leave the water."},
    Row{NightBegan, Bad, "The [Long Night] begins. Dawn is very far off."}.when(Given::LongNight),
    Row{NightBegan, Bad, "No moon. Far down, something turns over."}.when(Given::NewMoon),
    Row{NightBegan, Logged, "Night. The [rifts] open.|Night. Something is listening.|Night. The dark begins to climb."},
    Row{DawnBroke, Logged, "Dawn. They sink back, in no hurry.|Dawn. The [Veil] has held.|"
                           "Grey light. The scratching stops.|Dawn. They will remember the way."},
    Row{SeasonEnded, Good, "Dawn. The season is over, and the keep stands."},
    Row{SeasonBegan, Plain, "A new season. The [Veil] has healed, and they have grown."},
    Row{KeepFell, Mourned, "The [Veil] breaks. They come up through every mirror in the keep."}.of(Loss::VeilBroke),
    Row{KeepFell, Mourned, "Nobody is left alive. The dead wait for a candle that does not come."},
    Row{EclipseBegan, Bad, "The sun goes out. The [Tain] is awake, and it is noon."},
    Row{EclipseEnded, Good, "The sun comes back."}.when(Given::Nothing),
    Row{EclipseEnded, Good, "The sun comes back. Candles saved: {n}."},

    Row{Built, Logged, "You build the {room}. Under the water, the {twin} is already there."},
    Row{Arrived, Good, "{name} comes over the causeway, and needs a job.|{name} is at the gate, asking for work.|"
                       "{name} has nowhere else to go. Give {him} a job."},
    Row{HungerBegan, Bad, "The [food] is gone. Someone will starve unless you find more cooks."},
    Row{HungerEnded, Good, "There is food again."},
    Row{FellSick, Bad, "{name} is [sick]. {He} needs a healer.|{name} is [sick], and coughs up lake water.|"
                       "{name} is [sick]. {His} hands will not get warm."},
    Row{Cured, Good, "{name} is well again.|{name}'s fever breaks.|{name} sits up and asks for bread."},
    Row{Died, Bad, "{name} falls at the gate.|{name} dies at the gate, still on {his} feet.|"
                   "They carry {name} in from the gate. {He} is dead."}.of(Death::Gate),
    Row{Died, Bad, "The raiders find where {name} is hiding.|{name} does not reach the door in time."}.of(Death::Breach),
    Row{Died, Bad, "{name} goes into the smoke and does not come out.|The fire takes {name}."}.of(Death::Fire),
    Row{Died, Bad, "{name} sits down to rest, and does not get up.|{name} dies of age, facing the lake."}.of(Death::OldAge),
    Row{Died, Bad, "{name} stops coughing. {He} is dead.|The sickness kills {name}."}.of(Death::Sickness),
    Row{Died, Bad, "{name} starves. {He} will not forgive it."}.of(Death::Neglect),
    Row{Died, Plain, "A raider lies dead inside the walls. The others called {him} {name}."}.of(Death::Raiding),
    Row{Died, Bad, "{name}'s bed is empty. It is still warm, and soaked through."},
    Row{Guided, Good, "Someone was waiting for {name}. {He} will wake [{sort}]."},
    Row{GriefBegan, Mourned, "{name} [grieves].|{name} [grieves], and keeps looking into mirrors."},
    Row{PeaceCame, Good, "{name} is at [peace].|{name} sleeps at last, and is at [peace]."},
    Row{Nightmare, Bad, "{name} had a [nightmare], and sat up with a light. Candles burnt: {n}."}.when(Given::Something),
    Row{Nightmare, Bad, "{name} had a [nightmare], and will not say of what.|{name} woke from a [nightmare] with wet hair."},

    Row{RaidSighted, Bad, "A horn over the lake: {what} [raiders], strength {n}.|"
                          "A horn. Torches on the causeway: {what} [raiders], strength {n}."},
    Row{GateWarded, Logged, "You ward the gate. Frost grows on the bars."},
    Row{RaidHeld, Good, "The gate holds.|The gate holds. The raiders drag their hurt away.|The gate shakes, and holds."},
    Row{RaidBreached, Bad, "The gate gives way. They are inside."},
    Row{Looted, Mourned, "The raiders take {n} food."}.of(0),
    Row{Looted, Mourned, "The raiders take {n} glass."}.of(1),
    Row{Looted, Mourned, "The raiders take {n} of your candles."},
    Row{FireBegan, Bad, "[Fire] in the {room}.|Smoke, then shouting. [Fire] in the {room}."},
    Row{FireSpread, Bad, "The [fire] spreads to the {room}."},
    Row{FireOut, Good, "The fire in the {room} is out."},
    Row{YardSent, Logged, "The masons run to the {room}."},
    Row{BellRung, Logged, "The bell rings. All who can stand run to the {room}."},
    Row{Scorched, Bad, "The {room} is [scorched]. Nobody can work there tomorrow."},

    Row{InspectionAnnounced, Bad, "The [Church] has heard. Its inspector comes at noon today."}.when(Given::Today),
    Row{InspectionAnnounced, Plain, "A letter from the [Church]. Its inspector comes at noon tomorrow."},
    Row{Judged, Good, "The inspector finds nothing to fear. The keep is [blessed]."}.of(Verdict::Blessed),
    Row{Judged, Bad, "Nobody will meet the inspector's eye. The keep is [warned]."}.of(Verdict::Warned),
    Row{Judged, Bad, "The inspector looks into a mirror, and it looks back. The keep is [censured]."},
    Row{Tithed, Mourned, "You have nothing that the Church wants."}.when(Given::Nothing),
    Row{Tithed, Mourned, "The Church takes {n} essence."}.of(0),
    Row{Tithed, Mourned, "The Church takes {n} remembrance."}.of(1),
    Row{Tithed, Mourned, "The Church takes {n} of your candles."},
    Row{VigilHeld, Logged, "The living hold a [vigil]."}.when(Given::One),
    Row{VigilHeld, Logged, "The living hold {n} [vigils]."},

    Row{MirrorMade, Logged, "You silver a [{sort}]. It is empty, for now."},
    Row{MirrorBroken, Bad, "You break the {sort}. {bad_luck_days} days of [bad luck]."},
    Row{MirrorTaken, Bad, "The Church carts off the {sort}. Something knocks under the sacking."},
    Row{HelpPaid, Logged, "A day among the living costs {name} {n} [memory]."},
    Row{Hoarded, Bad, "{name} has been at the candles. You are short by {n}."},
    Row{Woke, Bad, "{name} wakes [Restless], and begins to pace."}.of(ShadeKind::Restless),
    Row{Woke, Plain, "{name} wakes in the glass, a [Stranger], and asks whose side {he} is on."}.of(ShadeKind::Stranger),
    Row{Woke, Plain, "{name} wakes in the glass, [{sort}].|{name} opens {his} eyes under the water, [{sort}].|"
                     "{name} wakes [{sort}], and asks why it is so cold."},
    Row{Departed, Logged, "{name} is buried, and stays buried."}.of(Ending::Buried),
    Row{Departed, Logged, "You hang a cloth over {name}. After a while it stops moving.|"
                          "You cover {name}. {He} does not ask why."}.of(Ending::Covered),
    Row{Departed, Logged, "You let {name} go. The pacing stops."}.of(Ending::Released),
    Row{Departed, Logged, "{name} goes free through the broken glass."}.of(Ending::Freed),
    Row{Departed, Bad, "{name} forgets {his} own name, and is gone."}.of(Ending::Faded),
    Row{Departed, Bad, "They have drunk the last of {name}.|Nothing is left of {name}. They let go."}.of(Ending::Drained),
    Row{Departed, Plain, "What was {name} is [banished]."}.of(Ending::Banished),
    Row{Departed, Mourned, "{name} goes with the Church's cart."}.of(Ending::Confiscated),
    Row{TurnedWraith, Bad, "{name} has stopped pacing. {He} is a [Wraith] now."},
    Row{Bound, Logged, "{name} is [bound] to a mirror, and grows quiet."},
    Row{Named, Logged, "You scratch {name}'s name into the frame."},
    Row{Remembered, Logged, "You tell {name} who {he} was.|You talk of {name}, and {he} listens."},

    Row{CandleDied, Bad, "A candle goes out in the {twin}.|The {twin} loses a candle.|A wick hisses out in the {twin}."},
    Row{StairWarded, Logged, "You ward a stair."},
    Row{RiftWarded, Logged, "You ward a rift."},

    Row{TideRose, Bad, "One [Creeper] is coming."}.when(Given::One),
    Row{TideRose, Bad, "A [tide] rises: {n} [Creepers].|Many small hands on stone. A [tide] of {n}.|"
                       "The rifts breathe out. A [tide] of {n}."},
    Row{UnlitRose, Bad, "A [Wraith] stands up in the Waking Room. It knows the way."}.of(UnlitKind::Wraith),
    Row{UnlitRose, Bad, "Someone is crying in the {twin}. It is a [Weeper].|"
                        "A [Weeper] sobs in the {twin}, in a voice you know."}.of(UnlitKind::Weeper),
    Row{UnlitRose, Bad, "The {side} rift is widening. A [Maw] is coming through.|"
                        "Stone grinds at the {side} rift. A [Maw]."}.of(UnlitKind::Maw),
    Row{UnlitRose, Bad, "The [Hollow] stands at the {side} rift. It begins to walk."}.of(UnlitKind::Hollow),
    Row{Seeped, Plain, "Something [seeps] through the wall of the {twin}."},
    Row{UnlitSlain, Good, "It melts into tallow. Candles gained: {n}."}.when(Given::Something),
    Row{UnlitSlain, Good, "The Maw comes apart.|The Maw shuts, and stays shut."}.of(UnlitKind::Maw),
    Row{UnlitSlain, Logged, "The crying stops."}.of(UnlitKind::Weeper),
    Row{Gripped, Bad, "Something [grips] {name} in the {twin}. Light {him}.|{name} is [held] in the dark of the {twin}.|"
                      "It has {name} by the face. [Held], in the {twin}."},
    Row{Cracked, Mourned, "The last of the [Veil] gives."}.when(Given::LastCrack),
    Row{Cracked, Bad, "The Veil [cracks] on the {side}: {n} of {cracks_max}.|"
                      "One is through, on the {side}. [Cracks]: {n} of {cracks_max}."},
    Row{CrackClosed, Logged, "One crack closes."},
    Row{Wept, Bad, "The Weeper is done. Upstairs, someone whimpers in their sleep."},
    Row{MawTears, Bad, "The [Maw] is eating a candle in the {twin}."},
    Row{MawBatters, Bad, "The [Maw] is battering the {twin}."},
    Row{RoomBroken, Bad, "The {twin} is [broken]."},
    Row{WardAssailed, Bad, "The [Hollow] leans on your ward. It will hold for {ward_hold} seconds."},
    Row{WardBroken, Bad, "The ward breaks. The [Hollow] starts to climb."},
    Row{HollowLeft, Bad, "The Hollow steps through the Veil."}.of(HollowOutcome::Crossed),
    Row{HollowLeft, Good, "The Hollow folds in on itself. It is driven back."}.of(HollowOutcome::DrivenBack),
    Row{HollowLeft, Good, "The Hollow stops, and looks at you, and sinks."},
};
// clang-format on

}  // namespace event_lines
}  // namespace afterglass::screens
