#pragma once

#include <cstdint>

// The game's words. Files store these by name, so renaming a value changes a stored format.
namespace afterglass {

/// Names a person (alive or dead), a mirror, a candle or one of the Unlit. None is ever used twice in a keep.
using Id = std::int32_t;

/// For an id, or the index of a room, stair or rift, where there is none.
inline constexpr int kNone = -1;

/// A-CLK-3: sums of fractions land a hair off, so every threshold allows this much.
inline constexpr double kTolerance = 1e-9;

[[nodiscard]] constexpr bool at_least(double amount, double wanted) { return amount >= wanted - kTolerance; }
[[nodiscard]] constexpr bool at_most(double amount, double limit) { return amount <= limit + kTolerance; }
[[nodiscard]] constexpr int rounded_down(double amount) { return static_cast<int>(amount + kTolerance); }

/// A-CLK-1. Dusk has two steps: `Crypt`, if there are bodies, and then `Place`.
enum class Phase : std::uint8_t { Day, Crypt, Place, Night, Dawn, End, Over, Count };

enum class Season : std::uint8_t { Spring, Summer, Autumn, Winter, Count };

enum class Loss : std::uint8_t { None, VeilBroke, NobodyLeft, Count };

/// The first seven are worked in the first seven kinds of room. Masons work in the Yard, which is no room.
enum class Job : std::uint8_t { Cook, Priest, Glazier, Chandler, Healer, Guard, Smith, Mason, None, Count };

/// A room is known by its day name, at night too.
enum class RoomKind : std::uint8_t {
    Hearth,     ///< Cold Hearth: a shade rests.
    Chapel,     ///< Choir: sings for essence.
    Glazier,    ///< Silvering: makes glass.
    Chandlery,  ///< Wick Room: makes candles.
    Infirmary,  ///< Threshold: gathers guidance.
    Barracks,   ///< Watch: adds to tomorrow's defense.
    Forge,      ///< Cold Forge: makes steel for tomorrow night.
    Quarters,   ///< Dreamwell: dreams.
    Granary,
    Cellar,
    Crypt,  ///< Waking Room.
    BareHall,
    Count
};

[[nodiscard]] constexpr bool has_room(Job job) { return job < Job::Mason; }
/// For a job that `has_room`.
[[nodiscard]] constexpr RoomKind room_for(Job job) { return static_cast<RoomKind>(job); }
[[nodiscard]] constexpr Job job_in(RoomKind kind) {
    return kind <= RoomKind::Forge ? static_cast<Job>(kind) : Job::None;
}
[[nodiscard]] constexpr bool twin_has_job(RoomKind kind) { return kind <= RoomKind::Quarters; }

enum class Age : std::uint8_t { Young, Adult, Old, Count };

/// What someone is to their partner.
enum class Bond : std::uint8_t { None, Sibling, Friend, Spouse, Child, Parent, Count };

enum class Trait : std::uint8_t {
    Brave,
    Coward,
    Devout,
    Diligent,
    Gentle,
    Greedy,
    Stubborn,
    Cheerful,
    None,
    Count
};

/// What each `Trait` becomes, in the same order.
enum class DeadTrait : std::uint8_t {
    Reckless,
    Lurker,
    Bitter,
    Tireless,
    Keening,
    Hoarding,
    Anchored,
    Wistful,
    None,
    Count
};

[[nodiscard]] constexpr DeadTrait in_death(Trait trait) { return static_cast<DeadTrait>(trait); }

enum class Death : std::uint8_t {
    Gate,    ///< A guard, in a raid.
    Breach,  ///< Anyone else, when the gate fell.
    Fire,
    OldAge,
    Sickness,
    Neglect,
    Raiding,  ///< A raider.
    Hollow,
    LongAgo,  ///< The two shades that a keep begins with.
    Count
};

enum class ShadeKind : std::uint8_t { Loyal, Serene, Pale, Stranger, Restless, Wraith, Count };

/// Only these live in a mirror, take posts, work, fight and fade.
[[nodiscard]] constexpr bool is_housed(ShadeKind kind) { return kind < ShadeKind::Restless; }

/// How one of the dead left the keep.
enum class Ending : std::uint8_t {
    None,  ///< Still here.
    Buried,
    Covered,
    Released,
    Freed,  ///< By a broken mirror.
    Faded,
    Drained,
    Banished,
    Confiscated,
    Taken,  ///< By the Hollow.
    Count
};

/// A-BOOK-2. Any other ending is a loss.
[[nodiscard]] constexpr bool is_at_rest(Ending ending) {
    return ending >= Ending::Buried && ending <= Ending::Freed;
}

enum class MirrorKind : std::uint8_t { Hand, Pier, Great, Count };

/// What a shade does by day (A-HELP), from the least to the most.
enum class Help : std::uint8_t { None, Whisper, Step, Count };

/// What becomes of a shade at the rite.
enum class Choice : std::uint8_t { Keep, Cover, Release, Leave, Bind, Banish, Count };

[[nodiscard]] constexpr bool is_open_to(Choice choice, ShadeKind kind) {
    if (is_housed(kind)) return choice == Choice::Keep || choice == Choice::Cover;
    if (kind == ShadeKind::Wraith) return choice == Choice::Leave || choice == Choice::Banish;
    return choice == Choice::Release || choice == Choice::Leave || choice == Choice::Bind;
}

enum class Verdict : std::uint8_t { None, Blessed, Warned, Censured, Count };

enum class UnlitKind : std::uint8_t { Creeper, Wraith, Weeper, Maw, Hollow, Count };

enum class HollowOutcome : std::uint8_t { None, Crossed, DrivenBack, Withdrew, Count };

}  // namespace afterglass
