#include "candles/records/game.hpp"

#include <utility>

#include "candles/bots/bot.hpp"
#include "candles/records/placing.hpp"
#include "candles/rules/house/plan.hpp"

namespace candles {

Game::Game(const Setup& setup, const Tuning& tuning)
    : Match(setup, tuning),
      replay_{.setup = setup, .house_hash = house_hash(house()), .weights = weights(), .tuning = tuning} {}

Game::Game(const Save& save) : Match(save.replay.setup, save.replay.tuning), replay_(save.replay) {
    restore(save.now);
    while (std::cmp_greater(ticks() / between_snapshots_, kMostSnapshots)) between_snapshots_ *= 2;
}

void Game::tick(const KidInput& input) {
    if (over()) return;
    const KidInput taken = notched(input);
    const bool records = ticks() < kLongestReplay;
    if (records) note_input(taken);
    advance(taken);
    if (records && ticks() % between_snapshots_ == 0) take_snapshot();
    if (ticks() == kLongestReplay) replay_.verdict = verdict();
}

void Game::note_input(const KidInput& input) {
    const Move last = replay_.moves.empty() ? Move{} : replay_.moves.back();
    if (input != last.input.held() || ticks() - last.tick == kMostTicksBetweenMoves)
        replay_.moves.push_back({ticks(), input});
}

// When the list is full, every other regular one goes. Those that staging took have to stay.
void Game::take_snapshot() {
    std::vector<Snapshot>& snapshots = replay_.snapshots;
    if (!snapshots.empty() && snapshots.back().tick == ticks()) snapshots.pop_back();
    if (snapshots.size() == kMostSnapshots && !staged()) {
        between_snapshots_ *= 2;
        std::erase_if(snapshots, [&](const Snapshot& each) { return each.tick % between_snapshots_ != 0; });
    }
    if (snapshots.size() < kMostSnapshots) snapshots.push_back(snapshot());
}

void Game::restage(const Snapshot& changed) {
    restore(changed);
    if (ticks() < kLongestReplay) take_snapshot();
    replay_.staged = true;
}

void Game::place_kid(Vec2 place) {
    Snapshot changed = snapshot();
    candles::place_kid(changed.state, house(), tuning(), place);
    restage(changed);
}

void Game::place_monster(Vec2 place) {
    Snapshot changed = snapshot();
    candles::place_monster(changed.state, house(), tuning(), place);
    restage(changed);
}

Replay Game::replay() const {
    Replay replay = replay_;
    if (ticks() < kLongestReplay) replay.verdict = verdict();
    return replay;
}

Replay record(const Config& config, std::shared_ptr<const House> own_house) {
    Game game({.key = config.key,
               .house = config.house,
               .own_house = std::move(own_house),
               .persona = config.persona,
               .start = config.start,
               .bot = BotSeat{config.kid, config.limit}});
    bots::Bot bot = bots::begin_bot(config.kid, config.key);
    KidInput input;
    while (!game.over()) {
        const bool decides = game.ticks() % kTicksPerStep == 0;
        input = decides ? bots::decide(bot, game.perceive(), game.atlas()) : input.held();
        game.tick(input);
    }
    return game.replay();
}

}  // namespace candles
