#include "engine/pixels/frame.hpp"

#include <algorithm>

namespace engine {

void Frame::clear() {
    lit_.clear();
    glow_.clear();
    caster_rows_.clear();
    lighting = {};
    effects = {};
}

void Frame::set_backdrop(const Surface& backdrop) {
    if (backdrop.bounds() == lit_.bounds()) lit_ = backdrop;
}

Canvas Frame::standing(float foot_row) {
    auto plane = std::ranges::find(caster_rows_, foot_row);
    if (plane == caster_rows_.end()) {
        if (caster_rows_.size() == kMostCasters) return lit(Mark::Rimmed);
        plane = caster_rows_.insert(plane, foot_row);
    }
    return lit(static_cast<Mark>(static_cast<int>(Mark::FirstCaster) + (plane - caster_rows_.begin())));
}

}  // namespace engine
