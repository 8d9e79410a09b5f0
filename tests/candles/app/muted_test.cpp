#include <cstdio>

#include "candles/app/visit.hpp"
#include "candles/bots/bot.hpp"
#include "candles/screens/screens.hpp"
#include "engine/synth/message.hpp"

namespace candles {
namespace {

bool anything_played(std::span<const float> floats) {
    using engine::synth::kMessageFloats;
    for (; !floats.empty(); floats = floats.subspan(kMessageFloats)) {
        if (engine::synth::decode(floats.first<kMessageFloats>()).value().op == engine::synth::Op::Play)
            return true;
    }
    return false;
}

/// A bot holds the controller. With the sound off it loses the percept's events and the music, and goes by
/// the captions.
bool wins(std::uint64_t seed, bool muted) {
    engine::FakeHost host;
    host.shared["sound"] = !muted;
    FakeDreamer dreamer;
    Session session(host, dreamer);
    session.play({.key = seed, .persona = minds::Persona::Pathfinder}, {});
    bots::Bot bot = bots::begin_bot({}, seed);
    Danger music = Danger::Calm;
    for (int step = 0; step < 6000 && session.seen().status == Status::Play; ++step) {
        Percept seen = session.seen();
        if (muted) {
            const std::string shown = engine::ui::all_text(screens::build(session.shown()));
            if (shown.find("The music settles") != std::string::npos) music = Danger::Calm;
            if (shown.find("Uneasy music") != std::string::npos) music = Danger::Threat;
            if (shown.find("Chase music") != std::string::npos) music = Danger::Chase;
            seen.events.clear();
            seen.pad = {};
            seen.danger = music;
        }
        const KidInput wish = bots::decide(bot, seen, our_atlas());
        engine::Controller held{.right = wish.stick.x, .down = wish.stick.z, .shoulder = wish.creep};
        if (wish.use) session.steer(held);
        held.first = wish.use || wish.blow;
        held.second = wish.throw_toy;
        session.steer(held);
        session.pass(kTicksPerStep * kTickSeconds);
    }
    CHECK(anything_played(host.sounds) != muted);
    return session.seen().status == Status::Won;
}

TEST_CASE("A game against the pathfinder is won with the sound off") {
    CHECK(std::ranges::any_of(std::array{1, 2, 3, 4, 5, 6},
                              [](int seed) { return wins(static_cast<std::uint64_t>(seed), true); }));
}

TEST_CASE("and about as often as with it on", "[.long]") {
    constexpr int kSeeds = 40;
    int muted = 0, heard = 0;
    for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
        muted += int{wins(seed, true)};
        heard += int{wins(seed, false)};
    }
    std::printf("%d wins muted and %d with sound, of %d\n", muted, heard, kSeeds);
    CHECK(muted >= heard - (kSeeds / 8));
}

TEST_CASE("A screen reader is told of the sounds that leave a moment to act, and of no others") {
    Visit visit;
    visit.call("start", R"({"seed": 1})");
    std::string heard;
    for (int tenth = 0; tenth < 3000 && visit.state("screen") == "play"; ++tenth) {
        const engine::ui::Node tree = visit.app->ui();
        heard += engine::ui::all_text(*engine::ui::find(tree, "warnings"));
        visit.wait(0.1);
    }
    CHECK_FALSE(heard.empty());
    CHECK(heard.find("steps") == std::string::npos);
}

}  // namespace
}  // namespace candles
