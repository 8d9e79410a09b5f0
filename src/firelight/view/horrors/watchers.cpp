#include "firelight/view/horrors/watchers.hpp"

#include <algorithm>

#include "firelight/view/room/stage.hpp"

namespace firelight::view::horrors {
namespace {

constexpr float kFewest = 2;
constexpr float kAddedByDawn = 3;
constexpr float kAddedByDread = 10.5F;

struct Lair {
    Vec at;
    float scale;
};

// Beyond a smoldering fire's light and clear of the tells. The later ones are nearer.
constexpr std::array kLairs{
    Lair{{20, 96}, 1},     Lair{{286, 32}, 0.9F},  Lair{{128, 28}, 0.9F}, Lair{{300, 112}, 1.1F},
    Lair{{18, 40}, 1},     Lair{{220, 30}, 0.9F},  Lair{{62, 98}, 1},     Lair{{186, 70}, 1},
    Lair{{30, 132}, 1.4F}, Lair{{256, 134}, 1.4F}, Lair{{122, 60}, 1.2F}, Lair{{290, 72}, 1.5F},
};

// F-BUILD-2. The margin is for how far a pair strays from its lair.
bool is_torchlit(const Percept& percept, Vec lair) {
    constexpr float kMargin = 22;
    return std::ranges::any_of(core::every<Corner>(), [&](Corner corner) {
        const Light light = torchlight(corner);
        return percept.torches[corner] == Torch::Lit && length(lair - light.at) < light.radius + kMargin;
    });
}

}  // namespace

float watcher_count(const Percept& percept) {
    if (percept.phase != Phase::Night || percept.hearth.level > kFireSmoldering) return 0;
    const float late = static_cast<float>(percept.time) / kNightLength;
    const auto dread = static_cast<float>(percept.body.dread / kMeterFull);
    return std::min(kFewest + kAddedByDawn * late + kAddedByDread * dread, static_cast<float>(kLairs.size()));
}

void draw_watchers(Frame& frame, const Sight& sight) {
    const float count = watcher_count(sight.percept);
    const float seconds = sight.moment.seconds;
    const auto dread = static_cast<float>(sight.percept.body.dread / kMeterFull);
    const auto whim = static_cast<int>(sight.percept.whim % 4096);
    for (int pair = 0; static_cast<float>(pair) < count; ++pair) {
        const Lair& lair = kLairs.at(static_cast<std::size_t>(pair));
        if (is_torchlit(sight.percept, lair.at)) continue;
        const float woken = progress(sight.since(EventKind::FireSank) - 1.5F * scatter(pair, 1), 0.5F, 1.1F);
        const float period = mix(3.5F, 7, scatter(pair, 2));
        const float to_blink = (fraction(seconds / period + scatter(pair, 3)) - 0.5F) * period;
        const Vec home = lair.at + Vec{scatter(pair, whim, 4) - 0.5F, scatter(pair, whim, 5) - 0.5F} * 8;
        const Vec at = mix(home, kFire, 0.06F * dread) +
                       Vec{wobble(seconds * 0.3F, pair), wobble(seconds * 0.4F, pair + 20)};

        Eye eye = kWatcherEye;
        eye.open = woken * blink(to_blink, 0.16F) * clamp01(3 * (count - static_cast<float>(pair)));
        eye.radii.y *= mix(0.8F, 1.25F, scatter(pair, 6));
        // They watch the fire, until dread turns them to you.
        eye.gaze = (kFire.x - at.x) / kFire.x * (1 - progress(dread, 0.5F, 0.6F));
        draw_eyes(frame.glow(), {fine(at), lair.scale, 0.5F * scatter(pair, whim, 7) - 0.25F}, eye,
                  kWatcherIris);
    }
}

}  // namespace firelight::view::horrors
