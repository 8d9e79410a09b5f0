#include "engine/synth/reverb.hpp"

namespace engine::synth {
namespace {

// Shares of the longest echo, with no simple ratio between any two.
constexpr std::array kLineShares{0.311F, 0.383F, 0.467F, 0.541F, 0.647F, 0.739F, 0.877F, 1.0F};
constexpr std::array kDiffuserShares{0.037F, 0.101F, 0.163F};
constexpr float kRoomForAllShares = 5.4F;
constexpr float kDiffusion = 0.62F;

// A Hadamard matrix: every line feeds every other, and no energy is gained or lost.
template <std::size_t kSize>
void scatter(std::array<float, kSize>& values) {
    for (std::size_t span = 1; span < kSize; span *= 2) {
        for (std::size_t i = 0; i < kSize; ++i) {
            if ((i & span) != 0) continue;
            const float first = values[i];
            const float second = values[i + span];
            values[i] = first + second;
            values[i + span] = first - second;
        }
    }
    for (float& value : values) value /= std::sqrt(static_cast<float>(kSize));
}

}  // namespace

Reverb::Reverb(const Space& space, float sample_rate)
    : brightness_(1 - std::exp(-2 * kPi * space.brightness_hz / sample_rate)) {
    const float longest = std::min(space.longest_echo * sample_rate, kCapacity / kRoomForAllShares);
    std::size_t used = 0;
    const auto carve = [&](float share) {
        const std::size_t begin = used;
        used += static_cast<std::size_t>(share * longest) | 1U;
        return Line{.begin = begin,
                    .end = used,
                    .cursor = begin,
                    .feedback = std::exp(-kLn1000 * share * longest / (space.fade_seconds * sample_rate))};
    };
    for (std::size_t i = 0; i < kLines; ++i) lines_[i] = carve(kLineShares[i]);
    for (std::size_t i = 0; i < kDiffusers; ++i) diffusers_[i] = carve(kDiffuserShares[i]);
    // The tail carries about as much energy as what was sent, however long it rings.
    const float typical = lines_[kLines / 2].feedback;
    input_gain_ = 0.45F * std::sqrt(1 - typical * typical);
}

void Reverb::push(Line& line, float sample) {
    oldest(line) = sample;
    if (++line.cursor == line.end) line.cursor = line.begin;
}

float Reverb::diffuse(float sample) {
    for (Line& diffuser : diffusers_) {
        const float delayed = oldest(diffuser);
        const float fed = sample + kDiffusion * delayed;
        push(diffuser, fed);
        sample = delayed - kDiffusion * fed;
    }
    return sample;
}

void Reverb::add(const Block& input, StereoBlock& out) {
    for (std::size_t frame = 0; frame < kBlockFrames; ++frame) {
        const float fresh = diffuse(input[frame] * input_gain_ + kDenormalGuard);
        std::array<float, kLines> echoes{};
        for (std::size_t i = 0; i < kLines; ++i) {
            Line& line = lines_[i];
            line.dulled = mix(line.dulled, oldest(line), brightness_);
            echoes[i] = line.dulled * line.feedback;
        }
        out.left[frame] += echoes[0] - echoes[3] + echoes[4] - echoes[7];
        out.right[frame] += echoes[1] - echoes[2] + echoes[5] - echoes[6];
        scatter(echoes);
        for (std::size_t i = 0; i < kLines; ++i) push(lines_[i], echoes[i] + fresh);
    }
}

}  // namespace engine::synth
