#include "firelight/screens/words/endings.hpp"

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
    return of;
}();

constexpr Phrase kHerVoiceHint =
    "The stranger knocks once, and never again. When you hear her voice a second time, keep the door shut.";
constexpr Phrase kWalkerHint =
    "From three o'clock they can fake the footsteps. Hang the blood lantern, and open only to two feet.";
constexpr Phrase kStayedTheNightHint =
    "Her eyes were red, she never shivered, and she taught you nothing. Send her away when she asks for meat, before dawn.";
// clang-format on

}  // namespace

Epitaph epitaph_of(const Demise& demise) {
    Epitaph epitaph = kEpitaphs[demise.cause];
    if (demise.cause == Death::Mimic && demise.walker) epitaph.hint = kWalkerHint;
    if (demise.cause == Death::Mimic && demise.voice == Person::Stranger) epitaph.hint = kHerVoiceHint;
    if (demise.cause == Death::FalseStranger && demise.at_dawn) epitaph.hint = kStayedTheNightHint;
    return epitaph;
}

}  // namespace firelight::screens
