#pragma once

#include "firelight/rules/memory.hpp"
#include "firelight/rules/percept.hpp"
#include "firelight/view/moment.hpp"

namespace firelight {

/// All that a picture is drawn from: of the run in hand, of its last seconds again, or of the lab.
struct Shot {
    const Percept& seen;
    const Memory& memory;
    view::Moment moment;
};

}  // namespace firelight
