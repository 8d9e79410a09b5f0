#pragma once

#include "firelight/rules/vocabulary.hpp"
#include "firelight/screens/words/phrase.hpp"

namespace firelight::screens {

// F-DAY-3. The places are met in any order, so no story leans on another.
struct PlaceWords {
    Phrase name;     ///< Its label in the lane.
    Phrase glimpse;  ///< What can be seen of it from there.
    Phrase story;
};

namespace words {

// clang-format off
inline constexpr Phrase kLane = "No smoke, and no dogs. The only new tracks are yours.";
inline constexpr Phrase kHallBarred = "The hall is barred. You do not know enough to want it open.";
inline constexpr Phrase kHallUnbarred = "The bar of the hall lies in the snow. You did not lift it.";

inline constexpr PerEnum<Place, PlaceWords> kVillagePlaces{{
    PlaceWords{"Gate", "Barred from the inside.",
        "The bar held. The wall beside it did not. The watch cut a notch for each night without the fire, and "
        "left room for a hundred. There are two. One line of bare footprints leads away, each melted down to "
        "the earth."},
    PlaceWords{"Well", "Someone has weighted the lid.",
        "They chained the lid and heaped stones on it. It lifted anyway. Small tracks pour over the rim to "
        "every house, days older than the rest. They all bend wide around one spilled sack of salt."},
    PlaceWords{"Smithy", "The forge is full of snow.",
        "Flints lie worn to nubs. Nobody here had ever needed to strike a light. The smith gave up and "
        "made nails. His last order is chalked on the wall: door, window, cabinet, floor. Three are crossed off."},
    PlaceWords{"Cottage", "Its boards lie out in the snow.",
        "The boards were ripped off from outside. The hatch had no beam. A child has drawn a yellow woman in "
        "a big house, and people bringing her dinner. Under it: COOK IT FIRST. On the back: RAW PUTS HER OUT."},
    PlaceWords{"Inn", "The only door that stands open.",
        "Nothing forced this door. There is a slot in it, and a slate: LOOK AT THE FACE. Below, in a worse "
        "hand: NOT AT THREE. NOT EVEN TO LOOK. Twelve sat down to wait. There are thirteen cups."},
    PlaceWords{"Chapel", "The bell has no rope.",
        "The old window shows a hooded saint with burning hands. Someone has daubed a red moon over her. The "
        "register ends: First night, the little ones came. Second night, the rest. We did not keep her fed."},
    PlaceWords{"Hall", "Every path in the village leads here.",
        "No wood was ever burned in this hearth. There is a seat in it, worn smooth, and a ring of bowls "
        "that were filled less and less. The soot holds the shape of a hooded woman. She went out, and then "
        "she got up, and went looking for a fire."},
}};
// clang-format on

}  // namespace words
}  // namespace firelight::screens
