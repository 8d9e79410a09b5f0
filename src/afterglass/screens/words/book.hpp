#pragma once

#include <string>
#include <vector>

#include "afterglass/rules/percept.hpp"
#include "afterglass/rules/tuning.hpp"

namespace afterglass::screens {

/// A-BOOK-2: a page of the Book of the Dead. Each paragraph marks terms, and is always worded the same.
struct Obituary {
    std::string life;
    std::string afterlife;  ///< Empty for one who never woke.
    std::string end;        ///< Or how they are now.
};

[[nodiscard]] Obituary obituary_of(const Page& page, const Percept& seen, const Tuning& tuning);

/// The twin in which they served most nights.
[[nodiscard]] RoomKind commonest_post(const Page& page);

/// As a shade if they woke, and otherwise as they were.
[[nodiscard]] std::string likeness_of(const Page& page, const Percept& seen);

}  // namespace afterglass::screens
