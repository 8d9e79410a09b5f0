#include "firelight/view/later/room/furs.hpp"

#include <algorithm>

#include "firelight/view/room/placing.hpp"
#include "firelight/view/room/timber.hpp"

namespace firelight::view::nights {
namespace {

constexpr auto kHide = sprite<R"(
    .......0h0..0h0.......
    .......0ih00hi0.......
    ..0j0..0iiiiii0..0i0..
    .0iih0.0h#ii#h0.0hii0.
    ..0iih00iijiii00hii0..
    ...0iiiihihhihiiii0...
    ...0jiiihhgghhiiii0...
    ....0jiihhgghhiii0....
    ....0kjiihgghiiij0....
    .....0jiihhhhiii0.....
    .....0kjihgghiij0.....
    .....0kjiiggiiij0.....
    .....0jjihgghiii0.....
    .....0kjihhhhiij0.....
    ....0kjiihgghiiij0....
    ....0jjiihgghiiii0....
    ...0jiiihhgghhiiii0...
    ..0jiihiihhhhiihiii0..
    ..0iih00hhgghh00hii0..
    .0iih0..0hhhh0..0hii0.
    .0j00...0ihhi0...00i0.
    ..0.....0iiii0.....0..
    ........0ijii0........
    .........0kj0.........
)">(kPalette);

constexpr auto kFoldedPelt = sprite<R"(
    ....aabbbaabbbbaaa......
    ..aadeeddeedddeddcaa....
    .adeedcddcdddcddccbba...
    aefdcdccbccbccbcbbbccaa.
    .aaabbaabaabaabaaaabdeka
)">(kPalette);
constexpr Palette kGreyPelt =
    kPalette.with({{'a', kInk}, {'b', kIron}, {'c', kStone}, {'d', kAsh}, {'e', kBone}, {'f', kSnow}});

constexpr auto kCoat = sprite<R"(
    .......0jk0bb0ji0.......
    .....00kkjk00jijj00.....
    ...00jkjkkjaaijjiji00...
    ..0cdijkjkkaajjijiidc0..
    .0cddcijjkjaaijiiicddc0.
    .0dcdccijkjaaijiiccdcd0.
    0cdcbdcciijaaiiiccdbcdc0
    0ddcacdccdkaajdccdcacdd0
    0cdcaddcdcjaaicdcddacdc0
    0dccacdccfefedeccdcaccd0
    0cdbadcdccjaaiccdcdabdc0
    0dccacdcddkaajddcdcaccd0
    0cdbacccdcjaaicdcccabdc0
    0ccbabbbbfefedebbbbabcc0
    0jkjacdccdjaaidccdcaiji0
    0kjiadcdcckaajccdcdaiij0
    .000cdccdcjaaicdccdc000.
    ...0dcdbcdkaajdcbdcd0...
    ...0cdcbdcjaaicdbcdc0...
    ..0cdcbcdckaajcdcbcdc0..
    ..0dccbccbjaaibccbccd0..
    ..0jkjkjjkjaaijiijiji0..
    ..0ijijiiji00iiiiiiii0..
    ...0.00.00.00.00.00.0...
)">(kPalette);

constexpr auto kHat = sprite<R"(
    ...00000000...
    ..0cddddddc0..
    .0cddedddddc0.
    0jkjkkjijjiji0
    0kjkjjkjiijij0
    0jiijiiiiiiii0
    0cd00000000dc0
    0dc0......0cd0
    0jk0......0ji0
    .00........00.
)">(kPalette);

constexpr auto kTrousers = sprite<R"(
    .000000000000.
    0bbbbbfebbbbb0
    0deddeddddddd0
    0cddcdccdcddc0
    0dcddcbbcddcd0
    0ddcdb00bdcdd0
    0cddc0..0cddc0
    0dcdc0..0cdcd0
    0ddcb0..0bcdd0
    0cdcb0..0bcdc0
    0dccb0..0bccd0
    0cdcb0..0bcdc0
    0kjkj0..0ijij0
    0jiji0..0iiii0
    .0000....0000.
)">(kPalette);

constexpr auto kSock = sprite<R"(
    ..0000.
    .0kkkj0
    .0ooon0
    .0kkjj0
    .0kjkj0
    .0kkjj0
    00kjkj0
    0okkjn0
    0okjnn0
    .00000.
)">(kPalette);

