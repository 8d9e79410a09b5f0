#include "afterglass/sound/bank/audition.hpp"

#include <memory>

#include "afterglass/sound/bank/bank.hpp"
#include "afterglass/sound/director.hpp"

namespace afterglass::sound {
namespace {

void stage_in(Percept& seen, Backdrop backdrop) {
    constexpr int kCrowdOfCreepers = 40;
    seen.calendar.day_ticks = 600;
    if (backdrop == Backdrop::BurningSiege) {
        seen.raid.stage = RaidStage::Sighted;
        seen.rooms[0].heat = 1;
    }
    if (backdrop == Backdrop::QuietDusk) seen.calendar.phase = Phase::Place;
    if (backdrop < Backdrop::QuietNight) return;

    seen.calendar.phase = Phase::Night;
    seen.rooms[0].kind = RoomKind::Chapel;
    SeenShade singer;
    singer.post = middle_of(0);
    singer.activity = Activity::Working;
    seen.shades.push_back(singer);
    seen.shades.push_back(singer);
    for (int i = 0; backdrop == Backdrop::WorstNight && i < kCrowdOfCreepers; ++i) seen.unlit.push_back({});
}

}  // namespace

engine::synth::Recording record(Backdrop backdrop, float seconds, std::uint32_t seed, float sample_rate) {
    constexpr float kFrame = 0.05F;
    const auto seen = std::make_unique<Percept>();
    stage_in(*seen, backdrop);
    Director director(seed);
    const auto synth = std::make_unique<engine::synth::Synth>(bank(), sample_rate, seed);
    engine::synth::Recording recording{.sample_rate = sample_rate};
    while (recording.seconds() < seconds) {
        director.update(*seen, {}, kFrame);
        synth->receive(director.messages());
        director.clear_messages();
        recording.take(*synth, kFrame);
    }
    return recording;
}

}  // namespace afterglass::sound
