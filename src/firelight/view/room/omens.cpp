#include "firelight/view/room/omens.hpp"

#include "firelight/view/room/placing.hpp"
#include "firelight/view/room/timber.hpp"

namespace firelight::view {
namespace {

constexpr auto kPortrait = sprite<R"(
    ........j........
    ......cc.cc......
    ....cc.....cc....
    aaaaaaaaaaaaaaaaa
    afeedeeedeeedeeda
    aeaaaaaaaaaaaaada
    aeaxxyy000yyxxada
    adaxyy00a00yyxaca
    aeaxy00CCC00yxada
    aeayy0CkkkC0yyada
    aeayy0#CkC#0yyada
    adayy0CkCkC0yyaca
    aeaxy0BCCCB0yxada
    aeaxy00BnB00yxada
    aeaxxy00B00yxxada
    adaxx00kjk00xxaca
    aeax0g00k00g0xada
    aea0g0000000g0ada
    aea0g000j000g0ada
    aeaaaaaaaaaaaaada
    addcdddcdddcdddca
    aaaaaaaaaaaaaaaaa
)">(kPalette);

// Laid over the face: the back of her head.
constexpr auto kTurnedAway = sprite<R"(
    ..bbb..
    .bcdcb.
    bcbcbcb
    bcbcbcb
    abcbcba
    aacdcaa
    .acbca.
    ..BBB..
    .0kkk0.
    g00000g
    0000000
    0000000
)">(kPalette);

constexpr auto kDollBody = sprite<R"(
    ...0kjk0...
    ..0nonon0..
    .0jnoonmj0.
    .0j0oon0j0.
    .0knooonk0.
    0noononnnm0
    0kk0nnn0kj0
    .0k0000.0j0
    .0j0....0i0
    .0a0....0a0
)">(kPalette);

constexpr auto kDollAsleep = sprite<R"(
    ...........
    ..0000.....
    .0cdcc00...
    0cdcbcck0..
    0cbcckkk0..
    0bcbkk#kj0.
    0bc0jkkkj0.
    .0b00jjn0..
)">(kPalette);

constexpr auto kDollStaring = sprite<R"(
    ...00000...
    ..0cdcdc0..
    .0ckkckkc0.
    0ck##k##kc0
    0bk##k##jb0
    0bkkkkkkjb0
    0b0n0n0n0b0
    .b.0jjj0.b.
)">(kPalette);

constexpr auto kHandprint = sprite<R"(
    .....m.....
    ...m.m.m...
    ...m.m.m...
    ...m.m.m.m.
    ...m.m.m.m.
    m..mmmmmmm.
    mm.mmnmmm..
    .mmmnnmmm..
    ..mmmnmmm..
    ...mmmmm...
    ....mmm....
)">(kPalette);

// One outline, so that no part of the shadow is darkened twice: up its left side and down its right.
constexpr std::array kShadowOutline{
    Vec{-7, 0},    Vec{-6, -22},  Vec{-7, -38},  Vec{-5, -47},  Vec{-9, -58},  Vec{-13, -44}, Vec{-14, -27},
    Vec{-12, -17}, Vec{-15, -23}, Vec{-16, -14}, Vec{-17, -23}, Vec{-20, -16}, Vec{-17, -28}, Vec{-17, -46},
    Vec{-13, -63}, Vec{-9, -66},  Vec{-3, -67},  Vec{-4, -71},  Vec{-9, -69},  Vec{-14, -72}, Vec{-15, -78},
    Vec{-11, -83}, Vec{-5, -83},  Vec{-1, -78},  Vec{2, -68},   Vec{9, -68},   Vec{13, -64},  Vec{17, -47},
    Vec{16, -29},  Vec{19, -17},  Vec{16, -24},  Vec{15, -15},  Vec{14, -24},  Vec{11, -18},  Vec{13, -28},
    Vec{13, -45},  Vec{9, -59},   Vec{5, -47},   Vec{7, -38},   Vec{6, -22},   Vec{7, 0},     Vec{4, 0},
    Vec{2, -22},   Vec{0, -33},   Vec{-2, -22},  Vec{-4, 0}};

