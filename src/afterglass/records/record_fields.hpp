#pragma once

#include "afterglass/records/record.hpp"
#include "core/fields.hpp"

// The schema of saves and replays, beyond the lists in rules/. files.cpp puts them together.
namespace afterglass {

inline constexpr core::Range kRulesVersions{0, 1'000'000};
inline constexpr std::size_t kMostSnapshots = 40;

/// What every file holds of a record: all but the log and the recording.
void standing_fields(core::Fields& f, Record& record);
void log_fields(core::Fields& f, History& history);
void fields(core::Fields& f, Recording& recording);
void fields(core::Fields& f, LogEntry& entry);
void fields(core::Fields& f, Moment& moment);

/// What is wrong between the parts of a record whose fields are each in range, or null.
[[nodiscard]] const char* fault_in(const Record& record);

}  // namespace afterglass
