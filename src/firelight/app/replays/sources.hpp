#pragma once

#include "engine/platform/files.hpp"
#include "firelight/records/run.hpp"
#include "firelight/screens/menus/watching.hpp"

// Where replays come from, and what they are called.
namespace firelight::replays {

void keep_last_run(engine::Files& files, const Run& run);
/// Nothing if none has been kept.
[[nodiscard]] std::optional<core::Result<Replay>> last_run(const engine::Files& files);

/// F-CHAL-2: the bots' own, whatever the player has done.
[[nodiscard]] Record bots_record(Difficulty difficulty, const Challenges& challenges);

/// By a name of screens/menus/watching.hpp. A bot's record is played afresh.
[[nodiscard]] core::Result<Replay> replay_named(std::string_view name, const Run& in_hand,
                                                const engine::Files& files);

[[nodiscard]] screens::Billing billing_of(const Replay& replay, const Playback& playback, bool own);

/// As "firelight-hard-noAxe-night3-mimic-1250.json".
[[nodiscard]] std::string file_name_of(const screens::Billing& run);

}  // namespace firelight::replays
