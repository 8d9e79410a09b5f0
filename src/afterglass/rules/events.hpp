#pragma once

#include "afterglass/rules/layout.hpp"
#include "core/fixed_list.hpp"

namespace afterglass {

/// What happened (A-SND-1). A comment names the event's `who`, its `what` and its `amount`; "-" is unused.
/// A player perceives them all.
enum class EventKind : std::uint8_t {
    DayBegan,
    DuskFell,
    Crossed,
    NightBegan,
    DawnBroke,
    SeasonEnded,
    SeasonBegan,
    KeepFell,  ///< -, `Loss`.
    EclipseBegan,
    EclipseEnded,  ///< -, -, candles returned.

    Assigned,  ///< Person, `Job`.
    Built,     ///< -, room.
    Arrived,   ///< Person.
    HungerBegan,
    HungerEnded,
    FellSick,    ///< Person.
    Cured,       ///< Person.
    Died,        ///< Person or raider, `Death`.
    Guided,      ///< Person, the `ShadeKind` that they were lifted to.
    GriefBegan,  ///< Person.
    PeaceCame,   ///< Person.
    Nightmare,   ///< Person, -, candles burnt.

    RaidSighted,  ///< -, raiders, strength.
    GateWarded,
    RaidHeld,      ///< -, raiders, defense.
    RaidBreached,  ///< -, raiders, defense.
    Looted,        ///< -, 0 food or 1 glass or 2 candles, how much.
    FireBegan,     ///< -, room.
    FireSpread,    ///< -, the room that caught.
    FireOut,       ///< -, room.
    YardSent,      ///< -, room, people.
    BellRung,      ///< -, room, people.
    Scorched,      ///< -, room.

    InspectionAnnounced,  ///< -, its day.
    Judged,               ///< -, `Verdict`, the Dread that was found.
    Tithed,               ///< -, 0 essence or 1 remembrance or 2 candles, how much.
    VigilHeld,            ///< -, -, how many.

    MirrorMade,    ///< Mirror, `MirrorKind`.
    MirrorBroken,  ///< Mirror, `MirrorKind`.
    MirrorTaken,   ///< Mirror, `MirrorKind`.
    HelpSet,       ///< Shade, `Help`.
    HelpPaid,      ///< Shade, `Help`, memory.
    Hoarded,       ///< Shade, -, candles.
    FuneralSet,    ///< Body, 1 or 0.
    Woke,          ///< Shade, `ShadeKind`.
    Departed,      ///< One of the dead, `Ending`. The book has their page.
    TurnedWraith,  ///< Shade.
    Chose,         ///< Shade, `Choice`.
    Bound,         ///< Shade, `ShadeKind`.
    Named,         ///< Shade.
    Remembered,    ///< Shade, -, memory.

    CandleLit,    ///< Candle.
    CandleDied,   ///< Candle.
    Posted,       ///< Shade.
    StairWarded,  ///< -, stair.
    RiftWarded,   ///< -, rift.
    Hushed,       ///< -, 1 or 0.

    TideRose,    ///< -, its number from 0, Creepers.
    UnlitRose,   ///< Unlit, `UnlitKind`.
    Seeped,      ///< Creeper. Instead of `UnlitRose`.
    UnlitSlain,  ///< Unlit, `UnlitKind`, candles of tallow.
    ShadeSlew,   ///< Shade, Unlit. After `UnlitSlain`, if a shade has the kill.
    GnawBegan,   ///< Creeper or Wraith, candle.
    Sensed,      ///< Creeper or Wraith, shade.
    Gripped,     ///< Creeper or Wraith, shade.
    GripBroke,   ///< Creeper or Wraith, shade.
    Cracked,     ///< Creeper or the Hollow, Veil mirror, cracks now open.
    CrackClosed,
    Wept,          ///< Weeper, as it leaves.
    MawTears,      ///< Maw, candle.
    MawBatters,    ///< Maw, room.
    RoomBroken,    ///< Maw, room.
    WardAssailed,  ///< The Hollow, stair.
    WardBroken,    ///< The Hollow, stair.
    HollowLeft,    ///< The Hollow, `HollowOutcome`.
    Count
};

struct Event {
    EventKind kind{};
    Id who = kNone;
    int what = kNone;
    double amount = 0;
    Spot at{0, kKeepWidth / 2};  ///< The middle of the ground floor, for what has no place.

    template <class Enum>
    [[nodiscard]] constexpr Enum as() const {
        return static_cast<Enum>(what);
    }
    bool operator==(const Event&) const = default;
};

/// An enum, as an event's `what`.
template <class Enum>
[[nodiscard]] constexpr int code_of(Enum value) {
    return static_cast<int>(value);
}

/// Whoever reads them clears them. A full list drops what comes next, and no rule reads one.
using Events = core::FixedList<Event, 256>;

}  // namespace afterglass
