#pragma once

#include "firelight/rules/percept.hpp"
#include "firelight/sound/outbox.hpp"

namespace firelight::sound {

/// The part of `react_to` that the first night does not need.
void react_on_later_nights(const Event& event, const Percept& seen, Outbox& outbox);

}  // namespace firelight::sound
