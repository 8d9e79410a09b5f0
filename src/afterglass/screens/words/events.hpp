#pragma once

#include <optional>
#include <string>

#include "afterglass/rules/history.hpp"
#include "afterglass/rules/tuning.hpp"
#include "afterglass/screens/desk.hpp"

namespace afterglass::screens {

/// An event in words. An alert is also the caption of the sound that comes with it.
struct Line {
    std::string text{};  ///< It marks terms.
    Alert::Mood mood = Alert::Mood::Plain;
    bool alert = false;  ///< Otherwise it is only for the log.
};

/// Nothing, for what is plain to see or comes too often to tell. An entry is always worded the same.
[[nodiscard]] std::optional<Line> tell(const LogEntry& entry, const Tuning& tuning);

/// For one of `seen.events`, in the words that the log will have.
[[nodiscard]] inline std::optional<Line> tell(const Event& event, const Percept& seen, const Tuning& tuning) {
    return tell(entry_for(event, seen), tuning);
}

}  // namespace afterglass::screens
