#include "firelight/view/later/village/indoors.hpp"
#include "firelight/view/later/village/scenes.hpp"
#include "firelight/view/room/flame.hpp"
#include "firelight/view/room/placing.hpp"

namespace firelight::view::village {
namespace {

constexpr Vec kHearth{160, 102};
constexpr Vec kHeart{160, 66};
constexpr Vec kDaisSize{84, 17};

constexpr auto kSeat = sprite<R"(
    .kkjj..................................iijj.
    kjjjii................................hhiiij
    jjiiih................................ghhhii
    jiihhg................................ggghhi
    jiihhgkkjjjjjjjjkkkkkkkkkkkjiiiiiiiijjggghhi
    jihihgjjjiijjjjjjjjjkkkkjjjiiiiiihhiiigghghi
    jiihhgiiiiiiiiiiijjjjjjjjjjhhhhhhhhhhhggghhi
    iiihhg00000000000000000000000000000000ghhiii
    jihhhgghhhghhhhghhhhhddhhhhggggggggggggggghi
    iihghgghhgghhhgghhhhdeedhhhggggggggggggggghh
    iihhhg0hhghhghhghhdhdeedhdhgggggggggg0gggghh
    ihhhgg0ghghhgghghhddeffeddhgggggggggg0gggggh
    iihhgg0gggghggggghhcddddchhgggggggggg0gggghh
    jjiihhgggggggggggggggggggggggggggggggggghhii
    hhhggg00000000000000000000000000000000ggghhh
)">(kPalette);

constexpr auto kFullBowl = sprite<R"(
    ...5kkj....
    .CkjkjjijB.
    CCCCBBBBAAb
    .CBnBnAnAb.
    ..BBAAAbb..
    ...aaaaa...
)">(kPalette);

constexpr auto kEmptyBowl = sprite<R"(
    ..CCBBBBA..
    .Cbaaa00aA.
    CCCCBBBBAAb
    .CBnBnAnAb.
    ..BBAAAbb..
    ...aaaaa...
)">(kPalette);

constexpr auto kEmblem = sprite<R"(
    .....t....
    ....tt....
    ....tte..t
    ...ttte.te
    .t.tuttete
    .tttuuttee
    ettuuuutte
    ettuunutee
    .etunnnted
    ..eennned.
)">(kPalette);

constexpr auto kScorch = sprite<R"(
    .000..
    .000..
    ..00..
    ..000.
    .00000
    .00000
    0.0.0.
)">(kPalette);

// Where she sat, the stone behind her was kept clean: brighter glyphs are cleaner.
constexpr auto kHerShape = sprite<R"(
    ....................44....................
    ..................455554..................
    ................4555555554................
    ...............455555555554...............
    ..............45555555555554..............
    .............4555554444555554.............
    .............4555540000455554.............
    ............455554000000455554............
    ............455540000000045554............
    ............455540000000045554............
    ...........45554000000000045554...........
    ...........45554000000000045554...........
    ...........45554000000000045554...........
    ..........4555540000000000455554..........
    ..........4555540000000000455554..........
    ..........4555554000000004555554..........
    ..........4555554000000004555554..........
    .........455555540000000045555554.........
    .........455555554000000455555554.........
    ........45555555554000045555555554........
    .......4555555555554004555555555554.......
    ......455555555555554455555555555554......
    ......455555555555554455555555555554......
    .....45555555555555544555555555555554.....
    .....45555555555555544555555555555554.....
    .....45555555555555555555555555555554.....
    .....45555555554555555555545555555554.....
    .....45555555554555555555545555555554.....
    .....45555555554555555555545555555554.....
    .....45555555554555555555545555555554.....
    ....4555555555545555555555455555555554....
    ....4555555555545555555555455555555554....
    ....4555555555545555555555455555555554....
    ....4555455555545555555555455555545554....
    ...455554555555455555555554555555455554...
    ...344443444443444444444444344444344443...
    ...344434444443444444444444344444434443...
    ...344434444443444444444444344444434443...
    ..34444344444434444444444443444444344443..
    ..34444344444434444444444443444444344443..
    ..34444344444434444444444443444444344443..
    ..34443444444434444444444443444444434443..
    .3444434444444344444444444434444444344443.
    .3444434444444344444444444434444444344443.
    .2333323333332333333333333332333333233332.
    .2333323333332333333333333332333333233332.
    233332333333323333333333333323333333233332
    233332333333323333333333333323333333233332
    233332333333323333333333333323333333233332
    233332333333323333333333333323333333233332
    122221222222212222222222222212222222122221
    122212222222212222222222222212222222212221
    122212222222212222222222222212222222212221
    122212222222122222222222222221222222212221
)">(kPalette);
constexpr Rect kHerPlace{139, 36, kHerShape.w, kHerShape.h};

