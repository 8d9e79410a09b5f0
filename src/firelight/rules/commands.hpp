#pragma once

#include <cstdint>
#include <optional>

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

    // A journal stores some commands by number, so new ones go at the end.

    // Actions of the later nights. Each group of four is in the order of `Corner`.
    Slam,
    Swat,
    ToggleCurtains,
    SaltBackLeft,  ///< Throws salt at a goblin sitting there.
    SaltBackRight,
    SaltFrontLeft,
    SaltFrontRight,
    RelightBackLeft,
    RelightBackRight,
    RelightFrontLeft,
    RelightFrontRight,

    // Their builds
    TorchBackLeft,
    TorchBackRight,
    TorchFrontLeft,
    TorchFrontRight,
    BuildCurtains,
    BuildSlot,
    BuildBeam,
    SaltHatch,
    BuildDryingRack,
    SaltCabinet,
    PlankCabinet,
    RemovePlank,
    SewCoat,
    SewTrousers,
    SewHat,
    SewSocks,
    Insulate,

    // Their choices
    Peek,  ///< Through the slot.
    BuyStove,

    // At dawn (F-DAY-1)
    GoOn,
    EndRun,

    // By day, in the order of `Chore`
    Chop,
    Hunt,
    CheckTraps,
    Scavenge,  ///< Also leads into the village.
    FixWindow,
    Bury,
    SitWithHer,
    Sleep,
    BeginNight,

    // In the village, in the order of `Place`
    VisitGate,
    VisitWell,
    VisitSmithy,
    VisitCottage,
    VisitInn,
    VisitChapel,
    VisitHall,
    LeavePlace,
    LeaveVillage,

    // P-EXP-1: the silly extras. The rules always allow them; the screens show them if they are switched on.
    CallGoose,
    ToastMarshmallow,

    Count
};

/// One command for each value of an enum, in its order.
template <class Enum>
struct CommandGroup {
    Command first;

    [[nodiscard]] constexpr Command operator[](Enum value) const {
        return static_cast<Command>(static_cast<int>(first) + static_cast<int>(value));
    }

    /// Which of the group the command is, if it belongs.
    [[nodiscard]] constexpr std::optional<Enum> find(Command command) const {
        const int index = static_cast<int>(command) - static_cast<int>(first);
        if (index < 0 || index >= static_cast<int>(Enum::Count)) return std::nullopt;
        return static_cast<Enum>(index);
    }
};

inline constexpr CommandGroup<Corner> kSaltThrows{Command::SaltBackLeft};
inline constexpr CommandGroup<Corner> kRelights{Command::RelightBackLeft};
inline constexpr CommandGroup<Corner> kTorchBuilds{Command::TorchBackLeft};
inline constexpr CommandGroup<Chore> kChores{Command::Chop};
inline constexpr CommandGroup<Place> kVisits{Command::VisitGate};

/// In the order of the build list, those that are there from dusk first.
inline constexpr std::array kBuilds = [] {
    using enum Command;
    return std::array{BuildTrap,      BuildBoards,     BuildLantern,    BuildShed,     SaltTrap,
                      Cure,           SaltDoorway,     SaltSill,        RepairBoard,   BuildBeam,
                      SaltHatch,      SewCoat,         SewTrousers,     SewHat,        SewSocks,
                      BuildCurtains,  Insulate,        BuildDryingRack, TorchBackLeft, TorchBackRight,
                      TorchFrontLeft, TorchFrontRight, SaltCabinet,     PlankCabinet,  RemovePlank,
                      BuildSlot};
}();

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
    NoFur,
    Dozing,     ///< F-WAKE-2
    BloodHour,  ///< F-MOON-2: no torch will take.
    Swarm,      ///< F-MOON-6: the plank stays on.
    NoHours,    ///< Too little of the day is left, or of this visit to the village.
    Barred,     ///< F-VIL-2: the hall, until enough else has been seen.
    Count
};

struct Price {
    int wood = 0;
    int blood = 0;
    int salt = 0;
    int meat = 0;    ///< Of any kind (F-FOOD-5).
    int cooked = 0;  ///< Cooked or cured.
    int fur = 0;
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
