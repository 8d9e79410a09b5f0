#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <magic_enum/magic_enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/per_enum.hpp"
#include "engine/synth/recording.hpp"

namespace cues {

inline constexpr int kBadInput = 2;
inline constexpr float kBackgroundSeconds = 30;

struct Levels {
    float full = 0;
    float on_phone = 0;
};

inline constexpr Levels kSilent{.full = -200, .on_phone = -200};

[[nodiscard]] constexpr Levels louder(Levels one, Levels other) {
    return {std::max(one.full, other.full), std::max(one.on_phone, other.on_phone)};
}

/// A folder of WAV files, and a table of their levels.
class Report {
  public:
    explicit Report(std::filesystem::path folder);

    /// Writes the file and prints its row: for a tell, with its margin over `background`.
    Levels add(std::string_view name, const engine::synth::Recording& recording,
               const Levels* background = nullptr);

    [[nodiscard]] bool complete() const { return complete_; }

  private:
    std::filesystem::path folder_;
    bool complete_ = true;
};

/// Says why if it cannot.
[[nodiscard]] bool make_folder(const std::filesystem::path& folder);

/// Every cue, if there are no names. Says which name is unknown, if one is.
template <class CueId>
[[nodiscard]] std::optional<std::vector<CueId>> cues_named(const std::vector<std::string>& names) {
    constexpr auto kEvery = core::every<CueId>();
    if (names.empty()) return std::vector(kEvery.begin(), kEvery.end());
    std::vector<CueId> chosen;
    for (const std::string& name : names) {
        const auto cue = magic_enum::enum_cast<CueId>(name, magic_enum::case_insensitive);
        if (!cue || *cue == CueId::Count) {
            fmt::print(stderr, "cues: no cue is named \"{}\". Give no name to list them all.\n", name);
            return std::nullopt;
        }
        chosen.push_back(*cue);
    }
    return chosen;
}

}  // namespace cues
