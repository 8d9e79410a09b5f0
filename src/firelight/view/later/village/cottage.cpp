#include "firelight/view/later/village/indoors.hpp"
#include "firelight/view/later/village/scenes.hpp"
#include "firelight/view/room/placing.hpp"

namespace firelight::view::village {
namespace {

constexpr Rect kTornWindow{218, 30, 52, 42};
constexpr Rect kPaper{52, 28, 66, 46};
constexpr Vec kCradleFoot{128, 121};
constexpr Vec kHole{186, 120};

constexpr auto kCrayon = sprite<R"(
    ..........................................cc.............
    ........................................cc..cc...........
    ......................................cc......cc.........
    ....................................cc....s.....cc.......
    ..................................cc...s..ss..s...cc.....
    ................................cc......s.ts.s......cc...
    ..............................cc.........tttt.........cc.
    .............................ccc........tttttt........ccc
    ...............................c.....s.tt0tt0tt.s.....c..
    ...............................c.......tttttttt.......c..
    ...............................c.......tt0tt0tt.......c..
    ...............................c........tt00tt........c..
    ...............................c...r.....tttt.....r...c..
    ..222.......222................c..rsr....stts....rsr..c..
    .2...2.....2...2...............c...tt...tttttt...tt...c..
    .2...2.....2...2......222......c....ttttttsttttttt....c..
    ..222..i....222..i...2...2.i...c.......tttttstt.......c..
    ...2..i......2..i.....222.i....c.......tstttttt.......c..
    ..222.oo....222.oo.....2..oo...c......ttttsttttt......c..
    .2.2.cccc..2.2.cccc...222cccc..c......tttttttstt......c..
    ...2..cc.....2..cc...2.2..cc...c.....ttsttttttttt.....c..
    ...2.........2.........2.......c.....ttttttstttst.....c..
    ..2.2.......2.2.......2.2......c....rsrsrrsrsrsrsr....c..
    .2...2.....2...2.....2...2.....c....r.r.r..r.r.r.r....c..
    yyy.yyyyy.yyyyyyy.yyyyy.yyyyyyycccccccccccccccccccccccc..
    .........................................................
    .........................................................
    .nnn..nn...nn..n..n...nnn.nnn...nnn.n.nnn...nnn.nnn......
    n....n..n.n..n.n.n.....n...n....n...n.n..n.n.....n.......
    n....n..n.n..n.nn......n...n....nn..n.nnn...nn...n.......
    n....n..n.n..n.n.n.....n...n....n...n.n.n.....n..n.......
    .nnn..nn...nn..n..n...nnn..n....n...n.n..n.nnn...n.......
)">(kPalette);

constexpr auto kCradle = sprite<R"(
    ...effee.............................
    ..efddddee...........................
    .efdbaaabdd..........................
    .edba000abdc.........................
    efda00000adc.......................ee
    edca0000000c.......................fd
    edca00kkj00c...oopo................ec
    edca0kkkjj0oopopooonoonn...........ec
    edc0kkjjjioponoonoonnnonnnmnnm.....ec
    effffeeeeeeeeeeeeeeonnonnmddddddddddc
    eddddddddcdddddddcconmnnmmcccccccccbb
    .edbcdbcdbcdbcdbcdbonnmnmcbacbacbacb.
    .edacdacdacdacdacdaonmnmacbacbacbacb.
    .edacdacdacdacdacdacnmmmacbacbacbacb.
    ..dacdacdacdacdacdacnmcbacbacbacbab..
    ..eeeddddddddddddddccmcccccccccbbbb..
    ..bbbbbbbbbbbbbaaaaaaaaaaaaaaaaaaaa..
    e.....dcb...................cba.....d
    de....dcb...................cba....dc
    .dee..dcb...................cba..ddb.
    ..cdeeedcc.................ccbdddcb..
    ....bcdddeeeeeddddddddddddddcccbb....
    .......abbbccccccccccbbbbbbaaa.......
)">(kPalette);

constexpr auto kPaleHand = sprite<R"(
    ....kkkj...
    ..kkkkjjjj.
    .kkjkjjijji
    kk.kj.ji.ji
    k..k..j...i
    kj.kj.ji..i
    k..k..j...h
    j..j..i....
    h..j..h....
    ...h.......
)">(kPalette);

constexpr auto kRagDoll = sprite<R"(
    .tst..........
    tkkkt..p......
    sk0kkoopoo..kk
    tkk0koonooonk.
    .tst.nonnnnnkk
    .....k........
)">(kPalette);

constexpr auto kCrock = sprite<R"(
    .kjjiij.
    ..jihi..
    .kBBAAj.
    kCBBBABj
    CBkkkjAB
    CBBBBAAB
    BBBAAAAA
    .BAAAAA.
)">(kPalette);

