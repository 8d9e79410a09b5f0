#pragma once

#include <string>
#include <string_view>

#include "candles/app/session.hpp"

namespace candles {

/// `window.game`, as docs/candles/page.md describes it. Argument and answer are JSON.
[[nodiscard]] std::string answer_test_call(Session& session, std::string_view name,
                                           std::string_view argument);

}  // namespace candles
