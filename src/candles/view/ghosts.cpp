#include "candles/view/ghosts.hpp"

#include "candles/view/easing.hpp"

namespace candles::view {

void Haunting::haunt(const Moment& moment, const Percept& ghosts, Scene& scene) {
    since_end_ = ghosts.status == Status::Play ? 0 : since_end_ + moment.elapsed;
    Ghosts& shown = scene.ghosts.emplace();
    puppeteer_.pose({.house = moment.house,
                     .seen = ghosts,
                     .seconds = moment.seconds,
                     .elapsed = moment.elapsed,
                     .since_end = since_end_,
                     .camera = moment.camera,
                     .reduced_motion = moment.reduced_motion},
                    shown.poses);

    // A ghost that keeps to its body is only a sheen on it. One that has left it stands in a ring.
    const Percept& seen = moment.seen;
    const auto strength_of = [&](Vec2 ghost, Vec2 body, bool differs, float ring) {
        const float parted = differs ? 1 : progress(real(distance(ghost, body)), 0.03F, 0.3F);
        if (parted > 0)
            scene.sprites.push_back({raised(ghost, 0.06F), ring, {}, 0.7F * parted, real(Shape::Ring)});
        return 0.2F + (0.8F * parted);
    };
    const bool other_end = ghosts.status != seen.status;
    shown.kid = strength_of(ghosts.kid.position, seen.kid.position,
                            other_end || ghosts.kid.hidden() != seen.kid.hidden(), 0.3F);
    shown.monster = strength_of(ghosts.monster.position, seen.monster.position, other_end, 0.5F);
}

}  // namespace candles::view
