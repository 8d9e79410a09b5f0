#include "firelight/view/later/village/house.hpp"
#include "firelight/view/later/village/scenes.hpp"
#include "firelight/view/room/placing.hpp"

namespace firelight::view::village {
namespace {

constexpr int kHorizon = 58;
constexpr Vec kMouth{128, 84};
constexpr Vec kMouthSize{40, 9};
constexpr float kDrumHeight = 28;
constexpr Vec kSalt{236, 112};

constexpr Palette kSalted = kPalette.with({{'K', rgb(0xffffff)}});

constexpr auto kBoulder = sprite<R"(
    ......555554......
    ....5555544443....
    ...55jj4ji443h2...
    ..5jjiiiiihhhhg0..
    .jjiijiihhhghhgg0.
    .jiiiihhihhgghgg0.
    jiihiihhhhghgggg00
    iihhghhhhgggggg0g0
    ihhhhgghgggg0gg000
    .0ggggggg0gg00000.
    ..00000000000000..
)">(kPalette);

constexpr auto kBucket = sprite<R"(
    ....hhgg....
    ..hh....gg..
    .h........g.
    h.55554443.g
    i5544444332g
    dedcdcbcbbaa
    jiiihhhhgggg
    .edcdcbcbba.
    .ddcdcbcbba.
    .ddcdcbbbaa.
    .iiihhhhggg.
    ..dcdcbbba..
    ..4.3...3...
    ..4.........
)">(kPalette);

constexpr auto kSaltSack = sprite<R"(
    ................5555544.....
    .............55554444443..ed
    ...........effeeeeddddc43edc
    .........effeeeeeddeddcccdb.
    .......eeffeedeeeeddddccbcb.
    ......efedeeeeddenndddccbb..
    .....edbbdeeeeeendddddcccba.
    ....ed5K5bdeedddenndddccbba.
    ...55KKK55bdeeddddnddcccbba.
    ..5KKKK5554cddddnndccccbbaa.
    .5KK5K555454cdccdccccbbbaa..
    5KK5555545444bccbbbbbbaaa...
    .5555454444.4aaaaaaaaaa.....
)">(kSalted);

constexpr auto kSmallHand = sprite<R"(
    .yyyyx.
    yzzzzyx
    zyzyzyx
    z.z.z.y
    z.z.y.y
    k.z.k.k
    ..k....
)">(kPalette);

float rim_at(float x) {
    const float out = (x - kMouth.x) / kMouthSize.x;
    return kMouthSize.y * std::sqrt(std::max(0.0F, 1 - out * out));
}

void draw_square(const Canvas& canvas) {
    for (const House& house : {House{{186, 44, 34, 22}, 17, {-14, -3}, half_timber, 2.8F, 2.4F},
                               House{{40, 46, 30, 20}, 16, {16, -3}, logs, 2.5F, 2, 6},
                               House{{262, 40, 56, 38}, 28, {-30, -9}, logs, 1.7F, 2.2F, 10},
                               House{{-22, 38, 48, 42}, 26, {20, -9}, masonry, 1.6F, 2.5F}}) {
        const Rect front = house.front;
        draw_house_shadow(canvas, house);
        draw_house(canvas, house);
        draw_dead_window(canvas,
                         {front.x + front.w * 5 / 8, front.y + front.h / 5, front.w / 5, front.h / 3});
        const Rect door{front.x + front.w / 4, front.y + front.h / 3, front.w / 5, front.h * 3 / 5};
        canvas.fill(door.grown(1), kInk);
        cover(canvas, door, [](Vec at) { return boards(at * 2.5F, 3); });
        // Barred, and gnawed through at the foot.
        draw_beam(canvas, door.corner() + Vec{-2, door.h / 3}, door.corner() + Vec{door.w + 2, door.h / 3},
                  2.4F, 4.4F);
        canvas.clipped(door).ellipse({door.centre().x, door.bottom()}, {door.w / 3, door.h / 4}, kVoid);
    }
}

