#include "firelight/view/badges.hpp"

#include "engine/pixels/canvas.hpp"
#include "firelight/view/later/badges/emblems.hpp"

namespace firelight::view {
namespace {

using engine::Canvas;

// The top left quarter of each group's frame. The shapes differ, so that colour is not the only clue.
constexpr auto kBones = sprite<R"(
    .kk.......
    kkkjkkkkkk
    kkjimmmmmm
    .jim......
    .km.......
    .km.......
    .km.......
    .km.......
    .km.......
    .km.......
)">(kPalette);

constexpr auto kGilt = sprite<R"(
    ....tttttu
    ..ttuddddd
    .tudd.....
    .td.......
    tud.......
    td........
    td........
    td........
    td........
    ud........
)">(kPalette);

constexpr auto kJewelled = sprite<R"(
    5k4..5.5.5
    kpo5555555
    4onVVVVVVV
    .5V.......
    .5V.......
    55V.......
    .5V.......
    55V.......
    .5V.......
    55V.......
)">(kPalette);

constexpr auto kRiveted = sprite<R"(
    jjjjiiiiii
    j5hhgggggg
    jhg.......
    jh........
    ig........
    ig........
    ig........
    ig........
    ig........
    ig........
)">(kPalette);

constexpr auto kCarved = sprite<R"(
    .eeedeeeed
    efdbbbbbbb
    ed........
    eb........
    db........
    eb........
    eb........
    eb........
    db........
    eb........
)">(kPalette);

struct Group {
    badges::Emblems (*emblems)();
    engine::Sprite quarter;
    Color ground_above;
    Color ground_below;
};

// In the order of `Achievement`.
constexpr std::array kGroups{
    Group{badges::death_emblems, kBones, rgb(0x150b16), rgb(0x35101e)},
    Group{badges::dawn_emblems, kGilt, rgb(0x2a2c58), rgb(0x7c4660)},
    Group{badges::ending_emblems, kJewelled, rgb(0x1a1230), rgb(0x3a2750)},
    Group{badges::challenge_emblems, kRiveted, rgb(0x161c30), rgb(0x263250)},
    Group{badges::deed_emblems, kCarved, rgb(0x101a20), rgb(0x1c3234)},
};

constexpr int kHalf = kBadgeSize / 2;

// The frame mirrored into four, over a ground that fills all that it encloses.
void draw_mount(const Canvas& canvas, const Group& group) {
    canvas.shade({0, 0, kBadgeSize, kBadgeSize}, [&](int x, int y) {
        const int across = std::min(x, kBadgeSize - 1 - x);
        const int down = std::min(y, kBadgeSize - 1 - y);
        const Color rim = group.quarter.at(across, down);
        if (rim.a != 0) return mix(rim, kInk, (x < kHalf ? 0 : 0.12F) + (y < kHalf ? 0 : 0.18F));
        if (across < 2 || down < 2) return Color{};
        const int band = y / 3;
        return mix(group.ground_above, group.ground_below, static_cast<float>(band) / 6);
    });
}

bool forbids(Achievement achievement) {
    return achievement >= Achievement::ChNoAxe && achievement <= Achievement::ChNoVisitors &&
           achievement != Achievement::ChOneTrap;
}

}  // namespace

engine::Surface badge(Achievement achievement) {
    engine::Surface picture(kBadgeSize, kBadgeSize);
    const Canvas canvas(picture);
    auto index = static_cast<std::size_t>(achievement);
    for (const Group& group : kGroups) {
        const badges::Emblems emblems = group.emblems();
        if (index >= emblems.size()) {
            index -= emblems.size();
            continue;
        }
        const engine::Sprite emblem = emblems[index];
        draw_mount(canvas, group);
        canvas.blit(emblem, {(kBadgeSize - emblem.w) / 2, (kBadgeSize - emblem.h + 1) / 2});
        break;
    }
    if (forbids(achievement)) {
        canvas.line({3, 16}, {16, 3}, kGlare);
        canvas.line({4, 16}, {16, 4}, kBlood);
    }
    return picture;
}

}  // namespace firelight::view
