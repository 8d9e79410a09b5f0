#include "firelight/view/later/endings/meadow.hpp"

#include "firelight/view/horrors/art/art.hpp"
#include "firelight/view/later/endings/air.hpp"
#include "firelight/view/later/endings/moods.hpp"

namespace firelight::view::endings {
namespace {

constexpr std::array kBlossom{rgb(0x8c2030), rgb(0xc43c28), kEmber, kAmber, kFlame};
constexpr std::array kPetals{kFlame, kSnow, kAmber, rgb(0xe870a0), kEmber};

constexpr int kStreamRises = 129;

struct Reach {
    float middle;
    float half;
};

Reach stream_at(float row) {
    const float near = progress(row, kStreamRises, kRoom.h);
    return {98 + (10 + 22 * near) * std::sin(std::sqrt(near) * 9.5F), 2.5F + 25 * near};
}

struct Branch {
    Vec from;
    float turn;  // from straight up
    float length;
    int depth;
    int seed;
};

void grow(const Take& take, const Branch& branch, float grown, std::vector<Vec>& twigs) {
    constexpr int kForks = 4;
    const float share = clamp01(grown * (kForks + 1) - static_cast<float>(branch.depth));
    if (share <= 0) return;
    const Vec run = rotated({0, -branch.length * share}, branch.turn);
    const Vec to = branch.from + run;
    const Vec bend = branch.from + rotated(run * 0.5F, scatter(branch.seed) - 0.5F);
    const float girth = grown * branch.length * 0.15F;
    take.canvas().curve(branch.from, bend, to, girth, girth * 0.66F, kBark);
    if (branch.depth < 2)
        take.canvas().curve(branch.from - Vec{girth * 0.5F, 0}, bend - Vec{girth * 0.5F, 0}, to, girth * 0.3F,
                            0.4F, kWood);
    if (branch.depth > 0) twigs.push_back(to);
    if (branch.depth == kForks) return;
    for (const int side : {-1, 1}) {
        const int seed = branch.seed * 2 + (side + 1) / 2;
        grow(take,
             {to, branch.turn + static_cast<float>(side) * mix(0.2F, 0.8F, scatter(seed, 1)),
              branch.length * mix(0.58F, 0.88F, scatter(seed, 2)), branch.depth + 1, seed},
             grown, twigs);
    }
}

// Fireweed is the first thing to come back to burnt ground.
void draw_fireweed(const Canvas& canvas, Vec root, Vec tip, int seed) {
    canvas.line(root, tip, kSpring[stuff::kGround(1)]);
    const int buds = whole(length(tip - root) / 2);
    for (int bud = 0; bud < buds; ++bud) {
        const float up = static_cast<float>(bud) / static_cast<float>(buds);
        const Vec at = mix(root, tip, up);
        const float side = bud % 2 == 0 ? -1 : 1;
        if (up < 0.45F) {
            canvas.line(at, at + Vec{side * 4, -3}, kSpring[stuff::kGround(1 + 3 * scatter(bud, seed))]);
        } else {
            canvas.ellipse(at + Vec{side * 3 * (1 - up), 0}, Vec{1, 1} * (2.4F - 1.4F * up),
                           mix(rgb(0xa02c70), rgb(0xff98c0), scatter(bud, seed)));
        }
    }
}

}  // namespace

void draw_meadow(const Take& take, Vec from, float grown) {
    constexpr int kPlants = 520;
    const Canvas canvas = take.canvas();
    const auto up = [&](Vec at) {
        return ease_out(clamp01((grown * 330 - length({at.x - from.x, (at.y - from.y) * 3}) - 20) / 60));
    };
    const auto blown = [&](Vec at) { return wobble(take.seconds * 0.8F - at.x / 50, 2); };
    for (int plant = 0; plant < kPlants; ++plant) {
        const float near = static_cast<float>(plant) / kPlants;
        const Vec root{scatter(plant) * kRoom.w, mix(146, 183, near)};
        const float height = up(root) * mix(1.5F, 8, near) * mix(0.5F, 1.2F, scatter(plant, 1));
        const Reach water = stream_at(root.y);
        if (height < 1 || std::abs(root.x - water.middle) < water.half) continue;
        const Vec tip = root + Vec{height * 0.35F * (blown(root) + scatter(plant, 2) - 0.3F), -height};
        canvas.line(root, tip, kSpring[stuff::kGround(mix(4, 1, near) + 3 * scatter(plant, 3))]);
        if (scatter(plant, 4) + noise(root * 0.05F, 1) < 1.15F) continue;
        const int size = near > 0.5F ? 2 : 1;
        canvas.fill({whole(tip.x), whole(tip.y) - 1, size, size},
                    tone(kPetals, noise(root * 0.04F, 7) * 4 + 1.5F * scatter(plant, 5)));
    }
    for (int stem = 0; stem < 16; ++stem) {
        const float out =
            static_cast<float>(stem / 2) * 8 + 6 * scatter(stem);  // NOLINT(bugprone-integer-division)
        const Vec root{stem % 2 == 0 ? out : kRoom.w - out, 184};
        const float height = up(root) * (50 - out * 0.4F) * mix(0.6F, 1, scatter(stem, 1));
        draw_fireweed(canvas, root, root + Vec{3 * blown(root) + 8 * scatter(stem, 2) - 4, -height}, stem);
    }
}

void draw_stream(const Take& take, float run) {
    static constexpr std::array kWater{kFir, rgb(0x2c5874), rgb(0x5890ac), rgb(0xa4c8c8), kFlame};
    for (int row = kStreamRises; row < kStreamRises + whole(52 * run); ++row) {
        const auto [middle, half] = stream_at(static_cast<float>(row));
        NoiseRow ripples(static_cast<float>(row) * 0.8F - take.seconds * 2.2F, 4);
        take.canvas().shade({whole(middle - half), row, whole(2 * half) + 2, 1}, [&](int x, int) {
            const float out = std::abs(static_cast<float>(x) - middle) / half;
            return tone(kWater, 2 + 2.6F * ripples.at(static_cast<float>(x) / 6) - 2.6F * ease_in(out));
        });
    }
}

void draw_her_tree(const Take& take, Vec foot, float grown) {
    std::vector<Vec> twigs;
    grow(take, {foot, 0.05F, 35, 0, 5}, progress(grown, 0, 0.65F), twigs);
    const float bloomed = progress(grown, 0.5F, 1);
    for (std::size_t shade = 0; shade < kBlossom.size(); ++shade) {
        const auto light = static_cast<float>(shade);
        int seed = static_cast<int>(shade) * 1000;
        for (const Vec twig : twigs) {
            for (int tuft = 0; tuft < 9; ++tuft) {
                if (scatter(++seed) >= bloomed) continue;
                const Vec out =
                    rotated({std::sqrt(scatter(seed, 1)) * (12 - light), 0}, 2 * kPi * scatter(seed, 2));
                const Vec at = twig + Vec{out.x - light * 0.6F + wobble(take.seconds * 0.7F + twig.x / 30, 1),
                                          out.y * 0.6F - light * 1.2F};
                take.canvas().ellipse(at, Vec{1.3F, 1} * (3.1F - light * 0.6F), kBlossom[shade]);
            }
        }
    }
    draw_motes(take, {.source = {whole(foot.x) - 40, whole(foot.y) - 80, 80, 36},
                      .count = whole(44 * bloomed),
                      .wind = {20, 5},
                      .life = 5,
                      .swirl = 16,
                      .tones = std::span{kBlossom}.subspan(2)});
}

void draw_antlers(const Take& take, Vec at, float grown) {
    static constexpr Palette kBleached = kPalette.with({{'0', kStone},
                                                        {'1', kAsh},
                                                        {'2', kAsh},
                                                        {'3', kBone},
                                                        {'4', kBone},
                                                        {'5', kFlame},
                                                        {'6', kFlame},
                                                        {'7', kFlame},
                                                        {'e', kSap}});
    const Sprite antler = horrors::hunter_antler().with(kBleached);
    for (const bool flip : {true, false}) {
        Warp lying{
            .pivot = {0, antler.h}, .scale = {0.55F, 0.55F}, .turn = 0.15F, .flip = flip, .tint = kInk};
        for (const Vec shadow : {Vec{1, 1}, Vec{-1, 0}}) take.canvas().warp(antler, at + shadow, lying);
        lying.tint = faded(kBark, 1 - grown);
        take.canvas().warp(antler, at, lying);
    }
}

void draw_birds(const Take& take, float flown) {
    for (int bird = 0; bird < 9; ++bird) {
        const Vec at = mix(Vec{350, 74}, Vec{256, 44}, flown) +
                       Vec{bird * 10 - 36, 34 * scatter(bird, 3) - 17} +
                       Vec{wobble(take.seconds * 0.4F, bird), wobble(take.seconds * 0.5F, bird + 20)} * 4;
        const float lift = 2 * wave(take.seconds + scatter(bird, 1), 2.2F);
        for (const float side : {-1.0F, 1.0F}) {
            take.canvas().line(at, at + Vec{side * 1.5F, -1 - lift * 0.4F}, kDusk);
            take.canvas().line(at + Vec{side * 1.5F, -1 - lift * 0.4F}, at + Vec{side * 3, -lift}, kDusk);
        }
    }
}

}  // namespace firelight::view::endings