constexpr std::array kGreyFur{kInk, kSoot, kIron, kStone, kAsh, kBone};
constexpr std::array kBrownFur{kInk, kBark, kUmber, kWood, kOak, kPine};
constexpr int kPeltsShown = 8;
constexpr Vec kPeltsFoot{222, 152};
constexpr Vec kCoatStand{290, 172};
constexpr Rect kClothesHorse{248, 154, 29, 18};

void draw_clothes(Frame& frame, const PerEnum<Gear, bool>& gear) {
    const Canvas canvas = frame.lit(Mark::Rimmed);
    if (gear[Gear::Trousers] || gear[Gear::Socks]) {
        const Rect horse = kClothesHorse;
        draw_contact_shadow(frame.lit(), {horse.centre().x, horse.bottom()}, {16, 2});
        for (const int x : {horse.x, horse.right() - 3})
            draw_plank(canvas, {x, horse.y - 2, 3, horse.h + 2}, 3.6F, x);
        draw_plank(canvas, {horse.x - 2, horse.y, horse.w + 4, 3}, 4.2F, 1);
        if (gear[Gear::Trousers]) canvas.blit(kTrousers, horse.corner() + Vec{14, -1});
        if (gear[Gear::Socks]) {
            canvas.blit(kSock, horse.corner() + Vec{7, -1});
            canvas.blit(kSock, horse.corner() + Vec{2, 0});
        }
    }
    if (!gear[Gear::Coat] && !gear[Gear::Hat]) return;
    const int x = whole(kCoatStand.x);
    const int foot = whole(kCoatStand.y);
    draw_contact_shadow(frame.lit(), kCoatStand, {11, 2});
    draw_plank(canvas, {x - 1, foot - 33, 3, 33}, 3.6F, 2);
    draw_plank(canvas, {x - 6, foot - 2, 13, 3}, 3.6F, 3);
    draw_plank(canvas, {x - 8, foot - 26, 17, 3}, 3.6F, 4);
    if (gear[Gear::Coat]) stand(canvas, kCoat, kCoatStand - Vec{0, 4});
    if (gear[Gear::Hat]) stand(canvas, kHat, kCoatStand - Vec{0, 27});
}

}  // namespace

Color fur(Vec at, float step, int pelt) {
    const float lock = noise(Vec{at.x * 0.9F + at.y * 0.12F, at.y * 0.22F + 5 * scatter(whole(at.x))}, pelt);
    return tone(pelt % 2 == 0 ? kBrownFur : kGreyFur, step + 1.5F * lock - 0.5F);
}

void draw_insulation(Frame& frame, const Sight& sight) {
    if (!sight.percept.gear[Gear::Insulation]) return;
    static constexpr Palette kRusset =
        kPalette.with({{'g', kUmber}, {'h', kWood}, {'i', kOak}, {'j', kPine}, {'k', kSap}});
    const Canvas canvas = frame.lit();
    const auto nail_up = [&](Sprite hide, Vec top, float turn) {
        canvas.warp(hide, top, {.pivot = {kHide.w / 2, 0}, .turn = turn});
        draw_nail(canvas, top + Vec{0, 2});
    };
    nail_up(kHide.with(kRusset), {9, 24}, 0.06F);
    nail_up(kHide, {13, 45}, -0.05F);
    nail_up(kHide.with(kRusset), {17, 66}, 0);
    nail_up(kHide, {7, 86}, 0.05F);
    nail_up(kHide.with(kRusset), {26, 84}, -0.06F);
}

void draw_furs(Frame& frame, const Sight& sight) {
    const int pelts = std::min(sight.percept.stores.fur, kPeltsShown);
    if (pelts > 0) draw_contact_shadow(frame.lit(), kPeltsFoot, {13, 2});
    for (int pelt = 0; pelt < pelts; ++pelt) {
        stand(frame.lit(Mark::Rimmed), kFoldedPelt.with(pelt % 2 == 0 ? kGreyPelt : kPalette),
              kPeltsFoot + Vec{whole(4 * scatter(pelt)) - 2, -2 * pelt}, {.flip = pelt % 3 == 1});
    }
    draw_clothes(frame, sight.percept.gear);
}

}  // namespace firelight::view::nights
