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
// They hang far from the fire, so they are cut from pale skins.
constexpr Palette kBuckskin = kPalette.with(
    {{'b', kOak}, {'c', kPine}, {'d', kSap}, {'e', kFlame}, {'i', kAsh}, {'j', kBone}, {'k', rgb(0xfff8ec)}});
constexpr int kPeltsShown = 8;
constexpr Vec kPeltsFoot{222, 152};
constexpr Rect kClothesRail{240, 153, 62, 25};

Surface paint_rail() {
    Surface rail(kClothesRail.w, kClothesRail.h);
    const Canvas canvas(rail);
    for (const int x : {8, kClothesRail.w - 4}) draw_plank(canvas, {x, 0, 3, kClothesRail.h}, 4.2F, x);
    draw_plank(canvas, {6, 2, kClothesRail.w - 6, 3}, 4.8F, 1);
    return rail;
}

void draw_clothes(const Canvas& room, const PerEnum<Gear, bool>& gear) {
    if (!gear[Gear::Coat] && !gear[Gear::Trousers] && !gear[Gear::Hat] && !gear[Gear::Socks]) return;
    static const Surface kRail = paint_rail();
    const Canvas canvas = room.moved(kClothesRail.corner());
    canvas.stamp(kRail, {});
    if (gear[Gear::Coat]) canvas.blit(kCoat.with(kBuckskin), {37, 0});
    if (gear[Gear::Trousers]) canvas.blit(kTrousers.with(kBuckskin), {24, 1});
    if (gear[Gear::Hat]) canvas.blit(kHat.with(kBuckskin), {2, -3});
    if (gear[Gear::Socks]) {
        canvas.blit(kSock, {17, 2});
        canvas.blit(kSock, {12, 4});
    }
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
    draw_clothes(frame.lit(Mark::Rimmed), sight.percept.gear);
}

}  // namespace firelight::view::nights
