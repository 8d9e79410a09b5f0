#include "firelight/view/room/furnishings.hpp"

#include "firelight/view/room/placing.hpp"
#include "firelight/view/room/timber.hpp"

namespace firelight::view {
namespace {

constexpr auto kStagSkull = sprite<R"(
    .j.......j...............j.......j.
    .k...j...k...............k...j...j.
    .kj..k...k..j.........j..k...k..jj.
    ..k..k..jk..k.........k..kj..k..j..
    ..kj.kj.k...k.........k...k.jk.jj..
    ...kjjk.k..jk.........kj..k.kjjj...
    ....kkkkkj.k...........k.jkkkjj....
    ......ijkkkkj.........jkkkjji......
    ........iijkkj.......jkjjii........
    ...........ijkj0jjj0jkji...........
    ............0jkkkkkkjj0............
    ...........0kkkkkjkkkjj0...........
    ...........0k##kkjkk##i0...........
    ...........0j###kkk###i0...........
    ............0j##kkk##i0............
    ............0jkkkkkjji0............
    .............0jkkkkji0.............
    .............0ikkkjji0.............
    ..............0kk#jj0..............
    ..............0k###j0..............
    ..............0j#j#i0..............
    ...............0kji0...............
    ................000................
)">(kPalette);

constexpr auto kHerbs = sprite<R"(
    ....d....
    ....d....
    ....d....
    ...zez...
    ...efe...
    ...yzy...
    ..yzyzy..
    ..zyxzy..
    .yzyzyzy.
    .zyxzyxzy
    yzyzzxyzy
    zx.zyy.zx
    y..zx.yz.
    ...y..y..
)">(kPalette);

constexpr auto kGarlic = sprite<R"(
    ...d...
    ...e...
    ...d...
    ..jke..
    .jkkjd.
    .ikjie.
    ..0ejk.
    ..djkkj
    .jkikji
    jkkjd0.
    ikjie..
    .00jk..
    ..jkkj.
    ..ikji.
    ...d...
)">(kPalette);

constexpr auto kSconce = sprite<R"(
    i.j.i
    h.i.h
    hijih
    0hih0
    .0i0.
    .0h0.
    0hih0
    .0h0.
    ..h..
)">(kPalette);

constexpr auto kPan = sprite<R"(
    ....j....
    ...0h0...
    ...0i0...
    ...0h0...
    ...0h0...
    ..00h00..
    .0hhiih0.
    0hggggih0
    0hg00ggi0
    0hg0gggi0
    0hgggghj0
    .0hiijj0.
    ..00000..
)">(kPalette);

constexpr auto kBroom = sprite<R"(
    .........ea
    .........ea
    ........eda
    ........ea.
    ........ea.
    ........ea.
    .......eda.
    .......ea..
    .......ea..
    .......ea..
    ......eda..
    ......ea...
    ......ea...
    ......ea...
    .....eda...
    .....ea....
    .....ea....
    ....eeda...
    ...anona...
    ...afeda...
    ..afefda...
    ..afedeca..
    .afefdeca..
    .aedfdedca.
    afedecedca.
    aeceacdaca.
)">(kPalette);

constexpr auto kBucket = sprite<R"(
    .....hiiih.....
    ...hi.....ih...
    ..h.aaaaaaa.h..
    .haeeddddccbah.
    .ae12233221cba.
    .afe2344321cba.
    .aefeeedddccba.
    .0jjjiiihhhgg0.
    .aeedaddcacbba.
    .aefdaddcacbba.
    ..aedaddcacba..
    ..0jjiiihhgg0..
    ..aedadccabba..
    ...aaccbbbaa...
    .....aaaaa.....
)">(kPalette);

constexpr auto kBoots = sprite<R"(
    ......ajjia.....
    .ajkjiaijia.....
    .aijiiacbba.....
    ..adcbacbba.....
    ..adcbacbba.....
    ..acdbabcba.....
    ..adcbacbba.....
    .adccbaccbaa....
    addccbadccbba...
    aaaaa0aaaaaaa...
)">(kPalette);

constexpr auto kJug = sprite<R"(
    ...0aaaab....
    ...0aabcd....
    ....0abc.....
    .00.0abc.....
    0..00abcd....
    0..0aabbcd...
    0.0aaabbccd..
    .00aaabbced..
    ..0aaabbced..
    ..0ggghhiij..
    ..0aaabbccd..
    ..00aaabbcc..
    ...00aabbc...
    ....00000....
)">(kPalette);

constexpr auto kBowl = sprite<R"(
    ...........ed
    ...bccdddedc.
    .bc0aaabdccde
    .abbccdddeeed
    ..0aabbccddc.
    ...00aabbcb..
    .....00000...
)">(kPalette);

