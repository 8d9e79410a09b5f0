#pragma once

#include <string>
#include <string_view>

#include "afterglass/app/session.hpp"

namespace afterglass {

/// `window.game`, as docs/afterglass/page.md describes it. The argument and the answer are JSON.
[[nodiscard]] std::string answer_test_call(Session& session, std::string_view name,
                                           std::string_view argument);

}  // namespace afterglass
