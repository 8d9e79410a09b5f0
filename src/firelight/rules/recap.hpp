#pragma once

#include <cstdint>
#include <optional>

#include "firelight/rules/vocabulary.hpp"

// What is told of a night once it is over.
namespace firelight {

// F-RECAP-1
enum class Deed : std::uint8_t {
    LetIn,
    TurnedAway,
    MimicsKeptOut,
    Feedings,
    Burns,
    BoardsLost,
    Trips,
    MeatCooked,
    RawEaten,
    Count
};

// F-RECAP-2
enum class Peril : std::uint8_t { Grin, Dark, Hunger, Cold, Window, Hatch, Blaze, Count };

struct CloseCall {
    double closeness = 0;  ///< 0 to 0.99.
    Ticks to_spare = 0;    ///< For the window, the hatch and the blaze.
    bool operator==(const CloseCall&) const = default;
};

struct Recap {
    PerEnum<Deed, int> deeds;
    HungerBand worst_hunger = HungerBand::Fed;
    PerEnum<Peril, CloseCall> close_calls;
    bool operator==(const Recap&) const = default;
};

/// F-RECAP-2: the closest call worth telling, leaving out the peril that killed.
[[nodiscard]] std::optional<Peril> closest_call(const Recap& recap, std::optional<Death> death);

// F-SCORE-1
enum class Holding : std::uint8_t { Logs, Raw, Cooked, Cured, Blood, Salt, Fur, Fire, Shed, Count };

struct ScoreLine {
    int count = 0;
    int points = 0;
    bool operator==(const ScoreLine&) const = default;
};

// F-SCORE-2
struct NightScore {
    int survived = 0;
    ScoreLine visitors;
    ScoreLine burns;
    int stranger = 0;
    PerEnum<Holding, ScoreLine> holdings;
    int blizzard = 0;  ///< F-SCORE-1: a quarter more, after nights 3 and 4.
    int held = 0;      ///< The sum of `holdings` and `blizzard`.
    int total = 0;     ///< The sum of all the above.

    // F-SCORE-3, F-SCORE-4: with `total`, these add up to the run's score.
    int challenges = 0;
    int dawn = 0;
    int ending = 0;
    int earlier = 0;  ///< Banked at the dawn before.
    bool operator==(const NightScore&) const = default;
};

/// How a run was lost: enough to stage the scene and to choose the hint.
struct Demise {
    Death cause{};
    bool outside = false;
    Person voice{};        ///< Whom the mimic copied.
    bool walker = false;   ///< The mimic faked its footsteps.
    bool at_dawn = false;  ///< The false stranger stayed the night.
    Way way{};             ///< Where the swarm came in.
    bool by_slot = false;  ///< The blood hour's knock was answered through the slot.
    bool operator==(const Demise&) const = default;
};

}  // namespace firelight