void draw_window(Surface& picture) {
    const Canvas canvas(picture, Mark::Scenery);
    const Vec corner = kTornWindow.corner();
    const Canvas outside = canvas.marked(Mark::SelfLit).clipped(kTornWindow);
    draw_winter(outside, {258, 42}, 58, 4.2F);
    draw_beam(outside, corner + Vec{14, 38}, corner + Vec{30, 33}, 2, 3);
    for (const int x : {-2, kTornWindow.w + 2})
        draw_beam(canvas, corner + Vec{x, -4}, corner + Vec{x, kTornWindow.h + 4}, 5, 4);
    draw_beam(canvas, corner + Vec{-7, -2}, corner + Vec{kTornWindow.w + 7, -2}, 5, 4);
    draw_beam(canvas, corner + Vec{-8, 44}, corner + Vec{kTornWindow.w + 8, 44}, 5, 4.6F);
    draw_snow_cap(canvas.marked(Mark::SelfLit), corner + Vec{0, 41}, corner + Vec{kTornWindow.w, 41}, 3,
                  4.6F);
    for (const int y : {7, 21, 34}) {
        const float torn = 16 * scatter(y, 2);
        draw_beam(canvas, corner + Vec{-9, y}, corner + Vec{8 + torn, y - 2}, 7, 3.4F, End::Splintered);
        draw_beam(canvas, corner + Vec{61, y}, corner + Vec{36 + torn, y + 3}, 7, 3.2F, End::Splintered);
        for (const int x : {-5, 57}) canvas.plot(corner + Vec{x, y}, kBone);
    }
    for (int claw = 0; claw < 4; ++claw) {
        const Vec top = corner + Vec{14 + claw * 4, 48};
        const Vec end = top + Vec{-6, 12 + claw % 3 * 3};
        canvas.line(top + Vec{1, 0}, end + Vec{1, 0}, kPine);
        canvas.line(top, end, kBark);
    }
}

void draw_drawing(const Canvas& canvas) {
    canvas.fill({kPaper.x - 2, kPaper.y + 2, kPaper.w, kPaper.h}, faded(kVoid, 0.5F));
    cover(canvas, kPaper, [](Vec at) {
        const Vec in = at - kPaper.corner();
        if (in.y > kPaper.h - 3 * noise(at.x / 3, 1) || in.x + kPaper.h - in.y < 6) return Color{};
        const bool crease = whole(in.x) == 30 || whole(in.y) == 20;
        return mix(kBone, kPine,
                   crease ? 0.35F : 0.3F * static_cast<float>(whole(2.4F * noise(at * 0.08F, 2))) / 2);
    });
    canvas.blit(kCrayon, kPaper.corner() + Vec{5, 6});
    for (const int x : {3, kPaper.w - 4}) canvas.fill({kPaper.x + x, kPaper.y + 2, 2, 2}, kSoot);
}

void draw_hatch(const Canvas& canvas) {
    cover(canvas, {kHole + Vec{-17, -7}, kHole + Vec{15, -7}, kHole + Vec{21, -33}, kHole + Vec{-10, -35}},
          [](Vec at) { return boards({at.x * 1.3F + at.y * 0.3F, at.y}, 3); });
    draw_beam(canvas, kHole + Vec{-11, -28}, kHole + Vec{19, -27}, 3, 4.4F);
    draw_beam(canvas, kHole + Vec{-15, -13}, kHole + Vec{16, -12}, 3, 4.4F);
    canvas.polygon({kHole + Vec{-19, -8}, kHole + Vec{17, -8}, kHole + Vec{23, 7}, kHole + Vec{-22, 7}},
                   kOak);
    canvas.polygon({kHole + Vec{-17, -7}, kHole + Vec{15, -7}, kHole + Vec{20, 5}, kHole + Vec{-19, 5}},
                   kVoid);
    // Someone held on to the floor.
    for (int nail = 0; nail < 4; ++nail) {
        const Vec edge = kHole + Vec{21, nail * 2 - 3};
        canvas.line(edge, edge + Vec{26 + nail % 3 * 5, nail * 2 - 4}, nail == 1 ? kBlood : kBark);
    }
}

// The quilt has been dragged half off it, toward the hatch.
void draw_bed(const Canvas& canvas) {
    draw_shadow_under(canvas, {292, 126}, 34);
    draw_beam(canvas, {318, 124}, {318, 82}, 6, 4, End::Pointed);
    draw_beam(canvas, {262, 116}, {320, 116}, 6, 3.6F);
    draw_snow_cap(canvas, {298, 101}, {316, 99}, 6, 5);
    cover(canvas,
          {{266, 102}, {300, 100}, {316, 104}, {314, 114}, {280, 118}, {268, 128}, {240, 130}, {252, 120}},
          [](Vec at) {
              const float fold = noise((at.x + at.y * 1.3F) / 4, 3);
              const int patch = whole((at.x + at.y * 0.6F) / 7) + whole(at.y / 6 + fold * 0.6F);
              return shade_of(patch % 2 == 0 ? Ramp{kBloodRamp} : Ramp{kStoneRamp},
                              (patch % 2 == 0 ? 1.7F : 3.3F) + 1.4F * fold);
          });
    draw_beam(canvas, {276, 128}, {276, 92}, 5, 4.4F, End::Pointed);
}

