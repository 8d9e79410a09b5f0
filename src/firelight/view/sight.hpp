#pragma once

#include "engine/pixels/frame.hpp"
#include "engine/pixels/noise.hpp"
#include "firelight/rules/memory.hpp"
#include "firelight/rules/percept.hpp"
#include "firelight/view/layout.hpp"
#include "firelight/view/moment.hpp"
#include "firelight/view/palette.hpp"

namespace firelight::view {

// The view is written in the pixel engine's words throughout.
using namespace engine;  // NOLINT(google-build-using-namespace)

struct Later;

// What every part of the view draws from.
struct Sight {
    const Percept& percept;
    const Memory& memory;
    Moment moment;
    const Later* later = nullptr;  // absent where only the first night can be drawn

    // Smooth seconds since the latest such event, through dialogues and death; very many if there was none.
    [[nodiscard]] float since(EventKind kind) const {
        const double tick = static_cast<double>(percept.tick) + moment.tick_fraction;
        return static_cast<float>(memory.seconds_since(kind, tick)) +
               (moment.scene == Scene::Death ? moment.scene_seconds : 0);
    }

    // Smooth seconds that a timer of the night has run; a dialogue stops it (F-TIME-5).
    [[nodiscard]] float elapsed(Timer timer) const {
        const float ahead = timer.running() && !percept.talking() ? moment.tick_fraction : 0;
        return (static_cast<float>(timer.elapsed()) + ahead) / core::kTicksPerSecond;
    }

    // The same as a share of its length, 0..1.
    [[nodiscard]] float through(Timer timer) const {
        if (timer.length <= 0) return 1;
        return clamp01(elapsed(timer) * core::kTicksPerSecond / static_cast<float>(timer.length));
    }
};

}  // namespace firelight::view