constexpr auto kKnife = sprite<R"(
    ......hiijjjjkk..
    abccb0ghhiiiinnjj
    0aaa00.0000000m..
)">(kPalette);

constexpr auto kRingPull = sprite<R"(
    ..0g0..
    .iihii.
    i0...0i
    0jjjjj0
    .00000.
)">(kPalette);

constexpr auto kCobweb = sprite<R"(
    ji...i....i....i..
    ij..j....j....j...
    ..jj.....j....j...
    ..jj.....j....j...
    .j..j....j....j...
    i....j...j....j...
    ......jjjj....j...
    ......jj......j...
    ..jjjjj.j.....j...
    ij.......jjjjjj...
    .........jj.......
    ...jjjjjjj.j......
    ijj.........j.....
)">(kPalette);

constexpr Vec kBootsFoot{238, 160};  // well away from the door, where feet are counted
constexpr Vec kBucketFoot{200, 166};
constexpr Vec kRugMiddle = kStrangerSeat + Vec{10, -3};

void draw_hatch(const Canvas& canvas) {
    const auto across = [](float share, float row) {
        const float spread = 2 * (row - kHatch.y) / kHatch.h;
        return Vec{mix(kHatch.x + 1.0F, kHatch.right() - 3 + 2 * spread, share), row};
    };
    constexpr float kFar = kHatch.y;
    constexpr float kNear = kHatch.bottom();
    canvas.polygon({across(-0.04F, kFar - 1), across(1.04F, kFar - 1), across(1.04F, kNear + 2),
                    across(-0.04F, kNear + 2)},
                   kVoid);
    for (int row = kHatch.y; row <= kHatch.bottom(); ++row) {
        const auto y = static_cast<float>(row);
        const int left = whole(across(0, y).x);
        canvas.shade({left, row, whole(across(1, y).x) - left + 1, 1}, [&](int x, int) {
            if (row == kHatch.bottom()) return timber(1.6F);
            return timber((row - kHatch.y) % 4 == 3 ? 1.9F : 2.6F + 0.6F * grain({x, row}, 21));
        });
    }
    for (const float strap : {0.16F, 0.8F}) {
        canvas.line(across(strap, kFar - 1), across(strap, kNear - 6), kIron);
        canvas.line(across(strap, kFar - 1) + Vec{1, 0}, across(strap, kNear - 6) + Vec{1, 0}, kSoot);
    }
    stand(canvas, kRingPull, across(0.3F, kNear - 1));
}

// A worn woven rug by the fire, where the stranger sits.
void draw_rug(const Canvas& canvas) {
    constexpr int kHalfWidth = 20;
    constexpr int kHalfDepth = 7;
    constexpr std::array kWeave{kClot, kClot, kUmber, kWood, kUmber, kClot, kSoot, kClot};
    canvas.shade(box_around(kRugMiddle - Vec{32, kHalfDepth}, kRugMiddle + Vec{32, kHalfDepth + 1}),
                 [&](int x, int y) {
                     const int down = y - whole(kRugMiddle.y);
                     const int across = std::abs(x - whole(kRugMiddle.x) - down / 2);
                     if (across > kHalfWidth) {
                         const bool tassel =
                             down % 2 != 0 && across < kHalfWidth + 2 + whole(3 * scatter(y, x / 200));
                         return tassel ? kOak : Color{};
                     }
                     if (down > kHalfDepth) return kInk;
                     if (std::abs(down) == kHalfDepth || across == kHalfWidth) return kBark;
                     const Color thread =
                         std::abs(down) == kHalfDepth - 1
                             ? kWood
                             : kWeave.at(static_cast<std::size_t>(std::abs(across - 7) + std::abs(down) * 2) %
                                         kWeave.size());
                     return mix(thread, kUmber, 0.7F * noise(Vec{x, y * 2} * 0.15F));
                 });
}

void draw_shelf(const Canvas& canvas, Rect shelf) {
    canvas.fill({shelf.x + 1, shelf.y - 1, shelf.w, 1}, faded(kInk, 0.6F));
    for (const int x : {shelf.x + 3, shelf.right() - 6}) {
        const Vec top{x, shelf.bottom()};
        canvas.polygon({top + Vec{-1, 0}, top + Vec{4, 0}, top + Vec{3, 7}, top + Vec{0, 7}}, kBark);
        canvas.polygon({top, top + Vec{3, 0}, top + Vec{2, 6}, top + Vec{1, 6}}, kOak);
    }
    draw_plank(canvas, shelf, 4.4F, shelf.x);
}

