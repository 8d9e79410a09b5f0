#include "engine/synth/recording.hpp"

#include <memory>

namespace engine::synth {
namespace {

constexpr float kLoudnessSeconds = 0.4F;
constexpr double kFaintestPower = 1e-15;
constexpr std::array kButterworthQs{0.5412F, 1.3066F};

float db_of_power(double power) {
    return static_cast<float>(10 * std::log10(std::max(power, kFaintestPower)));
}

void high_pass(std::vector<float>& channel, float turns) {
    for (const float q : kButterworthQs) {
        StateFilter filter;
        filter.tune(turns, q);
        for (float& sample : channel) sample = filter.step(sample + kDenormalGuard).high;
    }
}

}  // namespace

void Recording::take(Synth& synth, float seconds) {
    const std::size_t start = left.size();
    const auto frames = static_cast<std::size_t>(std::lround(seconds * sample_rate));
    left.resize(start + frames);
    right.resize(start + frames);
    synth.render(std::span(left).subspan(start), std::span(right).subspan(start));
}

Recording Recording::between(float from_seconds, float to_seconds) const {
    const auto frame = [&](float time) {
        return std::min(static_cast<std::ptrdiff_t>(time * sample_rate), std::ssize(left));
    };
    const std::ptrdiff_t from = frame(from_seconds);
    const std::ptrdiff_t to = frame(to_seconds);
    return {.sample_rate = sample_rate,
            .left = {left.begin() + from, left.begin() + to},
            .right = {right.begin() + from, right.begin() + to}};
}

Recording Recording::above(float hz) const {
    Recording filtered = *this;
    high_pass(filtered.left, hz / sample_rate);
    high_pass(filtered.right, hz / sample_rate);
    return filtered;
}

float Recording::peak_db() const {
    double peak = 0;
    for (std::size_t i = 0; i < left.size(); ++i) {
        peak = std::max<double>(peak, std::max(std::abs(left[i]), std::abs(right[i])));
    }
    return db_of_power(peak * peak);
}

float Recording::loudness_db() const {
    const auto window = static_cast<std::size_t>(kLoudnessSeconds * sample_rate);
    const auto power_at = [&](std::size_t i) { return 0.5 * (left[i] * left[i] + right[i] * right[i]); };
    double energy = 0;
    double most = 0;
    for (std::size_t i = 0; i < left.size(); ++i) {
        energy += power_at(i) - (i >= window ? power_at(i - window) : 0);
        most = std::max(most, energy);
    }
    return db_of_power(most / static_cast<double>(window));
}

Recording audition(const Bank& bank, int id, std::uint32_t seed, float sample_rate) {
    constexpr int kHeldSeconds = 8;
    constexpr float kRoomTail = 0.7F;
    constexpr float kDistantTail = 3;
    const Cue& written = *bank.find(id);
    const auto synth = std::make_unique<Synth>(bank, sample_rate, seed);
    Recording recording{.sample_rate = sample_rate};
    if (written.held) {
        for (int second = 0; second < kHeldSeconds; ++second) {
            synth->receive({.op = Op::Hold, .target = id});
            recording.take(*synth, 1);
        }
        synth->receive({.op = Op::Hold, .target = id, .manner = {.gain = 0}});
        recording.take(*synth, 1);
    } else {
        synth->receive({.op = Op::Play, .target = id});
        recording.take(*synth, seconds_of(written));
    }
    recording.take(*synth, written.place.distance > 0 ? kDistantTail : kRoomTail);
    return recording;
}

}  // namespace engine::synth
