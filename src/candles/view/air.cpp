#include "candles/view/air.hpp"

#include "candles/view/easing.hpp"

namespace candles::view {
namespace {

using engine::arch;
using engine::fraction;

void add(Scene& scene, Shape shape, vec3 at, float size, float strength, float detail = 0, vec3 to = {}) {
    if (strength > 0.002F) scene.sprites.push_back({at, size, to, strength, real(shape), detail});
}

// From -1 to 1 on each axis.
vec3 strewn(int seed) { return vec3(scatter(seed, 1), scatter(seed, 2), scatter(seed, 3)) * 2.0F - 1.0F; }

void add_flame(const Moment& moment, const Shot& shot, int candle, Scene& scene) {
    const float strength = scene.lamps[candle].strength;
    if (strength <= 0) return;
    const Kid& kid = moment.seen.kid;
    const Vec2 place = moment.house.candles[candle];
    const vec3 wick = raised(place, kFlameHeight - 0.02F);
    const float time = moment.seconds;
    const float size = (0.35F + (0.65F * strength)) * (1 + (1.2F * shot.wide));
    vec3 tip{0.025F * wobble(time * 5, candle), 0.24F + (0.03F * wobble(time * 11, candle)), 0};
    if (kid.blowing == candle) {
        const vec3 breath = raised(unit(place - kid.position));
        tip += breath * (0.16F + (0.06F * wobble(time * 23, candle))) - vec3(0, 0.07F, 0);
        // Over the flame, and clear of the kid's head.
        add(scene, Shape::Arc, wick + vec3(0, 0.62F, 0), 0.24F, 0.9F,
            real(moment.seen.candles[candle].progress));
        for (int puff = 0; puff < 5; ++puff) {
            const float gone = fraction((time * 2.2F) + (real(puff) / 5));
            const vec3 lips = raised(kid.position, 0.85F) + breath * 0.2F;
            add(scene, Shape::Smoke, mix(lips, wick, gone), 0.04F + (0.08F * gone), 0.2F * arch(gone),
                real(puff));
        }
    }
    add(scene, Shape::Glow, wick + tip * 0.4F, 0.6F * size, 0.3F * strength);
    add(scene, Shape::Flame, wick, 0.065F * size, 1, 0, wick + tip * size);
    // The haze over a corner shows from across the house that its candle still burns.
    const float far = progress(distance(wick, scene.camera.at), 5, 10) * (1 - shot.wide);
    add(scene, Shape::Glow, raised(place, kWallHeight), 1.7F, 0.4F * strength * far);
}

void add_motes(const Moment& moment, int candle, Scene& scene) {
    const Lamp& lamp = scene.lamps[candle];
    if (distance(lamp.at, scene.camera.at) > 11) return;
    for (int mote = 0; mote < 18; ++mote) {
        const int seed = (candle * 100) + mote;
        const float life = (moment.seconds * 0.07F) + scatter(seed);
        const vec3 spot = abs(strewn(seed + (1000 * engine::whole(life))));
        const vec3 at = lamp.at + vec3(lamp.inward.x * 3.2F, 1.3F, lamp.inward.y * 3.2F) * spot +
                        vec3(wobble(life * 3, seed) * 0.15F, -0.5F * fraction(life), 0);
        const float lit = lamp.strength / (1 + (0.3F * distance(at, lamp.at)));
        add(scene, Shape::Glow, at, 0.022F, 0.8F * lit * arch(fraction(life)));
    }
}

// The ember dies, and a thread of smoke climbs out of the house.
void add_snuffing(vec3 wick, float age, Scene& scene) {
    constexpr float kClimbs = 3.2F;
    add(scene, Shape::Glow, wick, 0.07F, 1.5F * recoil(age, 2.5F));
    for (int puff = 0; puff < 44; ++puff) {
        const float left_at = real(puff * puff) * 0.0012F + real(puff) * 0.04F;
        const float risen = (age - left_at) / kClimbs;
        if (risen < 0 || risen > 1) continue;
        const float curl = (risen * 5) - (age * 0.9F);
        const vec3 at = wick + vec3(wobble(curl, 1) * 0.4F, 2.2F, wobble(curl, 2) * 0.3F) * risen;
        add(scene, Shape::Smoke, at, 0.05F + (0.3F * risen),
            0.4F * recoil(risen, 1) * (1 - (real(puff) / 50)), real(puff));
    }
}

void add_dust_cloud(vec3 place, float reach, float age, Scene& scene) {
    const float done = progress(age, 0, 1.4F);
    for (int puff = 0; puff < 14; ++puff) {
        const vec3 way = strewn(puff);
        const vec3 out = engine::mesh::direction_of({way.x, std::abs(way.y) * 0.5F, way.z});
        add(scene, Shape::Smoke, place + out * reach * (0.3F + engine::ease_out(done)),
            reach * (0.2F + (0.3F * done)), 0.3F * recoil(done, 1), real(puff));
    }
}

void add_ripples(Vec2 place, float age, Scene& scene) {
    for (const float delay : {0.0F, 0.18F}) {
        const float done = progress(age, delay, delay + 0.9F);
        if (done > 0)
            add(scene, Shape::Ring, raised(place, 0.06F), 0.2F + (1.8F * done), 0.6F * recoil(done, 1));
    }
}

// Grit, shaken down over a circle.
void add_falling(vec2 over, float radius, float time, float strength, Scene& scene) {
    for (int grain = 0; grain < 36; ++grain) {
        const vec3 spot = strewn(grain) * radius * 0.75F;
        const float fallen = fraction((time * (0.5F + (0.5F * scatter(grain, 5)))) + scatter(grain, 4));
        add(scene, Shape::Glow, {over.x + spot.x, 4 * (1 - fallen), over.y + spot.z}, 0.035F,
            strength * arch(fallen));
    }
}

void add_warnings(const Moment& moment, Scene& scene) {
    if (const Spot& light = scene.searchlight; light.strength > 0) {
        const float swell = scene.searchlight_swell;
        const float power = light.strength * (swell < 1 ? 0.4F + (0.3F * swell) : 1);
        const vec3 eye = scene.poses.giant_eye;
        add(scene, Shape::Beam, {light.at.x, 0, light.at.y}, light.radius * (0.12F + (0.88F * ease(swell))),
            0.6F * power, 0, eye);
        add(scene, Shape::Glow, eye, 2 + (3.5F * swell), power);
        add_falling(light.at, light.radius, moment.seconds * 0.1F, power * swell, scene);
    }
    if (scene.hand.strength > 0) {
        add_falling(scene.hand.at, scene.hand.radius, moment.seconds, scene.hand.strength, scene);
    }
}

void add_revealed(const Moment& moment, const Reveal& reveal, Scene& scene) {
    add(scene, Shape::Ring, raised(moment.seen.monster.position, 0.06F), real(reveal.sight_range), 0.5F);
    add(scene, Shape::Ring, raised(moment.seen.kid.position, 0.06F), real(reveal.noise_range), 0.25F);
    if (reveal.sighting.ever()) add(scene, Shape::Ring, raised(reveal.sighting.place, 0.06F), 0.35F, 0.8F);
}

// For how many seconds an event leaves a mark in the air.
float lifetime_of(EventKind kind) {
    switch (kind) {
        case EventKind::CandleOut: return 7.5F;
        case EventKind::Creak:
        case EventKind::Squeak:
        case EventKind::ToyLanded:
        case EventKind::DoorSmashed:
        case EventKind::HandMissed: return 1.4F;
        default: return 0;
    }
}

}  // namespace

void Air::stir(const Moment& moment, const Shot& shot, const Reveal* reveal, Scene& scene) {
    const Percept& seen = moment.seen;
    scene.sprites.clear();
    for (const Event& event : seen.events) {
        if (lifetime_of(event.kind) > 0) traces_.push_back({event, moment.seconds});
    }
    for (int i = traces_.size() - 1; i >= 0; --i) {
        const Event event = traces_[i].event;
        const float age = moment.seconds - traces_[i].began;
        if (age > lifetime_of(event.kind)) {
            traces_.erase(i);
        } else if (event.kind == EventKind::CandleOut) {
            add_snuffing(raised(moment.house.candles[event.id], kFlameHeight), age, scene);
        } else if (event.kind == EventKind::DoorSmashed || event.kind == EventKind::HandMissed) {
            add_dust_cloud(raised(event.place, 0.4F), event.kind == EventKind::HandMissed ? 2 : 1.2F, age,
                           scene);
        } else {
            add_ripples(event.place, age, scene);
        }
    }
    for (int candle = 0; candle < kCandleCount; ++candle) {
        add_flame(moment, shot, candle, scene);
        if (!moment.reduced_motion) add_motes(moment, candle, scene);
    }
    add_warnings(moment, scene);
    if (reveal != nullptr) add_revealed(moment, *reveal, scene);

    // C-VIEW-3: while the eye is out of the picture, a sign at the edge points to it.
    if (seen.monster.awake && seen.status == Status::Play && shot.wide == 0 &&
        !(shot.from_wardrobe && seen.monster.body_shows)) {
        add(scene, Shape::Pointer, scene.poses.eye, 0.07F + (0.05F * real(seen.fear)),
            0.5F + (0.5F * real(seen.fear)), 0, raised(seen.monster.position - seen.kid.position));
    }
}

}  // namespace candles::view