constexpr auto kRockingChair = sprite<R"(
    .aa.........................
    adea........................
    acdaaa......................
    acdVVVa.....................
    aVVV3VVa....................
    aV1VV3Va....................
    aV1VVV3a....................
    aV1V3VVa....................
    .a1VV3VVa...................
    .aV1VVV3a...................
    .aV1V3VVa...................
    .a1VVV3Va...................
    .aV1V1VVaaaaaaaaaaaa........
    .aj.jcdaddeeeeeeeffea.......
    ....acdaaabaaabaaacda.......
    ....acda..ca..ca.acda.......
    .....acda.ca..ca.acda.......
    .....acda.da..da.acea.......
    .....acdaacaaacaaacdaa......
    .....acnnnoooooooooonna.....
    .....acmnnnnnnnnnnnnnma.....
    .....acddddddeeeeeeeffa.....
    .....abbbbbbbccccccccda.....
    ......abca.......acda.......
    ......abca.......acda.......
    .....abcaaaaaaaaaaacda......
    .....abcbcccccddddccda......
    aa...abcaaaaaaaaaaacea....aa
    acaa.abca.........acda..aaea
    .accaabcaa.......aacdaaaeea.
    ..aaccccdcaaaaaaadddeeedaa..
    ....aaabccccddddddddcaaa....
    .......aaaaaaaaaaaaaa.......
)">(kPalette);

constexpr auto kBlanket = sprite<R"(
    ..................................0000000000............
    ......00000000000000000000000000.0jkkkkkkkjj00..........
    ....00oooonnnmmnnooonnmmnnnoon0kk0jkkjjjjjjjii00........
    ...0eonnnnnnnmmnnnnnnnnmmnnnnn0kjk0jjjiiijjjiiih0.......
    ...0onnnmnnnnnmmnnnnmnnmmnnnnnn0kjk0jjjiiijjjiiih00.....
    ..0emmmmmmmmmm11mmmmmmmm11mmmmmm0kjk0ijjjjjjiiiihh0d0...
    ..0onnnnnmnnnnnmmnnoonnnmmnnnnnnn0kjk00iiiiiihhhh0dec0..
    ..0onnoonnmnnnnmmnnnnoonnmmnnnnnn0kjjk0000000000ededcd0.
    .0eonnnnonnmnnnnmmnnnnnmnmmnnnnnnn0kjjkj0ededeedededec0.
    .0mmmmmmmmmmmmmm11mmmmmmmm11mmmmmm0kjjjji0dededdededcdc0
    0eonnnnnnnnnmnnnnmmnnnnnnnmmnnnnnnn0kjjjii0dedededdcdcb0
    0oonnnnnnnnnmmnnnmmnnnnmnnnmmnnnnnn0jjii000dcddcdcdcbcb0
    0nmmmmnnnmmmmmmmm11mmmmmmmm11mmmmmmm0000cbcbcbbcbbcbbb0.
    .0j0j0mmm00000mmm110000mmmm11mm0000m0bcb0b0bb0b00b0b00..
    ..0.0.000.....000000...00000000....000000.0.00.0..0.....
)">(kPalette);

constexpr Vec kPictureNail{122, 33};
constexpr Vec kTally{110, 61};
constexpr Vec kHandprintAt{172, 88};
constexpr int kDripColumn = 139;
constexpr int kStrokesAtDusk = 12;
constexpr float kLength = core::to_seconds(kOmenLength);

void draw_picture(Frame& frame, const Sight& sight) {
    const float age = omen_seconds(sight, Omen::PictureTurns);
    const float settling = age > 0 ? recoil(age, 2.5F) * std::cos(age * 7) : 1;
    const float turn = 0.22F * (1 - settling);
    const Vec hung_by{8, 0};
    const Canvas canvas = frame.standing(kOnTheWall);
    canvas.warp(kPortrait, kPictureNail, {.pivot = hung_by, .turn = turn});
    if (age > 0.4F) canvas.warp(kTurnedAway, kPictureNail, {.pivot = hung_by - Vec{5, 7}, .turn = turn});
}

