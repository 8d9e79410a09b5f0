#include "firelight/view/later/endings/sets.hpp"

#include "firelight/view/later/endings/cabin.hpp"
#include "firelight/view/later/endings/landscape.hpp"
#include "firelight/view/room/flame.hpp"

namespace firelight::view::endings {
namespace {

Vec slid(float row, Vec pan, float nearness) { return Vec{-kMargin, row} + pan * nearness; }

}  // namespace

void draw_sky(const Take& take, const Grade& grade, Vec pan) {
    print(take.canvas(), sky_plate(), slid(0, {pan.x, 0}, 0.1F), grade);
}

void draw_clouds(const Take& take, const Grade& grade, Vec pan) {
    const Sprite clouds = clouds_plate();
    const float blown = take.now * 1.1F;
    for (const int copy : {-clouds.w, 0})
        print(take.canvas(), clouds, slid(-4, pan, 0.15F) + Vec{blown + static_cast<float>(copy), 0}, grade);
}

void draw_peaks(const Take& take, const Grade& grade, Vec pan) {
    print(take.canvas(), peaks_plate(), slid(58, pan, 0.3F), grade);
}

void draw_treeline(const Take& take, Sprite trees, const Grade& grade, Vec pan) {
    print(take.canvas(), trees, slid(70, pan, 0.65F), grade);
}

void draw_field(const Take& take, const Grade& grade, Vec pan) {
    print(take.canvas(), field_plate(), slid(kFieldRow, pan, 1), grade);
}

void draw_near_firs(const Take& take, const Grade& grade, Vec pan) {
    for (const Vec corner : {Vec{-58, 14}, Vec{272, 44}})
        print(take.canvas(), fir_plate(), corner + pan * 1.6F, grade);
    draw_bank(take, grade, {pan.x, 0});
}

void draw_bank(const Take& take, const Grade& grade, Vec pan) {
    print(take.canvas(), bank_plate(), slid(132, pan, 1.6F), grade);
}

void draw_land(const Take& take, const Grade& grade, Vec pan) {
    draw_clouds(take, grade, pan);
    draw_peaks(take, grade, pan);
    draw_treeline(take, treeline_plate(), grade, pan);
    draw_field(take, grade, pan);
}

void draw_cabin(const Take& take, const Grade& grade, float warmth, Vec pan) {
    print(take.canvas(), cabin_plate(), kCabinAt + pan, grade);
    if (warmth <= 0) return;
    const Canvas cabin = take.canvas().moved(kCabinAt + pan);
    draw_smoke(cabin, kCabinChimney, 0.6F * warmth, take.seconds * 0.6F);
    cabin.adding().haze(kCabinWindow.centre(), {20, 16}, faded(kCoal, 0.45F * warmth));
    cabin.adding().haze(kCabinWindow.centre() + Vec{-2, 25}, {26, 7}, faded(kEmber, 0.35F * warmth));
    const Vec heart = kCabinWindow.centre() + Vec{2, 6};
    cabin.shade(kCabinWindow, [&](int x, int y) {
        if (x == kCabinWindow.x + kCabinWindow.w / 2 || y == kCabinWindow.y + 4) return kBark;
        return tone(kFireRamp, warmth * take.flicker() * (5.2F - length(Vec{x, y} - heart) / 4.6F));
    });
}

void draw_red_moon(const Take& take, Vec at, float radius, const Grade& sky) {
    static constexpr std::array kFace{rgb(0x8c1c24), rgb(0xac2828), rgb(0xc8382c), rgb(0xe05038),
                                      rgb(0xf47450)};
    draw_sky(take, sky);
    const Rect box = box_around(at - Vec{radius, radius}, at + Vec{radius, radius});
    for (int row = box.y; row < box.bottom(); ++row) {
        const float down = (static_cast<float>(row) - at.y) / radius;
        NoiseRow seas(down * 3 + 9, 5);
        NoiseRow craters(down * 10 + 20, 6);
        take.canvas().shade({box.x, row, box.w, 1}, [&](int x, int y) {
            const float across = (static_cast<float>(x) - at.x) / radius;
            const float out = across * across + down * down;
            if (out > 1) return Color{};
            const float sea = progress(0.68F * seas.at(across * 3 + 9) + 0.32F * craters.at(across * 10 + 20),
                                       0.45F, 0.62F);
            return tone(kFace,
                        2.7F - 1.3F * sea - 0.7F * down + 1.3F * ease_in(out * out) + 0.5F * dither(x, y));
        });
    }
}

void draw_deep_wood(const Take& take, const Grade& grade, float pan) {
    draw_sky(take, grade);
    print(take.canvas(), far_trunks_plate(), slid(0, {pan, 0}, 0.4F), grade);
}

void draw_wood_floor(const Take& take, const Grade& grade, float pan) { draw_field(take, grade, {pan, 11}); }

void draw_near_wood(const Take& take, const Grade& grade, float pan) {
    print(take.canvas(), near_trunks_plate(), slid(0, {pan, 0}, 1), grade);
    draw_bank(take, grade, {pan, 0});
}

void draw_doorway(const Take& take, const Grade& grade, int half) {
    const Canvas canvas = take.canvas();
    const int left = kRoom.w / 2 - half;
    const int right = kRoom.w / 2 + half;
    print(canvas, eave_plate(), {left - 60, -4}, grade);
    print(canvas, eave_plate(), {left + 110, -4}, grade);
    print(canvas.clipped({0, 0, left, kRoom.h}), log_wall_plate(), {left - 160, 0}, grade);
    print(canvas, log_wall_plate(), {right, 0}, grade);
    print_standing(canvas, post_plate(), {left - 3, kRoom.h}, grade);
    print_standing(canvas, post_plate(), {right + 3, kRoom.h}, grade, {.flip = true});
}

Vec on_the_path(float out) {
    const float far = out * (2 - out);
    return {160 + 22 * std::sin(far * 4.4F) * (1 - 0.5F * far), mix(182, 130, far)};
}

Percept emptied(const Percept& percept) {
    Percept room = without_stranger(percept);
    room.window.phase = WindowPhase::Idle;
    room.hearth.cooking = 0;
    room.sky = Sky::Clear;
    return room;
}

}  // namespace firelight::view::endings
