#pragma once

#include <span>
#include <string>
#include <string_view>

#include "afterglass/screens/desk.hpp"
#include "core/result.hpp"

// What the app has to tell the player of files and saves. A file's name and an error are shown only as text.
namespace afterglass::screens {

/// A-SAVE-3: opens Saves, where it stays until the next thing is done there.
void report_bad_file(Desk& desk, std::string_view file, const core::Error& error);
/// For a file that the browser could not read at all.
void report_unreadable_file(Desk& desk, std::string_view file);
/// Closes the Menu. `divergences` counts the places where a replay played differently.
void report_loaded_file(Desk& desk, std::string_view file, int divergences);
/// A-SET-3: the paths of the tunables that have followed this version.
void report_followed(Desk& desk, std::span<const std::string> paths);

// A-REPLAY-1, A-REPLAY-3
/// In a dialog, which offers to pick another.
void report_unwatchable_file(Desk& desk, std::string_view file, const core::Error& error);
[[nodiscard]] core::Error unreadable_file();
[[nodiscard]] core::Error file_without_recording();
void report_nothing_to_watch(Desk& desk);
/// As a replay opens, if it has any.
void report_divergences(Desk& desk, int count);

}  // namespace afterglass::screens
