#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/horrors/art/art.hpp"
#include "firelight/view/horrors/haunting.hpp"
#include "firelight/view/horrors/scenes.hpp"
#include "firelight/view/horrors/visit.hpp"
#include "firelight/view/room/room.hpp"

// She gets through the window and drops. If you are in, she comes to you on her arms. If you are out, she
// climbs above the door and waits.
namespace firelight::view::horrors {
namespace {

using Beats = beats::Hand;

constexpr float kDrops = beat(Beats::kDrops);
constexpr float kHeadLifts = beat(Beats::kHeadLifts);
constexpr float kLunges = beat(Beats::kLunges);
constexpr float kEnd = beat(Beats::kEnd);
constexpr Vec kLanding{176, 222};

// Face toward you and body trailing behind, with the elbows above her back.
Woman crawling(Vec head, float scale) {
    const Joint own{head, scale};
    return {.head = own,
            .chest = {own({2, -6}), scale, kPi + 0.12F},
            .left = {own({-46, -22}), {{own({-40, 24}), scale, 0.45F}, 1.2F}},
            .right = {own({48, -20}), {{own({42, 24}), scale, -0.45F}, 1.2F}},
            .jaw = 2};
}

Woman heaped() {
    Woman woman = crawling(kLanding + Vec{0, 14}, 0.9F);
    woman.head.turn = 1.25F;
    woman.chest = {kLanding + Vec{-2, 14}, 0.9F, kPi - 1.15F};
    woman.left.elbow = kLanding + Vec{-30, -14};
    woman.right.elbow = kLanding + Vec{40, 6};
    woman.bowed = 1;
    woman.lit = 0.6F;
    return woman;
}

// She pours head first down the wall, hangs, falls in a heap, and lies still. Then her head comes up.
Woman getting_in(float now) {
    Woman hanging = crawling({152, 188}, 1.05F);
    hanging.head.turn = 0.6F;
    hanging.chest = {{146, 180}, 1.05F, kPi - 0.15F};
    hanging.left.claw.wrist.at = {112, 222};
    hanging.right.claw.wrist.at = {206, 228};
    hanging.bowed = 0.5F;

    Woman through = over_the_sill();
    through.chest.turn += 2 * kPi;  // so that her hips go over the top
    Woman woman = blend(through, hanging, ease(progress(now, beat(Beats::kThrough), kDrops - 0.4F)));
    woman = blend(woman, heaped(), ease_in(progress(now, kDrops - 0.25F, kDrops)));
    // Her neck straightens in two cracks.
    const float lifted = 0.45F * ease_out(progress(now, kHeadLifts, kHeadLifts + 0.1F)) +
                         0.55F * ease_out(progress(now, kHeadLifts + 0.3F, kHeadLifts + 0.42F));
    return blend(woman, crawling(kLanding, 0.9F), lifted);
}

// Each hand is lifted and slapped down on its beat, and her body lurches after it.
Woman approaching(float now) {
    constexpr Vec kArrives{236, 244};
    constexpr float kSwing = 0.24F;
    const auto after = [&](float falls) {
        const float way = falls / Beats::kHandfalls.size();
        return crawling(mix(kLanding, kArrives, way), 0.9F * std::pow(2.4F, way));
    };
    float falls = 0;
    float swing = 0;
    for (const double fall : Beats::kHandfalls) {
        const float share = progress(now, beat(fall) - kSwing, beat(fall));
        falls += ease_in(share);
        swing += arch(share);
    }
    Woman woman = after(falls);
    const float lean = std::cos(kPi * falls);
    Arm& swinging = whole(falls) % 2 == 0 ? woman.left : woman.right;
    swinging.claw.wrist.at.y -= 26 * swing * woman.head.scale;
    swinging.elbow.y -= 10 * swing * woman.head.scale;
    swinging.claw.spread += 0.4F * swing;
    const float gait = clamp01(falls);
    woman.head.turn = 0.26F * lean * gait;
    woman.chest.turn -= 0.2F * lean * gait;
    woman.left.claw.wrist.at.y -= 6 * lean * gait * woman.head.scale;
    woman.right.claw.wrist.at.y += 6 * lean * gait * woman.head.scale;
    return woman;
}

// Her face fills the picture, with a hand at each side of yours.
Woman upon_you(Vec centre, float turn, float since) {
    const float closing = ease_in(progress(since, 0.15F, kEnd - kLunges));
    const Joint own{centre, 3, turn};
    const float grip = mix(42, 30, closing);
    return {.head = {own({0, -11}), 3, turn + 0.05F * wobble(since * 18, 4)},
            .chest = {own({0, 6}), 2.4F, turn},
            .left = {own({-52, 44}), {{own({-grip, 22}), 4, turn + kPi - 0.1F}, 1, 0.45F}},
            .right = {own({52, 44}), {{own({grip, 17}), 4, turn + kPi + 0.1F}, 1, -0.45F}},
            .jaw = 9 * ease_out(progress(since, 0.05F, 0.4F))};
}

// The camera ends in her mouth.
void draw_lunge(Frame& frame, const Woman& woman, Vec focus, float zoom, float now) {
    const float swallowed = ease_in(progress(now, kEnd - 0.26F, kEnd));
    const Vec mouth = woman.head({0.5F, 21 + woman.jaw / 2}) * (1.0F / kGlowScale);
    const Canvas canvas = shoot(frame, mix(focus, mouth, swallowed), zoom * (1 + 4 * swallowed));
    draw_arms(canvas, woman);
    draw_head(canvas, woman, now);
    draw_hands(canvas, woman);
    rattle(frame, 2.5F, now);
    frame.effects.vignettes.push_back({kVoid, 0.36F});
    frame.effects.fade = faded(kVoid, progress(now, kEnd - 0.08F, kEnd));
}

// The fire cowers when she lands, and sinks as she goes by.
void draw_haunted_room(Frame& frame, const Sight& sight, Stage stage, float now) {
    const float landed = ease(progress(now, kDrops, kDrops + 0.6F));
    stage.fire = mix(stage.fire, std::min(stage.fire, 1.9F), landed);
    stage.fire *= 1 - 0.55F * progress(now, beat(Beats::kHandfalls.front()), kLunges);
    stage.flame_lean = 0.5F * landed;
    draw_room_back(frame, sight, stage);
    draw_backlight(frame, 1, sight.moment.seconds);
    draw_indoors(frame, sight, stage);
    frame.effects.bloom = 0.6F;
}

// She brings her red light with her, which keeps a black shape readable in a dark room.
void light_her(Frame& frame, const Woman& woman) {
    const Vec at = woman.head.at * (1.0F / kGlowScale);
    frame.add_light({at, 26 + 8 * woman.head.scale, rgb(0xff3828), 1.1F});
}

void draw_wet_floor(Frame& frame, const Woman& woman, float now) {
    if (now < kDrops) return;
    const Vec under = woman.head({0, 36}) * (1.0F / kGlowScale);
    frame.lit().haze({under.x, std::max(under.y, 124.0F)}, Vec{34, 8} * woman.head.scale, kVoid);
}

Vec following(const Woman& woman, float now) {
    return mix(kRoom.centre(), woman.head({0, 8}) * (1.0F / kGlowScale), ease(progress(now, 0, 0.8F)));
}

// Stretched along the wall, with her head hung over the doorway and a hand on each post.
Woman over_the_door() {
    const Joint lintel{{fine(kDoorway).centre().x, fine(kDoorway).y}};
    return {.head = {lintel({4, -22}), 0.8F, 0.15F},
            .chest = {lintel({-8, -30}), 0.95F, 1.75F},
            .left = {lintel({-42, 2}), {{lintel({-37, 28}), 0.8F, 0.1F}, 0.8F}},
            .right = {lintel({34, -30}), {{lintel({39, 4}), 0.8F, -0.1F}, 0.8F}},
            .jaw = 3,
            .gaze = {0.2F, 1},
            .lit = 0.9F,
            .pallor = 0.9F,
            .stretched = 1};
}

// Up the wall and along it in a few darts.
Woman scuttling(float now) {
    constexpr float kSetsOff = kHeadLifts + 0.55F;
    const float way = ease(progress(now, kSetsOff, beat(Beats::kHandfalls[1])));
    Woman woman = shifted(blend(crawling(kLanding, 0.9F), over_the_door(), way), Vec{-24, -50} * arch(way));
    const float stride = wave(way, 4) * arch(way);
    woman.left.claw.wrist.at = woman.left.claw.wrist.at + Vec{14, -12} * stride;
    woman.right.claw.wrist.at = woman.right.claw.wrist.at - Vec{14, -12} * stride;
    woman.gaze.x += progress(now, kSetsOff - 0.15F, kSetsOff - 0.1F) * (1 - way);
    // Her head sinks and her hands creep down the doorposts once you are under her.
    const float creep = ease(progress(now, beat(Beats::kHandfalls[3]), kLunges));
    woman.head.at.y += 5 * creep;
    woman.head.turn += 0.2F * creep;
    for (Arm* arm : {&woman.left, &woman.right}) {
        arm->claw.wrist.at.y += 14 * creep;
        arm->elbow.y += 9 * creep;
    }
    return woman;
}

// Black water soaks the wall where she clings. It swallows the antlers, which would pass for her limbs.
void draw_soaked_wall(Frame& frame, float now) {
    const float soaked = progress(now, beat(Beats::kHandfalls[0]) + 0.3F, beat(Beats::kHandfalls[1]) + 0.1F);
    const Vec heart{kDoorway.centre().x, kDoorway.y - 22};
    frame.lit().shade({kDoorway.x - 30, 0, kDoorway.w + 60, kDoorway.y - 6}, [&](int x, int y) {
        const Vec away = Vec{x, y} - heart;
        const float out = length({away.x / 40, away.y / 30}) + 0.25F * noise(Vec{x * 6, y} * 0.08F, 3);
        return faded(kVoid, soaked * (1 - progress(out, 0.7F, 1.1F)));
    });
}

void draw_coming_home(Frame& frame, float door_open, float now) {
    const float stepped = progress(now, beat(Beats::kHandfalls[2]), beat(Beats::kHandfalls[4]));
    const Vec feet = kThreshold + Vec{-1, 5 * stepped - std::abs(wave(stepped, 1))};
    const float seen = progress(door_open, 0.6F, 0.8F);
    const Sprite you = homecomer();
    frame.lit().haze(feet + Vec{-1, 1}, {16, 5}, faded(kVoid, seen));
    frame.glow().faded(seen).blit(you, fine(feet) - Vec{you.w / 2, you.h});
}

// You look up: rafters, and her, upside down.
void draw_looking_up(Frame& frame, const Sight& sight, float now) {
    const float since = now - kLunges;
    const Vec focus{200, 46};
    draw_haunted_room(frame, sight, stage_of(sight), now);
    frame.add_light({focus, 44, rgb(0xff3828), 1.1F});
    const Vec fall{0, -170 * (1 - overshoot(progress(since, -0.04F, 0.16F)))};
    draw_lunge(frame, shifted(upon_you(fine(focus) - Vec{0, 6}, kPi, since), fall), focus, 2, now);
}

}  // namespace

void draw_death_by_hand(Frame& frame, const Sight& sight) {
    const float now = sight.moment.scene_seconds;
    draw_haunted_room(frame, sight, stage_of(sight), now);
    const float first_reach = beat(Beats::kHandfalls.front()) - 0.3F;
    const Woman woman = now < first_reach ? getting_in(now) : approaching(now);
    const Vec focus =
        mix(following(woman, now), Vec{112, 122}, 0.6F * ease(progress(now, kDrops, first_reach)));
    const float zoom = 1 + 0.55F * ease(progress(now, 0, 1.2F)) + 0.3F * progress(now, kDrops, kLunges);
    light_her(frame, woman);
    draw_wet_floor(frame, woman, now);
    if (now >= kLunges) {
        const float sprung = ease_out(progress(now, kLunges, kLunges + 0.14F));
        draw_lunge(frame, blend(woman, upon_you(fine(focus), 0, now - kLunges), sprung), focus,
                   mix(zoom, 2, sprung), now);
        return;
    }
    draw_woman(shoot(frame, focus, zoom), woman, sight.moment.seconds);
    float jolt = 3 * recoil(now - kDrops, 0.35F);
    for (const double fall : Beats::kHandfalls) jolt += 1.6F * recoil(now - beat(fall), 0.2F);
    rattle(frame, jolt, now);
}

void draw_death_by_hand_away(Frame& frame, const Sight& sight) {
    const float now = sight.moment.scene_seconds;
    if (now >= kLunges) {
        draw_looking_up(frame, sight, now);
        return;
    }
    Stage stage = stage_of(sight);
    stage.away = 0;
    stage.door_open =
        ease_out(progress(now, beat(Beats::kHandfalls[1]) + 0.15F, beat(Beats::kHandfalls[2]) + 0.1F));
    draw_haunted_room(frame, sight, stage, now);
    draw_soaked_wall(frame, now);
    draw_coming_home(frame, stage.door_open, now);

    const Woman woman = now < kHeadLifts + 0.45F ? getting_in(now) : scuttling(now);
    light_her(frame, woman);
    const float watching_door = ease(progress(now, beat(Beats::kHandfalls[0]), beat(Beats::kHandfalls[3])));
    const Canvas canvas = shoot(frame, kDoorway.centre() - Vec{0, 15}, 1 + 0.6F * watching_door);
    draw_woman(canvas, woman, sight.moment.seconds);
    rattle(frame, 2 * recoil(now - kDrops, 0.35F), now);
}

}  // namespace firelight::view::horrors
