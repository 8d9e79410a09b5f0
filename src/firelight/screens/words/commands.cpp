#include "firelight/screens/words/commands.hpp"

#include "firelight/screens/words/village.hpp"

namespace firelight::screens {
namespace {

struct Wording {
    Phrase label;
    Phrase effect;
    Phrase pointless;  ///< For a key pressed while its command is not offered.
};

// clang-format off
constexpr PerEnum<Command, Wording> kWordings = [] {
    using enum Command;
    PerEnum<Command, Wording> of;
    of[Stoke] = {"Stoke"};
    of[Eat] = {"Eat"};
    of[Cook] = {"Cook"};
    of[Gather] = {"Get wood"};
    of[RunBack] = {.label = "Run back", .pointless = "There is nowhere to run."};
    of[Douse] = {.label = "Douse it", .pointless = "Nothing is burning that should not be."};
    of[Burn] = {.label = "Burn her", .pointless = "There is no hand on the boards."};
    of[SaltFlare] = {"Throw salt"};
    of[DragBody] = {"Drag her out"};

    of[BuildTrap] = {"Trap", "Gives meat and blood on wood trips."};
    of[BuildBoards] = {"Boards", "Bar the window, and buy time to burn."};
    of[RepairBoard] = {"Repair", "Puts one board back."};
    of[BuildLantern] = {"Lantern", "Shows feet under the door. Burns blood."};
    of[BuildShed] = {"Woodshed", "Holds spare logs. Uses up your pile."};
    of[Cure] = {"Cure meat", "Two cooked pieces keep for good."};
    of[SaltDoorway] = {"Salt the door", "Forgives one wrong opening."};
    of[SaltSill] = {"Salt the sill", "Turns the woman away, once."};
    of[SaltTrap] = {"Salt a trap", "It catches twice as often."};

    of[Open] = {"Open the door"};
    of[KeepShut] = {"Keep it shut"};

    of[BuyFewLogs] = {"An armful"};
    of[BuyManyLogs] = {"His whole load"};
    of[BuyAxe] = {"His axe", "More logs from every trip."};
    of[SellLogs] = {"His supper"};

    of[BuyGrate] = {"Grate", "Each log burns longer."};
    of[BuySnowshoes] = {"Snowshoes", "Trips are quicker."};
    of[BuySpear] = {"Bone spear", "Saves you outside, once."};
    of[BuyCharm] = {"Bone charm", "The grin widens slower."};
    of[BuyIronTrap] = {"Iron trap", "A trap that never breaks."};
    of[BuySmokedMeat] = {"Smoked meat"};
    of[BuySalt] = {"Salt"};
    of[Dismiss] = {"See him out"};

    of[Listen] = {"Nod"};
    of[FeedCooked] = {"Give cooked meat"};
    of[FeedRaw] = {"Give raw meat"};
    of[SendAway] = {"Send her away"};
    of[Decline] = {"Not now"};
    of[LeaveBody] = {"Leave her"};
    of[WatchBody] = {"Wait, and watch her"};

    of[Slam] = {.label = "Slam it", .pointless = "The hatch is down."};
    of[Swat] = {.label = "Swat it", .pointless = "Nothing is climbing the wall."};
    of[ToggleCurtains] = {.label = "Draw the curtains", .pointless = "There are no curtains."};
    of[SaltBackLeft] = {"Throw salt in the far left corner"};
    of[SaltBackRight] = {"Throw salt in the far right corner"};
    of[SaltFrontLeft] = {"Throw salt in the near left corner"};
    of[SaltFrontRight] = {"Throw salt in the near right corner"};
    of[RelightBackLeft] = {"Relight the far left torch"};
    of[RelightBackRight] = {"Relight the far right torch"};
    of[RelightFrontLeft] = {"Relight the near left torch"};
    of[RelightFrontRight] = {"Relight the near right torch"};

    constexpr Phrase kTorch = "They shun the light.";
    of[TorchBackLeft] = {"Far left torch", kTorch};
    of[TorchBackRight] = {"Far right torch", kTorch};
    of[TorchFrontLeft] = {"Near left torch", kTorch};
    of[TorchFrontRight] = {"Near right torch", kTorch};
    of[BuildCurtains] = {"Curtains", "Stop the wind, and hide the window."};
    of[BuildSlot] = {"Door slot", "Shows the face that knocks."};
    of[BuildBeam] = {"Hatch beam", "Holds the hatch down, once."};
    of[SaltHatch] = {"Salt the hatch", "Turns it back, once."};
    of[BuildDryingRack] = {"Drying rack", "Frozen logs thaw far sooner."};
    of[SaltCabinet] = {"Salt cabinet", "Stops one small thing."};
    of[PlankCabinet] = {"Plank cabinet", "Lets nothing through, not even logs."};
    of[RemovePlank] = {"Pull the plank", "Lets logs through again."};
    of[SewCoat] = {"Fur coat", "Keeps out the most cold."};
    of[SewTrousers] = {"Fur trousers", "Keep out some cold."};
    of[SewHat] = {"Fur hat", "Keeps out some cold."};
    of[SewSocks] = {"Fur socks", "Keep out a little cold."};
    of[Insulate] = {"Line the walls", "The room stays warmer."};

    of[Peek] = {"Look through the slot"};
    of[BuyStove] = {"Stove", "Hot, slow and dim."};

    of[GoOn] = {"Go on"};
    of[EndRun] = {"End the run"};
    // The blanks in a chore's effect are its least and greatest yield.
    of[Chop] = {"Chop wood", "{least}-{most} logs."};
    of[Hunt] = {"Hunt", "{least}-{most} meat, maybe blood."};
    of[CheckTraps] = {"Check traps", "Two tries at each.", "No trap to check."};
    of[Scavenge] = {"The village", "{least}-{most} salt, and more."};
    of[FixWindow] = {"Fix window", "Three boards.", "The boards are up."};
    of[Bury] = {"Bury her", "She draws it near."};
    of[SitWithHer] = {"Sit by her", "{most} salt, and a warning.", "No one to sit with."};
    of[Sleep] = {"Sleep"};
    of[BeginNight] = {"Begin the night"};
    for (const Place place : core::every<Place>()) of[kVisits[place]] = {words::kVillagePlaces[place].name};
    of[LeavePlace] = {"The lane"};
    of[LeaveVillage] = {"Go home"};

    of[CallGoose] = {.label = "Goose", .pointless = "One goose is enough."};
    of[ToastMarshmallow] = {"Marshmallow"};
    return of;
}();

constexpr PerEnum<Refusal, Phrase> kReasons = [] {
    using enum Refusal;
    PerEnum<Refusal, Phrase> of;
    of[NotOffered] = "Not now.";
    of[Outside] = "You are outside.";
    of[Talking] = "Answer first.";
    of[TooSoon] = "Not so fast.";
    of[NoWood] = "Not enough wood.";
    of[NoMeat] = "Not enough meat.";
    of[NoRawMeat] = "No raw meat.";
    of[NoCookedMeat] = "Not enough cooked meat.";
    of[NoBlood] = "Not enough blood.";
    of[NoSalt] = "Not enough salt.";
    of[NoFire] = "The fire is out.";
    of[NotHungry] = "You are not hungry.";
    of[AlreadyCooking] = "The spit is taken.";
    of[NoTrapSlot] = "No room for another trap.";
    of[NoFur] = "Not enough fur.";
    of[Dozing] = "Your eyes are shut.";
    of[BloodHour] = "No torch will take in this hour.";
    of[Swarm] = "They are right behind it.";
    of[NoHours] = "Too late in the day.";
    of[Barred] = words::kHallBarred;
    return of;
}();
// clang-format on

constexpr Phrase kLight = "Light the fire";
constexpr Phrase kRelight = "Light";
constexpr Phrase kEatRaw = "Eat raw";
constexpr Phrase kRefuse = "Refuse";
constexpr Phrase kOpenCurtains = "Open the curtains";
constexpr Phrase kNoVisitsLeft = "No time for that now. It must wait for another visit.";
constexpr Phrase kLogNotCaught = "The last log has not caught yet.";
constexpr Phrase kNoLogs = "The woodpile is bare.";
constexpr Phrase kNothingToEat = "There is nothing to eat.";
constexpr Phrase kStillChewing = "You are still chewing.";

constexpr Counted kLogs{"{n} log", "{n} logs"};
constexpr Counted kBlood{"{n} blood", "{n} blood"};
constexpr Counted kSalt{"{n} salt", "{n} salt"};
constexpr Counted kFur{"{n} fur", "{n} fur"};
constexpr Counted kMeat{"{n} meat", "{n} meat"};
constexpr Counted kCooked{"{n} cooked", "{n} cooked"};
constexpr Counted kCookedMeat{"{n} cooked meat", "{n} cooked meat"};

void list(std::string& words, Counted thing, int amount) {
    if (amount > 0) append(words, ", ", count(thing, amount));
}

}  // namespace

Phrase label_of(Command command, const Percept& seen) {
    if (command == Command::Stoke && seen.phase == Phase::Unlit) return kLight;
    if (command == Command::Stoke && seen.hearth.level == kFireDead) return kRelight;
    if (command == Command::Eat && seen.stores.cooked_or_cured() == 0 && !seen.stores.raw.empty()) {
        return kEatRaw;
    }
    if (command == Command::Decline && seen.dialogue.talk == Talk::Demand) return kRefuse;
    if (command == Command::ToggleCurtains && seen.window.curtains_shut) return kOpenCurtains;
    return kWordings[command].label;
}

Phrase effect_of(Command command) { return kWordings[command].effect; }

Phrase reason_for(Command command, Refusal refusal) {
    const Phrase pointless = kWordings[command].pointless;
    if (refusal == Refusal::NotOffered && !pointless.empty()) return pointless;
    if (command == Command::Stoke && refusal == Refusal::TooSoon) return kLogNotCaught;
    if (command == Command::Stoke && refusal == Refusal::NoWood) return kNoLogs;
    if (command == Command::Eat && refusal == Refusal::TooSoon) return kStillChewing;
    if (command == Command::Eat && refusal == Refusal::NoMeat) return kNothingToEat;
    if (kVisits.find(command) && refusal == Refusal::NoHours) return kNoVisitsLeft;
    return kReasons[refusal];
}

std::string words_for(const Price& price) {
    std::string words;
    list(words, kLogs, price.wood);
    list(words, kBlood, price.blood);
    list(words, kSalt, price.salt);
    list(words, kMeat, price.meat);
    list(words, kCooked, price.cooked);
    list(words, kFur, price.fur);
    return words;
}

std::string words_for(const Goods& goods) {
    std::string words;
    list(words, kLogs, goods.logs);
    list(words, kCookedMeat, goods.cooked);
    list(words, kSalt, goods.salt);
    return words;
}

}  // namespace firelight::screens
