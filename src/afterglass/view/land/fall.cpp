#include <algorithm>

#include "afterglass/view/land/fingers.hpp"
#include "afterglass/view/land/land.hpp"
#include "engine/pixels/noise.hpp"

// The two ways that a keep falls (A-YEAR-4), as they show above the Veil.
namespace afterglass::view::land {
namespace {

using namespace engine;

constexpr auto kCrowPerched = sprite<R"(
    ...00.
    ...00b
    .0000.
    00000.
    0.0...
)">(kPalette);

constexpr auto kCrowRising = sprite<R"(
    0.....0
    00...00
    .00.00.
    ..0000b
    .0.....
)">(kPalette);

constexpr auto kCrowSinking = sprite<R"(
    .......
    .......
    ..0000b
    .00.00.
    0.....0
)">(kPalette);

/// Hearths and lamps go out, one room after another from the top.
void put_out_the_rooms(const Outlook& outlook) {
    const Hour& hour = outlook.hour;
    const float spread = hour.beat(Loss::NobodyLeft, kTolls[0], kLastBreath) +
                         hour.beat(Loss::VeilBroke, kVeilBursts, kFloodEnds - 1);
    const int rooms = 2 * outlook.floors();
    for (int room = rooms - whole(spread * static_cast<float>(rooms)); room < rooms; ++room) {
        const Rect box = overlap(room_box(room).grown(2), outlook.plate.paint.box);
        outlook.brush.set_light(box, mix(hour.light, kVoid, 0.35F));
        for (int y = box.y; y < box.bottom(); ++y) {
            for (int x = box.x; x < box.right(); ++x) {
                Color& paint = outlook.plate.paint.row(y)[x - outlook.plate.paint.box.x];
                if (paint.a == static_cast<int>(kSelfLit))
                    paint = {kIron.r, kIron.g, kIron.b, static_cast<std::uint8_t>(kLit)};
                if (outlook.plate.glow.box.contains(x, y))
                    outlook.plate.glow.row(y)[x - outlook.plate.glow.box.x] = {};
            }
        }
    }
}

void draw_shards(const Outlook& outlook) {
    const float seconds = outlook.hour.fallen - kVeilBursts;
    if (seconds <= 0 || seconds > 3) return;
    for (int shard = 0; shard < 90; ++shard) {
        const float across = scatter(shard, 1) - 0.5F;
        const Vec speed{70 * across, -(50 + (130 * scatter(shard, 2) * (1 - std::abs(across))))};
        const Vec at =
            Vec{56 + (250 * across), kVeilRow} + (speed * seconds) + Vec{0, 52 * seconds * seconds};
        const Vec edge =
            rotated({1.5F + (4 * scatter(shard, 3)), 0}, (seconds * 9 * across) + static_cast<float>(shard));
        outlook.brush.glow.polygon({at + edge, at - edge, at + Vec{-edge.y * 0.6F, edge.x * 0.6F}},
                                   faded(shard % 3 == 0 ? kSnow : kVerdigris, progress(seconds, 3, 1.5F)));
    }
}

/// The lake comes in over the causeway, and the Unlit come with it.
void draw_flood(const Outlook& outlook) {
    const float risen = ease(outlook.hour.beat(Loss::VeilBroke, kVeilBursts + 0.2F, kFloodEnds));
    if (risen <= 0) return;
    const Rect box = outlook.plate.paint.box;
    const float level = kVeilRow - (30 * risen);
    for (int x = box.x; x < box.right(); ++x) {
        const float heave =
            (1.5F + (9 * arch(risen))) * wobble((static_cast<float>(x) / 17) + outlook.seconds(), 15);
        const int top = whole(level + heave);
        outlook.brush.bright.fill({x, top, 1, kVeilRow - top}, faded(rgb(0x16060f), 0.86F));
        outlook.brush.bright.plot(x, top, heave < 0 ? kRust : kBlood);
    }
    const float woken = outlook.hour.beat(Loss::VeilBroke, kFloodEnds + 0.3F, kFallSeconds - 0.5F);
    const int pairs = 8 + (6 * outlook.floors());
    for (int pair = 0; pair < whole(woken * static_cast<float>(pairs)); ++pair) {
        const Rect room = room_box(pair % (2 * outlook.floors()));
        const int x = room.x + 2 + whole(42 * scatter(pair, 4));
        const int y = room.y + 3 + whole(14 * scatter(pair, 5));
        if (noise(outlook.seconds() * 0.5F, pair) < 0.16F) continue;
        for (const int eye : {0, 2}) {
            outlook.brush.glow.plot(x + eye, y, kBlossom);
            outlook.brush.glow.plot(x + eye, y + 1, kGlare);
        }
    }
}

