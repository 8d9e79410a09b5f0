#include "firelight/view/title/title.hpp"

#include "firelight/view/room/flame.hpp"
#include "firelight/view/room/outdoors.hpp"
#include "firelight/view/title/clearing.hpp"
#include "firelight/view/title/logo.hpp"

namespace firelight::view {
namespace {

constexpr auto kWatcherHead = sprite<R"(
    .....#####.....
    ...#########...
    #.###########.#
    ###############
    .#############.
    ..###########..
    .#############.
    .#############.
    .#############.
    .#############.
    ..###########..
    ...#########...
    ...#########...
    ...#########...
    ...##.#.#.##...
    ...#..#.#..#...
    ...#.......#...
    ...#.......#...
    ...#.#...#.#...
    ....##.#.##....
    ....#######....
    .....#####.....
    ......###......
)">(kPalette);

constexpr Vec kLogoAt{16, 20};
constexpr Vec kShoulders{268, 64};

void draw_antler(const Canvas& canvas, Vec head, float side, float turn) {
    const auto at = [&](float out, float up) { return head + rotated({out * side, -up}, turn); };
    canvas.curve(at(3, 6), at(22, 12), at(23, 34), 1.8F, 0.5F, kVoid);
    canvas.curve(at(9, 9), at(7, 16), at(9, 23), 1.2F, 0.4F, kVoid);
    canvas.curve(at(17, 14), at(13, 22), at(15, 30), 1.2F, 0.4F, kVoid);
    canvas.curve(at(18, 16), at(27, 16), at(31, 23), 1.1F, 0.4F, kVoid);
}

// It stands taller than the trees, starved to the bone, and stoops over the roof.
void draw_watcher_body(const Canvas& canvas, Vec shoulders, Vec head, float turn) {
    constexpr std::array kTrunk{Vec{-13, 3}, Vec{-12, -3}, Vec{-5, -4}, Vec{2, -11}, Vec{9, -12},
                                Vec{13, -8}, Vec{18, -9},  Vec{20, -1}, Vec{16, 14}, Vec{11, 24},
                                Vec{14, 50}, Vec{3, 50},   Vec{3, 25},  Vec{-6, 17}};
    const Canvas body = canvas.moved(shoulders);
    body.polygon(kTrunk, kVoid);
    for (int knob = 0; knob < 4; ++knob)
        body.limb({1 + knob * 4, -9}, {2 + knob * 5, -15 + knob}, 1.6F, 0.4F, kVoid);
    for (int rib = 0; rib < 4; ++rib) {
        const Vec breastbone{1 + rib, 5 + rib * 4};
        body.curve(breastbone, breastbone + Vec{8, 4}, breastbone + Vec{14 - rib * 2, -2}, 0.4F, 0.4F,
                   kNight);
    }
    body.limb({18, -5}, {31, 18}, 3, 1.7F, kVoid);
    body.limb({31, 18}, {27, 54}, 2.3F, 1.3F, kVoid);
    canvas.curve(shoulders + Vec{2, -6}, shoulders + Vec{-8, -17}, head, 4, 2.4F, kVoid);
    canvas.warp(kWatcherHead, head, {.pivot = {7.5F, 8}, .turn = turn});
    draw_antler(canvas, head, -1, turn);
    draw_antler(canvas, head, 1, turn);
}

// Its fingers drum on the snow of the roof.
void draw_watcher_hand(const Canvas& canvas, Vec shoulders, float seconds) {
    constexpr Vec kElbow{228, 77};
    constexpr Vec kWrist{243, 90};
    const Vec shoulder = shoulders + Vec{-11, 1};
    canvas.limb(shoulder, kElbow, 2.8F, 1.4F, kVoid);
    canvas.limb(kElbow, kWrist, 2.1F, 1.3F, kVoid);
    for (int rag = 0; rag < 9; ++rag) {
        const Vec root = mix(shoulder, kElbow, scatter(rag, 2) * 0.8F);
        canvas.line(root, root + Vec{wobble(seconds + scatter(rag) * 9, rag), 3 + 7 * scatter(rag, 1)},
                    kVoid);
    }
    for (int finger = 0; finger < 4; ++finger) {
        const auto across = static_cast<float>(finger);
        const float lift = 3 * arch(progress(fraction(seconds / 4) - across * 0.04F, 0, 0.14F));
        const Vec knuckle = kWrist + Vec{3 + across * 5, 9 - across * 2.4F - lift};
        const Vec tip = knuckle + Vec{7 + across * 2, 14 - lift * 0.5F};
        canvas.limb(kWrist, knuckle, 1.3F, 1.1F, kVoid);
        canvas.limb(knuckle, tip, 1.3F, 0.4F, kVoid);
    }
}

void draw_watcher_eyes(Frame& frame, Vec head, float turn, const Moment& moment) {
    const float blink = arch(progress(fraction(moment.seconds / 7), 0.95F, 1));
    const float open = ease(progress(moment.scene_seconds, 1.6F, 2.4F)) * (1 - blink);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec eye = fine(head + rotated({side * 3.3F, 0}, turn));
        frame.glow().ellipse(eye, {3.2F, 2.2F * open}, kEmber);
        frame.glow().ellipse(eye, {2, 1.6F * open}, kFlame);
    }
}

