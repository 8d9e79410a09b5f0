#include "firelight/view/later/endings/trees.hpp"

namespace firelight::view::endings {
namespace {

void paint_bough(const Canvas& canvas, Vec root, float reach, float tone, int seed) {
    const float length = std::abs(reach);
    for (int step = 0; step <= whole(length); ++step) {
        const auto out = static_cast<float>(step);
        const float along = out / std::max(length, 1.0F);
        const Vec top = root + Vec{reach < 0 ? -out : out, out * (0.75F - 0.32F * along)};
        const float needles =
            (2 + length * 0.3F) * (1 - along * along) * mix(0.55F, 1.1F, scatter(step, seed)) + 1;
        canvas.line(top, top + Vec{0, needles}, ink(stuff::kTree, tone));
        if (scatter(step, seed, 1) > 0.6F)
            canvas.line(top, top + Vec{0, needles * 0.6F}, ink(stuff::kTree, tone + 1));
        const float snow =
            (noise(out / 6, seed) - 0.3F) * (2.5F + length * 0.14F) * progress(along, 0.1F, 0.5F);
        if (snow < 0.4F) continue;
        canvas.line(top, top + Vec{0, snow * 0.7F}, ink(stuff::kGround, tone + 2));
        canvas.line(top + Vec{0, -snow * 0.3F}, top, ink(stuff::kGround, tone + (reach < 0 ? 4.0F : 3.0F)));
    }
}

}  // namespace

void paint_laden_fir(const Canvas& canvas, Vec tip, float height, float tone) {
    canvas.limb(tip, tip + Vec{0, height}, 0.4F, height / 40, ink(stuff::kTree, tone));
    int seed = whole(tip.x + height) * 16;
    for (float down = height * 0.8F; down > 2; down -= 2.2F + down / 13) {
        for (const float side : {-1.0F, 1.0F, -0.45F, 0.5F}) {
            ++seed;
            const float reach = side * (1.5F + down * 0.33F) * mix(0.7F, 1.1F, scatter(seed));
            paint_bough(canvas, tip + Vec{0, down + 3 * scatter(seed, 1)}, reach, tone, seed);
        }
    }
}

void paint_trunk(const Canvas& canvas, const Trunk& trunk) {
    const int seed = whole(trunk.foot.x * 3 + trunk.height);
    const float lean = (scatter(seed) - 0.5F) * 0.14F;
    const auto middle = [&](float up) {
        return trunk.foot + Vec{lean * up + trunk.girth * 0.2F * wobble(up / 26, seed), -up};
    };
    for (int branch = 0; branch < 4 + whole(trunk.height / 14); ++branch) {
        const float up = mix(0.3F, 0.97F, scatter(branch, seed, 1));
        const float reach =
            (2 + trunk.girth * 4) * mix(0.4F, 1.2F, scatter(branch, seed, 2)) * (1.2F - up * trunk.taper);
        const Vec out{branch % 2 == 0 ? -reach : reach, reach * (scatter(branch, seed, 3) - 0.65F)};
        const Vec root = middle(up * trunk.height);
        const Vec fork = root + out * 0.55F + Vec{0, reach * 0.1F};
        const Color color = ink(stuff::kTree, trunk.tone);
        canvas.curve(root, fork + Vec{0, reach * 0.12F}, root + out, trunk.girth * 0.22F, 0.3F, color);
        canvas.line(fork, fork + Vec{out.x * 0.25F, reach * 0.3F}, color);
    }
    for (int row = 0; row < whole(trunk.height); ++row) {
        const auto up = static_cast<float>(row);
        const Vec at = middle(up);
        const float half =
            trunk.girth * (1 - trunk.taper * up / trunk.height + 0.7F * recoil(up, 3 * trunk.girth));
        canvas.shade(
            {nearest(at.x - half), whole(at.y), std::max(1, nearest(2 * half)), 1}, [&](int x, int y) {
                const float across = static_cast<float>(x) - at.x;
                const float bark = noise({across * 0.8F, up / 9}, seed);
                const float lit = trunk.girth > 2 ? clamp01(-across / half + bark * 1.2F - 0.5F) * 1.6F : 0;
                return ink(stuff::kTree, trunk.tone + lit, x, y);
            });
    }
}

}  // namespace firelight::view::endings