// Every line of small feet swerves to keep this far from the salt.
Vec shy_of_salt(Vec at) {
    constexpr float kBerth = 40;
    const Vec away{at.x - kSalt.x, (at.y - kSalt.y) * 2.6F};
    const float near = length(away);
    const float pushed = std::sqrt(near * near + kBerth * kBerth * recoil(near, 130));
    return kSalt + Vec{away.x, away.y / 2.6F} * (pushed / near);
}

void draw_small_tracks(const Canvas& canvas) {
    int trail = 0;
    for (const Vec end :
         {Vec{198, 67}, Vec{280, 80}, Vec{330, 92}, Vec{330, 104}, Vec{330, 120}, Vec{320, 140},
          Vec{230, 180}, Vec{120, 184}, Vec{10, 160}, Vec{-6, 112}, Vec{4, 84}, Vec{52, 68}}) {
        const Vec start = kMouth + Vec{0, kDrumHeight};
        const Vec bend = mix(start, end, 0.5F) + Vec{0, 14 * (scatter(++trail) - 0.5F)};
        const int steps = whole(length(end - start) / 3.6F);
        for (int step = 0; step < steps; ++step) {
            const Vec at =
                shy_of_salt(along(start, bend, end, static_cast<float>(step) / static_cast<float>(steps))) +
                Vec{0, step % 2 * 2};
            canvas.line(at, at + Vec{at.y > 90 ? 1 : 0, 0}, kSnowRamp[0]);
            if (at.y > 104) canvas.plot(at + Vec{step % 2 * 3 - 1, -1}, kSnowRamp[1]);
        }
    }
}

void draw_salt(const Canvas& canvas) {
    // It has eaten the snow down to the cobbles.
    cover(canvas, box_around(kSalt - Vec{32, 12}, kSalt + Vec{32, 12}), [](Vec at) {
        const float out = length({at.x - kSalt.x, (at.y - kSalt.y) * 2.8F}) + 7 * noise(at * 0.2F, 2);
        if (out > 31) return Color{};
        if (out > 28) return kSnowRamp[at.y < kSalt.y ? 1 : 5];
        const float grains = recoil(length({at.x - kSalt.x + 10, (at.y - kSalt.y - 2) * 2.8F}), 22);
        return grains > scatter(whole(at.x), whole(at.y)) ? kSnow : masonry({at.x * 2, at.y * 2.7F}, 2);
    });
    stand(canvas, kSaltSack, kSalt + Vec{4, 3});
}

void draw_drum(const Canvas& canvas) {
    canvas.polygon({{90, 116}, {168, 108}, {198, 132}, {196, 140}, {180, 146}, {156, 148}, {134, 144}},
                   kLongShadow);
    for (const int x : {90, 166}) draw_beam(canvas, {x, 104}, {x, 22}, 8, 3.1F);
    canvas.ellipse(kMouth, kMouthSize, kSnowRamp[3]);
    canvas.ellipse(kMouth - Vec{0, 1}, kMouthSize - Vec{5, 2}, kVoid);
    cover(canvas, box_around(kMouth - Vec{kMouthSize.x, 0}, kMouth + Vec{kMouthSize.x - 1, 40}), [](Vec at) {
        const float down = at.y - kMouth.y - rim_at(at.x);
        if (down < 0 || down > kDrumHeight) return Color{};
        const float round = std::asin((at.x - kMouth.x) / kMouthSize.x);
        if (down < 3 * noise(at.x / 4, 1)) return shade_of(kSnowRamp, 2.8F - round);
        return masonry({round * kMouthSize.x, down}, 3.1F - 1.1F * round - down / 40);
    });
    draw_drift(canvas, {94, 117}, {20, 8}, 3.6F);
    draw_drift(canvas, {158, 119}, {22, 6}, 2.3F);
    draw_drift(canvas, {124, 122}, {24, 4}, 2.7F);
}