void draw_grasp(const Outlook& outlook) {
    const auto height = static_cast<float>(std::min(kVeilRow - roof_row(outlook.floors()), 130) + 66);
    for (int number = 0; number < 8; ++number) {
        const float out = number % 2 == 0 ? -1 : 1;
        const int rank = number / 2;
        const auto fan = static_cast<float>(rank);
        const float start = kVeilBursts + 0.3F + (0.22F * fan) + (0.1F * out);
        const float risen = ease_out(outlook.hour.beat(Loss::VeilBroke, start, start + 1.6F));
        const float closed =
            ease_in(outlook.hour.beat(Loss::VeilBroke, kFloodEnds - 1.3F, kFloodEnds - 0.7F));
        const float length = height * (0.62F + (0.19F * fan));
        const Finger finger{.root = {56 + (out * (58 + (9 * fan))), kVeilRow + 8 + (length * (1 - risen))},
                            .lean = out * mix(0.1F + (0.1F * fan), 0.14F + (0.06F * fan), closed),
                            .length = length,
                            .girth = 5.5F + (height * 0.012F),
                            .curl = -out * (mix(0.1F, 0.62F - (0.03F * fan), closed) +
                                            (0.015F * wobble(outlook.seconds() * 0.5F, number)))};
        if (risen > 0) draw_finger(outlook.brush.bright, finger, kVoid, kBlood, {out * 0.8F, -1});
    }
}

void draw_crows(const Outlook& outlook) {
    const int roof = roof_row(outlook.floors());
    const std::array perches{Vec{10, roof - 7},  Vec{39, roof - 7},  Vec{74, roof - 7},  Vec{25, roof - 30},
                             Vec{46, roof - 25}, Vec{66, roof - 25}, Vec{109, roof - 7}, Vec{-23, -28},
                             Vec{-46, -5},       Vec{-66, -5}};
    for (int crow = 0; crow < std::ssize(perches); ++crow) {
        const float start = kTolls[static_cast<std::size_t>(crow % 3)] + (2 * scatter(crow, 1));
        const float flown = outlook.hour.beat(Loss::NobodyLeft, start, start + 2.4F);
        if (flown <= 0) continue;
        const bool from_right = scatter(crow, 2) < 0.5F;
        const float left = 1 - flown;
        const Vec at =
            perches[crow] + Vec{(from_right ? 190 : -190) * left * left, (-90 * left * left * left) - 5};
        Sprite sprite = kCrowPerched;
        if (flown < 1)
            sprite = wave(outlook.seconds() + scatter(crow), 2.6F) > 0 ? Sprite(kCrowRising)
                                                                       : Sprite(kCrowSinking);
        const bool turned = flown >= 1 && noise(outlook.seconds() * 0.4F, crow) > 0.7F;
        outlook.brush.bright.blit(sprite, at, {.flip = from_right != turned});
    }
}

}  // namespace

void draw_fall(const Outlook& outlook) {
    put_out_the_rooms(outlook);
    if (outlook.hour.loss == Loss::NobodyLeft) return draw_crows(outlook);
    draw_flood(outlook);
    draw_grasp(outlook);
    draw_shards(outlook);
}

}  // namespace afterglass::view::land
