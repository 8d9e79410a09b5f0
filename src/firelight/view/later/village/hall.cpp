#include "firelight/view/later/village/indoors.hpp"
#include "firelight/view/later/village/scenes.hpp"
#include "firelight/view/people/art/stranger.hpp"
#include "firelight/view/room/flame.hpp"
#include "firelight/view/room/placing.hpp"

namespace firelight::view::village {
namespace {

constexpr Vec kHearth{160, 102};
constexpr Vec kHeart{158, 63};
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
    ..000..
    .00000.
    .0000..
    ..000..
    ..0000.
    .000000
    .000000
    .......
    .0.0.00
)">(kPalette);

// Where she sat, the stone was kept clean in her own shape, larger than she is now. Negative outside it.
float cleanness(Vec at) {
    const Sprite her = art::kStrangerStanding;
    const int x = whole(at.x);
    const int y = whole(at.y);
    const Vec blur{scatter(x, y, 1) - 0.5F, scatter(x, y, 2) - 0.5F};
    const Vec in = (at + blur - Vec{141, 35}) * 0.62F;
    if (!Rect{0, 0, her.w, her.h}.contains(whole(in.x), whole(in.y))) return -1;
    const char glyph = her.glyph(whole(in.x), whole(in.y));
    if (glyph == '.') return -1;
    if (glyph >= 'D' && glyph <= 'G') return 2.7F + 0.85F * static_cast<float>(glyph - 'D');
    const bool in_the_hood = in.y > 4 && in.y < 13 && in.x < 14;
    return in_the_hood ? 0 : 2.2F;
}

void draw_hearth(const Canvas& canvas) {
    cover(canvas, Rect{100, 4, 120, 99}, [](Vec at) {
        const Vec out{at.x - kHearth.x, std::min(0.0F, at.y - 62)};
        const float reach = length(out);
        if (reach > 55) return Color{};
        if (reach > 44) {
            const float round = at.y < 62 ? std::atan2(out.x, -out.y) * 50 : at.y;
            return masonry({reach * 0.5F, round}, reach > 54 || reach < 45 ? 2.2F : 4.6F);
        }
        if (const float clean = cleanness(at); clean >= 0) {
            const float step = clean * (1 - 0.5F * progress(at.y, 70, 96));
            return mix(shade_of(kFieldstone, step), masonry(at * 1.2F, step), 0.55F);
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
        canvas.warp(kScorch, {156 + step % 2 * (8 + step) - step, 107 + step * (5 + step)},
                    {.pivot = {3, 0},
                     .scale = Vec{1, 0.6F} * (0.8F + 0.12F * static_cast<float>(step)),
                     .flip = step % 2 == 1,
                     .tint = faded(kUmber, 0.3F)});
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
