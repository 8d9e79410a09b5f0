#include "kills.hpp"

#include "candles/app/visit.hpp"

namespace candles {
namespace {

/// Runs about until it is caught, game after game.
struct Doomed : Visit {
    int games = 0;

    [[nodiscard]] bool in_progress() const { return state("screen") == "play"; }

    [[nodiscard]] kills::Standing standing() const {
        return {in_progress() ? state("hash") : "", std::stoi(state("played"))};
    }

    void play(core::Random& random) {
        if (!in_progress()) {
            if (random.chance(0.3)) call("start", R"({"seed":)" + std::to_string(++games) + "}");
        } else if (has("pause-page")) {
            press("back");
        } else if (random.chance(0.3)) {
            app->steer({.right = random.within({-1, 1}), .down = random.within({-1, 1})});
        }
    }
};

TEST_CASE("reloads at random, with writes failing, lose seconds and no result") {
    kills::check<Doomed>(40, 3);
}

TEST_CASE("so do thousands of reloads", "[.][long]") { kills::check<Doomed>(3000, 3); }

}  // namespace
}  // namespace candles
