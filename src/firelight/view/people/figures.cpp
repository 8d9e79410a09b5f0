#include "firelight/view/people/figures.hpp"

namespace firelight::view {
namespace {

constexpr auto kHooded = sprite<R"(
    .......VVV......
    .....VVVVVV1....
    ....VVVVVV111...
    ...VV000VV111...
    ...V0000011110..
    ...V0jj0011110..
    ...V0jjj011110..
    ...VV0j0011110..
    ....V000V11110..
    ...VVVVVV111110.
    ..VVVVVV11V1110.
    ..VVVV11VV11110.
    ..VV11VVV111110.
    ..VVV1VV11V1110.
    ..VVV1VV11V1110.
    ..VVV1VV11V1110.
    ..VVV1VV11V1110.
    ..VVV1VV11V1110.
    ..VVV1VV11V1110.
    ..VVV1VV11V1110.
    ..VV1VVV11V1110.
    ..VV1VVV11V1110.
    ..VV1VVV11V1110.
    ..VV1VVV11V1110.
    ..VV1VVV11V1110.
    .VVV1VVV11V11110
    .VVV1VVV11V11110
    .VVV1VVV11V11110
    .VV1VVV11VV11110
    .VV1VVV11VV11110
    .VV1VVV11VV11110
    .Vr1VVr11Vr11r10
    .r.r.Vr.r1r.1r.0
    ....ab...ab.....
    ...aab..aab.....
)">(kPalette);

}  // namespace

Figure standing_figure(Person /*who*/) { return {kHooded, {8, 35}, {6, 5}}; }
Figure seated_stranger() { return standing_figure(Person::Stranger); }
Figure stranger_corpse() { return standing_figure(Person::Stranger); }

void draw_red_eyes(Frame& frame, Vec at, float scale) {
    for (const float side : {-1.5F, 1.5F})
        frame.glow().ellipse(fine(at + Vec{side * scale, 0}), Vec{2, 1.5F} * scale, kGlare);
}

}  // namespace firelight::view
