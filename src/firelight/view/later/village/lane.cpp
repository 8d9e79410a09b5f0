#include "firelight/view/later/village/lane_buildings.hpp"
#include "firelight/view/later/village/scenes.hpp"
#include "firelight/view/later/village/winter.hpp"
#include "firelight/view/room/placing.hpp"

namespace firelight::view::village {
namespace {

constexpr int kHorizon = 70;
constexpr Vec kLowSunAt{58, 50};
constexpr Vec kWayIn{112, 184};

constexpr auto kInnSign = sprite<R"(
    ..g.....g..
    ..g.....g..
    .554444433.
    .cnnnnnnnb.
    .cnkkkknmb.
    .cnfeedemb.
    .cnfeednda.
    .cnfeeddma.
    .cnedccmma.
    .bbbbaaaaa.
)">(kPalette);

constexpr auto kHallBars = sprite<R"(
    .ee........................dd.
    .dfee....................eedc.
    ..bdeee................eedcb..
    ....bdeee............eedcb....
    ......bdeee........eedcb......
    ........bdeee....eedcb........
    55555544555544444444444444433.
    feeejheeeeeeejjiheeeeeeejhdddc
    ddddhgdddcddjh..igdddcddhgcccb
    aaaahgaaaaaafttsdcaaaaaahgaaaa
    .......eedcbft0sdceee.........
    .....eedcb..et0sdcbdeee.......
    ...eedcb....ddccbb..bdeee.....
    .eedcb................bdeed...
    .dcb....................bddc..
)">(kPalette);

constexpr auto kWatcher = sprite<R"(
    .0jj0.
    0jkkj0
    0#k#j0
    0jkji0
    0.j#0.
    0.ii0.
)">(kPalette);

constexpr auto kCrowGliding = sprite<R"(
    00...00
    ..000..
    ...0...
)">(kPalette);

constexpr auto kCrowBeating = sprite<R"(
    ...0...
    .00000.
    0.....0
)">(kPalette);

constexpr auto kCartWheel = sprite<R"(
    .......55555444........
    .....554ddccccb433.....
    ...55ddcb..cb.abbb3....
    ..5dcb.....cb....bba...
    .5dc.cb....cb...cb.ba..
    .dc...cb...cb..cb...ba.
    5db....cb..cb.cb....ba.
    dc......cb554cb......ba
    dc.......4ihhg.......ba
    dcccccccccih0gbbbbbbbba
    db.......chggg.......ba
    cb......cb.cb.ba.....ba
    .cb....cb..cb..ba...ba.
    .cb...cb...cb...ba..ba.
)">(kPalette);

struct Route {
    Vec from;
    Vec bend;
    Vec to;
};

constexpr PerEnum<Place, Route> kRoutes{{
    Route{kWayIn, {92, 152}, {52, 141}},
    Route{kWayIn, {124, 148}, {146, 134}},
    Route{kWayIn, {124, 128}, {96, 113}},
    Route{kWayIn, {190, 150}, {276, 140}},
    Route{kWayIn, {204, 160}, {230, 106}},
    Route{kWayIn, {146, 110}, {126, 79}},
    Route{{130, 168}, {216, 146}, {184, 75}},
}};

float nearness(float row) { return progress(row, kHorizon, kRoom.h); }

// The lane lies a little lower than the fields, between two banks.
void draw_sunken_lane(const Canvas& canvas) {
    cover(canvas, Rect{0, kHorizon + 4, kRoom.w, kRoom.h}, [](Vec at) {
        const float near = nearness(at.y);
        const float middle = 184 - 44 * near - 24 * std::sin(near * 5) * (1 - near);
        const float out = (at.x - middle) / (8 + 84 * near) + 0.05F * wobble(at.y / 4, 2);
        if (std::abs(out) > 1.1F) return Color{};
        if (out > 0.97F) return faded(kSnowRamp[6], 0.3F);
        if (out < -0.82F) return kLongShadow;
        const bool rut = std::abs(std::abs(out) - 0.3F) < 0.035F && noise(at.y / 5, 4) > 0.3F;
        return faded(kLongShadow, rut ? 0.7F : 0.22F);
    });
}

// From the inn's door, and away round the back.
void draw_drag_mark(const Canvas& canvas) {
    for (int smear = 0; smear < 150; ++smear) {
        const float share = scatter(smear, 1);
        const Vec at = along({235, 104}, {176, 120}, {206, 90}, share) + Vec{0, 3 * scatter(smear, 2) - 1};
        canvas.line(at, at + Vec{2, 0}, faded(kBlood, 0.55F * (1 - share)));
    }
}

