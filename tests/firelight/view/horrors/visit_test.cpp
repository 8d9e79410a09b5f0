#include "firelight/view/horrors/visit.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <vector>

#include "firelight/view/horrors/art/art.hpp"
#include "firelight/view/horrors/staging.hpp"

namespace firelight::view::horrors {
namespace {

Staging visited(WindowPhase phase, double length, double elapsed, int boards) {
    Staging staging;
    Timer timer = Timer::of(length);
    timer.left -= core::to_ticks(elapsed);
    staging.percept.window = {.phase = phase, .timer = timer, .glass_broken = true, .boards = boards};
    return staging;
}

Visit visit_in(const Staging& staging) {
    return visit_of({staging.percept, staging.memory, staging.moment}).value();
}

bool is_her_eye(Color color) { return color == kDrowned['w'] || color == kDrowned['v']; }

TEST_CASE("Every phase of her visit has its own picture") {
    std::vector<Frame> frames;
    for (int phase = 0; phase < static_cast<int>(WindowPhase::Count); ++phase)
        frames.push_back(visited(static_cast<WindowPhase>(phase), 2, 0.4, 1).drawn());
    Staging burned = visited(WindowPhase::Retreat, 2, 0.4, 1);
    burned.percept.window.burned = true;
    frames.push_back(burned.drawn());

    for (std::size_t one = 0; one < frames.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            CAPTURE(one, other);
            CHECK_FALSE(frames[one].glow_layer() == frames[other].glow_layer());
        }
    }
}

TEST_CASE("F-WIN-2: her eye stays in the gap and her hands on the board all through a Pull") {
    const Frame frame =
        visited(WindowPhase::Pull, 5.5, GENERATE(0.0, 1.0, 2.5, 4.0, 5.4), kMostBoards).drawn();
    CHECK(find_glow(frame, kWindowGap, is_her_eye).pixels > 25);
    CHECK(find_glow(frame, kBoards.front(), is_drawn).pixels > 100);
}

TEST_CASE("Her tugs quicken") {
    const auto tugs_between = [](int first_tick, int last_tick) {
        const auto grip = [](int tick) {
            return visit_in(visited(WindowPhase::Pull, 5.5, core::to_seconds(tick), 3))
                .woman.left.claw.wrist.at.y;
        };
        int tugs = 0;
        for (int tick = first_tick; tick < last_tick; ++tick) tugs += grip(tick + 1) < grip(tick) ? 1 : 0;
        return tugs;
    };
    CHECK(tugs_between(69, 109) >= 2 * tugs_between(0, 40));
    CHECK(tugs_between(0, 40) > 0);
}

TEST_CASE("P-DRAW-1: she brings a red light") {
    const auto lights = [](WindowPhase phase) { return visited(phase, 4, 2, 3).drawn().lighting.lights; };
    const std::vector<Light> lit = lights(WindowPhase::Warn);
    REQUIRE(lit.size() == lights(WindowPhase::Idle).size() + 1);
    CHECK(std::ranges::any_of(lit, [](const Light& light) { return light.color.r > 4 * light.color.g; }));
}

TEST_CASE("F-WIN-6: her arm reaches the pile as the logs go") {
    const Visit before = visit_in(visited(WindowPhase::Steal, 2.4, 1.15, 0));
    CHECK(length(before.woman.right.claw.wrist({0, 20}) - fine(kPile)) < 30);
    CHECK_FALSE(before.has_logs);
    CHECK(visit_in(visited(WindowPhase::Steal, 2.4, 1.2, 0)).has_logs);
}

TEST_CASE("F-WIN-4: she sinks away with the last board") {
    Staging staging;
    staging.recall(EventKind::BoardTorn, 0.1);
    CHECK(find_glow(staging.drawn(), kWindow, is_her_eye).pixels > 0);
    staging.recall(EventKind::BoardTorn, 1);
    CHECK(find_glow(staging.drawn(), kWindow, is_her_eye).pixels == 0);
}

}  // namespace
}  // namespace firelight::view::horrors
