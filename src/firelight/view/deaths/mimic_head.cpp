#include "firelight/view/deaths/mimic_head.hpp"

#include <algorithm>

#include "firelight/view/deaths/art.hpp"
#include "firelight/view/stagecraft/anatomy.hpp"

namespace firelight::view::deaths {
namespace {

// Places on the head are in pixels of the near face, from its middle.
constexpr int kRows = 88;
constexpr Vec kHalfFace{30, kRows / 2};
constexpr float kWidestGape = 25;
constexpr float kNearFaceFrom = 0.7F;  // the size from which the near face is the sharper one

struct Hair {
    float length;
    float beard;
    Color dark;
    Color light;
};

Hair hair_of(Person voice) {
    if (voice == Person::Stranger) return {.length = 74, .beard = 0, .dark = kInk, .light = kIron};
    if (voice == Person::Trader) return {.length = 30, .beard = 0, .dark = kSoot, .light = kStone};
    return {.length = 18, .beard = 19, .dark = rgb(0x1d0e14), .light = rgb(0x6e2e20)};
}

// How far each half has drawn back from the middle, at `down` from 0 (crown) to 1 (chin).
float parting(const MimicHead& head, float down) {
    const float crack = 0.8F * progress(head.seam * 1.1F - down, 0, 0.1F);
    const float from_chin = clamp01(1 - down);
    const float splay = 0.75F * arch(from_chin * 0.8F) + 0.55F * from_chin;
    return crack + head.gape * kWidestGape * splay * (1 + 0.05F * wobble(down * 19, 3));
}

// The halves turn away as they part, and so look narrower.
float narrowed(const MimicHead& head) { return 1 - 0.16F * head.gape; }

Vec place(const MimicHead& head, Vec on_face) {
    const float parted = parting(head, on_face.y / kRows + 0.5F) * (on_face.x < 0 ? -1.0F : 1.0F);
    return head.at + rotated({on_face.x * narrowed(head) + parted, on_face.y}, head.turn) * head.size;
}

// The fangs of one side lie between those of the other.
Color inside_mouth(Sprite fangs, Sprite throat, Vec at, float gap) {
    const float sheathed = mix(2.2F, 1.0F, progress(gap, 0, 20));
    const int from_gum = whole((gap - std::abs(at.x)) * sheathed);
    const int row = whole(at.y);
    if (gap < 1) return kBlood;
    if (from_gum < fangs.w) {
        const Color fang = fangs.at(from_gum, at.x < 0 ? row : kRows - 1 - row);
        if (fang.a != 0) return fang;
    }
    const float out = at.x / gap;
    if (at.y < gap * 0.8F * (1 - out * out * out * out)) return {};  // the skull is cleft from the crown
    return throat.at(std::clamp(whole(at.x) + throat.w / 2, 0, throat.w - 1), std::max(0, row - 11));
}

void draw_face(const Canvas& glow, const MimicHead& head) {
    const Sprite face = head.size < kNearFaceFrom ? mimic_face_middle() : mimic_face_near();
    const Sprite fangs = mimic_fangs();
    const Sprite throat = mimic_throat();
    const float detail = static_cast<float>(face.h) / kRows;
    std::array<float, kRows> gaps{};
    for (std::size_t row = 0; row < gaps.size(); ++row)
        gaps[row] = parting(head, (static_cast<float>(row) + 0.5F) / kRows);

    const float widened = 1 / narrowed(head);
    const Vec to_across = rotated({1 / head.size, 0}, head.turn);
    const Vec to_down = rotated({0, 1 / head.size}, head.turn);
    const float radius = head.size * (kHalfFace.y + 4 + head.gape * 14);
    glow.shade(box_around(head.at - Vec{radius, radius}, head.at + Vec{radius, radius}), [&](int x, int y) {
        const Vec from_middle = Vec{x, y} - head.at;
        const Vec at{dot(from_middle, to_across), dot(from_middle, to_down) + kHalfFace.y};
        if (at.y < 0 || at.y >= kRows) return Color{};
        const float gap = gaps[static_cast<std::size_t>(at.y)];
        const float out = (std::abs(at.x) - gap) * widened;
        if (out >= kHalfFace.x) return Color{};
        if (out < 0) return tinted(inside_mouth(fangs, throat, at, gap), head.tint);
        const int column = whole((kHalfFace.x + std::copysign(out, at.x)) * detail);
        const Color skin = face.at(std::min(column, face.w - 1), whole(at.y * detail));
        const bool torn = gap > 1 && out < 1.2F && skin.a != 0;
        return tinted(torn ? kClot : skin, head.tint);
    });
}

// Locks rooted along an arc of the head's outline. They hang straight down however the head is turned.
struct Locks {
    float from;  // radians clockwise from the crown
    float to;
    float inset;  // 1 is the outline
    float length;
    int count;
};

void draw_locks(const Canvas& glow, const MimicHead& head, const Locks& locks, float seconds) {
    const Hair hair = hair_of(head.voice);
    for (int lock = 0; lock < locks.count; ++lock) {
        const float along = (static_cast<float>(lock) + scatter(lock, 1)) / static_cast<float>(locks.count);
        const Vec out = rotated({0, -1}, mix(locks.from, locks.to, along));
        const Vec root = place(head, Vec{out.x * (kHalfFace.x - 3), out.y * kHalfFace.y} * locks.inset);
        const float reach = locks.length * head.size * mix(0.5F, 1.0F, scatter(lock, 2));
        const Vec bend = root + rotated(out, head.turn) * std::min(reach * 0.5F, 7 * head.size);
        const Vec tip = bend + Vec{0.12F * wobble(seconds * 1.7F, lock), 1} * reach;
        const float shine = scatter(lock, 3);
        const Color color = tinted(mix(hair.dark, hair.light, shine * shine), head.tint);
        const Vec hang = bend + Vec{0, reach * 0.25F};
        const float thick = mix(2.1F, 0.3F, shine) * head.size;
        glow.limb(root, hang, thick, thick * 0.7F, color);
        glow.limb(hang, tip, thick * 0.7F, 0.3F, color);
    }
}

// Strings of spit span the mouth, and break one by one as it widens.
void draw_spit(const Canvas& glow, const MimicHead& head, float seconds) {
    constexpr int kStrings = 6;
    if (head.gape <= 0 || head.size < kNearFaceFrom) return;
    const Color spit = tinted(kRose, head.tint);
    for (int string = 0; string < kStrings; ++string) {
        const float row = 9 * (static_cast<float>(string) - 2) + 5 * wobble(0, string);
        const Vec left = place(head, {-1, row});
        const Vec right = place(head, {1, row + 7 * wobble(1, string)});
        const Vec sag = Vec{2 * wobble(seconds * 5, string), 4 + 14 * head.gape} * head.size;
        if (head.gape < mix(0.25F, 1.3F, scatter(string, 4))) {
            glow.curve(left, mix(left, right, 0.5F) + sag, right, 0.3F * head.size, 0.3F, faded(spit, 0.5F));
        } else {
            const Vec upper = left.y < right.y ? left : right;
            glow.limb(upper, upper + sag, 0.6F * head.size, 0.3F, tinted(kMeat, head.tint));
        }
    }
}

}  // namespace

void draw_mimic_head(const Canvas& glow, const MimicHead& head, float seconds) {
    if (head.size <= 0) return;
    const Hair hair = hair_of(head.voice);
    draw_locks(glow, head, {-1.6F, 1.6F, 0.96F, hair.length, 44}, seconds);
    draw_face(glow, head);
    draw_spit(glow, head, seconds);
    draw_locks(glow, head, {-1.2F, 1.2F, 0.9F, hair.length * 0.5F, 9}, seconds);
    if (hair.beard > 0) draw_locks(glow, head, {1.8F, 2 * kPi - 1.8F, 0.9F, hair.beard, 50}, seconds);
}

void draw_mimic_hat(const Canvas& glow, const MimicHead& head) {
    if (head.voice == Person::Stranger) return;
    const Sprite hat = head.voice == Person::Trader ? wide_hat() : fur_cap();
    glow.warp(hat, head.at,
              {.pivot = {hat.w / 2, hat.h + 6},
               .scale = Vec{2, 2} * head.size,
               .turn = head.turn,
               .tint = head.tint});
}

}  // namespace firelight::view::deaths
