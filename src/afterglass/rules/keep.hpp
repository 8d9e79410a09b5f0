#pragma once

#include <array>

#include "afterglass/rules/clock.hpp"
#include "afterglass/rules/layout.hpp"

namespace afterglass {

struct Calendar {
    int season = 1;  ///< It counts on through the years: 5 is the second spring.
    int day = 1;  ///< A night and its dawn belong to the day before them. A season's opening rite is day 0.
    Phase phase = Phase::Day;
    Ticks tick = 0;        ///< Of the day or the night. 0 in a phase that waits.
    Ticks day_ticks = 1;   ///< D: the length of today.
    Ticks dark_tick = 0;   ///< Of the night or the eclipse.
    Ticks dark_ticks = 1;  ///< N: the length of tonight, from dusk on; or of the eclipse.
    Ticks elapsed = 0;     ///< Since the keep began.
    bool operator==(const Calendar&) const = default;
};

struct Stores {
    double food = 0;
    double candles = 0;
    double glass = 0;
    double stone = 0;
    double essence = 0;
    double remembrance = 0;
    bool operator==(const Stores&) const = default;
};

struct Room {
    RoomKind kind = RoomKind::BareHall;
    bool scorched = false;
    bool broken = false;   ///< Its twin, tonight.
    bool haunted = false;  ///< Its twin was broken last night.
    Ticks blazed = 0;      ///< At full heat, since it last spread.
    double heat = 0;

    [[nodiscard]] constexpr bool burning() const { return heat > 0; }
    bool operator==(const Room&) const = default;
};

enum class RaidStage : std::uint8_t { None, Sighted, Held, Breached, Count };

/// Today's raid, from when it is sighted.
struct Raid {
    RaidStage stage = RaidStage::None;
    double strength = 0;
    int raiders = 0;
    Ticks strikes_at = 0;
    bool warded = false;
    double defense = 0;  ///< That it met.
    bool operator==(const Raid&) const = default;
};

struct Wards {
    std::array<bool, kMostStairs> stairs{};
    std::array<bool, 2> rifts{};
    bool operator==(const Wards&) const = default;
};

/// The night so far, and at dawn its report. It begins again after the rite, so it takes in an eclipse.
struct NightReport {
    int slain = 0;
    int grips = 0;
    int cracks = 0;  ///< Opened, and charged at the rite.
    int broken = 0;  ///< Rooms, likewise.
    int nightmares = 0;
    int calmed = 0;
    double essence = 0;
    double glass = 0;
    double candles = 0;   ///< Paid at dawn, when it is rounded down.
    double guidance = 0;  ///< Likewise.
    bool operator==(const NightReport&) const = default;
};

/// What is plain to see of a keep, besides who is in it. Both `State` and `Percept` begin with it.
struct Keep {
    Calendar calendar{};
    Loss loss = Loss::None;
    Stores stores{};
    int floors = 1;
    std::array<Room, kMostRooms> rooms{};

    int dread = 0;
    int cracks = 0;
    int bad_luck = 0;      ///< Days of it to come.
    bool unlucky = false;  ///< Today was drawn in bad luck.
    int guidance = 0;
    int inspection_day = 0;  ///< Of one that is pending, or 0.
    int vigils = 0;          ///< Provisional, during the rite.

    bool hungry = false;
    double starvation = 0;
    double healing = 0;  ///< Toward the next cure.
    Raid raid{};

    // What last night left.
    double watch = 0;
    double dreams = 1;
    bool steel = false;

    bool eclipsed = false;
    bool hush = false;
    Wards wards{};
    NightReport night{};

    [[nodiscard]] constexpr Phase phase() const { return calendar.phase; }
    [[nodiscard]] constexpr bool at_dusk() const {
        return phase() == Phase::Crypt || phase() == Phase::Place;
    }
    /// Whether the Tain runs: at night, and in an eclipse.
    [[nodiscard]] constexpr bool dark() const { return phase() == Phase::Night || eclipsed; }
    /// Whether ticks change nothing until a command comes.
    [[nodiscard]] constexpr bool waits() const { return phase() != Phase::Day && phase() != Phase::Night; }

    [[nodiscard]] constexpr int room_count() const { return 2 * floors; }
    [[nodiscard]] constexpr int count_of(RoomKind kind) const {
        int count = 0;
        for (int room = 0; room < room_count(); ++room) count += rooms[room].kind == kind ? 1 : 0;
        return count;
    }

    /// The kind of room at a spot of the keep. A wall counts as a bare hall.
    [[nodiscard]] constexpr RoomKind kind_at(Spot spot) const {
        const int room = room_at(spot);
        return room == kNone ? RoomKind::BareHall : rooms[room].kind;
    }

    /// A-KEEP-6: where the next room would go, or `kNone` in a finished keep.
    [[nodiscard]] constexpr int next_room() const {
        if (rooms[room_count() - 1].kind == RoomKind::BareHall) return room_count() - 1;
        return floors < kMostFloors ? room_count() : kNone;
    }

    bool operator==(const Keep&) const = default;
};

/// A-WEEP-2
[[nodiscard]] inline RoomKind weeping_room(const Keep& keep) {
    return keep.count_of(RoomKind::Quarters) > 0 ? RoomKind::Quarters : RoomKind::Hearth;
}

}  // namespace afterglass
