#include "firelight/view/deaths/mimic_body.hpp"

#include "firelight/view/deaths/art.hpp"
#include "firelight/view/stagecraft/anatomy.hpp"

namespace firelight::view::deaths {
namespace {

constexpr float kHeadSize = 0.4F;
constexpr Vec kShoulder{9, 3.5F};  // from the collar
constexpr Vec kHip{3.5F, -2};

constexpr std::array kJacketDye{kVoid, kInk, kFir, kWardrobe['X'], kWardrobe['Y']};
constexpr std::array kCoatDye{kVoid, kInk, kSoot, kIron, kWardrobe['L']};

// What is left of the clothes that it grew out of.
struct Rags {
    Ramp dye;
    float length;
};

Rags rags_of(Person voice) {
    if (voice == Person::Stranger) return {kCloakDye, 44};
    if (voice == Person::Trader) return {kCoatDye, 50};
    return {kJacketDye, 30};
}

Side between(const Side& from, const Side& to, float share) {
    return {mix(from.elbow, to.elbow, share), mix(from.wrist, to.wrist, share),
            mix(from.knuckles, to.knuckles, share), mix(from.knee, to.knee, share),
            mix(from.foot, to.foot, share)};
}

Vec in_room(const Mimic& mimic, Vec joint) { return mimic.feet + joint * mimic.size; }
Vec shoulder_of(const Posture& posture, float way) {
    return posture.collar + Vec{way * kShoulder.x, kShoulder.y};
}
Vec hip_of(const Posture& posture, float way) { return posture.hips + Vec{way * kHip.x, kHip.y}; }
const Side& side_of(const Posture& posture, float way) { return way < 0 ? posture.left : posture.right; }

// Draws a mimic's parts from joints and widths given as in a Posture.
struct Puppet {
    const Canvas& glow;
    const Mimic& mimic;
    float seconds;

    [[nodiscard]] Vec at(Vec joint) const { return fine(in_room(mimic, joint)); }
    [[nodiscard]] float wide(float width) const { return width * mimic.size * kGlowScale; }

    [[nodiscard]] Skin skin() const { return {.palette = mimic.hide, .tint = mimic.tint}; }

    void part(Sprite sprite, Vec from, Vec to, float width) const {
        stretch(glow, sprite, at(from), at(to), wide(width), skin());
    }

    void rag(Vec top, Vec hang, float half, int seed) const {
        draw_cloth(glow,
                   {.top = at(top),
                    .hem = at(top + hang),
                    .top_half = wide(half * 0.8F),
                    .hem_half = wide(half),
                    .torn = 0.55F,
                    .flutter = wide(2),
                    .seed = seed,
                    .dye = rags_of(mimic.voice).dye,
                    .tint = mimic.tint},
                   seconds);
    }

    void leg(float way) const {
        const Side& side = side_of(mimic.posture, way);
        part(long_bone(), hip_of(mimic.posture, way), side.knee, 6.5F);
        part(long_bone(), side.knee, side.foot - Vec{0, 3}, 4.8F);
        draw_hand(glow, {at(side.foot - Vec{0, 4}), {way * 0.5F, 1}, wide(3.5F), 0.9F, 1, 0.2F, way}, skin());
    }

    void arm(float way) const {
        const Side& side = side_of(mimic.posture, way);
        const Vec shoulder = shoulder_of(mimic.posture, way);
        part(long_bone(), shoulder, side.elbow, 6.2F);
        part(long_bone(), side.elbow, side.wrist, 5);
        if (mimic.cloaked)
            rag(mix(shoulder, side.elbow, 0.15F) - Vec{0, 3}, {way, 15}, 4.5F, way < 0 ? 11 : 17);
        const float flex = 0.12F * wobble(seconds * 4, way < 0 ? 1 : 2);
        draw_hand(glow,
                  {.wrist = at(side.wrist),
                   .toward = side.knuckles - side.wrist,
                   .size = wide(6),
                   .fingers = 2.1F,
                   .spread = 0.7F,
                   .curl = mimic.posture.curl + flex,
                   .thumb = way},
                  skin());
    }