void draw_windlass(const Canvas& canvas) {
    draw_beam(canvas, {84, 45}, {174, 45}, 8, 3.5F);
    for (int x = 112; x < 140; x += 3) {
        canvas.line({x + 1, 40}, {x, 49}, kPine);
        canvas.line({x + 2, 40}, {x + 1, 49}, kWood);
    }
    canvas.limb({174, 45}, {180, 45}, 1, 1, kSoot);
    canvas.limb({180, 45}, {181, 56}, 1, 1, kSoot);
    draw_beam(canvas, {180, 57}, {190, 57}, 3, 3.5F);
    cover(canvas, {{92, 12}, {164, 12}, {182, 31}, {74, 31}}, [](Vec at) { return boards(at * 1.5F, 2.4F); });
    draw_icicles(canvas, {75, 31}, {182, 31}, 14);
    cover(canvas, {{90, 9}, {166, 9}, {182, 29}, {74, 29}}, [](Vec at) {
        if (at.y > 24 + 5 * noise(at.x / 7, 2)) return Color{};
        return dappled(kSnowRamp,
                       5.6F - at.y / 14 - (at.x - 74) / 110 + noise({at.x / 14, at.y / 3}, 1) * 0.7F, at);
    });
}

void paint(Surface& picture) {
    const Canvas canvas(picture, Mark::Scenery);
    draw_winter(canvas, {20, 30}, kHorizon, 3.3F);
    draw_dead_tree(canvas, {236, 66}, 56, 0.1F, kNight);
    draw_square(canvas);
    draw_small_tracks(canvas);
    draw_salt(canvas);
    draw_drum(canvas);
    draw_windlass(canvas);
    draw_gloom(picture, {160, 84});
}

void draw_lid(const Canvas& canvas, float lift) {
    const Canvas lid = canvas.moved({0, -2 - lift});
    const Vec size = kMouthSize - Vec{3, 1};
    lid.ellipse(kMouth + Vec{0, 2}, size, kWeathered[1]);
    cover(lid, box_around(kMouth - size, kMouth + size), [&](Vec at) {
        const Vec out = at - kMouth;
        if (length({out.x / size.x, out.y / size.y}) > 1) return Color{};
        return boards({at.x + out.y * 1.2F, at.y * 3}, 3.9F - out.x / 50);
    });
    for (const Vec stone : {Vec{-4, -1}, Vec{14, 0}, Vec{-20, 3}, Vec{5, -7}, Vec{1, 5}})
        stand(lid, kBoulder, kMouth + stone);
    for (const int side : {-1, 1}) {
        const Vec edge = kMouth + Vec{side * 25, 5 - lift};
        draw_chain(canvas, kMouth + Vec{-side * 10, -12 - lift}, kMouth + Vec{side * 14, -14 - lift}, edge);
        draw_chain(canvas, edge, edge + Vec{side * (6 - lift), 12}, kMouth + Vec{side * 27, 24});
    }
}

void stir(Frame& frame, const Sight& sight) {
    const Canvas canvas = frame.lit();
    const float seconds = sight.moment.seconds;
    const float swing = 0.13F * wave(seconds, 0.3F);
    const Vec handle = Vec{186, 58} + rotated({0, 9}, swing);
    canvas.line({186, 58}, handle, kOak);
    hang(canvas, kBucket, handle, swing);
    // The lid goes up, stones and all, as far as the chains allow.
    const float wrong = wrong_for(sight);
    const float lift = 7 * ease(progress(wrong, 0, 2.5F));
    canvas.ellipse(kMouth - Vec{0, lift / 2}, kMouthSize - Vec{4, 2}, kVoid);
    draw_lid(canvas, lift);
    int watcher = 0;
    for (const int x : {-17, -3, 12}) {
        const float since = wrong - 2.6F - 0.7F * static_cast<float>(watcher++);
        if (since < 0) continue;
        const Vec rim = kMouth + Vec{x, rim_at(kMouth.x + static_cast<float>(x))};
        canvas.clipped({0, whole(rim.y) - 2, kRoom.w, 12})
            .blit(kSmallHand, rim + Vec{4, -9 + 7 * ease(progress(since, 1, 2))});
        if (fraction(since / 3.7F) > 0.95F) continue;
        for (const int eye : {-2, 2}) frame.glow().ellipse(fine(rim + Vec{eye, -4}), {2.2F, 1.4F}, kAmber);
    }
    draw_weather(canvas, kHorizon, seconds);
}

}  // namespace

const Setting kWell{paint, stir};

}  // namespace firelight::view::village
