#include "kills.hpp"

#include "firelight/app/player.hpp"

namespace firelight {
namespace {

/// Lets the fire die, night after night.
struct Doomed : Player {
    int runs = 0;

    [[nodiscard]] kills::Standing standing() const {
        const bool in_progress = app->session().under_way();
        return {in_progress ? std::to_string(hash()) : "", profile().tally.nights};
    }

    void play(core::Random& random) {
        const Choices& choices = seen().dialogue.choices;
        if (!app->session().under_way()) {
            if (random.chance(0.3)) call("start", R"({"seed":)" + std::to_string(++runs) + "}");
        } else if (paused()) {
            key("escape");
        } else if (!choices.empty()) {
            call("send", '"' + screens::id_of(choices[choices.size() - 1]) + '"');
        }
    }
};

TEST_CASE("F-START-3: reloads at random, with writes failing, lose seconds and no score", "[F-START-3]") {
    kills::check<Doomed>(100, 3);
}

TEST_CASE("F-START-3: so do thousands", "[F-START-3][.][long]") { kills::check<Doomed>(3000, 3); }

}  // namespace
}  // namespace firelight
