#pragma once

#include "engine/pixels/frame.hpp"
#include "firelight/rules/memory.hpp"
#include "firelight/rules/percept.hpp"
#include "firelight/view/moment.hpp"

namespace firelight::view {

// Replaces everything in `frame`. The same arguments always give the same picture.
void draw(engine::Frame& frame, const Percept& percept, const Memory& memory, const Moment& moment);

// The same picture for the title, and for an eerie first night and its deaths. It needs nothing of
// view/later.
void draw_first_night(engine::Frame& frame, const Percept& percept, const Memory& memory,
                      const Moment& moment);

}  // namespace firelight::view
