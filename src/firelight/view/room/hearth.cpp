#include "firelight/view/room/hearth.hpp"

#include <algorithm>

#include "firelight/view/room/flame.hpp"
#include "firelight/view/room/placing.hpp"

namespace firelight::view {
namespace {

constexpr auto kBigStone = sprite<R"(
    ...00000...
    .00jjjjj00.
    0ijjiijjii0
    0iiihiiihh0
    0hihhghhhg0
    0ghhgghhgg0
    .0gggg0gg0.
    ..0000000..
)">(kPalette);

constexpr auto kSmallStone = sprite<R"(
    ..0000...
    .0jjji00.
    0ijiijji0
    0hiihihh0
    0ghhghgg0
    .0ggggg0.
    ..00000..
)">(kPalette);

constexpr auto kFirewood = sprite<R"(
    .........aaa...aa..........
    ........aeda..adea.........
    .........acbaabcda.........
    .......aaabcbbcbaaa........
    .....aadcaabcbaacbdaa......
    ...aadccbaabcdbaabccdaa....
    .aadccbbaabcbabcbaabbcdaa..
    aeedbbaaabcbaaabcbaaabdeea.
    afceaaa.aedea.aaedea.aecfa.
    .aeaa...afcea..afcea..aea..
    .........aaa....aaa........
)">(kPalette);
constexpr Palette kCharred =
    kPalette.with({{'a', kVoid}, {'b', kInk}, {'c', kSoot}, {'d', kIron}, {'e', kSoot}, {'f', kStone}});
constexpr Palette kGlowing =
    kPalette.with({{'a', kClot}, {'b', kInk}, {'c', kBark}, {'d', kCoal}, {'e', kBlood}, {'f', kEmber}});

constexpr auto kFork = sprite<R"(
    i...j
    h0.0i
    0h0i0
    .0i0.
)">(kPalette);

constexpr auto kRoast = sprite<R"(
    ..00000....
    .0oppoo00..
    0oopooCon00
    0ooCoonnnkk
    0nnnnCnm000
    .0mnnmm0...
    ..00000....
)">(kPalette);
constexpr Palette kRoasted =
    kPalette.with({{'m', kBark}, {'n', kUmber}, {'o', kWood}, {'p', kPine}, {'C', kBark}});

constexpr Vec kRing{21, 7};
constexpr int kStones = 16;
constexpr int kSpitRow = 113;
constexpr int kSpitReach = 25;

// Width and height of the flames at each level of the fire.
constexpr std::array kFlameSizes{Vec{6, 0}, Vec{17, 15}, Vec{25, 28}, Vec{30, 40}, Vec{35, 54}, Vec{50, 104}};

Vec flame_size(float fire) {
    const float level = std::clamp(fire, 0.0F, kBlazeLevel);
    const auto below = std::min(static_cast<std::size_t>(level), kFlameSizes.size() - 2);
    return mix(kFlameSizes.at(below), kFlameSizes.at(below + 1), level - static_cast<float>(below));
}

// Half the ring, from its sides inward, so that nearer stones overlap farther ones.
void draw_stones(const Canvas& canvas, bool near_half) {
    constexpr int kQuarter = kStones / 4;
    for (int step = 0; step < kQuarter; ++step) {
        const float turn =
            (static_cast<float>(near_half ? step : kQuarter - 1 - step) + 0.5F) * 2 * kPi / kStones;
        for (const int side : {-1, 1}) {
            const Vec out{std::cos(turn) * kRing.x * static_cast<float>(side),
                          std::sin(turn) * (near_half ? kRing.y : -kRing.y)};
            const bool big = near_half && (step + (side + 1) / 2) % 2 == 0;
            stand(canvas, big ? kBigStone.with(kPalette) : kSmallStone.with(kPalette),
                  kFire + out + Vec{0, 3}, {.flip = side > 0, .tint = faded(kInk, near_half ? 0.5F : 0.1F)});
        }
    }
}

