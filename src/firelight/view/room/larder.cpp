#include "firelight/view/room/larder.hpp"

#include <algorithm>

#include "firelight/view/room/placing.hpp"
#include "firelight/view/room/timber.hpp"

namespace firelight::view {
namespace {

constexpr auto kHaunch = sprite<R"(
    ...0k0k0..
    ...0kkj0..
    ....0k0...
    ...0kj0...
    ...0kj0...
    ...0on0...
    ..0opon0..
    ..0opon0..
    .0oopoon0.
    .0opoCon0.
    0oopoConm0
    0opooCnnm0
    0opoCoonm0
    0oooCoCnm0
    0nooonnnm0
    .0nnnnnm0.
    ..0mnmm0..
    ...0000...
)">(kPalette);

constexpr Palette kCooked =
    kPalette.with({{'m', kUmber}, {'n', rgb(0x8a4520)}, {'o', rgb(0xc4762c)}, {'p', kSap}, {'C', kUmber}});
constexpr Palette kCured =
    kPalette.with({{'m', kInk}, {'n', kClot}, {'o', kUmber}, {'p', kFlush}, {'C', kSnow}});
constexpr Palette kTurning =
    kPalette.with({{'m', kFir}, {'n', kMoss}, {'o', kMould}, {'p', kAsh}, {'C', kMoss}});

constexpr auto kMeatHook = sprite<R"(
    .j.
    .i.
    .i.
    .j.
    ..j
    j.j
    .j.
)">(kPalette);

constexpr auto kVial = sprite<R"(
    .aea.
    .ada.
    .343.
    04230
    0poo0
    0pon0
    0oon0
    0onn0
    .000.
)">(kPalette);

constexpr auto kCrock = sprite<R"(
    .0AABBBBAA0.
    .0Ba0000aA0.
    ..0BBBAAA0..
    .0BBAAAAAb0.
    0BCBAAAAAbb0
    0B2323232bb0
    0BBAAAAAbbb0
    0ABAAAAbbbb0
    .0AAAbbbbb0.
    ..00000000..
)">(kPalette);

constexpr int kHooks = 8;
constexpr int kVialsShown = 8;
constexpr int kSaltToFillCrock = 9;
constexpr Ticks kTurnsAt = core::to_ticks(30);  // P-ROOM-2

using Haunches = FixedList<const Palette*, kHooks>;

// With more meat than hooks, the kinds take turns, so that each still shows.
Haunches haunches_of(const StoresSeen& stores) {
    const std::array held{stores.raw.size(), stores.cooked.size(), stores.cured};
    std::array<int, 3> shown{};
    for (int round = 0, total = 0; round < kHooks; ++round) {
        for (std::size_t kind = 0; kind < held.size() && total < kHooks; ++kind) {
            if (round >= held.at(kind)) continue;
            ++shown.at(kind);
            ++total;
        }
    }
    Haunches haunches;
    for (int i = 0; i < shown[0]; ++i) haunches.push_back(stores.raw[i] < kTurnsAt ? &kTurning : &kPalette);
    for (int i = 0; i < shown[1]; ++i) haunches.push_back(stores.cooked[i] < kTurnsAt ? &kTurning : &kCooked);
    for (int i = 0; i < shown[2]; ++i) haunches.push_back(&kCured);
    return haunches;
}

void draw_meat_rack(const Canvas& canvas, const Sight& sight, const Stage& stage) {
    for (const int x : {kMeatRack.x + 1, kMeatRack.right() - 4})
        draw_plank(canvas, {x, kMeatRack.y - 3, 3, 10}, 3.2F, x);
    draw_plank(canvas, {kMeatRack.x - 2, kMeatRack.y, kMeatRack.w + 4, 4}, 4.4F, 12);
    const Haunches haunches = haunches_of(sight.percept.stores);
    for (int hook = 0; hook < kHooks; ++hook) {
        const Vec nail{kMeatRack.x + 5 + hook * 15 / 2, kMeatRack.y + 2};
        const Vec low = nail + Vec{0, hook % 2 == 0 ? 1 : 8};
        for (float link = nail.y; link < low.y; ++link)
            canvas.plot({nail.x, link}, whole(link) % 2 == 0 ? kAsh : kIron);
        hang(canvas, kMeatHook, low);
        if (hook < haunches.size()) {
            hang(canvas, kHaunch.with(*haunches[hook]), low + Vec{0, 5}, 0.5F * draught(sight, stage, hook));
        }
    }
}

void draw_salt(const Canvas& canvas, int salt) {
    const Vec foot{kShelf.right() - 9, kShelf.y};
    stand(canvas, kCrock, foot);
    if (salt <= 0) return;
    const float heap = 4 + 4 * progress(static_cast<float>(salt), 0, kSaltToFillCrock);
    const Vec mouth = foot + Vec{0, 2 - kCrock.h};
    canvas.polygon({mouth + Vec{-4.5F, 0}, mouth + Vec{0, -heap - 1}, mouth + Vec{4.5F, 0}}, kSnow);
    canvas.polygon({mouth + Vec{1, 0}, mouth + Vec{0.5F, -heap}, mouth + Vec{4.5F, 0}}, kFrost);
}

}  // namespace

void draw_larder(Frame& frame, const Sight& sight, const Stage& stage) {
    const Canvas canvas = frame.standing(kOnTheWall);
    const StoresSeen& stores = sight.percept.stores;
    draw_meat_rack(canvas, sight, stage);
    for (int vial = 0; vial < std::min(stores.blood, kVialsShown); ++vial) {
        stand(canvas, kVial, {kShelf.x + 4 + vial * 5, kShelf.y});
    }
    draw_salt(canvas, stores.salt);
}

}  // namespace firelight::view
