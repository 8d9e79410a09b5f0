#include <memory>
#include <utility>

#include "candles/records/fields.hpp"
#include "candles/records/files.hpp"
#include "candles/records/game.hpp"
#include "referee/bars.hpp"
#include "referee/ruling.hpp"

namespace referee {
namespace {

Claim claim_of(const candles::Verdict& verdict) {
    return {verdict.outcome, verdict.score, verdict.ticks, verdict.hash};
}

}  // namespace

core::Result<Ruling> judge_candles(core::StoredFile&& file) {
    const core::Result<candles::Replay> claimed = candles::replay_in(std::move(file));
    if (!claimed) return claimed.error();
    const candles::Setup& setup = claimed->setup;
    const Marks marks{.rules = claimed->rules,
                      .playtest = claimed->staged || setup.start != candles::Start::Fresh,
                      .by_bot = setup.bot.has_value(),
                      .slowed = claimed->slowed.has_value(),
                      .tuned = !is_shipped(claimed->tuning)};
    if (auto bar = barred(marks, candles::kRulesVersion)) return *bar;
    if (!candles::has_board(setup)) return core::Error{"only the old house and each day's have boards"};
    if (claimed->verdict.outcome != candles::outcome_name(candles::Outcome::Won))
        return core::Error{"only a win ranks"};

    const auto game = std::make_unique<candles::Game>(setup);
    const candles::Replay begun = game->replay();
    if (begun.house_hash != claimed->house_hash) return core::Error{"its house is not the shipped one"};
    if (begun.weights != claimed->weights) return core::Error{"its monster is not the shipped one"};
    while (!game->over() && game->ticks() < claimed->verdict.ticks) {
        game->tick(candles::input_at(claimed->moves, game->ticks()));
    }
    const candles::Verdict verdict = game->verdict();
    if (auto error = disproved(claim_of(claimed->verdict), claim_of(verdict))) return *error;

    return Ruling{.board = {.game = std::string(candles::kGameName),
                            .rules = candles::kRulesVersion,
                            .difficulty = std::string(core::name_of(setup.persona)),
                            .day = setup.house},
                  .score = verdict.ticks,
                  .outcome = verdict.outcome,
                  .hash = verdict.hash,
                  .replay = candles::write_replay(game->replay())};
}

}  // namespace referee
