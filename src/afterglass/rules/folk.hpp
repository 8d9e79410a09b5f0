#pragma once

#include "afterglass/rules/clock.hpp"
#include "afterglass/rules/layout.hpp"
#include "core/fixed_list.hpp"

// The living and the dead. None of this is secret, so a percept holds it as it is.
namespace afterglass {

inline constexpr int kMostLiving = 24;
inline constexpr int kMostBodies = 48;
inline constexpr int kMostShades = 64;
inline constexpr int kMostMirrors = 32;

/// A name is a number, which the screens spell. A keep begins with ten people, whose ids and names are 0 to
/// 9: eight living, and then two shades. Raiders' names follow the keep's.
inline constexpr int kFounders = 10;
inline constexpr int kKeepNames = 96;
inline constexpr int kRaiderNames = 64;

inline constexpr double kFullMemory = 100;

/// Who someone is. It stays with them through death.
struct Life {
    Id id = kNone;
    int name = 0;
    Age age = Age::Adult;
    Trait trait = Trait::None;
    Job job = Job::None;  ///< For the dead, the one they died in.
    Bond bond = Bond::None;
    Id partner = kNone;
    int arrived_season = 0;  ///< 0 for those who were here from the start.
    int arrived_day = 0;
    bool operator==(const Life&) const = default;
};

struct Person : Life {
    Ticks sickness = 0;  ///< Day ticks left to live, or 0 when well.
    Ticks peace = 0;     ///< Day ticks of it left.
    bool grieving = false;
    bool nightmare = false;
    int sent_to = kNone;  ///< The burning room that they were sent to.

    [[nodiscard]] constexpr bool sick() const { return sickness > 0; }
    bool operator==(const Person&) const = default;
};

struct Body : Life {
    Death death{};
    ShadeKind kind{};  ///< What it wakes as, if a mirror has room.
    bool funeral = false;
    bool operator==(const Body&) const = default;
};

/// Someone in the Tain, and the leg that they are walking: to `to` on this level, and then by `stair`.
struct Walker {
    Spot at{};  ///< On a stair, the end that they entered by.
    double to = 0;
    int stair = kNone;
    Ticks climb_left = 0;
    Ticks climb = 0;  ///< The whole of the climb, while on a stair.

    [[nodiscard]] constexpr bool on_stair() const { return climb_left > 0; }
    bool operator==(const Walker&) const = default;
};

/// What a shade did in the latest tick.
enum class Activity : std::uint8_t { Idle, Working, Walking, Fighting, Held, Count };

/// A shade's night so far, or its last one. The ticks are unweighted (A-SHADE-5).
struct Shift {
    Ticks rested = 0;
    Ticks sang = 0;
    Ticks watched = 0;
    Ticks forged = 0;
    Ticks dreamed = 0;
    Ticks twinned = 0;  ///< Counted in an eclipse only.
    int kills = 0;
    double drained = 0;  ///< Memory lost to the Unlit.
    double faded = 0;    ///< Memory lost at dawn.
    bool operator==(const Shift&) const = default;
};

struct Shade : Life {
    ShadeKind kind{};
    ShadeKind true_kind{};  ///< Differs from `kind` in one that woke Restless for want of a mirror.
    double memory = kFullMemory;
    bool named = false;
    Id mirror = kNone;
    int unrest = 0;  ///< A Restless shade's uncalmed nights (A-DAWN-4).

    Help help = Help::None;
    Job help_job = Job::None;
    Help helped = Help::None;  ///< The most that it gave today, which it pays for at dusk.

    Spot post{};
    Walker walker{};
    bool ordered = false;  ///< On its way to a new post.
    bool held = false;
    Activity activity = Activity::Idle;
    Shift shift{};

    Choice choice = Choice::Keep;  ///< Provisional, during the rite.

    [[nodiscard]] constexpr bool housed() const { return is_housed(kind); }
    /// In the Tain, and neither held nor on a stair.
    [[nodiscard]] constexpr bool free() const { return housed() && !held && !walker.on_stair(); }
    [[nodiscard]] constexpr bool overflow() const {
        return kind == ShadeKind::Restless && is_housed(true_kind);
    }
    bool operator==(const Shade&) const = default;
};

struct Mirror {
    Id id = kNone;
    MirrorKind kind{};
    bool operator==(const Mirror&) const = default;
};

/// The item of a list that has this id, or null.
template <class List>
[[nodiscard]] constexpr auto* with_id(List& list, Id id) {
    for (auto& item : list) {
        if (item.id == id) return &item;
    }
    return static_cast<decltype(&*list.begin())>(nullptr);
}

}  // namespace afterglass