void draw_coals(Frame& frame, float heat, float blue, float seconds) {
    constexpr int kCoals = 46;
    const Canvas glow = frame.glow();
    for (int coal = 0; coal < kCoals; ++coal) {
        const float breath = heat * noise(seconds * 1.3F + scatter(coal, 1) * 9, coal);
        if (breath < 0.15F) continue;
        const Vec out = rotated({std::sqrt(scatter(coal, 2)), 0}, scatter(coal, 3) * 2 * kPi);
        const Vec at = kFire + Vec{out.x * 15, out.y * 3.5F};
        glow.fill(fine(Rect{whole(at.x), whole(at.y), 1 + coal % 2, 1}),
                  mix(tone(kFireRamp, breath * 4), kFrost, blue));
    }
}

// The one warm thing in the moonlit room, asking to be blown on.
void draw_last_ember(Frame& frame, float seconds) {
    const float breath = 0.65F + 0.35F * wave(seconds, 0.35F);
    const Vec at = kFire + Vec{0, -2};
    frame.glow().ellipse(fine(at), {5, 2.5F}, faded(kCoal, breath));
    frame.glow().ellipse(fine(at), {2.5F, 1.2F}, faded(kAmber, breath));
    frame.add_light({at, 15, kEmber, 1.5F * breath});
}

void draw_grate(const Canvas& canvas) {
    constexpr int kHalf = 15;
    const int middle = whole(kFire.x);
    const int foot = whole(kFire.y) + 3;
    for (int x = -kHalf; x <= kHalf; x += 5) {
        const int height = std::abs(x) == kHalf ? 16 : 12;
        canvas.fill({middle + x - 1, foot - height, 2, height}, kInk);
        canvas.plot(middle + x - 1, foot - height - 1, kIron);
    }
    for (const int up : {4, 9}) canvas.fill({middle - kHalf - 2, foot - up, 2 * kHalf + 4, 1}, kInk);
}

void draw_spit(const Canvas& canvas, const Sight& sight) {
    // Its fork would stand in front of the hatch, so once that matters it is put up only to cook.
    if (sight.percept.night > 1 && sight.percept.hearth.cooking == 0) return;
    const int middle = whole(kFire.x);
    for (const int x : {middle - kSpitReach, middle + kSpitReach}) {
        canvas.fill({x - 1, kSpitRow, 2, whole(kFire.y) + 2 - kSpitRow}, kSoot);
        canvas.fill({x < middle ? x : x - 1, kSpitRow + 2, 1, whole(kFire.y) - 2 - kSpitRow}, kIron);
        stand(canvas, kFork, {x, kSpitRow + 2});
    }
    if (sight.percept.hearth.cooking > 0)
        canvas.fill({middle - kSpitReach - 4, kSpitRow - 1, 2 * kSpitReach + 8, 1}, kIron);
}

void draw_roasts(const Canvas& canvas, const Sight& sight) {
    const HearthSeen& hearth = sight.percept.hearth;
    const int middle = whole(kFire.x);
    for (int piece = 0; piece < hearth.cooking; ++piece) {
        const Vec foot{middle + piece * 13 - (hearth.cooking - 1) * 6, kSpitRow + 3};
        stand(canvas, kRoast, foot);
        stand(canvas.dithered(sight.through(hearth.cook)), kRoast.with(kRoasted), foot);
    }
}

// F-WOOD-3: the fallen logs burn where they lie.
void draw_spilled_fire(Frame& frame, float spread, float seconds) {
    constexpr std::array kPatches{Vec{-46, -4}, Vec{-30, 6}, Vec{30, 5}};
    int seed = 0;
    for (const Vec patch : kPatches) {
        draw_flame(frame, {.base = kFire + patch, .size = Vec{18, 30} * spread, .seed = ++seed}, seconds);
    }
}

