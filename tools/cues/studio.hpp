#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "engine/synth/recording.hpp"

namespace cues {

/// A synthesiser, all that it has played, and what that took.
class Studio {
  public:
    Studio(const engine::synth::Bank& bank, std::uint32_t seed);

    /// Passes on what the director has said, and records so many seconds.
    template <class Director>
    void take(Director& director, double seconds) {
        synth_->receive(director.messages());
        director.clear_messages();
        record(seconds);
    }

    [[nodiscard]] const engine::synth::Recording& recording() const { return recording_; }

    /// As in "at most 40 voices, and 3.1% of a core".
    [[nodiscard]] std::string cost() const;

  private:
    void record(double seconds);

    engine::synth::Recording recording_;
    std::unique_ptr<engine::synth::Synth> synth_;
    std::size_t most_voices_ = 0;
    double processor_seconds_ = 0;
};

}  // namespace cues