void draw_lit_window(Frame& frame, float seconds) {
    const float flicker = 0.8F + 0.2F * wobble(seconds * 4, 1);
    const Rect window = kTitleWindow;
    const Canvas snow = frame.lit().adding();
    snow.haze(window.centre(), {22, 18}, faded(kCoal, 0.45F * flicker));
    snow.haze({207, 155}, {36, 13}, faded(kEmber, 0.45F * flicker));
    for (const float pane : {0.0F, 1.0F}) {
        snow.polygon(
            {{203 + 9 * pane, 152}, {211 + 9 * pane, 152}, {201 + 16 * pane, 165}, {187 + 16 * pane, 165}},
            faded(kEmber, 0.2F * flicker));
    }
    const Canvas glow = frame.glow();
    glow.fill(fine(window), mix(kCoal, kEmber, flicker));
    glow.clipped(fine(window)).ellipse(fine(window.centre() + Vec{2, 6}), Vec{17, 20} * flicker, kAmber);
    glow.clipped(fine(window)).ellipse(fine(window.centre() + Vec{2, 6}), Vec{9, 11} * flicker, kFlame);
    frame.lit().fill({window.x + window.w / 2, window.y, 1, window.h}, kBark);
    frame.lit().fill({window.x, window.y + 4, window.w, 1}, kBark);
    glow.fill(fine(Rect{236, 147, 12, 1}), faded(kEmber, flicker));
}

}  // namespace

void draw_title(Frame& frame, const Moment& moment) {
    const float seconds = moment.seconds;
    const Vec shoulders = kShoulders + Vec{0, nearest(wave(seconds, 0.13F))};
    const Vec head = shoulders + Vec{-22, -20};
    const float turn = 0.1F + 0.22F * ease(progress(fraction(seconds / 23), 0.3F, 0.36F)) *
                                  progress(fraction(seconds / 23), 0.9F, 0.8F);

    frame.set_backdrop(title_sky());

    draw_watcher_body(frame.lit(), shoulders, head, turn);
    frame.lit().stamp(title_clearing(), {});
    draw_watcher_hand(frame.lit(), shoulders, seconds);
    draw_watcher_eyes(frame, head, turn, moment);
    draw_smoke(frame.lit(), kTitleChimney, 0.5F, seconds * 0.6F);
    draw_lit_window(frame, seconds);
    draw_snowfall(frame.lit(), kRoom, {.flakes = 170, .drift = {-4, 6}, .color = faded(kFrost, 0.35F)},
                  seconds);
    draw_snowfall(frame.lit(), {130, 0, 190, kRoom.h},
                  {.flakes = 30, .drift = {-12, 17}, .color = faded(kSnow, 0.8F)}, seconds);
    draw_logo(frame, kLogoAt, ease_out(progress(moment.scene_seconds, 0, 1.6F)), seconds);
}

}  // namespace firelight::view
