#include "studio.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

namespace cues {

Studio::Studio(const engine::synth::Bank& bank, std::uint32_t seed)
    : synth_(std::make_unique<engine::synth::Synth>(bank, recording_.sample_rate, seed)) {}

void Studio::record(double seconds) {
    const std::clock_t began = std::clock();
    recording_.take(*synth_, static_cast<float>(seconds));
    processor_seconds_ += static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
    most_voices_ = std::max(most_voices_, synth_->voices_in_use());
}

std::string Studio::cost() const {
    return fmt::format("at most {} voices, and {:.1f}% of a core", most_voices_,
                       100 * processor_seconds_ / recording_.seconds());
}

}  // namespace cues
