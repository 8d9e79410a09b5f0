#include "firelight/screens/words/commands.hpp"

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
    of[SaltSill] = {"Salt the sill", "Turns her from the window, once."};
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
    return of;
}();
// clang-format on

constexpr Phrase kLight = "Light the fire";
constexpr Phrase kRelight = "Light";
constexpr Phrase kEatRaw = "Eat raw";
constexpr Phrase kRefuse = "Refuse";
constexpr Phrase kLogNotCaught = "The last log has not caught yet.";
constexpr Phrase kNoLogs = "The woodpile is bare.";
constexpr Phrase kNothingToEat = "There is nothing to eat.";
constexpr Phrase kStillChewing = "You are still chewing.";

constexpr Counted kLogs{"{n} log", "{n} logs"};
constexpr Counted kBlood{"{n} blood", "{n} blood"};
constexpr Counted kSalt{"{n} salt", "{n} salt"};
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
    return kReasons[refusal];
}

std::string words_for(const Price& price) {
    std::string words;
    list(words, kLogs, price.wood);
    list(words, kBlood, price.blood);
    list(words, kSalt, price.salt);
    list(words, kMeat, price.meat);
    list(words, kCooked, price.cooked);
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