void draw_hearth(const Canvas& canvas) {
    cover(canvas, Rect{100, 4, 120, 99}, [](Vec at) {
        const Vec out{at.x - kHearth.x, std::min(0.0F, at.y - 62)};
        const float reach = length(out);
        if (reach > 55) return Color{};
        if (reach > 44) {
            const float round = at.y < 62 ? std::atan2(out.x, -out.y) * 50 : at.y;
            return masonry({reach * 0.5F, round}, reach > 54 || reach < 45 ? 2.2F : 4.6F);
        }
        if (kHerPlace.contains(whole(at.x), whole(at.y))) {
            const char clean = Sprite(kHerShape).glyph(whole(at.x) - kHerPlace.x, whole(at.y) - kHerPlace.y);
            const float step =
                static_cast<float>(clean - '0') * 1.15F - 1 - 0.5F * scatter(whole(at.x), whole(at.y));
            if (clean != '.') return mix(shade_of(kFieldstone, step), masonry(at * 1.2F, step), 0.6F);
        }
        // The soot climbs away from her in tongues.
        const float tongue = noise({std::atan2(out.x, 112 - at.y) * 13, at.y / 22}, 3);
        return masonry(at * 1.2F, -0.6F + 3.2F * progress(reach + 22 * tongue, 36, 66));
    });
}

void draw_dais(const Canvas& canvas) {
    const Vec middle = kHearth + Vec{0, 6};
    canvas.ellipse(middle + Vec{0, 5}, kDaisSize + Vec{2, 1}, kInk);
    canvas.ellipse(middle + Vec{0, 3}, kDaisSize, kFieldstone[2]);
    cover(canvas, box_around(middle - Vec{kDaisSize.x, 7}, middle + kDaisSize), [&](Vec at) {
        const Vec out{at.x - middle.x, (at.y - middle.y) * kDaisSize.x / kDaisSize.y};
        const float reach = length(out);
        if (reach > kDaisSize.x) return Color{};
        return flagstones({std::atan2(out.x, out.y) * 70, reach * 0.7F},
                          1.6F + 3.2F * progress(reach + 16 * noise(at * 0.2F, 1), 22, 66));
    });
    stand(canvas, kSeat, kHearth + Vec{0, 3});
    // The bowls go round from full to empty.
    constexpr int kBowls = 10;
    for (int bowl = 0; bowl < kBowls; ++bowl) {
        const float turn = mix(-1.75F, 1.75F, static_cast<float>(bowl) / (kBowls - 1));
        const Vec at = middle + Vec{70 * std::sin(turn), 2 + 12 * std::cos(turn)};
        draw_shadow_under(canvas, at, 6);
        stand(canvas, bowl < 3 ? kFullBowl : kEmptyBowl, at);
    }
    for (int step = 0; step < 7; ++step)
        canvas.blit(kScorch, {153 + step % 2 * 8 - step, 107 + step * (6 + step / 2)});
}