void draw_tally(const Canvas& canvas, const Sight& sight) {
    constexpr int kGate = 5;
    const auto top_of = [](int stroke) {
        return kTally + Vec{stroke / kGate * 10 + stroke % kGate * 2, scatter(stroke) * 2};
    };
    for (int stroke = 0; stroke < kStrokesAtDusk; ++stroke) {
        const Vec top = top_of(stroke);
        if (stroke % kGate == kGate - 1) {
            canvas.line(top + Vec{-9, 4}, top + Vec{-1, 1}, faded(kSap, 0.6F));
        } else {
            canvas.line(top, top + Vec{0, 5}, faded(kSap, 0.5F));
        }
    }
    // The new stroke is fresh, and runs on far too long.
    const float age = omen_seconds(sight, Omen::TallyMarks);
    if (age < 0) return;
    const Vec top = top_of(kStrokesAtDusk) + Vec{1, 0};
    const Vec tip = top + Vec{2, 15} * progress(age + 0.25F * wobble(age * 5), 0, 3.5F);
    canvas.line(top + Vec{1, 0}, tip + Vec{1, 0}, kInk);
    canvas.line(top, tip, mix(kSap, kPine, progress(age, kLength, 20)));
    for (int chip = 0; chip < 6 && age < 4; ++chip) {
        const float fall = fraction(age * 1.2F + scatter(chip));
        canvas.plot(tip + Vec{6 * (scatter(chip, 1) - 0.5F) * fall, 26 * fall * fall}, kSap);
    }
}

void draw_doll(Frame& frame, const Sight& sight) {
    const Canvas canvas = frame.standing(kOnTheWall);
    const float age = omen_seconds(sight, Omen::DollTurns);
    const Vec neck{kDollLedge.x + kDollLedge.w / 2, kDollLedge.y - 7};
    hang(canvas, kDollBody, neck);
    const float lifted = ease(progress(age, 0, 1.8F));
    const float cocked = overshoot(progress(age, 3.6F, 3.8F));
    if (lifted < 1) {
        canvas.warp(kDollAsleep, neck, {.pivot = {5, 7}, .turn = -0.7F * lifted});
    } else {
        canvas.warp(kDollStaring, neck + Vec{0, nearest(cocked)}, {.pivot = {5, 8}, .shear = 0.3F * cocked});
    }
}

void draw_handprint(const Canvas& canvas, const Sight& sight) {
    const float age = omen_seconds(sight, Omen::Handprint);
    if (age < 0) return;
    const float drying = 1 - 0.6F * progress(age, kLength, 60);
    canvas.faded(drying).dithered(progress(age, 0, 0.5F)).blit(kHandprint, kHandprintAt);
    canvas.faded(drying)
        .dithered(progress(age, 2, 2.5F))
        .blit(kHandprint, kHandprintAt + Vec{13, 3}, {.flip = true});
    for (const int run : {4, 7}) {
        const Vec top = kHandprintAt + Vec{run, kHandprint.h - 1};
        canvas.faded(drying).line(top, top + Vec{0, run} * progress(age, 0.5F, kLength), kClot);
    }
}

void draw_drip(const Canvas& canvas, const Sight& sight) {
    const float age = omen_seconds(sight, Omen::Drip);
    if (age < 0) return;
    for (int run = 0; run < 4; ++run) {
        const float reach =
            (run == 1 ? 78 : 14 + 26 * scatter(run, 8)) * ease(progress(age, 0.4F * scatter(run), kLength));
        const int top = kTieBeam.bottom();
        for (int y = top; y < top + whole(reach); ++y) {
            const int x = kDripColumn - 3 + run * 2 + nearest(wobble(static_cast<float>(y) / 11, run));
            canvas.fill({x, y, run == 1 ? 2 : 1, 1}, mix(kClot, kVoid, y % 11 == 5 ? 0 : 0.5F));
        }
    }
    if (age > kLength) return;
    const float fall = fraction(age / 0.75F);
    canvas.fill({kDripColumn + 3, kTieBeam.bottom() + whole(fall * fall * 90), 2, 3}, kClot);
}

