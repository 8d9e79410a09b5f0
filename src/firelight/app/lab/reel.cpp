#include "firelight/app/lab/reel.hpp"

#include <algorithm>

#include "core/maths.hpp"
#include "firelight/rules/death_beats.hpp"
#include "firelight/rules/ending_beats.hpp"

namespace firelight::lab {
namespace {

constexpr int kFramesPerTick = kFramesPerSecond / core::kTicksPerSecond;
constexpr Ticks kLeadInTicks = core::to_ticks(kLeadIn);
/// How much of the death follows a jump scare.
constexpr double kAfterScare = 1;

}  // namespace

Reel::Reel(const screens::Exhibit& exhibit, const Staged& staged)
    : exhibit_(&exhibit),
      rewind_(staged.run, kNightLength),
      climax_(staged.climax),
      always_terrifying_(staged.terrifying),
      seen_(staged.run.perceive()) {
    double rest = core::to_seconds(rewind_.last() - climax_);
    if (seen_.demise) {
        finale_ = view::Scene::Death;
        rest = exhibit.wing == screens::Wing::Scares ? kAfterScare : beats::length_of(seen_.demise->cause);
    } else if (seen_.ending) {
        finale_ = view::Scene::Ending;
        rest = beats::length_of(*seen_.ending);
    }
    last_frame_ = core::round_half_up((kLeadIn + rest) * kFramesPerSecond);
    seek(0, false);
}

void Reel::seek(int frame, bool terrifying, sound::Director* director) {
    frame_ = std::clamp(frame, 0, last_frame_);
    const double seconds = static_cast<double>(frame_) / kFramesPerSecond;
    const double since_climax = seconds - kLeadIn;
    moment_ = {.seconds = static_cast<float>(seconds), .terrifying = terrifying || always_terrifying_};

    Ticks tick = rewind_.last();
    if (finale_ != view::Scene::Night && since_climax >= 0) {
        moment_.scene = finale_;
        moment_.scene_seconds = static_cast<float>(since_climax);
    } else if (finale_ == view::Scene::Death && moment_.terrifying && since_climax >= -beats::kJumpScare) {
        moment_.scene = view::Scene::Scare;
        moment_.scene_seconds = static_cast<float>(since_climax + beats::kJumpScare);
    } else {
        tick = climax_ - kLeadInTicks + (frame_ / kFramesPerTick);
        moment_.tick_fraction = static_cast<float>(frame_ % kFramesPerTick) / kFramesPerTick;
        moment_.scene_seconds = moment_.seconds;
    }

    const bool audible = director != nullptr && tick >= rewind_.tick();
    rewind_.seek(tick, [&] {
        if (audible) director->hear(rewind_.perceive());
    });
    seen_ = rewind_.perceive();
}

}  // namespace firelight::lab