void draw_open_fire(Frame& frame, const Flame& flame, const Sight& sight, const Stage& stage) {
    const float seconds = sight.moment.seconds;
    const bool unlit = sight.percept.phase == Phase::Unlit;
    const Vec wood_foot = kFire + Vec{1, 3};

    if (!unlit)
        draw_smoke(frame.lit(), kFire - Vec{0, 4 + flame.size.y * 0.6F}, stage.fire < 1.5F ? 0.55F : 0.25F,
                   seconds);
    stand(frame.lit(Mark::Rimmed), kFirewood.with(unlit ? kPalette : kCharred), wood_foot);
    draw_flame(frame, flame, seconds);
    if (stage.fire > 0.5F) {
        const Canvas glowing = frame.lit(Mark::SelfLit).clipped({0, whole(kFire.y) - 4, kRoom.w, kRoom.h});
        stand(glowing, kFirewood.with(kGlowing), wood_foot, {.tint = faded(kDusk, stage.salt_blue * 0.8F)});
    }
    if (unlit) draw_last_ember(frame, seconds);
    const float cooling = 0.5F * stage.moonlight * recoil(sight.since(EventKind::FireDied), 14);
    draw_coals(frame, std::max(clamp01(stage.fire), cooling), stage.salt_blue, seconds);
    if (sight.percept.gear[Gear::Grate]) draw_grate(frame.lit());
    draw_spit(frame.lit(), sight);
}

}  // namespace

void draw_hearthstones(const Canvas& canvas) {
    constexpr Vec kApron{34, 14};
    canvas.ellipse(kFire + Vec{0, 2}, kApron + Vec{5, 3}, faded(kInk, 0.3F));
    canvas.shade(box_around(kFire - kApron, kFire + kApron + Vec{0, 3}), [&](int x, int y) {
        const Vec out{(static_cast<float>(x) - kFire.x) / kApron.x,
                      (static_cast<float>(y) - kFire.y - 1) / kApron.y};
        const float around = std::atan2(out.y, out.x) * 7 / kPi + 0.3F;
        const int slab = whole(around);
        const float edge = 0.88F + 0.12F * scatter(slab, 4);
        if (length(out) > edge) return Color{};
        if (length(out) < 0.56F) return tone(kStoneRamp, 0.3F + 1.9F * scatter(x / 2, y));
        if (fraction(around) < 0.09F || length(out) > edge - 0.06F) return kInk;
        return mix(tone(kStoneRamp, 1.6F + 0.7F * scatter(slab, 5) + 0.6F * noise(Vec{x, y * 2} * 0.3F)),
                   kUmber, 0.3F);
    });
    draw_stones(canvas, false);
}

void draw_hearth(Frame& frame, const Sight& sight, const Stage& stage) {
    const float seconds = sight.moment.seconds;
    const Flame flame{.base = kFire + Vec{0, -1},
                      .size = flame_size(stage.fire),
                      .lean = stage.flame_lean,
                      .blue = stage.salt_blue};
    const bool shut_in = sight.percept.gear[Gear::Stove];
    if (shut_in) {
        if (stage.fire > kFireRoaring + 0.5F) draw_flame(frame, flame, seconds);
        draw_later(&Later::stove, frame, sight, stage);
    } else {
        draw_open_fire(frame, flame, sight, stage);
    }
    draw_roasts(frame.lit(), sight);
    draw_stones(frame.lit(Mark::Rimmed), true);
    if (sight.percept.hearth.blaze.running())
        draw_spilled_fire(frame, progress(stage.fire, kFireRoaring, kBlazeLevel), seconds);

    if (shut_in) return;
    const float stirred =
        std::max(recoil(sight.since(EventKind::Stoked), 1.6F), recoil(sight.since(EventKind::FireLit), 2));
    draw_sparks(frame, flame, whole(stage.fire * (stage.fire + 1 + 9 * stirred)), seconds);
}

}  // namespace firelight::view
