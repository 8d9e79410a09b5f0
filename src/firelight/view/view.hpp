#pragma once

#include "engine/pixels/frame.hpp"
#include "firelight/rules/memory.hpp"
#include "firelight/rules/percept.hpp"
#include "firelight/view/moment.hpp"

namespace firelight::view {

// Replaces everything in `frame`. The same arguments always give the same picture.
void draw(engine::Frame& frame, const Percept& percept, const Memory& memory, const Moment& moment);

// The same picture for the title, and for the cabin on an eerie first night. It needs nothing of view/later,
// and no death scene.
void draw_first_night(engine::Frame& frame, const Percept& percept, const Memory& memory,
                      const Moment& moment);

}  // namespace firelight::view
