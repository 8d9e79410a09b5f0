#include "candles/view/camera.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "candles/view/easing.hpp"
#include "candles/view/view.hpp"

namespace candles::view {
namespace {

using engine::mesh::carried;
using engine::mesh::direction_of;
using engine::mesh::joined;

constexpr float kDegree = kPi / 180;
constexpr float kFistFallsFor = 0.2F;
constexpr float kField = 62 * kDegree;

Camera blended(const Camera& from, const Camera& to, float share) {
    return {mix(from.at, to.at, share), mix(from.target, to.target, share),
            glm::mix(from.field, to.field, share), glm::mix(from.roll, to.roll, share)};
}

Camera over_table(const Moment& moment) {
    const float drift = moment.reduced_motion ? 0 : std::sin(moment.seconds * 0.19F);
    const float middle = kHouseWidth / 2.0F;
    return {{middle + (drift * 1.6F), 21, 44 - drift}, {middle, 1.5F, 8.5F}, 45 * kDegree};
}

// Low, from beside the kid and on the side with more room.
Camera on_catcher(const Moment& moment, const models::Poses& poses, const Camera& usual) {
    const vec3 kid = raised(moment.seen.kid.position);
    const float push = moment.reduced_motion ? 0 : progress(moment.since_end, 0, kSeizedFor);
    if (moment.seen.caught_by == Cause::Hand) {
        return {kid + vec3(0, 2.4F, 7 - push), kid + vec3(0, 2, 0), kField};
    }
    const vec3 face = poses.monster_face;
    if (moment.seen.kid.hidden()) {
        const vec3 out = raised(moment.house.wardrobes[moment.seen.kid.wardrobe].front, face.y);
        return {{usual.at.x, face.y - 0.1F, usual.at.z},
                mix(face, out, 0.5F),
                kField * (1.2F - (0.15F * push)),
                0.1F};
    }

    const vec3 monster = raised(moment.seen.monster.position);
    const vec3 toward = direction_of(kid - monster, {0, 0, 1});
    const vec3 aside{toward.z, 0, -toward.x};
    const auto place = [&](float side) { return monster + toward * (2.2F - (0.4F * push)) + aside * side; };
    const vec3 left = monster + toward * 2.0F + aside * 1.2F;
    const float side = is_walkable(moment.house.tile_at(Vec2{left.x, left.z})) ? 1.2F : -1.2F;
    return {place(side) + vec3(0, 1.1F, 0), face, 54 * kDegree, side * 0.1F};
}

Camera on_giant(const Moment& moment, const models::Poses& poses) {
    const float creep = moment.reduced_motion ? 0 : 2 * closing(0.25F, moment.since_end);
    const vec3 head = mix(poses.giant_face, poses.giant_eye, 0.35F);
    return {{head.x, 4.2F, head.z + 16 - creep}, head - vec3(0, 2.2F, 0), 50 * kDegree};
}

float jolt_of(const Event& event, Vec2 kid) {
    const float near = 1 - progress(real(distance(event.place, kid)), 2, 13);
    switch (event.kind) {
        case EventKind::Caught: return 1;

        case EventKind::HandMissed: return 0.4F + (0.5F * near);
        case EventKind::Lunge:
        case EventKind::DoorSmashed: return 0.65F * near;
        case EventKind::Yell: return 0.45F * near;
        case EventKind::MonsterStep: return 0.2F * near;
        default: return 0;
    }
}

}  // namespace

mat4 projection_of(const Camera& camera, float aspect) {
    // Out over the table, the whole house must fit across.
    const float narrowest = camera.field < 46 * kDegree ? 16.0F / 9 : 4.0F / 3;
    const float field = 2 * std::atan(std::tan(camera.field / 2) * std::max(1.0F, narrowest / aspect));
    const float nearest = std::max(0.1F, camera.at.y * 0.1F);
    return joined(joined(glm::perspective(field, aspect, nearest, 140.0F), engine::mesh::rolled(camera.roll)),
                  glm::lookAt(camera.at, camera.target, {0, 1, 0}));
}

mat4 projection_of(const Lamp& lamp) {
    return joined(glm::perspective(104 * kDegree, 1.15F, 0.2F, 15.0F),
                  glm::lookAt(lamp.at, lamp.at + vec3(lamp.inward.x, 0, lamp.inward.y), {0, 1, 0}));
}

CameraOperator::CameraOperator(bool opens_on_table)
    : opened_for_(opens_on_table ? 0 : kTableShownFor + kFlightLasts + 1) {}

float CameraOperator::flown() const {
    return progress(opened_for_, kTableShownFor, kTableShownFor + kFlightLasts);
}

void CameraOperator::fly_now() { opened_for_ = std::max(opened_for_, kTableShownFor); }

// It looks over the kid's head, so that the giant stays in the top of the picture.
Camera CameraOperator::behind_kid() const {
    const float height = 0.9F + (0.36F * back_);
    return {followed_ + vec3(0, height, back_), followed_ + vec3(0, height - (0.25F * back_), 0), kField};
}

Camera CameraOperator::from_wardrobe(const Moment& moment, float settle) {
    constexpr float kPeepHeight = 1.3F;
    const Wardrobe& wardrobe = moment.house.wardrobes[moment.seen.kid.wardrobe];
    const vec3 inside = raised(centre_of(wardrobe.cell), kPeepHeight);
    const vec3 out = raised(wardrobe.front, kPeepHeight) - inside;
    const int room = moment.house.room_at(wardrobe.front);
    const Vec2 watched = moment.seen.monster.body_shows ? moment.seen.monster.position
                         : room == kNone                ? wardrobe.front
                                                        : moment.house.rooms[room].inside.centre();
    const vec3 way = raised(watched) - inside;
    const float angle = std::atan2(cross(out, way).y, dot(out, way));
    peering_ = glm::mix(peering_, std::clamp(angle, -0.6F, 0.6F), since_cut_ > 0 ? closing(3, settle) : 1);
    const vec3 at = inside - out * 0.42F;
    return {at, at + carried(engine::mesh::yawed(peering_), out) + vec3(0, 0.02F, 0), 62 * kDegree};
}

void CameraOperator::shake(const Moment& moment, Camera& camera) {
    jolt_ = stepped(jolt_, 0, 1.5F * moment.elapsed);
    thump_in_ -= moment.elapsed;
    if (thump_in_ <= 0 && thump_in_ + moment.elapsed > 0) jolt_ = std::max(jolt_, 0.75F);
    for (const Event& event : moment.seen.events) {
        if (event.kind == EventKind::Thump) thump_in_ = kFistFallsFor;
        jolt_ = std::max(jolt_, jolt_of(event, moment.seen.kid.position));
    }
    if (moment.reduced_motion) return;
    const float size = jolt_ * jolt_ * 0.045F;
    const float beat = moment.seconds * 24;
    const vec3 way{wobble(beat, 1), wobble(beat, 2) * 1.4F, wobble(beat, 3)};
    camera.target += way * size * distance(camera.at, camera.target);
    camera.roll += wobble(beat, 4) * size;
}

Shot CameraOperator::shoot(const Moment& moment, const models::Poses& poses, float zoom, bool title,
                           float settle) {
    const Percept& seen = moment.seen;
    if (!title) opened_for_ += moment.elapsed;
    const float back = glm::mix(kNearestZoom, kFarthestZoom, progress(zoom, kNearestZoom, kFarthestZoom));
    back_ = glm::mix(back_, back, closing(8, settle));
    followed_ = mix(followed_, raised(seen.kid.position), closing(9, settle));
    since_cut_ = seen.kid.hidden() == hidden_ || settle > 1 ? since_cut_ + moment.elapsed : 0;
    hidden_ = seen.kid.hidden();

    Shot shot{.wide = title ? 1 : 1 - ease(flown()), .since_cut = since_cut_};
    shot.from_wardrobe = hidden_ && shot.wide == 0;
    shot.camera = shot.from_wardrobe ? from_wardrobe(moment, settle) : behind_kid();
    Camera far = over_table(moment);

    // With reduced motion, a cut stands in for each flight.
    const auto flight = [&](float share) { return moment.reduced_motion ? std::round(share) : share; };
    if (seen.status == Status::Won) {
        shot.wide = ease(progress(moment.since_end, 0.8F, 3));
    } else if (seen.status == Status::Caught && !title) {
        shot.camera = on_catcher(moment, poses, shot.camera);
        shot.wide = ease(progress(moment.since_end, kSeizedFor, kGiantTurnedAt));
        shot.close_up = shot.wide < 0.5F && seen.caught_by != Cause::Hand;
        shot.from_wardrobe = shot.from_wardrobe && shot.wide < 0.2F;
        far = on_giant(moment, poses);
    }
    shot.wide = flight(shot.wide);
    const float low = shot.camera.at.y;
    shot.camera = blended(shot.camera, far, shot.wide);
    // It rises before it travels, and so clears the walls.
    shot.camera.at.y = glm::mix(low, far.at.y, glm::mix(shot.wide, engine::ease_out(shot.wide), 0.5F));
    shake(moment, shot.camera);
    return shot;
}

}  // namespace candles::view
