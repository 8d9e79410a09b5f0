#include "firelight/view/later/village/indoors.hpp"
#include "firelight/view/later/village/scenes.hpp"
#include "firelight/view/room/placing.hpp"

namespace firelight::view::village {
namespace {

constexpr Rect kOpenDoor{62, 32, 36, 60};
constexpr int kCups = 13;

constexpr auto kCup = sprite<R"(
    5k000j...
    5kkjjiii.
    5kjjih..i
    kkjjih..i
    kjjiihhh.
    kjjihg...
    5kjjiih..
)">(kPalette);

constexpr auto kSpiltCup = sprite<R"(
    ...hh.....
    kkjjjk....
    jjiii0443.
    ihhhh44332
)">(kPalette);

constexpr auto kClock = sprite<R"(
    .......edcd.......
    ....eeddddccdd....
    ..eedcccccbbbcdd..
    .eddcbbbbbbaabccd.
    .edbbkkkkkkkkbbde.
    .edbkkkk0kkkkkbcb.
    .edkkkkk0kkkkkkcb.
    .edkkkkk0kkkkkjcb.
    .edkkkkk0kkkkkjcb.
    .edkikkk00000kicb.
    .edkkkkkkkkkkkjcb.
    .edkkkkkkkkkkjjcb.
    .edbkkkkkkkkjjbcb.
    .edbbkkkijjjjbbcb.
    .eddbbbbbbbaaaccd.
    eeeeeddddddccddddd
    .bbbbbbbbbbaaaaaa.
    ...dc00000000cd...
    ...dc000e000cb....
    ...dc000e000cb....
    ...dc000d000cb....
    ...dc00fed00cb....
    ...dc00edc00cb....
    ...dc00000000cd...
    ...eedddddcccdd...
    .....cccccbbb.....
)">(kPalette);

constexpr auto kCask = sprite<R"(
    ......jjiiihii......
    ....jieeedddddhi....
    ..jieedcdeedbcddhi..
    .jiedecdeddecbdcdhi.
    .iedcedcdeedbcdbcdh.
    jiedcedcdeedbcdbcdhi
    iedecedcdeedbcdbdcdh
    iedecedcdeedbcdbdcdh
    iedecedcdkkdbcdbdcdh
    iddccddcdjjdbccbbcch
    hddccddcchhcbccbbccg
    hhdcbdcbcggcabcabcgg
    .hccbccbccccabbabbg.
    .hhcbccbccccabbabgg.
    ..hhbbbbbbbbaaaagg..
    ....hhhbbbbaaggg....
    ......hhhhhggg......
)">(kPalette);

constexpr auto kStool = sprite<R"(
    .feeeeeeeddddde.
    edddddcddccccccd
    .bbbbbbbbaaaaaa.
    ..dc...bb...cd..
    ..dc...bb...cd..
    ..dc...bb...cd..
    .dcccccccbbbbbc.
    .dc....aa....cd.
    .dc....aa....cd.
    dc............cd
    dc............cd
)">(kPalette);

constexpr auto kCoat = sprite<R"(
    .....j.....
    ....kjk....
    ...kjajj...
    ..edjajcb..
    .eddcbdcbb.
    .edccbdcbb.
    edbdcbdcabb
    edbdcbdcabb
    dcbdcfdbaba
    dcadcbcbaba
    dcadcbcbaba
    dcadcfcbaba
    kjadcbcbajj
    ..eddbccb..
    ..edcbdcb..
    ..dccbcbb..
    .edcbacbba.
    .dccb.cbba.
    .dcb...bba.
)">(kPalette);

// An eye, the hour, and a scrawl that runs off the slate.
constexpr auto kWarning = sprite<R"(
    ....kkkkk.......kkkk.
    ..kk.....kk.........k
    .k...kkk...k........k
    k....k.k....k....kkk.
    .k...kkk...k........k
    ..kk.....kk.........k
    ....kkkkk.......kkkk.
    .....................
    jj.jjj.j.jjjj.jj.jjj.
    .....................
    .jjj.j.jj.j..j.jjj...
    ..............j...j..
    ...................j.
)">(kPalette);

constexpr Vec cup_at(int cup) { return {150 + cup * 11, cup % 2 == 0 ? 103 : 96}; }

void draw_doorway(Surface& picture) {
    const Canvas canvas(picture, Mark::Scenery);
    const Canvas outside = canvas.marked(Mark::SelfLit).clipped(kOpenDoor);
    draw_winter(outside, {72, 46}, 66, 4.4F);

    for (const int x : {60, 100}) draw_beam(canvas, {x, 93}, {x, 28}, 5, 3);
    draw_beam(canvas, {55, 30}, {105, 30}, 6, 3);
    draw_icicles(outside, {62, 33}, {98, 33}, 8);
    draw_dusting(canvas, {86, 97}, {40, 9});
    draw_sun_patch(picture, {{62, 92}, {98, 92}, {198, 180}, {54, 180}}, {80, 92}, 130);
    // The door stands wide, with its slot open and its bar set neatly by.
    cover(canvas, {{58, 32}, {32, 22}, {32, 108}, {58, 93}},
          [](Vec at) { return boards({at.x * 1.7F, at.y}, 4.3F); });
    draw_beam(canvas, {32, 36}, {58, 42}, 4, 3.4F);
    draw_beam(canvas, {32, 94}, {58, 83}, 4, 3.4F);
    canvas.polygon({{37, 48}, {53, 50}, {53, 58}, {37, 58}}, kStone);
    canvas.polygon({{39, 50}, {52, 52}, {52, 56}, {39, 56}}, kVoid);
    canvas.ellipse({36, 70}, {2, 3}, kSoot);
    canvas.plot(35, 68, kAsh);
    draw_beam(canvas, {108, 96}, {105, 62}, 5, 4.8F);
}

