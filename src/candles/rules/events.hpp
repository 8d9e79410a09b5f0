#pragma once

#include <cstdint>

#include "candles/rules/house/house.hpp"
#include "core/fixed_list.hpp"

namespace candles {

/// What happened. A comment names what the event's `id` counts, and then its causes.
enum class EventKind : std::uint8_t {
    Won,
    Caught,  ///< Touch, Arm, Vent, Wardrobe or Hand.

    KidStep,         ///< Running, Walking or Crawling.
    Creak,           ///< Board.
    Squeak,          ///< Squeaky toy.
    EnteredPassage,  ///< Passage.
    LeftPassage,     ///< Passage.
    BlowBegan,       ///< Candle.
    CandleOut,       ///< Candle.
    Thump,           ///< The giant's fist on the table.
    DoorOpened,      ///< Door. Kid or Monster.
    DoorShut,        ///< Door. Kid.
    DoorSmashed,     ///< Door. Monster.
    Hid,             ///< Wardrobe.
    LeftWardrobe,    ///< Wardrobe. Use or Stick.
    ToyTaken,        ///< Toy.
    ToyThrown,       ///< Toy.
    ToyLanded,       ///< Toy. Wall, if something stopped it.

    BlowAtNothing,  ///< Once for each hold.
    UseAtNothing,
    ShutRefused,   ///< Door. Kid, Monster, Toy or Squeaky: what is in the way.
    ExitRefused,   ///< Wardrobe. Use or Stick.
    ThrowRefused,  ///< EmptyHands, Hidden, Crawling or Wall.

    Woke,           ///< Alert, if one woke it.
    MonsterStep,    ///< Running, Walking or Crawling.
    OpenBegan,      ///< Door.
    SmashBegan,     ///< Door.
    LookBegan,      ///< Wardrobe.
    WardrobeEmpty,  ///< Wardrobe.
    Yell,
    Crouch,
    Lunge,
    LungeMissed,
    Spotted,

    LightWarning,
    LightOn,
    LightHit,
    LightOff,
    HandShadow,
    HandDown,
    HandMissed,
    HandUp,

    // From here on, what passes in the monster's head or under the giant's thumbs. No percept holds these.
    SightLost,
    Heard,          ///< `NoiseKind`. At the place heard.
    Ping,           ///< At the place given.
    SawHide,        ///< Wardrobe.
    SawPassage,     ///< Passage.
    DoorInFace,     ///< Door.
    BloodlustRose,  ///< Level, from 1.
    Kicked,
    HandArmed,
    LungeRefused,  ///< Vent.
    YellRefused,   ///< Cooling.
    WorkRefused,   ///< Use or bash with nothing in reach.
    LightRefused,  ///< Cooling or Busy.
    HandRefused,   ///< Unarmed, Cooling or Busy.
    Count
};

[[nodiscard]] constexpr bool is_perceptible(EventKind kind) { return kind < EventKind::SightLost; }

/// Who did it, how, or why not.
enum class Cause : std::uint8_t {
    None,
    Kid,
    Monster,
    Toy,
    Squeaky,
    Touch,
    Arm,
    Vent,
    Wardrobe,
    Hand,
    Running,
    Walking,
    Crawling,
    Use,
    Stick,
    EmptyHands,
    Hidden,
    Wall,
    Alert,
    Cooling,
    Busy,
    Unarmed,
    Count
};

struct Event {
    EventKind kind{};
    Cause cause = Cause::None;
    int id = kNone;
    Vec2 place{};
    bool operator==(const Event&) const = default;
};

/// A tick adds a handful at most, and whoever reads them clears them. No rule reads one.
using Events = core::FixedList<Event, 64>;

/// The latest of a kind about the thing `id`, or about anything. Null if there is none.
[[nodiscard]] constexpr const Event* latest_of(const Events& events, EventKind kind, int id = kNone) {
    const Event* latest = nullptr;
    for (const Event& event : events) {
        if (event.kind == kind && (id == kNone || event.id == id)) latest = &event;
    }
    return latest;
}

}  // namespace candles
