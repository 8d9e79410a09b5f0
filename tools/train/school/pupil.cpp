#include "school/pupil.hpp"

#include "candles/records/config.hpp"
#include "candles/rules/house/geometry.hpp"
#include "candles/rules/streams.hpp"

namespace train {
namespace {

using namespace candles;

/// A game is some ten times as long as a drill, so this is about a quarter of the steps.
constexpr double kGamesShare = 0.04;
constexpr int kMostGameSteps = 300;

Mix school_mix() {
    Mix mix = data_mix();
    mix.trait_personas = 0.4;
    mix.mid_game = 0.7;
    return mix;
}

Vec2 any_stick(core::Random& random) {
    const Vec2 way = any_direction(random);
    const double tilt = random.within({-0.3, 2});
    return way * std::clamp(tilt, 0.0, 1.0);
}

void press_otherwise(KidInput& kid, GiantInput& giant, core::Random& random) {
    constexpr double kFlips = 0.25;
    constexpr double kGiantFlips = 0.1;
    for (bool* button : {&kid.creep, &kid.blow, &kid.use, &kid.throw_toy, &giant.run, &giant.use})
        *button = *button != random.chance(kFlips);
    for (bool* button : {&giant.lunge, &giant.bash, &giant.yell})
        *button = *button != random.chance(kGiantFlips);
    for (Vec2* stick : {&kid.stick, &giant.stick}) {
        if (random.chance(kFlips)) *stick = any_stick(random);
    }
}

void nudge(Vec2& position, Vec2& velocity, core::Random& random) {
    constexpr double kSeldom = 0.1;
    constexpr double kVelocityPerMetre = 5;
    const double metres = random.chance(kSeldom) ? 0.05 : 0.006;
    position += any_offset(random, metres);
    if (velocity != Vec2{}) velocity += any_offset(random, metres * kVelocityPerMetre);
}

/// Play ends before the two are this close, but a network that has missed a catch must not miss it again.
void bring_together(State& state, const House& house, core::Random& random) {
    constexpr double kBeside = 1.2;
    const Vec2 place = state.kid.position + any_offset(random, kBeside);
    if (fits_at(house, state.doors.shut, Stops::Monster, place, kTuning.monster.radius))
        state.monster.position = place;
}

}  // namespace

Pupil::Pupil(const Atlas& atlas, std::uint64_t key) : atlas_(&atlas) {
    auto random = core::Random::seeded(key);
    if (random.chance(kGamesShare)) {
        const Config config = draw_config(school_mix(), key);
        const Opening opening = stage(config.start, atlas, kTuning, key);
        state = opening.state;
        players_ =
            Players{minds::begin_mind(config.persona, key, opening.moods), bots::begin_bot(config.kid, key)};
        steps_left_ = kMostGameSteps;
    } else {
        const auto drill = static_cast<trials::Drill>(random.between(0, core::kCountOf<trials::Drill> - 1));
        const auto& rehearsal = players_.emplace<trials::Rehearsal>(drill, atlas, key);
        state = rehearsal.opening();
        steps_left_ = rehearsal.steps();
    }
}

void Pupil::take_turn() {
    --steps_left_;
    if (auto* rehearsal = std::get_if<trials::Rehearsal>(&players_)) {
        kid = rehearsal->kid_turn(state);
        giant = rehearsal->giant_turn(state);
    } else {
        Players& players = std::get<Players>(players_);
        kid = trials::kid_turn(players.bot, state, *atlas_);
        giant = trials::giant_turn(players.mind, state, *atlas_);
    }
}

gamenet::Step what_if(const Pupil& pupil, core::Random& random) {
    State state = pupil.state;
    KidInput kid = pupil.kid;
    GiantInput giant = pupil.giant;
    state.random.word = random.next();
    if (random.chance(0.03)) bring_together(state, pupil.house(), random);
    if (random.chance(0.6)) press_otherwise(kid, giant, random);
    if (random.chance(0.6)) {
        nudge(state.kid.position, state.kid.velocity, random);
        nudge(state.monster.position, state.monster.velocity, random);
    }
    return gamenet::begin_step(pupil.house(), state, kid, giant);
}

}  // namespace train
