#include "candles/view/lens.hpp"

#include "candles/view/easing.hpp"

namespace candles::view {

Lens Nerves::feel(const Moment& moment, const Shot& shot, bool reduced_flashes, float settle) {
    const Percept& seen = moment.seen;
    fear_ = glm::mix(fear_, seen.status == Status::Won ? 0 : real(seen.fear), closing(5, settle));
    heartbeats_ = engine::fraction(heartbeats_ + (moment.elapsed * (60 + (95 * fear_)) / 60));
    const float beat = engine::arch(progress(heartbeats_, 0, 0.25F)) +
                       (0.5F * engine::arch(progress(heartbeats_, 0.25F, 0.55F)));
    const float fear = fear_ * (1 - shot.wide);

    Lens lens{.vignette = fear,
              .pulse = moment.reduced_motion || reduced_flashes ? 0 : beat * fear * fear,
              .grain = reduced_flashes ? 0.2F : 0.4F + (0.6F * fear),
              .slats = shot.from_wardrobe ? 1.0F : 0.0F,
              .dark = recoil(shot.since_cut, 0.35F)};
    if (seen.status == Status::Caught) {
        lens.slats *= recoil(moment.since_end, 0.15F);
        lens.flash = reduced_flashes ? 0 : 0.75F * recoil(moment.since_end, 0.22F);
        lens.dark = 0.35F * ease(progress(moment.since_end, kGiantTurnedAt, kGiantTurnedAt + 2));
        lens.vignette = std::max(fear, 0.8F * shot.wide);
    }
    return lens;
}

}  // namespace candles::view
