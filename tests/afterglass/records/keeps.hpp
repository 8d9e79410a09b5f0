#pragma once

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

#include "afterglass/records/files.hpp"
#include "afterglass/records/flown.hpp"
#include "afterglass/rules/random_play.hpp"
#include "core/stored_file.hpp"

namespace afterglass {

inline const Stamp kStamp{.build = "test", .written_at = 1'800'000'000'000};

/// Its days and nights are short, and it does not fall for a long while.
[[nodiscard]] inline RecordedKeep quick_keep(std::uint64_t seed) {
    return RecordedKeep(seed,
                        std::vector<Setting>{{"day_secs", 10}, {"night_secs", 20}, {"cracks_max", 100}});
}

/// The autopilot plays until the moment has come.
inline void fly_to(RecordedKeep& keep, const Moment& when) {
    bots::Autopilot pilot;
    const auto seen = std::make_unique<Percept>();
    for (Events events; moment_in(keep.state().calendar) < when; events.clear()) {
        REQUIRE(keep.state().phase() != Phase::Over);
        fly(pilot, keep, *seen, events);
    }
}

[[nodiscard]] inline RecordedKeep quick_keep_at(const Moment& when, std::uint64_t seed = 1) {
    RecordedKeep keep = quick_keep(seed);
    fly_to(keep, when);
    return keep;
}

/// With no action.
inline void wait_out_the_phase(RecordedKeep& keep) {
    for (Events events; !keep.state().waits(); events.clear()) keep.step(events);
}

inline void play_at_random(core::Random& random, RecordedKeep& keep, int moves) {
    for (Events events; moves > 0; --moves, events.clear()) {
        if (keep.state().waits() || random.chance(0.15)) {
            keep.perform(any_command(random, keep.state()), events);
        } else {
            keep.step(events);
        }
    }
}

[[nodiscard]] inline Resumed resumed(std::string_view text) {
    core::Result<Resumed> result = resume_keep(text);
    if (!result) FAIL(result.error().message);
    return std::move(*result);
}

/// A file with a change, and a checksum to match.
template <class Edit>
[[nodiscard]] std::string edited(std::string_view text, Edit edit) {
    core::Json document = core::Json::parse(text);
    edit(document);
    return core::seal(std::move(document));
}

}  // namespace afterglass
