#include "firelight/view/later/room/day.hpp"

#include <algorithm>

#include "firelight/view/later/room/air.hpp"
#include "firelight/view/later/room/weather.hpp"
#include "firelight/view/room/outdoors.hpp"

namespace firelight::view::nights {
namespace {

// It could be a dead tree. It is nearer each time you look up from your work.
constexpr auto kWatcher = sprite<R"(
    ..#.........#...
    #.#..#....#.#..#
    .##..#....#.##.#
    ..##.#....###.#.
    ...###....####..
    .....#....#.....
    .....######.....
    ......####......
    ......k##k......
    ......####......
    .......##0......
    ....0..##0.0....
    ...0########0...
    ..##########0#..
    ..#0########0#..
    ..#0.#####0#.#0.
    .##..#0##0#..#0.
    .#0..######..##.
    .#0..#0##0#...#.
    .##...####....#.
    .##...####...##.
    .#...######..#0.
    .#...######..#0.
    .#...##0.##..#..
    .#...##..##..#..
    .#...#0..#0..#..
    ###..#0..#0.###.
    #.#..##..##.#.#.
    #.#..##..##.#.#.
    #....#0..#0...#.
    .....#...#......
    .....#...#......
    .....#...#......
    .....#...#......
    ....##...##.....
)">(kPalette);

struct Daylight {
    float hour;  // since 6 am
    Color zenith;
    Color horizon;
    Color sun;
    Color shade;  // of the snow outside
    Color ambient;
    float strength;
};

constexpr std::array kDaylights{
    Daylight{0, rgb(0x8c9cc8), rgb(0xffd0a0), rgb(0xffc890), rgb(0x8c8cb8), rgb(0x746c90), 0.9F},
    Daylight{3, rgb(0x80b0e0), rgb(0xf8ecd0), rgb(0xffe4b0), rgb(0x90a8d0), rgb(0x84849c), 1},
    Daylight{7, rgb(0x78b4ec), rgb(0xe0f0f8), rgb(0xfff8e4), rgb(0xa0bcdc), rgb(0x8c94ac), 1},
    Daylight{11, rgb(0x8898c0), rgb(0xffd488), rgb(0xffc470), rgb(0x8c88b0), rgb(0x786c84), 1},
    Daylight{14, rgb(0x504478), rgb(0xff7c48), rgb(0xff8050), rgb(0x584c80), rgb(0x544468), 0.85F},
    Daylight{16, rgb(0x181c40), rgb(0x904860), rgb(0x9878b0), rgb(0x2c3058), rgb(0x343864), 0.5F},
};

float hour_of(const Sight& sight) {
    return static_cast<float>(kHoursInDay - std::clamp(sight.percept.day.hours_left, 0, kHoursInDay));
}

Daylight daylight_at(float hour) {
    std::size_t next = 1;
    while (kDaylights.at(next).hour < hour) ++next;
    const Daylight& from = kDaylights.at(next - 1);
    const Daylight& to = kDaylights.at(next);
    const float share = progress(hour, from.hour, to.hour);
    return {hour,
            mix(from.zenith, to.zenith, share),
            mix(from.horizon, to.horizon, share),
            mix(from.sun, to.sun, share),
            mix(from.shade, to.shade, share),
            mix(from.ambient, to.ambient, share),
            mix(from.strength, to.strength, share)};
}

// Where the top of the doorway's light lands, from the threshold: long and to the right at dawn, short at
// noon, long and to the left at dusk.
Vec sun_fall(float hour) {
    const float through = hour / kHoursInDay;
    return {mix(44, -120, through), mix(78, 40, arch(through))};
}

// They come up to the door, and none go away.
void draw_tracks(const Canvas& canvas, Color color) {
    for (int print = 0; print < 11; ++print) {
        const float near = ease_in(0.45F + static_cast<float>(print) * 0.053F);
        const Vec at = mix(Vec{240, 73}, Vec{247, 107}, near) +
                       Vec{(print % 2 == 0 ? 3 : -3) * near + 5 * arch(near), 0};
        canvas.ellipse(at, Vec{1.8F, 1.1F} * (0.5F + near), color);
    }
}

Surface paint_clearing(const Daylight& light) {
    Surface picture(kRoom.w, kFloorRow);
    const Canvas canvas(picture);
    const float through = light.hour / kHoursInDay;
    const Vec sun{mix(50, 262, progress(through, 0, 0.85F)),
                  54 - 46 * arch(progress(through, 0, 0.88F)) + 60 * progress(through, 0.88F, 1)};
    canvas.shade({0, 0, kRoom.w, kTreelineRow}, [&](int x, int y) {
        const float low = progress(static_cast<float>(y), 30, 62) + recoil(length(Vec{x, y} - sun), 34) +
                          0.4F * noise(Vec{x, y * 7} * 0.05F, 2) - 0.2F;
        return mix(light.zenith, light.horizon, static_cast<float>(whole(low * 5 + 0.6F * dither(x, y))) / 5);
    });
    canvas.ellipse(sun, {4.5F, 4.5F}, mix(light.sun, rgb(0xffffff), 0.7F));
    const Color snow =
        mix(light.shade, mix(light.sun, rgb(0xffffff), 0.45F), light.strength * light.strength);
    draw_land(canvas, {.trees = {mix(light.shade, light.horizon, 0.35F), mix(light.shade, kFir, 0.35F),
                                 mix(light.shade, kFir, 0.6F)},
                       .snow = {light.shade, mix(light.shade, snow, 0.65F), snow}});
    for (int x = 3; x < kRoom.w; x += 9) {
        const float tip = 56 + 7 * scatter(x, 9);
        draw_fir(canvas, {x, tip}, kTreelineRow + 2 - tip, mix(light.shade, kFir, 0.45F),
                 mix(light.shade, snow, 0.3F));
    }
    draw_tracks(canvas, mix(light.shade, kDusk, 0.35F));
    const float near = ease_in(through);
    canvas.warp(kWatcher, mix(Vec{248, 76}, Vec{247, 92}, near),
                {.pivot = {8, kWatcher.h},
                 .scale = Vec{1, 1} * mix(0.55F, 1, progress(near, 0, 0.6F)),
                 .tint = faded(light.shade, 0.4F * (1 - through))});
    return picture;
}

// The light of an opening, laid on the floor. `from` and `to` are its sill and its head, as shares of the
// doorway's height.
void draw_patch(const Canvas& floor, Rect opening, float from, float to, Vec fall, Color color) {
    for (int y = whole(fall.y * from); y < whole(fall.y * to); ++y) {
        const float out = static_cast<float>(y) / fall.y;
        const float half = static_cast<float>(opening.w) * (0.5F + 0.22F * out);
        const float middle = opening.centre().x + fall.x * out;
        floor.shade({whole(middle - half) - 2, kFloorRow + y, whole(2 * half) + 5, 1}, [&](int x, int) {
            const float inside = (half - std::abs(static_cast<float>(x) - middle)) / (0.5F + 3 * out);
            return inside * progress(out, to, to - 0.12F) > dither(x, y) ? color : Color{};
        });
    }
}

}  // namespace

