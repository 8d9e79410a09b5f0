#include "report.hpp"

#include "wav.hpp"

namespace cues {

Report::Report(std::filesystem::path folder) : folder_(std::move(folder)) {
    fmt::print("{:<22}{:>8}{:>8}{:>10}{:>8}{:>8}{:>14}\n", "dB", "seconds", "peak", "loudness", "phone",
               "margin", "phone margin");
}

Levels Report::add(std::string_view name, const engine::synth::Recording& recording,
                   const Levels* background) {
    const Levels levels{.full = recording.loudness_db(),
                        .on_phone = recording.above(engine::synth::kPhoneHz).loudness_db()};
    fmt::print("{:<22}{:>8.1f}{:>8.1f}{:>10.1f}{:>8.1f}", name, recording.seconds(), recording.peak_db(),
               levels.full, levels.on_phone);
    if (background != nullptr) {
        fmt::print("{:>8.1f}{:>14.1f}", levels.full - background->full,
                   levels.on_phone - background->on_phone);
    }
    fmt::print("\n");
    const std::filesystem::path path = folder_ / fmt::format("{}.wav", name);
    if (!write_wav(path, recording)) {
        fmt::print(stderr, "cues: cannot write {}\n", path.string());
        complete_ = false;
    }
    return levels;
}

bool make_folder(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) fmt::print(stderr, "cues: cannot make {}: {}\n", folder.string(), error.message());
    return !error;
}

}  // namespace cues
