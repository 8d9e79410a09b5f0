#include "wav.hpp"

#include <fstream>
#include <string>

namespace cues {
namespace {

constexpr std::uint32_t kChannels = 2;
constexpr std::uint32_t kSampleBytes = 2;
constexpr std::uint32_t kFrameBytes = kChannels * kSampleBytes;

void put(std::string& bytes, std::uint32_t value, std::uint32_t size) {
    for (std::uint32_t i = 0; i < size; ++i) bytes.push_back(static_cast<char>(value >> (8 * i)));
}

std::string chunk(const std::string& name, const std::string& content) {
    std::string bytes = name;
    put(bytes, static_cast<std::uint32_t>(content.size()), 4);
    return bytes + content;
}

std::string format_of(std::uint32_t sample_rate) {
    constexpr std::uint32_t kPcm = 1;
    std::string bytes;
    put(bytes, kPcm, 2);
    put(bytes, kChannels, 2);
    put(bytes, sample_rate, 4);
    put(bytes, sample_rate * kFrameBytes, 4);
    put(bytes, kFrameBytes, 2);
    put(bytes, 8 * kSampleBytes, 2);
    return bytes;
}

}  // namespace

bool write_wav(const std::filesystem::path& path, const engine::synth::Recording& recording) {
    constexpr float kFullScale = 32767;
    std::string samples;
    for (std::size_t i = 0; i < recording.left.size(); ++i) {
        for (const float sample : {recording.left[i], recording.right[i]}) {
            put(samples, static_cast<std::uint32_t>(std::lround(sample * kFullScale)), kSampleBytes);
        }
    }
    const std::string format = format_of(static_cast<std::uint32_t>(recording.sample_rate));
    std::ofstream file(path, std::ios::binary);
    file << chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunk("data", samples)) << std::flush;
    return file.good();
}

}  // namespace cues