void draw_post(const Canvas& canvas, float x, float width, float foot) {
    const float inward = x < 160 ? 1 : -1;
    draw_beam(canvas, {x, foot * 0.4F}, {x + inward * width * 3.4F, -4}, width * 0.55F, 3);
    cover(canvas, box_around({x - width / 2, 0}, {x + width / 2, foot}), [&](Vec at) {
        const float round = (at.x - x) / (width / 2);
        const float carving = fraction((at.y + std::abs(round) * width * 0.6F) / (width * 0.7F));
        const float relief = carving < 0.2F ? -1.3F : (carving < 0.4F ? 0.6F : 0);
        if (at.y > foot - width * 0.6F) return masonry(at, 3.4F + inward * round);
        return shade_of(kWeathered, 3.6F + 1.3F * inward * round + relief);
    });
}

void paint(Surface& picture) {
    const Canvas canvas(picture, Mark::Scenery);
    draw_chamber(canvas, {{56, -30, 208, 132}, {160, 70}, boards, flagstones, 3.3F});
    draw_hearth(canvas);
    draw_dais(canvas);
    for (const int side : {-1, 1}) {
        draw_post(canvas, static_cast<float>(160 + side * 104), 11, 110);
        draw_post(canvas, static_cast<float>(160 + side * 144), 19, 140);
    }
    draw_shaft(canvas, {{196, 0}, {216, 0}, {216, 114}, {178, 114}}, {208, -10}, 170, kSkyLight);
    draw_dusting(canvas, {196, 111}, {20, 4});
}

void draw_banner(const Canvas& canvas, Vec top, float seconds) {
    const auto sway = [&](float down) { return 1.6F * wave(seconds - down / 20 + top.x, 0.17F) * down / 50; };
    canvas.shade({whole(top.x) - 13, whole(top.y), 26, 58}, [&](int x, int y) {
        const float down = static_cast<float>(y) - top.y;
        const float across = static_cast<float>(x) - top.x - sway(down);
        if (std::abs(across) > 10 || down > 44 + std::abs(across) * 0.8F + 6 * scatter(whole(across), 2))
            return Color{};
        if (whole(std::abs(across)) == 8) return kOak;
        return shade_of(kBloodRamp, 1.5F + 1.1F * noise(across / 2.5F, 1));
    });
    stand(canvas, kEmblem, top + Vec{sway(24), 28});
    draw_beam(canvas, top - Vec{13, 0}, top + Vec{13, 0}, 3, 4.5F);
}

void stir(Frame& frame, const Sight& sight) {
    const float seconds = sight.moment.seconds;
    frame.lighting.ambient = rgb(0x3c3a5e);
    frame.lighting.key = {{158, 88}, 86, rgb(0xdcdcf0), 1};
    for (const int x : {84, 236}) draw_banner(frame.lit(), {x, 24}, seconds);
    draw_motes(frame, {206, 0}, {197, 112}, 16, seconds);
    // Where her heart was, the stone has not gone cold.
    const float woken = ease(progress(wrong_for(sight), 0, 4));
    if (woken <= 0) return;
    const float heat = woken * (0.75F + 0.25F * wave(wrong_for(sight), 0.3F));
    frame.lighting.key.strength *= 1 - 0.6F * woken;
    frame.add_light({kHeart + Vec{0, 8}, 20 + 66 * heat, rgb(0xff9440), 1.5F * heat});
    const Canvas glow = frame.glow();
    glow.haze(fine(kHeart), Vec{16, 18} * heat, faded(kCoal, 0.8F));
    for (int crack = 0; crack < 6; ++crack) {
        const Vec run =
            rotated({0, mix(7, 17, scatter(crack, 1)) * woken}, static_cast<float>(crack) * 1.07F);
        const Vec kink = fine(kHeart) + rotated(run, scatter(crack, 2) - 0.5F) * 0.5F;
        glow.line(fine(kHeart), kink, faded(kAmber, heat));
        glow.line(kink, fine(kHeart) + run, faded(kEmber, heat));
    }
    glow.ellipse(fine(kHeart), Vec{2.5F, 3} * heat, kFlame);
    draw_sparks(frame, {.base = kHeart, .size = {8, 6}}, whole(5 * woken), seconds);
}

}  // namespace

const Setting kHall{paint, stir};

}  // namespace firelight::view::village
