#pragma once

#include <optional>
#include <string>

#include "afterglass/rules/percept.hpp"
#include "afterglass/rules/tuning.hpp"
#include "afterglass/screens/desk.hpp"

namespace afterglass::screens {

/// An event in words. An alert is also the caption of the sound that comes with it.
struct Line {
    std::string text{};  ///< It marks terms.
    Alert::Mood mood = Alert::Mood::Plain;
    bool alert = false;  ///< Otherwise it is only for the log.
};

/// Nothing, for what is plain to see or comes too often to tell. `seen` is the percept that holds the event.
[[nodiscard]] std::optional<Line> tell(const Event& event, const Percept& seen, const Tuning& tuning);

/// Whoever has this id, among the living or in the Book; or null.
[[nodiscard]] const Life* life_of(const Percept& seen, Id id);

}  // namespace afterglass::screens
