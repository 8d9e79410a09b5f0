#pragma once

#include <algorithm>
#include <map>
#include <string>

#include <catch2/catch_test_macros.hpp>

#include "core/random.hpp"
#include "engine/platform/fake_host.hpp"

namespace kills {

/// Where a page stands.
struct Standing {
    std::string hash;  ///< Empty where there is no game in progress.
    int scores = 0;    ///< Finished so far, as the page has them.
};

struct Toll {
    double worst_loss = 0;  ///< In seconds of play.
    int scores = 0;
};

inline constexpr double kFailingShare = 0.25;
inline constexpr double kFrame = 0.25;
inline constexpr int kMostFramesOfALife = 32;

/// Reloads a page at random moments, half of them without warning, while every kind of write fails at random.
/// Each time it must come back to a state that it has been in, with every finished score counted once.
///
/// `Page` has `host`, `app`, `reload()`, `standing()`, and `play(random)`, which does as a player would
/// between two frames.
template <class Page>
Toll reload_at_random(Page& page, int reloads) {
    core::Random random{1};
    page.host.disk.fails = [storage = core::Random{2}]() mutable { return storage.chance(kFailingShare); };
    std::map<std::string, double> last_seen;
    double clock = 0;
    const auto note = [&] {
        const Standing now = page.standing();
        last_seen[now.hash] = clock;
        return now;
    };

    Toll toll;
    for (int reload = 0; reload < reloads; ++reload) {
        Standing before = note();
        for (double frames = random.unit() * kMostFramesOfALife; frames > 0; --frames) {
            page.play(random);
            note();
            page.app->frame(kFrame);
            page.host.now += static_cast<int>(kFrame * 1000);
            clock += kFrame;
            before = note();
        }
        if (random.chance(0.5)) page.app->suspend();
        page.reload();
        page.app->frame(0);

        const Standing after = page.standing();
        CAPTURE(reload, clock, before.hash, after.hash);
        REQUIRE(last_seen.contains(after.hash));
        REQUIRE(after.scores == before.scores);
        toll = {std::max(toll.worst_loss, clock - last_seen[after.hash]), after.scores};
    }
    return toll;
}

/// Beyond the time between two saves, a game may lose what the first retries take.
template <class Page>
void check(int reloads, double saves_every) {
    constexpr double kRetrying = 2;
    Page page;
    const Toll toll = reload_at_random(page, reloads);
    CAPTURE(reloads, toll.scores);
    CHECK(toll.worst_loss <= saves_every + kRetrying);
    CHECK(toll.scores > 0);
}

}  // namespace kills
