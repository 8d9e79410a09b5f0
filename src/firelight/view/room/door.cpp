#include "firelight/view/room/door.hpp"

#include "firelight/view/room/salt.hpp"
#include "firelight/view/room/timber.hpp"

namespace firelight::view {
namespace {

constexpr auto kHinge = sprite<R"(
    .0...............0j0
    0j0000000000000000i0
    jikiiijiiiijiihhh0i0
    0hgggggggggggggg00h0
    .0...............0h0
)">(kPalette);

constexpr auto kLatch = sprite<R"(
    .000.
    0jih0
    0i#h0
    0jkj0
    j0i0i
    j.0.i
    j...h
    0jih0
    .000.
)">(kPalette);

constexpr int kLeafHeight = kDoorway.h - kUnderDoor.h;
constexpr int kPost = 4;

Surface paint_leaf() {
    Surface leaf(kDoorway.w, kLeafHeight);
    const Canvas canvas(leaf);
    constexpr int kPlank = 7;
    for (int x = 0; x < kDoorway.w; x += kPlank)
        draw_plank(canvas, {x, -1, kPlank, kLeafHeight + 1}, 3.2F + 0.6F * scatter(x), x);

    const Vec low{4, kLeafHeight - 13};
    const Vec high{kDoorway.w - 5, 12};
    canvas.limb(low + Vec{1, 1}, high + Vec{1, 1}, 2.8F, 2.8F, kBark);
    canvas.limb(low, high, 2.2F, 2.2F, timber(4));
    canvas.line(low + Vec{-2, -1}, high + Vec{-2, -1}, timber(4.5F));
    for (const int y : {7, kLeafHeight - 14}) {
        canvas.fill({1, y + 1, kDoorway.w - 2, 7}, faded(kInk, 0.6F));
        draw_plank(canvas, {1, y, kDoorway.w - 2, 7}, 4.1F, y);
        canvas.blit(kHinge, {kDoorway.w - kHinge.w, y + 1});
        draw_nail(canvas, {4, y + 3});
    }
    canvas.blit(kLatch, {2, 25});
    // Something has been at the inside of it.
    for (int claw = 0; claw < 4; ++claw) {
        const Vec top{21 + claw * 3, 29 - claw % 3};
        canvas.line(top + Vec{1, 0}, top + Vec{-1, 10}, kBark);
        canvas.line(top, top + Vec{-2, 9 + claw % 2}, timber(4.5F));
    }
    return leaf;
}

// Column by column, since the free edge comes nearer and grows as it swings.
void draw_leaf(const Canvas& canvas, const Surface& leaf, float open) {
    const float angle = open * kWidestSwing;
    const int width = nearest(static_cast<float>(leaf.width()) * std::cos(angle));
    for (int from_hinge = 0; from_hinge < width; ++from_hinge) {
        const float out = (static_cast<float>(from_hinge) + 0.5F) / static_cast<float>(width);
        const float nearer = out * std::sin(angle);
        const int column = whole((1 - out) * static_cast<float>(leaf.width()));
        const int top = kDoorway.y;
        const int height = leaf.height() + nearest(13 * nearer);
        const bool edge = open > 0.3F && from_hinge >= width - 2;
        canvas.shade({kDoorway.right() - 1 - from_hinge, top, 1, height}, [&](int, int y) {
            if (edge) return timber(4 + 0.5F * grain({y, from_hinge}, 2));
            return mix(leaf.at(column, (y - top) * leaf.height() / height), kInk, 0.5F * open);
        });
    }
}

void draw_falling_dust(const Canvas& canvas, float since_knock) {
    constexpr int kMotes = 18;
    constexpr float kSettles = 2.2F;
    if (since_knock > kSettles) return;
    for (int mote = 0; mote < kMotes; ++mote) {
        const float age = since_knock - 0.7F * scatter(mote, 1);
        if (age < 0) continue;
        const Vec at{kDoorway.x + kDoorway.w * scatter(mote, 2) + 2 * wobble(age * 3, mote),
                     kDoorway.y + age * (14 + age * 16 * scatter(mote, 3))};
        canvas.plot(at, faded(kBone, 1 - since_knock / kSettles));
    }
}

}  // namespace

void draw_door_frame(const Canvas& canvas) {
    canvas.fill({kDoorway.x - kPost - 1, kDoorway.y - 6, kDoorway.w + 2 * kPost + 3, kDoorway.h + 6},
                faded(kInk, 0.7F));
    for (const int x : {kDoorway.x - kPost, kDoorway.right()})
        draw_plank(canvas, {x, kDoorway.y, kPost, kDoorway.h + 1}, 2.9F, x);
    draw_plank(canvas, {kDoorway.x - kPost - 2, kDoorway.y - 6, kDoorway.w + 2 * kPost + 4, 6}, 3.2F, 6);
    canvas.fill(kDoorway, kVoid);
}

void draw_door(Frame& frame, const Sight& sight, const Stage& stage) {
    static const Surface kLeaf = paint_leaf();
    const Canvas canvas = frame.lit();
    if (stage.door_open > 0) {
        draw_leaf(canvas, kLeaf, stage.door_open);
    } else {
        if (stage.daylight > 0) frame.glow().fill(fine(kUnderDoor.grown(-1)), faded(kFlame, stage.daylight));
        canvas.stamp(kLeaf, kDoorway.corner() + Vec{-1.6F, 0.9F} * stage.door_jolt);
    }
    draw_falling_dust(canvas, sight.since(EventKind::Knocked));
    const float salt = sight.percept.gear[Gear::DoorSalt]
                           ? 1
                           : 1 - progress(sight.since(EventKind::DoorSaltSpent), 1.5F, 2.3F);
    if (salt > 0) draw_salt_line(canvas.dithered(salt), {kDoorway.x - 3, kFloorRow + 4}, kDoorway.w + 10);
}

}  // namespace firelight::view