    // It leaves the collar upward and meets the head under the chin, so a turned head kinks it.
    void neck() const {
        const Posture& posture = mimic.posture;
        const Vec chin = posture.head + rotated({0, 6}, posture.head_turn);
        const Vec kink = mix(posture.collar, chin, 0.6F) + Vec{3, -1.5F} * std::abs(posture.head_turn);
        for (const float cord : {2.0F, -2.0F, 0.0F}) {
            part(long_bone(), kink + Vec{cord * 0.5F, 0}, posture.collar + Vec{cord * 1.6F, 5}, 4);
            part(long_bone(), kink + Vec{0, cord * 0.4F},
                 chin + rotated({cord * 1.3F, -2}, posture.head_turn), 4);
        }
    }
};

}  // namespace

Posture between(const Posture& from, const Posture& to, float share) {
    return {.hips = mix(from.hips, to.hips, share),
            .collar = mix(from.collar, to.collar, share),
            .head = mix(from.head, to.head, share),
            .head_turn = mix(from.head_turn, to.head_turn, share),
            .curl = mix(from.curl, to.curl, share),
            .left = between(from.left, to.left, share),
            .right = between(from.right, to.right, share)};
}

MimicHead head_of(const Mimic& mimic) {
    return {.at = fine(in_room(mimic, mimic.posture.head)),
            .size = kHeadSize * mimic.size,
            .turn = mimic.posture.head_turn,
            .seam = mimic.seam,
            .gape = mimic.gape,
            .voice = mimic.voice,
            .tint = mimic.tint};
}

void draw_mimic_body(const Canvas& glow, const Mimic& mimic, float seconds) {
    const Puppet puppet{glow, mimic, seconds};
    const Posture& posture = mimic.posture;
    if (mimic.cloaked) puppet.rag(posture.collar, {1, rags_of(mimic.voice).length}, 13, 5);
    for (const float way : {-1.0F, 1.0F}) puppet.leg(way);
    puppet.neck();
    puppet.part(ribcage(), posture.collar, posture.hips, 21);
    puppet.rag(posture.hips - Vec{0, 5}, {0, 17}, 7.5F, 23);
    for (const float way : {-1.0F, 1.0F}) puppet.arm(way);
}

void draw_mimic_collar(const Canvas& glow, Vec throat, Person voice, Color tint, float seconds) {
    for (const int way : {-1, 1}) {
        draw_cloth(glow,
                   {.top = throat + Vec{way * 46, -11},
                    .hem = throat + Vec{way * 54, 70},
                    .top_half = 21,
                    .hem_half = 34,
                    .seed = 9 + way,
                    .dye = rags_of(voice).dye,
                    .tint = tint},
                   seconds);
    }
}

void cast_mimic_shadow(Frame& frame, const Mimic& mimic) {
    const Canvas canvas = frame.standing(mimic.feet.y);
    const Posture& posture = mimic.posture;
    const auto bone = [&](Vec from, Vec to, float from_radius, float to_radius) {
        canvas.limb(in_room(mimic, from), in_room(mimic, to), from_radius * mimic.size,
                    to_radius * mimic.size, kVoid);
    };
    bone(posture.collar + Vec{0, 9}, posture.hips, 6.5F, 2);
    bone(posture.head, posture.head, 4.5F, 4.5F);
    for (const float way : {-1.0F, 1.0F}) {
        const Side& side = side_of(posture, way);
        bone(shoulder_of(posture, way), side.elbow, 1.3F, 0.7F);
        bone(side.elbow, side.wrist, 0.9F, 0.6F);
        bone(hip_of(posture, way), side.knee, 1.5F, 0.9F);
        bone(side.knee, side.foot, 1, 0.6F);
    }
}

}  // namespace firelight::view::deaths
