#include "firelight/view/later/room/defences.hpp"

#include <algorithm>

#include "firelight/view/room/door.hpp"
#include "firelight/view/room/salt.hpp"
#include "firelight/view/room/timber.hpp"

namespace firelight::view::nights {
namespace {

constexpr auto kSlot = sprite<R"(
    .0000000000000000.
    0kjiiiiiiiiiiiijk0
    0j00000000000000h0
    0i0###0jiiiiih00h0
    0i0###0ik0hhhg00h0
    0i0###0hj0gggg00h0
    0jhhhhhhhhhhhhhhj0
    .0000000000000000.
)">(kPalette);

// A smith's nail, driven half home and bent over.
constexpr auto kSpike = sprite<R"(
    .000.
    0k5j0
    0jih0
    .0i0.
    ..0h0
)">(kPalette);

constexpr Vec kSlotAt{242, 62};
constexpr float kPulses = 0.55F;  // a second

void draw_nails(Frame& frame, const Sight& sight) {
    const float held = sight.since(EventKind::NailsHeld);
    const auto drive = [&](Vec at, int seed) {
        frame.lit().blit(kSpike, at);
        if (held > 0.9F) return;
        frame.glow().adding().haze(fine(at + Vec{2, 2}), {9, 9}, faded(kFlame, recoil(held, 0.9F)));
        for (int spark = 0; spark < 4; ++spark) {
            const Vec thrown{90 * scatter(seed, spark) - 45, -60 * scatter(seed, spark, 1)};
            const Vec flown = fine(at + Vec{2, 2} + thrown * held + Vec{0, 90 * held * held});
            frame.glow().line(flown, flown - thrown * 0.06F, faded(kAmber, 1 - held));
        }
    };
    const int boards = std::min(sight.percept.window.boards, kMostBoards);
    for (int board = 0; board < boards; ++board) {
        const Rect box = kBoards.at(static_cast<std::size_t>(board));
        for (const int x : {box.x + 1, box.x + 8, box.right() - 13, box.right() - 6})
            drive({x, box.y + 1 + x % 2}, x + board);
    }
    // With no boards up they wait in the transom.
    for (int nail = 0; nail < 4 && boards == 0; ++nail)
        drive({kWindow.x + 8 + 13 * nail, kBoards[1].y + 1}, nail);
}

void draw_slot(const Canvas& canvas, const Stage& stage) {
    const Vec hinge{kDoorway.right(), kSlotAt.y};
    canvas.warp(kSlot, hinge + Vec{-1.6F, 0.9F} * stage.door_jolt + Vec{0, 2 * stage.door_open},
                {.pivot = hinge - kSlotAt,
                 .scale = {std::cos(stage.door_open * kWidestSwing), 1},
                 .tint = faded(kInk, 0.5F * stage.door_open)});
}

// It was nailed up in a hurry, and is not level.
void draw_cabinet_plank(const Canvas& canvas) {
    constexpr int kSlice = 4;
    const Rect box{kCabinet.x - 4, kCabinet.y + 16, kCabinet.w + 8, 7};
    for (int step = 0; step * kSlice < box.w; ++step) {
        const Canvas slice =
            canvas.moved({0, -step}).clipped({box.x + step * kSlice, box.y - 1, kSlice, box.h + 3});
        slice.fill({box.x, box.y - 1, box.w, box.h + 3}, kInk);
        draw_plank(slice, box, 5.2F, 9);
        for (const int x : {box.x + 2, box.right() - 4}) {
            draw_nail(slice, {x, box.y + 1});
            draw_nail(slice, {x + 1, box.y + 4});
        }
    }
}

// A thin bright crack all round, with tongues of light feeling their way out of it.
void draw_seeping(const Canvas& glow, Rect way, float seconds) {
    const Canvas light = glow.adding();
    const auto seep = [&](Vec at, Vec outward, float along) {
        const float tongue =
            noise(along / 2.5F + seconds * 0.4F, way.x) * noise(along / 8 - seconds * 0.3F, way.y);
        const auto streak = [&](float reach) {
            const Vec tip = at + outward * reach;
            return fine(box_around({std::min(at.x, tip.x), std::min(at.y, tip.y)},
                                   {std::max(at.x, tip.x), std::max(at.y, tip.y)}));
        };
        light.fill(streak(1.5F + 10 * tongue), faded(kGlare, 0.3F));
        light.fill(streak(0.5F + 5 * tongue), faded(kGlare, 0.45F));
        glow.fill(streak(0), faded(mix(kGlare, kPale, tongue), 0.55F + tongue));
    };
    for (int x = way.x; x < way.right(); ++x) {
        seep({x, way.y}, {0, -1}, static_cast<float>(x));
        seep({x, way.bottom()}, {0, 1}, static_cast<float>(x + way.w));
    }
    for (int y = way.y; y < way.bottom(); ++y) {
        seep({way.x, y}, {-1, 0}, static_cast<float>(y));
        seep({way.right(), y}, {1, 0}, static_cast<float>(y + way.h));
    }
}

// The fire and the stranger hide the hatch's ends, so its light also stands up between them.
void draw_hatch_rays(const Canvas& glow, float seconds) {
    constexpr Color kHot = rgb(0xffb49c);
    const Rect box = fine(kHatch);
    // The wall is as red as the light, so it is darkened first.
    glow.clipped({0, 0, 2 * box.right(), box.y}).haze({box.centre().x, box.y - 12}, {64, 70}, kVoid);
    for (int x = box.x; x < box.right(); x += 2) {
        const float ray = noise(static_cast<float>(x) / 3.5F + 0.5F * seconds, 3);
        const int height = nearest(8 + 50 * ray * ray);
        for (const int thirds : {3, 2, 1})
            glow.fill({x, box.y - 4 - height * thirds / 3, 2, height * thirds / 3}, faded(kGlare, 0.55F));
        glow.fill({x, box.y - 4 - height / 5, 2, height / 5}, faded(kHot, ray));
    }
    for (const int y : {box.y - 4, box.bottom()}) {
        glow.fill({box.x - 2, y - 1, box.w + 4, 5}, kGlare);
        glow.fill({box.x, y, box.w, 2}, kHot);
    }
}

}  // namespace

void draw_defences(Frame& frame, const Sight& sight, const Stage& stage) {
    const auto& gear = sight.percept.gear;
    if (gear[Gear::Nails]) draw_nails(frame, sight);
    if (gear[Gear::Slot]) draw_slot(frame.lit(), stage);
    if (gear[Gear::Plank]) draw_cabinet_plank(frame.lit());
    if (gear[Gear::CabinetSalt])
        draw_salt_line(frame.lit(), {kCabinet.x + 3, kCabinet.bottom() + 2}, kCabinet.w);
}

void draw_open_ways(Frame& frame, const Sight& sight) {
    constexpr std::array kWays{kDoorway, kWindow, kCabinet, kHatch};
    if (sight.percept.phase != Phase::Night) return;
    const float seconds = sight.moment.seconds;
    const float swell =
        (0.72F + 0.28F * wave(seconds, kPulses)) * progress(sight.since(EventKind::SwarmForetold), -0.2F, 1);
    for (const Way way : core::every<Way>()) {
        if (!sight.percept.open_ways[way]) continue;
        const Canvas glow = frame.glow().faded(swell);
        draw_seeping(glow, kWays.at(static_cast<std::size_t>(way)), seconds);
        if (way == Way::Hatch) draw_hatch_rays(glow, seconds);
    }
}

}  // namespace firelight::view::nights
