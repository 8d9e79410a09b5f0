#pragma once

#include "candles/app/visit.hpp"
#include "candles/view/scene.hpp"

namespace candles {

/// A visit in which GameNet loads at once.
struct Night : Visit {
    using Phase = FakeDreamer::Phase;

    explicit Night(std::map<std::string, std::string, std::less<>> options) : Visit(std::move(options)) {
        dreamer.report({.phase = Phase::Ready});
    }

    /// Frames at 60 a second, with a worker that answers between two of them.
    void dream(double seconds) {
        for (Ticks tick = 0; tick < to_ticks(seconds); ++tick) {
            answer_all();
            app->frame(kTickSeconds);
        }
    }

    void answer_all() {
        while (dreamer.answer()) {
        }
    }

    void tap(bool engine::Controller::* button) const {
        engine::Controller held;
        held.*button = true;
        app->steer(held);
        app->steer({});
    }

    [[nodiscard]] const view::Scene& scene() const { return app->view().scene(); }
    /// Where the picture has the kid, from west to east.
    [[nodiscard]] double drawn() const { return scene().night_sight.x; }
    [[nodiscard]] double number(const std::string& key) const { return std::stod(state(key)); }
};

/// A world in which only the clock moves.
inline void stand_still(State& state, const House& /*house*/, const KidInput& /*kid*/,
                        const GiantInput& /*giant*/, Events& /*events*/) {
    state.clock += gamenet::kTicksPerDream;
}

}  // namespace candles