// Seen from behind, against the firelight.
void draw_table(const Canvas& canvas) {
    constexpr int kFarEdge = 156;
    canvas.shade({0, kFarEdge, 52, kRoom.h - kFarEdge}, [](int x, int y) {
        const int down = y - kFarEdge;
        const int inside = 50 - down * 5 / 6 - x;
        if (inside < 0) return Color{};
        if (down == 0 || inside == 0) return timber(5.5F);
        return timber(down % 7 == 6 ? 0.3F : 1.6F + 0.6F * grain({x, y}, 17));
    });
    stand(canvas, kJug, {11, 163});
    stand(canvas, kBowl, {30, 164});
    stand(canvas, kKnife, {21, 173});
}

// Whoever lived here was dragged from the bedroll to the hatch, and the floor was scrubbed afterwards.
void draw_old_stain(const Canvas& canvas) {
    canvas.shade({190, 112, 66, 34}, [](int x, int y) {
        const Vec at{x, y};
        const float along = progress(at.x, 190, 256);
        const float off_track = at.y - mix(116, 140, along * along);
        const float smear =
            noise({at.x / 16, off_track * 0.8F}, 9) - std::abs(off_track) / 11 - 0.25F * ease_in(along);
        return smear > 0.3F ? faded(kClot, 0.6F) : Color{};
    });
}

}  // namespace

void draw_fixed_furnishings(const Canvas& canvas) {
    canvas.faded(0.3F).blit(kCobweb, {22, kTieBeam.bottom()});
    canvas.faded(0.3F).blit(kCobweb, {280, kTieBeam.bottom()}, {.flip = true});
    draw_old_stain(canvas);
    draw_hatch(canvas);
    draw_rug(canvas);
    draw_shelf(canvas, kShelf);
    draw_shelf(canvas, kDollLedge);
    for (const Vec sconce : kSconces) hang(canvas, kSconce, sconce);
    hang(canvas, kPan, {30, 62});
    hang(canvas, kStagSkull, {kDoorway.centre().x, 17});
    draw_contact_shadow(canvas, kBootsFoot, {9, 2});
    stand(canvas, kBoots, kBootsFoot);
    stand(canvas, kBroom, {303, 117});
    draw_contact_shadow(canvas, kBucketFoot, {10, 3});
    draw_contact_shadow(canvas, kChoppingBlock, {14, 3.5F});
    draw_contact_shadow(canvas, kBedroll, {31, 5});
}

void draw_floor_shadows(Frame& frame) {
    const Light& fire = frame.lighting.key;
    const Canvas canvas = frame.lit().faded(clamp01(fire.strength) * progress(fire.radius, 30, 90));
    const Vec source = kFire + Vec{2 * (fire.at.x - kFire.x), 0};
    const auto throw_shadow = [&](Vec foot, float half_width, float reach) {
        const Vec away = (foot - source) * (1 / length(foot - source));
        const Vec side{-away.y * half_width, away.x * half_width * 0.45F};
        for (const float share : {0.55F, 1.0F}) {
            const Vec end = foot + away * (reach * share);
            const Vec spread = side * (1 + share * 0.8F);
            canvas.polygon({foot - side, foot + side, end + spread, end + away * 6, end - spread},
                           faded(kInk, 0.3F));
        }
    };
    throw_shadow(kChoppingBlock - Vec{0, 2}, 9, 52);
    throw_shadow(kBucketFoot - Vec{0, 2}, 6, 40);
    for (const Vec stone : {Vec{-20, 7}, Vec{-8, 10}, Vec{9, 10}, Vec{21, 7}})
        throw_shadow(kFire + stone, 4, 34);
}

void draw_hanging_furnishings(Frame& frame, const Sight& sight, const Stage& stage) {
    const Canvas canvas = frame.standing(kOnTheWall);
    const int row = kTieBeam.bottom() - 2;
    hang(canvas, kGarlic, {111, row}, draught(sight, stage, 1));
    hang(canvas, kHerbs, {135, row}, draught(sight, stage, 2));
    hang(canvas, kHerbs, {213, row}, draught(sight, stage, 3));
}

void draw_dust(Frame& frame, float seconds) {
    constexpr int kMotes = 22;
    for (int mote = 0; mote < kMotes; ++mote) {
        const float life = fraction(seconds / 17 + scatter(mote, 1));
        const Vec at{40 + 230 * scatter(mote, 2) + 9 * wobble(seconds * 0.2F, mote),
                     150 - 60 * scatter(mote, 3) - 50 * life};
        if (kWindow.contains(whole(at.x), whole(at.y))) continue;
        frame.lit().plot(at, faded(kFlame, 0.6F * arch(life) * noise(seconds * 0.8F, mote)));
    }
}

void draw_near_furnishings(Frame& frame) {
    static const Surface kTable = [] {
        Surface picture(kRoom.w / 4, kRoom.h);
        draw_table(Canvas{picture});
        return picture;
    }();
    frame.lit(Mark::Rimmed).stamp(kTable, {});
    stand(frame.lit(Mark::Rimmed), kBucket, kBucketFoot);
}

}  // namespace firelight::view
