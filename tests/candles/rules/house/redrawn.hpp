#pragma once

#include <catch2/catch_test_macros.hpp>
#include <initializer_list>

#include "candles/rules/house/plan.hpp"

namespace candles {

struct Stroke {
    char shown;
    Block tiles;
};

/// Our house with some tiles drawn over.
inline std::variant<House, Flaw> try_redrawing(std::initializer_list<Stroke> strokes) {
    Plan plan = plan_of(our_house());
    for (const Stroke& stroke : strokes) {
        for (const Cell cell : stroke.tiles) plan.signs[cell] = stroke.shown;
    }
    return build_house(plan);
}

inline House redrawn(std::initializer_list<Stroke> strokes) {
    const std::variant<House, Flaw> built = try_redrawing(strokes);
    if (const Flaw* flaw = std::get_if<Flaw>(&built)) FAIL(describe(*flaw));
    return std::get<House>(built);
}

}  // namespace candles
