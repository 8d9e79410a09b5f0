#include "candles/rules/house/geometry.hpp"
#include "candles/rules/streams.hpp"
#include "candles/rules/tick.hpp"

namespace candles {
namespace {

// C-NOISE-1. The line is drawn only where it decides.
bool carries(const Tick& tick, const Loudness& loudness, Vec2 place) {
    const Vec2 ear = tick.state.monster.position;
    const double squared = distance_squared(ear, place);
    if (squared >= loudness.range * loudness.range) return false;
    const double muffled = loudness.range * loudness.muffled;
    return squared < muffled * muffled ||
           clear_line(tick.house, tick.state.doors.shut, Stops::Sight, ear, place);
}

KidNoise own_noise(const Tick& tick, double speed, bool creeping) {
    const Kid& kid = tick.state.kid;
    if (kid.running) return KidNoise::Running;
    if (kid.blowing != kNone) return KidNoise::Blowing;
    const bool hurries = !creeping && speed > tick.tuning.noise.rattles_above;
    return hurries && tick.house.tile_at(kid.position) == Tile::Vent ? KidNoise::Rattling : KidNoise::None;
}

// C-NOISE-4.
void tread_on_board(Tick& tick) {
    const Cell cell = cell_of(tick.state.kid.position);
    const int board = tick.house.creak_at(tick.state.kid.position);
    if (board == kNone) return;
    tick.report(EventKind::Creak, centre_of(cell), board);
    make_noise(tick, NoiseKind::Creak, tick.tuning.noise.creak, centre_of(cell));
}

// C-NOISE-5.
void tread_on_squeakies(Tick& tick, double speed) {
    State& state = tick.state;
    const NoiseTuning& tuning = tick.tuning.noise;
    for (int id = 0; id < kSqueakyCount; ++id) {
        Squeaky& toy = state.squeakies[id];
        if (!within(toy.position, state.kid.position, tuning.squeak_reach) || state.clock < toy.rests_until)
            continue;
        const Vec2 spot = toy.position + state.kid.velocity * (tuning.skid / speed);
        if (!blocked(tick.house, state.doors.shut, Stops::Kid, spot)) toy.position = spot;
        toy.rests_until = state.clock + tuning.squeak_rest;
        tick.report(EventKind::Squeak, toy.position, id);
        make_noise(tick, NoiseKind::Squeak, tuning.squeak, toy.position);
    }
}

}  // namespace

void make_noise(Tick& tick, NoiseKind kind, const Loudness& loudness, Vec2 place) {
    if (!carries(tick, loudness, place)) return;
    if (loudness.error > 0) place += any_offset(tick.state.random, loudness.error);
    tick.state.unread.noise = Noise{kind, place};
    tick.stirred = true;
    tick.report(EventKind::Heard, place, static_cast<int>(kind));
}

Loudness loudness_of(KidNoise noise, const Tuning& tuning) {
    switch (noise) {
        case KidNoise::Running: return tuning.noise.running;
        case KidNoise::Blowing: return tuning.noise.blowing;
        case KidNoise::Rattling: return tuning.noise.rattling;
        default: return {};
    }
}

void sound_the_kid(Tick& tick, bool new_tile, double speed, bool creeping) {
    Kid& kid = tick.state.kid;
    kid.noise = own_noise(tick, speed, creeping);
    if (kid.noise != KidNoise::None) {
        make_noise(tick, NoiseKind::Kid, loudness_of(kid.noise, tick.tuning), kid.position);
    }
    if (creeping) return;
    if (new_tile && speed > tick.tuning.noise.creaks_above) tread_on_board(tick);
    if (speed >= tick.tuning.noise.squeaks_from) tread_on_squeakies(tick, speed);
}

}  // namespace candles
