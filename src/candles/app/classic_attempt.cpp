#include "candles/app/classic_attempt.hpp"

#include "candles/app/dossier.hpp"

namespace candles {

ClassicAttempt::ClassicAttempt(const Setup& setup, const Staging& staging)
    : Attempt(staging, setup.key), game_(setup) {
    place(staging.kid, staging.monster);
}

ClassicAttempt::ClassicAttempt(const Save& save) : Attempt({}, save.replay.setup.key), game_(save) {
    feed_.cut_to(game_.perceive());
}

void ClassicAttempt::place(std::optional<Vec2> kid, std::optional<Vec2> monster) {
    if (kid) game_.place_kid(*kid);
    if (monster) game_.place_monster(*monster);
    feed_.cut_to(game_.perceive());
}

Passing ClassicAttempt::pass(double seconds, Grip& grip, bool /*real*/) {
    if (game_.over()) return {.seconds = seconds, .audible = true};
    const int due = frozen_ ? std::exchange(steps_due_, 0) : clock_.advance(seconds);
    for (int i = 0; i < due && !game_.over(); ++i) tick(grip);
    if (frozen_) return {.seconds = to_seconds(due)};
    return {.seconds = seconds, .blend = game_.over() ? 1 : clock_.between_ticks(), .audible = true};
}

void ClassicAttempt::tick(Grip& grip) {
    if (bot_) {
        const bool decides = game_.ticks() % kTicksPerStep == 0;
        bot_input_ = decides ? bots::decide(*bot_, feed_.now(), game_.atlas()) : bot_input_.held();
    }
    game_.tick(bot_ ? bot_input_ : grip.next());
    if (reveals()) note_happenings(happenings_, game_);
    feed_.add(game_.perceive());
}

}  // namespace candles
