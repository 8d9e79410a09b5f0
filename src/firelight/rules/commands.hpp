#pragma once

#include <cstdint>

#include "firelight/rules/vocabulary.hpp"

namespace firelight {

/// All that a player or a bot can do. Replays and the test hook spell these by name, as in "runBack".
enum class Command : std::uint8_t {
    // Actions
    Stoke,
    Eat,
    Cook,
    Gather,
    RunBack,
    Douse,
    Burn,
    SaltFlare,
    /// A choice as she dies, and an action while the body is watched.
    DragBody,

    // Builds (F-BUILD-1)
    BuildBoards,
    RepairBoard,
    SaltSill,
    SaltDoorway,
    BuildTrap,
    SaltTrap,
    BuildLantern,
    Cure,
    BuildShed,

    // At the door
    Open,
    KeepShut,

    // The woodcutter's deals (F-CUT-1)
    BuyFewLogs,
    BuyManyLogs,
    BuyAxe,
    SellLogs,

    // The trader's goods (F-SHOP-1)
    BuyGrate,
    BuySnowshoes,
    BuySpear,
    BuyCharm,
    BuyIronTrap,
    BuySmokedMeat,
    BuySalt,

    /// Sends either man on his way.
    Dismiss,

    // With the stranger
    Listen,
    FeedCooked,
    FeedRaw,
    SendAway,
    Decline,
    LeaveBody,
    WatchBody,

    Count
};

/// In the order of the build list, those that are there from dusk first.
inline constexpr std::array kBuilds{
    Command::BuildTrap, Command::BuildBoards, Command::BuildLantern, Command::BuildShed,   Command::SaltTrap,
    Command::Cure,      Command::SaltDoorway, Command::SaltSill,     Command::RepairBoard,
};

/// Why a command would do nothing. The screens own the wording.
enum class Refusal : std::uint8_t {
    None,        ///< It would work.
    NotOffered,  ///< It makes no sense just now: show no control for it.
    Outside,
    Talking,
    TooSoon,  ///< Its cooldown is running.
    NoWood,
    NoMeat,
    NoRawMeat,
    NoCookedMeat,
    NoBlood,
    NoSalt,
    NoFire,
    NotHungry,
    AlreadyCooking,
    NoTrapSlot,
    Count
};

struct Price {
    int wood = 0;
    int blood = 0;
    int salt = 0;
    int meat = 0;    ///< Of any kind (F-FOOD-5).
    int cooked = 0;  ///< Cooked or cured.
    bool operator==(const Price&) const = default;
};

/// The stores that a deal brings in.
struct Goods {
    int logs = 0;
    int cooked = 0;
    int salt = 0;
    bool operator==(const Goods&) const = default;
};

}  // namespace firelight
