#pragma once

#include <string>
#include <string_view>

#include "firelight/app/replays/theatre.hpp"

namespace firelight {

/// Answers one call of `window.game`, JSON to JSON. Bad input changes nothing, and is answered with
/// `{"error": "why"}`.
[[nodiscard]] std::string answer_test_call(Session& session, replays::Theatre& theatre, std::string_view name,
                                           std::string_view argument);

}  // namespace firelight