// It slides along the wall, stops, and bends toward the fire.
void draw_extra_shadow(const Canvas& canvas, const Sight& sight) {
    const float swell = omen_swell(sight, Omen::ExtraShadow);
    if (swell <= 0) return;
    const float age = omen_seconds(sight, Omen::ExtraShadow);
    const Vec foot{mix(204, 186, ease_out(progress(age, 0, 3))), kFloorRow};
    const float stoop = 0.3F * ease(progress(age, 3.2F, 3.9F)) + 0.025F * wobble(sight.moment.seconds * 3, 3);
    std::array outline = kShadowOutline;
    for (Vec& corner : outline) corner = foot + rotated(corner, stoop * corner.y / 80);
    canvas.polygon(outline, faded(kVoid, 0.78F * swell));
}

// A little cold light gathers where something is wrong, and draws the eye there.
void chill_omens(Frame& frame, const Sight& sight) {
    struct Place {
        Omen omen;
        Vec at;
    };
    constexpr std::array kPlaces{Place{Omen::HookSwings, kLanternFlame},
                                 Place{Omen::BedrollBreathes, kBedroll - Vec{0, 10}},
                                 Place{Omen::Drip, {kDripColumn, 44}},
                                 Place{Omen::Handprint, kHandprintAt + Vec{11, 6}},
                                 Place{Omen::PictureTurns, kPictureNail + Vec{0, 12}},
                                 Place{Omen::ChairRocks, kChair - Vec{0, 18}},
                                 Place{Omen::TallyMarks, kTally + Vec{24, 6}},
                                 Place{Omen::DollTurns, kDollLedge.centre() - Vec{0, 12}}};
    for (const Place& place : kPlaces) {
        const float swell = omen_swell(sight, place.omen);
        if (swell > 0) frame.add_light({place.at, 24, rgb(0xa8c8ff), 0.75F * swell});
    }
}

}  // namespace

float omen_seconds(const Sight& sight, Omen omen) {
    const Percept& percept = sight.percept;
    const auto age = omen_age(percept.whim, percept.time, omen);
    if (!age || percept.night != 1) return -1;
    return (static_cast<float>(*age) + (percept.talking() ? 0 : sight.moment.tick_fraction)) /
           core::kTicksPerSecond;
}

float omen_swell(const Sight& sight, Omen omen) {
    const float age = omen_seconds(sight, omen);
    return ease(progress(age, 0, 1)) * (1 - ease(progress(age, kLength - 1.2F, kLength)));
}

void draw_haunted_wall(Frame& frame, const Sight& sight) {
    draw_tally(frame.lit(), sight);
    draw_handprint(frame.lit(), sight);
    draw_drip(frame.lit(), sight);
    draw_picture(frame, sight);
    draw_doll(frame, sight);
    draw_extra_shadow(frame.lit(), sight);
    chill_omens(frame, sight);
}

void draw_rocking_chair(Frame& frame, const Sight& sight) {
    const float rock =
        omen_swell(sight, Omen::ChairRocks) * wave(omen_seconds(sight, Omen::ChairRocks), 0.65F);
    draw_contact_shadow(frame.lit(), kChair, {14, 2});
    frame.standing(kBehindTheFire)
        .warp(kRockingChair, kChair + Vec{2 * rock, 0},
              {.pivot = {14, kRockingChair.h}, .turn = 0.22F * rock});
}

// While it breathes, the blanket lifts in the shape of a sleeper.
void draw_bedroll(Frame& frame, const Sight& sight) {
    const float age = omen_seconds(sight, Omen::BedrollBreathes);
    const float breath = omen_swell(sight, Omen::BedrollBreathes) * (0.7F - 0.3F * wave(age, 0.45F));
    const Vec corner = kBedroll - Vec{kBlanket.w / 2, kBlanket.h};
    const Sprite blanket = kBlanket;
    for (int column = 0; column < blanket.w; ++column) {
        const auto along = static_cast<float>(column);
        const float body = 0.6F * arch(progress(along, 2, 26)) + arch(progress(along, 19, 43));
        const int height = blanket.h + nearest(9 * breath * body);
        const int top = whole(kBedroll.y) - height;
        frame.lit().shade({whole(corner.x) + column, top, 1, height},
                          [&](int, int y) { return blanket.at(column, (y - top) * blanket.h / height); });
    }
}

}  // namespace firelight::view
