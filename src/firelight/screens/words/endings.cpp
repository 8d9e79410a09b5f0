#include "firelight/screens/words/endings.hpp"

#include "core/maths.hpp"

namespace firelight::screens {
namespace {

// clang-format off
constexpr PerEnum<Death, Epitaph> kEpitaphs = [] {
    using enum Death;
    PerEnum<Death, Epitaph> of;
    of[Dark] = {"the dark", "The dark closes",
                "The eyes gather when the fire smolders, and a dead fire leaves you ten seconds. "
                "Keep it above embers, and keep a log in hand."};
    of[Starve] = {"hunger", "You starve",
                  "Your stomach warned you. Set traps early, check them on wood trips, and cook the catch before it turns."};
    of[Burn] = {"the fire", "The cabin burns",
                "An overfull pile leans, then falls. Spend the extra logs or build the shed, and keep two blood to douse it."};
    of[Mimic] = {"the mimic", "It was only a voice",
                 "No footsteps came before that knock, and no footprints. If you did not hear it walk up, keep the door shut."};
    of[Hand] = {"the woman at the window", "She comes in",
                "The scraping was your warning. Board the window before one o'clock, and burn her hand when she pulls."};
    of[HandAway] = {"the woman at the window", "She is home before you",
                    "She comes whether you are in or not. Board the window before you go out, and run back when it scrapes."};
    of[Hunter] = {"the thing in the trees", "The grin opens",
                  "A howl and eyes in the treeline mean it is near. Stay in until the howl falls away; if you are out, run back."};
    of[Risen] = {"the stranger's body", "She gets up",
                 "Her third plea is her last, and only cooked meat will do. If she dies, drag the body out."};
    of[FalseStranger] = {"the false stranger", "She was never cold",
                         "Her eyes were red, she never shivered, and she taught you nothing. "
                         "Do not refuse her twice: send her away."};
    of[Cellar] = {"the thing under the floor", "It pulls you down",
                  "The creak was your warning. Slam the hatch as it lifts. With no meat on the rack, it takes what there is."};
    of[CellarAway] = {"the thing under the floor", "The hatch is open",
                      "It lifts whether you are in or not. Fit the beam before you go out, and run back when it creaks."};
    of[Freeze] = {"the cold", "You stop shivering",
                  "Your teeth warned you. Two trips together will kill: warm up by a high fire between them, and sew fur."};
    of[Lost] = {"the white", "There is no door",
                "There was no tell, and you did nothing wrong. Once in a long while the storm keeps someone. It was bad luck."};
    of[Guest] = {"a goblin", "It was waiting for the dark",
                 "There were eyes in a corner. Never let the fire die with one inside: salt it out, or swat it as it climbs."};
    of[Goblins] = {"the goblins", "Three is enough",
                   "Count the eyes in the corners. Salt the doorway, plank the cabinet, and throw each one out before the next comes."};
    of[BloodHour] = {"the blood hour", "You answered",
                     "It came under the black moon. Answer nothing that comes from three to four, even if it waits to knock."};
    of[Flood] = {"the swarm", "They all come in"};
    of[Ash] = {"her ash", "She came back for the fire",
               "You saw her die. The voice is no longer hers: keep the door shut, or look through the slot first."};
    of[Sleep] = {"no sleep", "Your eyes close",
                 "The whispers warned you. No one lasts a fourth day awake: give six hours of the day to sleep."};
    return of;
}();

constexpr Phrase kHerVoiceHint =
    "The stranger knocks once, and never again. When you hear her voice a second time, keep the door shut.";
constexpr Phrase kWalkerHint =
    "From three o'clock they can fake the footsteps. Hang the blood lantern, and open only to two feet.";
constexpr Phrase kLaterWalkerHint =
    "They can fake the footsteps: from one o'clock, or all night to the sleepless. Hang the blood lantern, and open only to two feet.";
constexpr Phrase kSlotHint =
    "Under the red moon they have footsteps, and two feet. Build the slot, and look for what is wrong with the face.";
constexpr Phrase kLaterHandHint =
    "The scraping was your warning. Have the window boarded by dusk, and burn her hand when she pulls.";
constexpr Phrase kLookedHint =
    "It came under the black moon, and a look is an answer. Leave the slot shut on all that comes from three to four.";
constexpr PerEnum<Way, Phrase> kFloodHints{{
    "You opened the door after five. Have your wood in, and window, cabinet and hatch shut; then touch nothing that opens it.",
    "The window was bare. By five shut all four ways in: door, boards, cabinet plank and hatch beam. Burn the woman when she pulls.",
    "The cabinet had no plank. By five shut all four ways in: door, boards, cabinet plank and hatch beam. Salt shuts nothing.",
    "The hatch had no beam. By five shut all four ways in: door, boards, cabinet plank and hatch beam. Slam it, or the beam breaks.",
}};
constexpr Phrase kStayedTheNightHint =
    "Her eyes were red, she never shivered, and she taught you nothing. Send her away when she asks for meat, before dawn.";
// clang-format on

}  // namespace

Epitaph epitaph_of(const Demise& demise, int night) {
    Epitaph epitaph = kEpitaphs[demise.cause];
    if (demise.cause == Death::Mimic && demise.walker)
        epitaph.hint = night > 1 ? kLaterWalkerHint : kWalkerHint;
    if (demise.cause == Death::Mimic && demise.voice == Person::Stranger) epitaph.hint = kHerVoiceHint;
    if (demise.cause == Death::Mimic && night == kNightsInRun) epitaph.hint = kSlotHint;
    if (demise.cause == Death::Hand && night > 1) epitaph.hint = kLaterHandHint;
    if (demise.cause == Death::BloodHour && demise.by_slot) epitaph.hint = kLookedHint;
    if (demise.cause == Death::Flood) epitaph.hint = kFloodHints[demise.way];
    if (demise.cause == Death::FalseStranger && demise.at_dawn) epitaph.hint = kStayedTheNightHint;
    return epitaph;
}

// F-RECAP-2
std::string words_for(Peril peril, const CloseCall& call) {
    constexpr int kTenths = 10;
    constexpr int kPercent = 100;
    const int tenths = core::round_half_up(core::to_seconds(call.to_spare) * kTenths);
    const std::string seconds = std::to_string(tenths / kTenths) + "." + std::to_string(tenths % kTenths);
    return fill(words::kCloseCalls[peril],
                {{"percent", core::round_half_up(call.closeness * kPercent)}, {"seconds", seconds}});
}

}  // namespace firelight::screens
