#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "candles/rules/controllers.hpp"
#include "candles/rules/state.hpp"

namespace candles::trials::exam {

enum class Category : std::uint8_t {
    Moving,
    Corners,
    Candles,
    Game,
    Doors,
    Wardrobes,
    Toys,
    Squeaks,
    Creaks,
    Passages,
    Monster,
    Searchlight,
    Hand,
    Count
};

struct Frame {
    State state;
    Events events;
};

/// The opening, and then what the world wrote at each step.
using Film = std::vector<Frame>;

class Marker;

/// G-EXAM-1. Its functions hold nothing by reference.
struct Moment {
    std::string id;  ///< Such as "door-3-blocks-north": lower-case letters, digits and hyphens.
    Category category{};
    State scene{};    ///< Before the key and the warm-up.
    int warm_up = 3;  ///< G-EXAM-2, in steps.
    int steps = 0;
    Status may_end = Status::Play;  ///< Any other ending fails it.

    /// The input for the step after the film so far. With none, the kid keeps still.
    std::function<KidInput(const Film&)> kid{};
    /// With none, the nightmare plays.
    std::function<GiantInput(const Film&)> giant{};
    std::function<void(Marker&)> check{};
};

}  // namespace candles::trials::exam
