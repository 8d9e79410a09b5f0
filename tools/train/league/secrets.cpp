#include "league/secrets.hpp"

#include <algorithm>
#include <cassert>

namespace train {
namespace {

using namespace candles;

// What counts as 1.
constexpr double kUsualDistance = 12;
constexpr double kUsualSpeed = 3;
constexpr double kUsualCooldown = 30;

class SecretWriter {
  public:
    void number(double value) { secrets_[next_++] = static_cast<float>(std::clamp(value, -2.0, 2.0)); }
    void flag(bool value) { number(value ? 1 : 0); }
    void distance(double metres) { number(metres / kUsualDistance); }
    /// Tells short distances apart better than `distance` does.
    void nearness(double metres) { number(2 / (1 + metres)); }

    template <class Enum>
    void one_of(Enum chosen) {
        for (const Enum value : core::every<Enum>()) flag(value == chosen);
    }

    [[nodiscard]] const Secrets& secrets() const {
        assert(next_ == secrets_.size());
        return secrets_;
    }

  private:
    Secrets secrets_{};
    std::size_t next_ = 0;
};

void write_chase(SecretWriter& write, const BotGame& game) {
    const State& state = game.state();
    const Kid& kid = state.kid;
    const Vec2 offset = kid.position - state.monster.position;
    write.distance(offset.x);
    write.distance(offset.z);
    write.distance(length(offset));
    write.distance(walk_to_kid(game));
    write.nearness(walk_to_kid(game));
    write.number(dot(kid.velocity, unit(offset)) / kUsualSpeed);
    write.number(dot(state.monster.velocity, unit(offset)) / kUsualSpeed);
    write.number(length(kid.velocity) / kUsualSpeed);
    write.number(state.monster.bloodlust);
    write.flag(kid.hidden());
    write.flag(kid.crawling);
    write.distance(length(game.mind().errand.target - kid.position));
    write.distance(game.mind().guesses.empty() ? 0 : length(game.mind().guesses[0].place - kid.position));
    write.nearness(state.hand.phase == HandPhase::Idle ? kUnreachable
                                                       : length(state.hand.place - kid.position));
    write.number(to_seconds(state.hand.cooldown) / kUsualCooldown);
    write.number(to_seconds(state.light.cooldown) / kUsualCooldown);
}

void write_bot(SecretWriter& write, const BotGame& game) {
    const bots::Bot& bot = game.bot();
    write.one_of(bot.kind.style);
    write.number(bot.kind.skill);
    write.flag(bot.kind.chaos);
    write.flag(bot.kind.keyboard);
    write.distance(bot.habits.flees_within);
    write.one_of(bot.plan.aim);
    write.flag(bot.scare.on);

    const State& state = game.state();
    const Vec2 target = bot.plan.aim == bots::Aim::Lure ? state.kid.position : bot.plan.target;
    write.distance(game.atlas().walk(Walker::Kid, state.kid.position, target));
    write.distance(game.atlas().walk(Walker::MonsterByTime, target, state.monster.position));
}

void write_candles(SecretWriter& write, const BotGame& game) {
    const State& state = game.state();
    double left_to_blow = 0;
    double nearest = kUnreachable;
    for (int id = 0; id < kCandleCount; ++id) {
        if (!state.candles[id].lit) continue;
        left_to_blow += 1 - state.candles[id].progress;
        const Vec2 candle = game.atlas().house().candles[id];
        nearest = std::min(nearest, game.atlas().walk(Walker::Kid, state.kid.position, candle));
    }
    write.number(left_to_blow / 3);
    write.distance(nearest);
    write.flag(state.kid.blowing != kNone);
    write.number(state.kid.blowing == kNone ? 0 : state.candles[state.kid.blowing].progress);
    for (int lit = 1; lit < kCandleCount; ++lit) write.flag(count_lit(state.candles) == lit);
}

}  // namespace

Secrets secrets_of(const BotGame& game, Ticks limit) {
    SecretWriter write;
    write_chase(write, game);
    write_bot(write, game);
    write_candles(write, game);
    write.number(2.0 * game.ticks() / limit);
    return write.secrets();
}

double walk_to_kid(const BotGame& game) {
    return game.atlas().walk(Walker::MonsterByTime, game.state().monster.position, game.state().kid.position);
}

}  // namespace train
