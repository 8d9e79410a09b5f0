#pragma once

#include <nlohmann/json.hpp>

#include "afterglass/records/files.hpp"
#include "afterglass/records/flown.hpp"
#include "candles/bots/bot.hpp"
#include "candles/records/files.hpp"
#include "candles/records/game.hpp"
#include "firelight/bots/roster.hpp"
#include "firelight/bots/turns.hpp"
#include "firelight/records/files.hpp"

// Runs as a page would enter them, with a bot at the player's controls.
namespace referee {

inline firelight::Run nights_on(const firelight::Setup& setup, int nights,
                                const firelight::Tuning& tuning = {}) {
    firelight::Run run(setup, 0, tuning);
    play_out(*make_bot(firelight::BotName::Best, setup), run, nights);
    return run;
}

/// From the first key at or after the set-up's with which it ends so.
inline candles::Replay game_ending(candles::Outcome outcome, candles::Setup setup) {
    using namespace candles;
    for (;; ++setup.key) {
        Game game(setup);
        bots::Bot bot = bots::begin_bot({.style = bots::Style::Greedy, .keyboard = true}, setup.key);
        for (KidInput input; !game.over() && game.ticks() < kBotGameLimit; game.tick(input)) {
            const bool decides = game.ticks() % kTicksPerStep == 0;
            input = decides ? bots::decide(bot, game.perceive(), game.atlas()) : input.held();
        }
        if (game.outcome() == outcome) return game.replay();
    }
}

inline afterglass::RecordedKeep season_of(afterglass::RecordedKeep keep) {
    afterglass::bots::Autopilot pilot;
    fly_through(pilot, keep, 1);
    return keep;
}

/// With one value changed, and a checksum to match.
inline std::string with(std::string_view text, const std::string& pointer, const core::Json& value) {
    core::Json document = core::Json::parse(text);
    document[core::Json::json_pointer(pointer)] = value;
    return core::seal(std::move(document));
}

}  // namespace referee