void draw_fence(const Canvas& canvas, Vec from, Vec to, int posts) {
    Vec last{};
    for (int post = 0; post < posts; ++post) {
        const Vec foot = mix(from, to, static_cast<float>(post) / static_cast<float>(posts - 1));
        const float height = 4 + 19 * nearness(foot.y);
        const Vec top = foot + Vec{height * 0.4F * (scatter(post, posts) - 0.5F), -height};
        canvas.line(foot, foot + Vec{height * 1.2F, height * 0.42F}, kLongShadow);
        const Vec rail = mix(foot, top, 0.7F);
        if (post > 0) {
            draw_beam(canvas, last, rail, 1 + height / 11, 2.4F);
            draw_snow_cap(canvas, last - Vec{0, 1}, rail - Vec{0, 1}, height / 12, 3.4F);
        }
        draw_beam(canvas, foot, top, 1.2F + height / 7, 2.6F);
        draw_snow_cap(canvas, top - Vec{1, 0}, top + Vec{1, 0}, 1.5F, 4);
        draw_drift(canvas, foot, Vec{0.6F, 0.25F} * height, 2.2F);
        last = rail;
    }
}

void paint(Surface& picture) {
    const Canvas canvas(picture, Mark::Scenery);
    draw_winter(canvas, kLowSunAt, kHorizon, 3.4F);
    draw_sunken_lane(canvas);
    draw_dead_tree(canvas, {150, 76}, 34, -0.1F, kDusk);
    draw_dead_tree(canvas, {292, 100}, 84, 0.05F, kInk);
    draw_fence(canvas, {150, 84}, {132, 102}, 5);
    draw_drag_mark(canvas);
    draw_lane_buildings(canvas);
    draw_fence(canvas, {226, 181}, {326, 172}, 5);
    stand(canvas, kCartWheel, {46, 174});
    draw_drift(canvas, {48, 175}, {24, 5}, 2.2F);
    draw_gloom(picture, {138, 70});
}

void draw_tracks(const Canvas& canvas, const Route& route) {
    float share = 0;
    for (int step = 0; share < 1; ++step) {
        const Vec at = along(route.from, route.bend, route.to, share);
        const Vec ahead = along(route.from, route.bend, route.to, share + 0.01F) - at;
        const float size = mix(0.8F, 2.1F, nearness(at.y));
        const Vec side =
            Vec{-ahead.y, ahead.x * 0.6F} * (size * (step % 2 == 0 ? 0.9F : -0.9F) / length(ahead));
        draw_footprint(canvas, at + side, size, kSnowRamp[0]);
        share += 0.01F * size * 2.9F / length(ahead);
    }
}

// F-VIL-2
void draw_hall_door(const Canvas& canvas, bool barred, float seconds) {
    if (barred) {
        cover(canvas, kHallDoor, [](Vec at) { return boards(at * 3, 2); });
        stand(canvas, kHallBars, kHallDoor.centre() + Vec{0, 8});
        return;
    }
    const Vec sill{kHallDoor.centre().x, kHallDoor.bottom()};
    canvas.clipped(kHallDoor).haze(sill - Vec{0, 5}, {8, 11},
                                   faded(kCoal, 0.4F + 0.15F * wave(seconds, 0.25F)));
    cover(canvas, Rect{kHallDoor.x, kHallDoor.y, 4, kHallDoor.h}, [](Vec at) { return boards(at * 4, 3); });
    draw_beam(canvas, sill + Vec{-11, -8}, sill + Vec{-30, 2}, 3, 5);
}

void draw_crows(const Canvas& canvas, float seconds) {
    for (int crow = 0; crow < 5; ++crow) {
        const float turn = 2 * kPi * fraction(seconds / mix(17, 26, scatter(crow, 1)) + scatter(crow, 2));
        const Vec at =
            Vec{196, 16 + 4 * crow} + Vec{std::cos(turn) * mix(30, 58, scatter(crow, 3)), std::sin(turn) * 6};
        const bool beating =
            fraction(seconds * 2.2F + scatter(crow)) < 0.4F && noise(seconds / 2, crow) > 0.45F;
        canvas.blit(beating ? kCrowBeating : kCrowGliding, at);
    }
}

void stir(Frame& frame, const Sight& sight) {
    const Canvas canvas = frame.lit();
    const float seconds = sight.moment.seconds;
    const VillageSeen& village = sight.percept.day.village;
    for (int index = 0; index < static_cast<int>(Place::Count); ++index) {
        const auto place = static_cast<Place>(index);
        if (village.known[place]) draw_tracks(canvas, kRoutes[place]);
    }
    draw_hall_door(canvas, sight.percept.refusals[Command::VisitHall] == Refusal::Barred, seconds);
    hang(canvas, kInnSign, kInnSignHook, 0.22F * wobble(seconds * 0.9F, 3));
    draw_crows(canvas, seconds);
    // Someone upstairs at the inn comes to the window, looks, and goes.
    const float looking = ease(progress(wrong_for(sight), 0, 2)) - ease(progress(wrong_for(sight), 7, 7.4F));
    if (looking > 0) canvas.clipped(kInnWindow).blit(kWatcher, kInnWindow.corner() + Vec{8 - 7 * looking, 0});
    draw_weather(canvas, kHorizon, seconds);
}

}  // namespace

const Setting kLane{paint, stir};

}  // namespace firelight::view::village
