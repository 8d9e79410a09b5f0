#pragma once

#include "afterglass/view/rooms/fitter.hpp"
#include "afterglass/view/rooms/stir.hpp"
#include "afterglass/view/rooms/walls.hpp"

namespace afterglass::view::rooms {

/// How a kind of room looks, and its twin. All is drawn as on the left of the keep, from the room's corner.
struct Decor {
    Wall wall;
    void (*furnish)(const Fitter&);  ///< What never moves, on either side of the Veil.
    void (*stir)(const Stir&);       ///< What moves by day.
    void (*stir_twin)(const Stir&);  ///< What moves in the Tain.
};

extern const Decor kHearth;
extern const Decor kChapel;
extern const Decor kGlazier;
extern const Decor kChandlery;
extern const Decor kInfirmary;
extern const Decor kBarracks;
extern const Decor kForge;
extern const Decor kQuarters;
extern const Decor kGranary;
extern const Decor kCellar;
extern const Decor kCrypt;
extern const Decor kBareHall;

[[nodiscard]] inline const Decor& decor_of(RoomKind kind) {
    static constexpr std::array kDecors{&kHearth,    &kChapel,   &kGlazier, &kChandlery,
                                        &kInfirmary, &kBarracks, &kForge,   &kQuarters,
                                        &kGranary,   &kCellar,   &kCrypt,   &kBareHall};
    static_assert(kDecors.size() == static_cast<std::size_t>(RoomKind::Count));
    return *kDecors[static_cast<std::size_t>(kind)];
}

}  // namespace afterglass::view::rooms
