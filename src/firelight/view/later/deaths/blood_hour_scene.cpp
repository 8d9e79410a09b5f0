#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/later/deaths/art/art.hpp"
#include "firelight/view/later/deaths/scenes.hpp"
#include "firelight/view/later/scares/art/art.hpp"
#include "firelight/view/later/scares/lunge.hpp"
#include "firelight/view/room/room.hpp"
#include "firelight/view/room/timber.hpp"
#include "firelight/view/stagecraft/anatomy.hpp"
#include "firelight/view/stagecraft/staging.hpp"

// The door opens on a wall of fur. It has to stoop to look in, and it has no need to come in.
namespace firelight::view::deaths {
namespace {

constexpr float kDoorOpen = beat(beats::BloodHour::kDoorOpen);
constexpr float kFaceLowers = beat(beats::BloodHour::kFaceLowers);
constexpr float kGrins = beat(beats::BloodHour::kGrins);
constexpr float kArmReaches = beat(beats::BloodHour::kArmReaches);
constexpr float kGrips = beat(beats::BloodHour::kGrips);
constexpr float kEnd = beat(beats::BloodHour::kEnd);

constexpr float kHauls = kGrips + 0.2F;
constexpr float kFlungWide = 1.1F;  // further than the door opens for anyone else
constexpr Color kMoonRed = rgb(0xff3828);

void lay(const Canvas& glow, Sprite part, Vec from, Vec to, float width, Color tint = {}) {
    stretch(glow, part, from, to, width, {.palette = part.palette, .tint = tint});
}

// Through the slot: fur, then teeth going down past it, then an eye that stops.
void draw_slot(Frame& frame, float now) {
    constexpr Rect kSlot{112, 77, 96, 26};
    const Canvas door = frame.lit();
    for (int x = 72; x < 248; x += 22) draw_plank(door, {x, 36, 22, 108}, 3 + 0.6F * scatter(x), x);
    door.fill(kSlot.grown(7), kInk);
    door.shade(kSlot.grown(6), [&](int x, int y) {
        const bool bevel =
            !kSlot.grown(5).contains(x, y) ? y < kSlot.y : kSlot.grown(1).contains(x, y) && y > kSlot.y;
        return tone(kStoneRamp, (bevel ? 3.6F : 1.4F) + 1.4F * noise(Vec{x, y} * 0.3F, 4));
    });
    for (const int x : {kSlot.x - 4, kSlot.x + kSlot.w / 2, kSlot.right() + 2}) {
        for (const int y : {kSlot.y - 4, kSlot.bottom() + 2}) draw_nail(door, {x, y});
    }
    frame.lighting.ambient = rgb(0x281c34);
    frame.add_light({kSlot.centre(), 52, rgb(0xff6040), 1.4F});

    const float lowered = ease_out(progress(now, 0, 0.4F));
    const Canvas glow = frame.glow().clipped(fine(kSlot));
    glow.fill(fine(kSlot), kVoid);
    draw_hinged(glow, scares::hunter_grinning().with(scares::kUnderBloodMoon), fine(kSlot.centre()),
                {.pivot = {144, mix(160, 73, lowered)}, .scale = 1.3F});
    aim(frame, kSlot.centre(), 2.1F + 0.4F * now);
    shake(frame, 5 * recoil(now - kDoorOpen + 0.2F, 0.2F), now);
    darken_edges(frame, 0.6F);
}

void draw_splinters(const Canvas& glow, float since) {
    constexpr int kSplinters = 44;
    if (since < 0 || since > 0.8F) return;
    for (int splinter = 0; splinter < kSplinters; ++splinter) {
        const Vec from{14 * wobble(0, splinter), 28 * wobble(1, splinter)};
        const Vec at = fine(kDoorway.centre() + from * (1 + 14 * since * scatter(splinter, 2)) +
                            Vec{0, 170 * since * since});
        const Vec half =
            rotated({mix(2, 13, ease_in(scatter(splinter, 3))), 0}, 9 * since + 6 * scatter(splinter, 4));
        glow.limb(at - half, at + half, 1.6F, 0.3F, splinter % 3 == 0 ? kWood : kUmber);
        glow.line(at - half, at + half, kOak);
    }
}

// Its chest, breathing, and sinking as it stoops.
void draw_fur(const Canvas& doorway, float stooped, float now) {
    const Rect box = fine(kDoorway);
    doorway.fill(box, kVoid);
    const float swell = 1 + 0.07F * wave(now, 0.7F);
    for (int tier = 2; tier >= 0; --tier) {
        for (const int column : {-2, 2, -1, 1, 0}) {
            const Vec top = box.centre() + Vec{static_cast<float>(column) * 17 * swell,
                                               static_cast<float>(tier * 60 - 170) +
                                                   30 * scatter(column, tier) + 90 * stooped - 20 * swell};
            draw_hinged(
                doorway, shaggy_limb(), top,
                {.pivot = {28, 0},
                 .flip = column > 0,
                 .tint = faded(kVoid, 0.12F * static_cast<float>(std::abs(column)) + 0.5F * stooped)});
        }
    }
}

void draw_face(const Canvas& doorway, float stooped, float now) {
    const float grin = ease_out(progress(now, kGrins, kGrins + 0.5F));
    const Vec eyes = fine(kDoorway).centre() + Vec{-2, mix(-130, -4, stooped) - 14 * grin + wave(now, 0.7F)};
    const Sprite face = scares::hunter_grinning_far().with(scares::kUnderBloodMoon);
    constexpr int kLipRow = 62;
    // The teeth come out of the dark under the muzzle as the lips part.
    draw_hinged(
        doorway, rows_of(face, kLipRow, face.h), eyes + Vec{0, kLipRow - 36},
        {.pivot = {72, 0}, .rows = {0, 28, mix(0.1F, 1.45F, grin)}, .tint = faded(kVoid, 0.9F * (1 - grin))});
    draw_hinged(doorway, rows_of(face, 0, kLipRow), eyes, {.pivot = {72, 36}});
}

struct Digit {
    float bearing;  // radians clockwise from straight up
    float length;
};

constexpr std::array kDigits{Digit{-1.95F, 0.75F}, Digit{1.3F, 0.85F}, Digit{-0.8F, 1}, Digit{0.6F, 1.05F},
                             Digit{-0.1F, 1.12F}};

// Palm toward you. A finger that curls comes nearer, so it thickens as it turns back.
void draw_fingers(const Canvas& glow, const Joint& palm, float curl, float now) {
    for (const Digit& digit : kDigits) {
        const Vec out = rotated({0, -1}, digit.bearing);
        const Vec hook = rotated(out, digit.bearing < -0.5F ? kPi / 2 : -kPi / 2);
        const float bend = curl + 0.12F * wobble(now * 2.5F + digit.bearing * 3, 3);
        Vec joint = out * 30;
        for (int bone = 0; bone < 3; ++bone) {
            const auto along = static_cast<float>(bone);
            const float angle = along * (0.3F + 1.15F * bend);
            const Vec next = joint + (out * std::cos(angle) + hook * (0.4F * std::sin(angle))) *
                                         (digit.length * (bone == 2 ? 66 : 38));
            const Vec way = (next - joint) * (1 / length(next - joint));
            lay(glow, bone == 2 ? hunter_talon() : hunter_knuckle(), palm(joint - way * 7),
                palm(next + way * 5), (27 + along * (5 * bend - 2)) * palm.scale);
            joint = next;
        }
    }
}

void draw_reaching_arm(const Frame& frame, const Canvas& glow, float now) {
    const float in = ease_out(progress(now, kArmReaches, kArmReaches + 0.5F));
    const float near = 0.25F * progress(now, kArmReaches + 0.4F, kGrips) +
                       0.75F * ease_in(progress(now, kGrips - 0.5F, kGrips));
    const Vec shoulder = fine(kThreshold + Vec{-10, -4});
    const Vec halfway = fine(kThreshold + Vec{-66, -16});
    const Joint palm{mix(mix(shoulder, halfway, in), fine(under(frame, {150, 118})), near),
                     mix(0.1F, 0.46F, in) + 0.95F * near + 0.3F * progress(now, kGrips, kHauls),
                     mix(-1.3F, -0.3F, in) + 0.3F * near};
    const Vec wrist = palm({0, 36});
    const Vec elbow = mix(shoulder, wrist, 0.45F) + Vec{16 + 30 * near, 26} * in;
    lay(glow, shaggy_limb(), shoulder, elbow, 44 * in, faded(kVoid, 0.25F));
    lay(glow, shaggy_limb(), mix(wrist, elbow, -0.25F), mix(wrist, elbow, 1.12F), 20 + 75 * palm.scale);
    glow.warp(hunter_palm(), palm.at,
              {.pivot = {48, 44}, .scale = {palm.scale, palm.scale}, .turn = palm.turn});
    draw_fingers(glow, palm,
                 0.7F * (1 - in) + 0.1F * (1 - near) + 0.7F * ease_out(progress(now, kGrips, kHauls)), now);
}

// Held in its fist, with the talons round the edge of all you see.
void draw_hauled(Frame& frame, float now) {
    const float through = progress(now, kHauls, kEnd);
    scares::draw_lunge(frame, scares::blood_hour_close_up(), through);
    const Canvas glow = glow_in_shot(frame);
    constexpr std::array kRoots{Vec{-40, 20}, Vec{-46, 104}, Vec{-24, 190}, Vec{364, 60}, Vec{352, 176}};
    for (const Vec root : kRoots) {
        const Vec tip = mix(root, kRoom.centre(), 0.6F - 0.2F * through);
        lay(glow, hunter_talon(), fine(under(frame, root)), fine(under(frame, tip)),
            100 / frame.effects.camera.zoom, faded(kVoid, 0.3F));
    }
    frame.effects.fade = faded(kVoid, progress(now, kEnd - 0.1F, kEnd));
}

}  // namespace

void draw_blood_hour_scene(Frame& frame, const Sight& sight, bool by_slot, float now) {
    if (by_slot && now < kDoorOpen) return draw_slot(frame, now);
    if (now >= kHauls) return draw_hauled(frame, now);

    const float stooped = ease(progress(now, kFaceLowers, kGrins - 0.4F));
    const float backed_off = ease(progress(now, kArmReaches - 0.1F, kArmReaches + 0.6F));
    Stage stage = stage_of(sight);
    stage.door_open = kFlungWide * (by_slot ? 1 : ease(progress(now, 0, kDoorOpen)));
    stage.door_jolt = 0;
    stage.flame_lean = -0.8F * stooped;
    stage.fire *= 1 - 0.5F * stooped;
    stage.away = 0;

    draw_backdrop(frame, sight, stage);
    const Canvas doorway = frame.glow().clipped(fine(kDoorway));
    draw_fur(doorway, stooped, now);
    if (stooped > 0) draw_face(doorway, stooped, now);
    frame.add_light({kDoorway.centre(), 46, kMoonRed, (0.6F + 0.7F * stooped) * clamp01(stage.door_open)});
    draw_indoors(frame, sight, stage);
    // The room sinks away, so that red flesh is not lost on a red wall, and so that red logs do not flash
    // past as the camera closes in (P-SCARE-3).
    const float sunk = ease(progress(now, 0, kFaceLowers - 0.4F));
    dim_lights(frame, 1 - 0.4F * sunk - 0.32F * backed_off);
    frame.effects.cast = faded(frame.effects.cast, 1 - sunk);

    const float closer =
        by_slot ? mix(0.55F, 1, progress(now, kDoorOpen, kGrins)) : ease(progress(now, 0, kGrins + 0.3F));
    aim(frame, mix(mix(kRoom.centre(), kDoorway.centre(), std::sqrt(closer)), {206, 88}, backed_off),
        mix(mix(1, 2.55F, closer), 1.8F, backed_off));
    shake(frame, 1.5F * arch(progress(now, kGrins, kArmReaches)) + 7 * recoil(now - kGrips, 0.3F), now);
    if (by_slot) shake(frame, 9 * recoil(now - kDoorOpen, 0.45F), now);

    const Canvas glow = glow_in_shot(frame);
    if (by_slot) draw_splinters(glow, now - kDoorOpen);
    if (now > kArmReaches) draw_reaching_arm(frame, glow, now);
    frame.effects.bloom = 0.7F;
    darken_edges(frame, 0.45F * closer);
}

}  // namespace firelight::view::deaths