void draw_table(const Canvas& canvas) {
    canvas.haze({228, 117}, {110, 17}, faded(kVoid, 0.85F));
    for (const int x : {168, 196, 252}) stand(canvas, kStool, {x, 96});
    for (const int x : {150, 220, 288}) {
        draw_beam(canvas, {x - 7, 126}, {x + 5, 106}, 4, 3.2F);
        draw_beam(canvas, {x + 7, 126}, {x - 5, 106}, 4, 3.8F);
    }
    cover(canvas, {{142, 91}, {284, 91}, {306, 104}, {138, 104}},
          [](Vec at) { return boards({at.y * 2.2F, at.x}, 3.9F); });
    draw_beam(canvas, {138, 106}, {306, 106}, 4, 3.4F);
    for (int cup = 0; cup < kCups; ++cup) {
        canvas.line(cup_at(cup), cup_at(cup) + Vec{6, 0}, kWeathered[2]);
        const bool spilt = cup % 5 == 3;
        stand(canvas, spilt ? Sprite(kSpiltCup) : Sprite(kCup), cup_at(cup));
        if (spilt) draw_icicles(canvas, {cup_at(cup).x, 105}, {cup_at(cup).x + 8, 105}, 12);
    }
    canvas.warp(kStool, {186, 124}, {.pivot = {8, 6}, .turn = kPi / 2});
    canvas.warp(kStool, {252, 125}, {.pivot = {8, 6}, .turn = kPi});
}

void paint(Surface& picture) {
    const Canvas canvas(picture, Mark::Scenery);
    draw_chamber(canvas, {{24, 2, 262, 90}, {120, 48}, half_timber, boards, 3.3F});
    draw_beam(canvas, {0, 12}, {320, 12}, 10, 2.8F);
    draw_doorway(picture);
    canvas.fill({112, 40, 29, 23}, kWood);
    canvas.fill({114, 42, 25, 19}, kSoot);
    canvas.blit(kWarning, {116, 45});
    canvas.blit(kClock, {158, 30});

    canvas.line({186, 50}, {216, 50}, kWood);
    // Nobody took a coat.
    for (const int x : {184, 196, 207})
        canvas.blit(kCoat, {x, 49},
                    {.flip = x % 2 == 0, .tint = faded(x == 196 ? kBlood : kMoss, x == 207 ? 0 : 0.45F)});
    for (const Vec cask :
         {Vec{230, 90}, Vec{250, 90}, Vec{270, 90}, Vec{240, 75}, Vec{260, 75}, Vec{250, 60}})
        stand(canvas, kCask, cask);
    draw_table(canvas);
    draw_shaft(canvas, {{62, 33}, {98, 33}, {198, 180}, {54, 180}}, {76, 40}, 130);
}

// It lies from the sill toward you, on three legs.
void draw_callers_shadow(const Canvas& canvas, float wrong) {
    const float come = ease(progress(wrong, 0, 3));
    const float cocked = 5 * ease(progress(wrong, 4.5F, 4.8F));
    const Canvas floor = canvas.dithered(come).clipped({0, kOpenDoor.bottom(), kRoom.w, kRoom.h});
    constexpr Color kShade = rgb(0x232540);
    for (const int leg : {-10, 0, 10}) {
        floor.limb({80 + leg, 93}, {86 + leg * 6 / 10, 108}, 1.2F, 2, kShade);
        floor.ellipse({80 + leg, 93}, {3, 1.5F}, kShade);
    }
    floor.polygon({{78, 106}, {95, 106}, {103, 119}, {79, 119}}, kShade);
    floor.limb({79, 117}, {70, 105}, 2, 0.9F, kShade);
    floor.limb({103, 117}, {103, 105}, 2, 0.9F, kShade);
    floor.limb({91, 118}, {93 + cocked, 124}, 2, 1.6F, kShade);
    floor.ellipse({93.5F + cocked * 1.3F, 125}, {5.5F, 3.6F}, kShade);
}

void stir(Frame& frame, const Sight& sight) {
    const Canvas canvas = frame.lit();
    const float seconds = sight.moment.seconds;
    frame.lighting.ambient = rgb(0x3c3c60);
    frame.lighting.key = {{96, 76}, 62, rgb(0xffd8b0), 1};
    frame.add_light({{222, 102}, 56, rgb(0xffdcbc), 1.05F});
    // The thirteenth cup is still warm.
    for (int wisp = 0; wisp < 4; ++wisp) {
        const float age = fraction(seconds / 3 + static_cast<float>(wisp) / 4);
        canvas.haze(cup_at(kCups - 1) + Vec{3 * age * wobble(age * 3 - seconds, 1) - 1, -8 - 18 * age},
                    {3, 5}, faded(kSnow, arch(age)));
    }
    if (wrong_for(sight) > 0) draw_callers_shadow(frame.lit(Mark::SelfLit), wrong_for(sight));
    draw_motes(frame, {76, 40}, {112, 124}, 24, seconds * 1.6F);
}

}  // namespace

const Setting kInn{paint, stir};

}  // namespace firelight::view::village
