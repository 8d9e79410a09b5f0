#pragma once

#include "firelight/app/session.hpp"
#include "firelight/screens/menus/lobby.hpp"

namespace firelight {

/// What the menus are told of the session. It points into the session.
[[nodiscard]] screens::Lobby lobby_of(const Session& session, engine::Host& host, bool badges_ready);

}  // namespace firelight
