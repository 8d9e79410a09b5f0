#include "firelight/view/later/creatures/goblin.hpp"

#include "firelight/view/stagecraft/anatomy.hpp"

namespace firelight::view::creatures {
namespace {

// In the far sprites' pixels, in the order of Stance.
constexpr std::array kNecks{Vec{0, -26}, Vec{0, -22}, Vec{0, -33}, Vec{0, -32}, Vec{13, -22}};
constexpr float kBelowFeet = 3;

// In the near head's pixels.
constexpr Vec kBetweenEyes{68, 64};
constexpr Vec kEarRoot{6, 66};
constexpr Vec kEarOnHead{50, -2};
constexpr float kNearSize = 6;

constexpr float kMiddleFrom = 1.4F;
constexpr float kBeyondUntil = 1.8F;
constexpr float kNearFrom = 3.2F;

// Most goblins are far and upright, and a plain copy costs half as much.
void place(const Canvas& glow, Sprite part, Vec pivot, const Joint& joint, bool flip) {
    if (joint.scale == 1 && joint.turn == 0) {
        const Vec corner{flip ? static_cast<float>(part.w) - pivot.x : pivot.x, pivot.y};
        glow.blit(part, joint.at - corner, {.flip = flip});
    } else {
        glow.warp(part, joint.at,
                  {.pivot = pivot, .scale = {joint.scale, joint.scale}, .turn = joint.turn, .flip = flip});
    }
}

void draw_head(const Canvas& glow, Vec at, const Goblin& goblin, const Palette& skin) {
    const float turn = goblin.turn + goblin.tilt;
    if (goblin.stance == Stance::Run) {
        place(glow, goblin_profile().with(skin), {18, 8}, {at, goblin.size, turn}, goblin.leftward);
        return;
    }
    if (goblin.size < kMiddleFrom) {
        const Sprite face = goblin.shrieks ? goblin_far().shriek : goblin_far().grin;
        place(glow, face.with(skin), {18.5F, 9}, {at, goblin.size, turn}, goblin.leftward);
        return;
    }
    const bool near = goblin.size >= kNearFrom;
    const bool beyond = goblin.size < kBeyondUntil;
    const GoblinParts parts = near ? goblin_near() : beyond ? goblin_beyond() : goblin_middle();
    const float detail = near ? 1 : beyond ? 1 / 4.0F : 1 / 3.0F;
    const Joint head{at, goblin.size / kNearSize, turn};
    const float laid_back = goblin.shrieks ? -0.3F : 0.08F * goblin.bob;
    for (const float side : {-1.0F, 1.0F}) {
        const Joint ear{head({side * kEarOnHead.x, kEarOnHead.y}), head.scale / detail,
                        turn + side * laid_back};
        place(glow, parts.ear.with(skin), kEarRoot * detail, ear, side < 0);
    }
    place(glow, (goblin.shrieks ? parts.shriek : parts.grin).with(skin), kBetweenEyes * detail,
          {at, head.scale / detail, turn}, goblin.leftward);
}

void draw_body(const Canvas& glow, Vec feet, const Goblin& goblin, const Palette& skin) {
    const bool middle = goblin.size >= kMiddleFrom && goblin.stance < Stance::Climb;
    const GoblinParts parts = middle ? goblin_middle() : goblin_far();
    const auto frame = static_cast<std::size_t>(whole(4 * fraction(goblin.strides))) % 4;
    const std::array bodies{parts.crouch, parts.prowl, parts.leap, goblin_climbing(),
                            goblin_running()[frame]};
    const Sprite body = bodies[static_cast<std::size_t>(goblin.stance)];
    const bool alternates = goblin.stance == Stance::Prowl || goblin.stance == Stance::Climb;
    const float detail = middle ? 3 : 1;
    place(glow, body.with(skin),
          {0.5F * static_cast<float>(body.w), static_cast<float>(body.h) - kBelowFeet * detail},
          {feet, goblin.size / detail, goblin.turn}, alternates ? frame >= 2 : goblin.leftward);
}

}  // namespace

Vec neck_of(const Goblin& goblin) {
    const Vec neck = kNecks[static_cast<std::size_t>(goblin.stance)] * (goblin.size / kGlowScale);
    return {goblin.leftward ? -neck.x : neck.x, neck.y};
}

void draw_goblin(const Canvas& glow, const Goblin& goblin) {
    const Palette skin = shaded(kGoblinPalette, goblin.shade);
    const Vec neck = fine(neck_of(goblin));
    const Joint head{fine(goblin.feet) + neck, goblin.size, goblin.turn};
    draw_body(glow, head.at - rotated(neck, goblin.turn), goblin, skin);
    if (goblin.loot.w > 0) {
        const Vec jaws = head({goblin.leftward ? -3 : 3, 6});
        place(glow, goblin.loot.with(skin), {4, 2}, {jaws, goblin.size, 0.4F * wave(goblin.strides, 1)},
              false);
    }
    const float jolt = goblin.stance == Stance::Crouch ? 0 : wave(goblin.strides, 1);
    draw_head(glow, head({0, goblin.bob + jolt}), goblin, skin);
}

void draw_goblin_body(const Canvas& glow, const Goblin& goblin) {
    const Vec neck = fine(neck_of(goblin));
    draw_body(glow, fine(goblin.feet) + neck - rotated(neck, goblin.turn), goblin,
              shaded(kGoblinPalette, goblin.shade));
}

void draw_eyeshine(const Canvas& glow, const Goblin& goblin, float strength) {
    const Joint head{fine(goblin.feet + neck_of(goblin)), goblin.size, goblin.turn + goblin.tilt};
    for (const float side : {-1.0F, 1.0F}) {
        glow.adding().haze(head({side * 4.7F, goblin.bob - 0.6F}), Vec{5.5F, 4.5F} * goblin.size,
                           faded(kGoblinPalette['E'], strength));
    }
}

void draw_goblin_head(const Canvas& glow, Vec at, const Goblin& goblin) {
    draw_head(glow, fine(at), goblin, shaded(kGoblinPalette, goblin.shade));
}

void draw_fingers(const Canvas& glow, const Palette& skin, Vec at, float out, float turn) {
    const Sprite fingers = creeping_fingers().with(skin);
    const Sprite shown = rows_of(fingers, nearest((1 - out) * static_cast<float>(fingers.h)), fingers.h);
    place(glow, shown, {fingers.w / 2, 0}, {fine(at), 1, turn}, false);
}

void draw_glints(const Canvas& glow, Vec at, float bright) {
    const int x = whole(fine(at).x);
    const int y = whole(fine(at).y);
    const Color color = faded(kGoblinPalette['F'], bright);
    for (const Rect part : {Rect{x - 5, y - 1, 2, 1}, Rect{x - 5, y, 4, 1}, Rect{x - 4, y + 1, 3, 1},
                            Rect{x + 4, y - 1, 2, 1}, Rect{x + 2, y, 4, 1}, Rect{x + 2, y + 1, 3, 1}})
        glow.fill(part, color);
}

}  // namespace firelight::view::creatures
