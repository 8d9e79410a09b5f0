#pragma once

#include <array>
#include <string>
#include <vector>

#include "afterglass/rules/history.hpp"
#include "afterglass/rules/tuning.hpp"

namespace afterglass::screens {

/// All the words of the recap card (A-CARD-1, A-CARD-2), and of the season's summary. None marks a term.
struct Recap {
    struct Figure {
        std::string_view label;
        std::string value;
        std::string_view picture;
    };
    struct Epitaph {
        Id id = kNone;
        std::string_view name;
        std::string line;  ///< As in "Fell at the gate. 2 nights, 1 kill. Covered."
        std::string picture;
    };

    std::string title;    ///< The season and the year.
    std::string outcome;  ///< One sentence.
    std::string date;     ///< Of a today's keep (A-DAILY-2), or else empty.
    std::string slowed;   ///< Empty for a keep played at full speed.
    std::array<Figure, 6> figures;
    std::vector<Epitaph> epitaphs;  ///< Up to three.
};

[[nodiscard]] std::string slowed_to(core::Slowed slowed);

/// At *end* or *over*.
[[nodiscard]] Recap recap_of(const Percept& seen, const Tuning& tuning, const History& history);

/// At *over*: what brought the keep down, and what would have stopped it. It marks terms.
[[nodiscard]] std::string hint_for_fall(const Percept& seen, const Tuning& tuning, const History& history);

}  // namespace afterglass::screens