void draw_clearing_by_day(const Canvas& canvas, const Sight& sight) {
    // Only the latest hour is kept: it changes a few times a day.
    static float painted_hour = -1;
    static Surface clearing(0, 0);
    if (const float hour = hour_of(sight); hour != painted_hour) {
        clearing = paint_clearing(daylight_at(hour));
        painted_hour = hour;
    }
    canvas.stamp(clearing, {});
    draw_snowfall(canvas, canvas.area(), {.flakes = 7, .drift = {3, 3}, .color = faded(kSnow, 0.8F)},
                  sight.moment.seconds);
}

void light_day(Frame& frame, const Sight& sight) {
    const Daylight light = daylight_at(hour_of(sight));
    const Vec fall = sun_fall(light.hour);
    const float cloud = 0.9F + 0.1F * wobble(sight.moment.seconds * 0.15F, 1);
    const float strength = light.strength * cloud;
    const float clear = window_clear(sight.percept);
    Lighting& lighting = frame.lighting;
    lighting.ambient = mix(light.ambient, light.sun, 0.14F * light.strength);
    lighting.key.strength = 1.5F - light.strength;
    lighting.shadows.darkness = 0;
    lighting.lights = {{kWindow.centre() + Vec{0, 30}, 62, light.sun, 0.6F * strength * clear},
                       {kThreshold + fall * 0.3F, 74, light.sun, 0.95F * strength}};

    const Canvas floor = frame.lit().adding();
    const Color sun = faded(light.sun, 0.36F * strength * light.strength);
    draw_patch(floor, {kDoorway.x, 0, kDoorway.w - 6, 0}, 0, 1, fall, sun);
    for (int pane = 0; pane < 3 && clear > 0; ++pane) {
        const Rect opening{kWindow.x + 26 * pane, 0, 16, 0};
        draw_patch(floor, opening, 0.45F, 0.85F, fall + Vec{70, 0}, faded(sun, clear * 0.7F));
        draw_patch(floor, opening, 0.9F, 1.15F, fall + Vec{70, 0}, faded(sun, clear * 0.7F));
    }
}

void draw_sun_in_the_air(Frame& frame, const Sight& sight) {
    const Daylight light = daylight_at(hour_of(sight));
    const Vec fall = sun_fall(light.hour);
    const float seconds = sight.moment.seconds;
    const Color sun = faded(light.sun, 0.15F * light.strength * light.strength);
    const Vec through_door = fall + Vec{0, kDoorway.h};
    draw_shaft(frame, {kDoorway.corner(), kDoorway.w - 4, through_door, sun}, seconds);
    draw_shaft(
        frame,
        {kWindowGap.corner(), kWindow.w, fall + Vec{70, 50}, faded(sun, 0.7F * window_clear(sight.percept))},
        seconds);
    for (int mote = 0; mote < 46; ++mote) {
        const float life = fraction(seconds / 13 + scatter(mote, 1));
        const Vec at = kDoorway.corner() + through_door * (0.85F * scatter(mote, 2)) +
                       Vec{kDoorway.w * scatter(mote, 3) + 6 * wobble(seconds * 0.2F, mote), 16 * life};
        frame.glow().plot(fine(at),
                          faded(light.sun, arch(life) * light.strength * noise(seconds * 0.9F, mote)));
    }
}

}  // namespace firelight::view::nights
