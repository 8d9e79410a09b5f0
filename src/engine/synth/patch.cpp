#include "engine/synth/patch.hpp"

#include <algorithm>
#include <cmath>

namespace engine::synth {

// A quadratic B-spline, with a mirrored point beyond each end so that it meets the outer points.
float Curve::at(float progress) const {
    if (count_ < 2) return points_[0];
    const std::size_t last = count_ - 1U;
    const float position = std::clamp(progress, 0.0F, 1.0F) * static_cast<float>(last);
    const auto nearest = static_cast<std::size_t>(std::floor(position + 0.5F));
    const float here = points_[nearest];
    const float before = nearest > 0 ? points_[nearest - 1] : 2 * here - points_[1];
    const float after = nearest < last ? points_[nearest + 1] : 2 * here - points_[last - 1];
    const float t = position - static_cast<float>(nearest) + 0.5F;
    return here + 0.5F * ((1 - t) * (1 - t) * (before - here) + t * t * (after - here));
}

float seconds_of(const Cue& cue) {
    float end = 0;
    for (const Hit& hit : cue.hits) {
        for (const Layer& layer : *hit.sound) {
            end = std::max(end, hit.at + (layer.at + layer.envelope.seconds()) * hit.stretch);
        }
    }
    return end;
}

}  // namespace engine::synth
