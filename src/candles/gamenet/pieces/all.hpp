#pragma once

#include <tuple>

#include "candles/gamenet/pieces/candles.hpp"
#include "candles/gamenet/pieces/doors.hpp"
#include "candles/gamenet/pieces/ending.hpp"
#include "candles/gamenet/pieces/kid.hpp"
#include "candles/gamenet/pieces/monster.hpp"
#include "candles/gamenet/pieces/senses.hpp"
#include "candles/gamenet/pieces/tools.hpp"
#include "candles/gamenet/pieces/toys.hpp"
#include "candles/gamenet/pieces/wardrobes.hpp"

namespace candles::gamenet {

/// A piece is one question that the network answers about one thing. It says what the network `read`s, which
/// `heads` it answers with, and how to `apply` them. Applying only writes down what was answered.
using Pieces = std::tuple<DoorUse, DoorWork, Hiding, Look, Flame, Throw,            // Press.
                          KidBody, MonsterWill, MonsterBody, Flight, Sweep, Reach,  // Move.
                          KidGait, KidGrip, MonsterGait, PickUp, Squeak, Strike,    // Touch.
                          Ear, Eye, Ending,                                         // Sense.
                          Trail, Ping>;                                             // Recall.

/// Calls `visit` with a blank answer of each piece of the stage, in order.
void for_each_piece(Stage stage, const auto& visit) {
    std::apply([&](auto... blank) { ((decltype(blank)::kRole.stage == stage ? visit(blank) : void()), ...); },
               Pieces{});
}

}  // namespace candles::gamenet
