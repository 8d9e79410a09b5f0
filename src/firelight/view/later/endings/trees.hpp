#pragma once

#include "firelight/view/later/endings/grade.hpp"

// Trees for plates. A tone is of stuff::kTree.
namespace firelight::view::endings {

// A fir near enough for each bough to show, with snow on them.
void paint_laden_fir(const Canvas& canvas, Vec tip, float height, float tone);

// A trunk with dead branches, rising from `foot`; `taper` is the share of its girth that is lost by the top.
struct Trunk {
    Vec foot{};
    float height = 0;
    float girth = 0;
    float taper = 1;
    float tone = 0;
};

void paint_trunk(const Canvas& canvas, const Trunk& trunk);

}  // namespace firelight::view::endings
