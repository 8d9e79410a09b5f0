#pragma once

#include <filesystem>

#include "engine/synth/recording.hpp"

namespace cues {

/// Writes 16-bit stereo PCM. False if the file could not be written.
[[nodiscard]] bool write_wav(const std::filesystem::path& path, const engine::synth::Recording& recording);

}  // namespace cues