void paint(Surface& picture) {
    const Canvas canvas(picture, Mark::Scenery);
    draw_chamber(canvas, {{30, 0, 272, 102}, {150, 50}, logs, boards, 3.9F});
    for (const int side : {-1, 1}) draw_beam(canvas, {166 + side * 170, 44}, {166 + side * 60, -6}, 9, 2.8F);
    draw_drawing(canvas);
    draw_beam(canvas, {134, 54}, {192, 54}, 4, 4.6F);
    for (const int x : {140, 186}) draw_beam(canvas, {x, 56}, {x, 63}, 3, 3.4F);
    for (const int x : {146, 158, 180}) stand(canvas, kCrock, {x, 52});
    // The child was measured against the post, year by year.
    draw_beam(canvas, {36, 104}, {36, 0}, 8, 4.4F);
    for (const int y : {92, 87, 83, 78}) canvas.line({33, y}, {37, y}, kBone);
    draw_window(picture);
    draw_dusting(canvas, {246, 105}, {50, 8});
    draw_bed(canvas);
    draw_sun_patch(picture, {{146, 106}, {226, 106}, {128, 180}, {-16, 180}}, {190, 106}, 170);
    draw_hatch(canvas);
    draw_shaft(canvas, {{218, 32}, {268, 72}, {128, 180}, {-16, 180}}, {250, 44}, 190);
    draw_shadow_under(canvas, kCradleFoot - Vec{5, 0}, 22);
    stand(canvas, kRagDoll, {76, 120});
}

void draw_curtain(const Canvas& canvas, float seconds) {
    for (int row = 0; row < 40; ++row) {
        const auto down = static_cast<float>(row);
        const float blown =
            down / 40 * (5 + 6 * noise(seconds * 0.5F, 2)) + wave(seconds - down / 30, 0.5F) * down / 22;
        for (int x = 0; x < 10; ++x) {
            if (down > 26 + 14 * scatter(x / 2, 3)) continue;
            canvas.plot(kTornWindow.corner() + Vec{static_cast<float>(x - 12) - blown, row - 5},
                        shade_of(kBloodRamp, 1.5F + 0.6F * static_cast<float>(x % 4) -
                                                 0.5F * static_cast<float>(row / 4 % 2)));
        }
    }
}

void stir(Frame& frame, const Sight& sight) {
    const Canvas canvas = frame.lit();
    const float seconds = sight.moment.seconds;
    frame.lighting.ambient = rgb(0x42426a);
    frame.lighting.key = {{186, 92}, 80, rgb(0xffd8b0), 1.15F};
    frame.add_light({kPaper.centre() + Vec{10, 8}, 48, kLowSun, 0.72F});
    draw_curtain(canvas, seconds);
    // An arm comes up out of the floor, and rocks the cradle.
    const float wrong = wrong_for(sight);
    const float rock = 0.13F * progress(wrong, 3.5F, 5) * wave(wrong, 0.45F);
    frame.lit(Mark::Rimmed)
        .warp(kCradle, kCradleFoot + Vec{rock * 14, 0}, {.pivot = {kCradle.w / 2, kCradle.h}, .turn = rock});
    if (wrong > 0) {
        const float out = ease(progress(wrong, 0, 3.5F));
        const Canvas above = canvas.clipped({0, 0, kRoom.w, whole(kHole.y) + 5});
        const Vec root = kHole + Vec{0, 8};
        const Vec rail = kCradleFoot + Vec{rock * 14, 0} + rotated({17, -20}, rock);
        const Vec wrist = along(root, kHole + Vec{-8, -34}, rail, out);
        const Vec elbow = mix(root, kHole + Vec{-13 + rock * 12, -31}, out);
        for (const auto& [girth, color] :
             {std::pair{1.0F, kInk}, std::pair{0.0F, kStone}, std::pair{-0.9F, kBone}}) {
            const Canvas arm = above.moved({0, std::min(girth, 0.0F)});
            arm.curve(root, mix(root, elbow, 0.5F) + Vec{5, 0}, elbow, 3 + girth, 1.3F + girth, color);
            arm.ellipse(elbow, {2.6F + girth, 2.6F + girth}, color);
            arm.curve(elbow, mix(elbow, wrist, 0.5F) - Vec{0, 3}, wrist, 2 + girth, 1 + girth, color);
        }
        above.blit(kPaleHand, wrist - Vec{7, 1});
        above.haze(root, {9, 14}, kVoid);
    }
    draw_motes(frame, {240, 50}, {130, 130}, 26, seconds);
}

}  // namespace

const Setting kCottage{paint, stir};

}  // namespace firelight::view::village
