#pragma once

#include "school/answers.hpp"

namespace train {

/// The chance that a lesson is kept. Most doors, most of the time, have nothing to teach. It looks only at
/// the question, so the answers keep their true odds.
template <class Piece>
[[nodiscard]] double interest(const Case& of);

}  // namespace train
