#include <algorithm>

#include "firelight/rules/ending_beats.hpp"
#include "firelight/view/later/endings/art.hpp"
#include "firelight/view/later/endings/beasts.hpp"
#include "firelight/view/later/endings/films.hpp"
#include "firelight/view/later/endings/landscape.hpp"
#include "firelight/view/later/endings/moods.hpp"
#include "firelight/view/later/endings/sets.hpp"
#include "firelight/view/later/endings/stranger.hpp"
#include "firelight/view/room/flame.hpp"

namespace firelight::view::endings {
namespace {

using Beats = beats::LastEmber;

constexpr Vec kSheStops{186, 152};
constexpr Vec kRingMiddle{204, 149};
constexpr Vec kRingRadii{112, 19};

// Inside the ring the snow is gone.
constexpr Dye kThawed =
    kRedMoon.toward(kFirelit, 0.7F).with(stuff::kGround, {0x140a10, 0x3c1c1c, 0x7c4028, 0xc87c40});

// The far half of the ring, or the near.
void draw_ring(const Take& take, Vec middle, Vec radii, float height, bool near) {
    // As many while it spreads as after: each new one would move all the others, and flash (P-SCARE-3).
    const int flames = whole(std::max(radii.x, kRingRadii.x) * 0.36F) + 6;
    for (int flame = 0; flame < flames; ++flame) {
        const Vec out = rotated({1, 0}, (near ? 1.0F : -1.0F) * kPi *
                                            (static_cast<float>(flame) + scatter(flame) * 0.6F) /
                                            static_cast<float>(flames));
        const Vec base = middle + Vec{out.x * radii.x, out.y * radii.y};
        const float size =
            height * (1 + 0.3F * out.y) * mix(0.5F, 1.2F, noise(take.seconds + scatter(flame, 1) * 9, flame));
        take.canvas().limb(base - Vec{4, 0}, base + Vec{4, 0}, 0.5F, 0.5F, kCoal);
        draw_flame(take.frame, {.base = base, .size = {4 + size * 0.5F, size}, .seed = flame},
                   take.seconds * 0.6F);
    }
}

// The first shot and the third: she walks out, and later makes her ring.
void shoot_clearing(const Take& take) {
    const float walked = take.between(0, Beats::kShotFace);
    const float spread = ease_out(take.between(Beats::kRingSpreads, Beats::kRingStalls));
    const float height =
        17 * take.over(Beats::kRingSpreads, 0.4) * (1 - 0.7F * ease(take.over(Beats::kRingStalls, 1.8)));
    const Vec feet = mix(kBeforeTheDoor + Vec{-26, 0}, kSheStops, walked);
    const Vec middle = mix(kSheStops, kRingMiddle, spread);
    const Vec radii = kRingRadii * spread;
    const Grade sky(kRedMoon, kRedHalo, {kSunGap + Vec{0, -14}, {130, 90}});
    const Grade lit(kRedMoon, kFirelit,
                    {spread > 0 ? middle : feet, Vec{34, 14} + Vec{190, 80} * spread,
                     (0.45F + height / 40) * take.flicker()});
    draw_red_moon(take, kSunGap + Vec{0, -14}, 24, sky);
    draw_clouds(take, sky);
    draw_peaks(take, sky);
    draw_treeline(take, treeline_plate(), lit);
    draw_field(take, lit);
    const Canvas canvas = take.canvas();
    const Grade thawed(kThawed);
    for (int row = whole(-radii.y); row < whole(radii.y); ++row) {
        const int half =
            whole(radii.x * std::sqrt(clamp01(1 - static_cast<float>(row * row) / (radii.y * radii.y))));
        print(canvas.clipped({whole(middle.x) - half, whole(middle.y) + row, 2 * half, 1}), field_plate(),
              {-kMargin, kFieldRow}, thawed);
    }
    draw_watching(take, {.box = {70 - whole(60 * spread), 112, 110, 11},
                         .pairs = 12,
                         .awake = 0.4F + walked,
                         .scale = 0.6F - 0.2F * spread});
    if (spread > 0) draw_ring(take, middle, radii, height, false);
    draw_cabin(take, lit, 0.7F);
    canvas.fill({241, 119, 14, 25}, kCoal);
    canvas.fill({243, 124, 10, 20}, kEmber);
    print_standing(canvas, art::small_you(), kBeforeTheDoor + Vec{0, -3}, Grade(kRedMoon));
    const float limp = walked < 1 ? std::abs(wave(take.now, 0.6F)) : 0;
    print_standing(canvas, art::small_stranger(), feet + Vec{0, limp},
                   Grade(kRedMoon.toward(kFirelit, 0.4F + 0.6F * spread)),
                   {.lean = -1 - 2 * limp, .flutter = 1.5F, .seconds = take.seconds});
    draw_hem(take, feet + Vec{0, 1}, 10, 0.8F + spread);
    draw_motes(take, {.source = {whole(feet.x) - 4, whole(feet.y) - 18, 8, 14},
                      .count = whole(4 + 3 * height),
                      .wind = {3, -18}});
    if (spread > 0) draw_ring(take, middle, radii, height, true);
    draw_near_firs(take, Grade(kRedMoon), {6, 0});
    draw_snow(take, 0.35F);
    if (take.before(Beats::kShotFace)) return aim(take.frame, {mix(200, 176, walked), 122}, 1.6F);
    aim(take.frame, {190, 130}, mix(1.6F, 1.08F, ease(take.over(Beats::kShotRing, 3.2))));
}

void shoot_face(const Take& take) {
    const float through = take.between(Beats::kShotFace, Beats::kShotRing);
    const float kindled = ease(take.over(Beats::kShutsEyes, 1.6));
    draw_deep_wood(take, Grade(kRedMoon), 10 * through);
    draw_wood_floor(take, Grade(kRedMoon), 10 * through);
    draw_watching(take, {.box = {36, 122, 120, 12}, .pairs = 6, .scale = 0.9F});
    const Profile profile{.at = {134, 3 + nearest(2 * kindled)},
                          .eye = 0.8F * (1 - ease(take.over(Beats::kShutsEyes - 0.3, 0.7))),
                          .smiles = !take.before(Beats::kShutsEyes - 1),
                          .wind = 0.45F};
    const Grade grade(kMoonlitPeople, kFirelit,
                      {profile.at + Vec{40, 140}, {110, 130}, (0.25F + 0.8F * kindled) * take.flicker()});
    draw_hood(take, profile, grade);
    draw_face(take, profile, grade);

    // Her one tear is a spark.
    const float run = ease(take.over(Beats::kShutsEyes, 1.6));
    const Vec eye = fine(profile.at + kHerEye + Vec{2, 4});
    if (run > 0) {
        const Vec tear = eye + Vec{7 * arch(run * 0.7F), 64 * run};
        take.frame.glow().curve(eye, mix(eye, tear, 0.5F) + Vec{3 * run, 0}, tear, 0.4F, 0.9F, kEmber);
        take.frame.glow().limb(tear - Vec{0, 3}, tear, 1, 2.2F, kFlame);
    }
    draw_motes(take, {.source = {160, 140, 90, 40}, .count = whole(5 + 30 * kindled), .wind = {8, -26}});
    draw_snow(take, 0.45F);
    aim(take.frame, {170, 86}, mix(1.05F, 1.25F, ease(through)));
}

void shoot_figure(const Take& take) {
    constexpr Vec kFeet{166, 156};
    const float through = take.between(Beats::kShotFigure, Beats::kShotHands);
    const float spent = take.between(Beats::kShotFigure + 0.3, Beats::kCloakFalls);
    const float fallen = take.over(Beats::kCloakFalls, 0.8);
    const Dye dawn = kRedMoon.toward(kBeforeDawn, ease(through));
    const Grade grade(dawn, kFirelit,
                      {kFeet + Vec{0, mix(-50, -6, fallen)}, Vec{150, 120} * (1 - 0.6F * fallen),
                       0.7F * (1 - 0.6F * fallen) * take.flicker()});
    draw_sky(take, Grade(dawn));
    draw_clouds(take, Grade(dawn));
    draw_peaks(take, Grade(dawn));
    draw_treeline(take, treeline_plate(), grade);
    draw_watching(take, {.box = {0, 114, 320, 9}, .pairs = 12, .scale = 0.4F});
    draw_field(take, grade);
    draw_ring(take, {160, 152}, {200, 20}, mix(9, 4, through), false);
    const Vec risen = kFeet + Vec{0, -14 - 34 * ease(take.over(Beats::kShotFigure + 0.2, 2.2))};
    if (spent > 0) {
        draw_crumbling(take,
                       {.box = {116, 0, 100, 160},
                        .from = {166, 124},
                        .to = {166, 0},
                        .since = take.since(Beats::kCloakFalls - 0.6),
                        .lasts = 2,
                        .wind = {12, -20},
                        .motes = 2200},
                       [&] {
                           draw_living_flame(take, {.feet = risen,
                                                    .scale = mix(0.55F, 0.72F, ease_out(spent)),
                                                    .arms = 0.55F * ease(spent)});
                       });
    }
    if (spent < 0.2F) {
        print_standing(take.canvas(), art::cloaked(), kFeet, grade,
                       {.scale = {0.85F, 0.85F}, .flutter = 2, .seconds = take.seconds * 2});
    } else {
        draw_falling_cloak(take, kFeet, 0.85F, mix(0.6F * ease_out(progress(spent, 0.2F, 1)), 1, fallen),
                           grade);
    }
    draw_hem(take, kFeet, 50, 1.3F - through);
    draw_motes(take, {.source = {150, 140, 30, 10}, .count = 8, .wind = {3, -12}, .life = 3});
    draw_snow(take, 0.4F);
    const float closed = ease(take.between(Beats::kCloakFalls + 0.4, Beats::kShotHands + 0.6));
    aim(take.frame, {166, mix(86, 130, closed)}, mix(1.02F, 1.6F, closed));
}

// A coal with a crust, through which its heart shows.
void draw_ember(const Take& take, Vec at, float heat) {
    static constexpr std::array kTones{kInk, kBark, kClot, kBlood, kCoal, kEmber, kAmber, kFlame};
    const Canvas glow = take.frame.glow().moved(fine(at));
    for (int y = -8; y <= 8; ++y) {
        for (int x = -10; x <= 10; ++x) {
            const Vec own{x, y};
            const float out =
                length({own.x / 9 + own.y / 30, own.y / 6.5F}) + 0.35F * noise(own * 0.3F, 4) - 0.1F;
            if (out > 1) continue;
            const float seam = 1 - clamp01(std::abs(noise(own * 0.3F + Vec{9, 9}, 2) - 0.5F) * 6);
            const float life = heat * mix(0.8F, 1.15F, noise(take.seconds * 1.2F + own.x * 0.2F, 3));
            glow.fill(fine(Rect{x, y, 1, 1}),
                      tone(kTones, (1 - out * out) * (1 + 3.5F * life) + seam * (1.5F + 3.5F * life) + life));
        }
    }
}

void shoot_hands(const Take& take) {
    constexpr Vec kEmberAt{176, 124};
    const float through = ease(take.between(Beats::kShotHands, Beats::kEnd));
    const float heat = mix(0.45F, 0.14F, take.between(Beats::kShotHands, Beats::kBreath)) +
                       0.85F * ease(take.over(Beats::kBreath + 0.3, 1.6));
    const Grade dawn(kBeforeDawn, kSunrise, {{176, 104}, {260, 110}, mix(0.5F, 1, through)});
    draw_sky(take, dawn);
    draw_clouds(take, dawn);
    draw_peaks(take, dawn, {90, 0});
    draw_treeline(take, treeline_plate(), Grade(kBeforeDawn), {26, -4});
    draw_field(take, Grade(kBeforeDawn), {26, -4});
    draw_watching(take, {.box = {0, 112, 320, 8}, .pairs = 11, .scale = 0.4F});
    draw_ring(take, {160, 150}, {200, 18}, 3.5F, false);
    const Grade grade(kBeforeDawn, kFirelit,
                      {kEmberAt, Vec{70, 70} * (0.5F + heat), (0.4F + 0.5F * heat) * take.flicker()});
    const Vec breath{0, nearest(0.7F * wave(take.seconds, 0.2F))};
    for (const bool left : {true, false})
        print_standing(take.canvas(), art::own_hand(), kEmberAt + breath + Vec{left ? -43 : 43, 62}, grade,
                       {.flip = left});
    take.canvas().ellipse(kEmberAt + breath + Vec{0, 3}, {11, 6}, faded(kClot, 0.55F));
    // The flame that stands up on it has her shape.
    if (const float stood = ease_out(take.over(Beats::kBreath + 1, 2)); stood > 0.1F)
        draw_living_flame(
            take, {.feet = kEmberAt + breath + Vec{0, -3}, .scale = 0.36F * stood, .arms = 0.25F * stood});
    draw_ember(take, kEmberAt + breath, heat);
    const float blown = take.over(Beats::kBreath - 0.4, 1.8);
    for (int puff = 0; puff < 5 && blown > 0 && blown < 1; ++puff) {
        const Vec at = kEmberAt + Vec{(40 * scatter(puff) - 20) * (0.4F + blown),
                                      mix(60, -40, ease_out(blown)) + 22 * scatter(puff, 1)};
        take.canvas().haze(at, Vec{22, 16} * (0.7F + blown), faded(kSnow, 0.22F * arch(blown)));
    }

    draw_motes(take, {.source = {170, 116, 12, 4},
                      .count = whole(14 * heat),
                      .wind = {2, -16},
                      .life = 3.5F,
                      .swirl = 14});
    draw_snow(take, 0.3F, {-6, 12});
    aim(take.frame, kEmberAt + Vec{-10, -20}, mix(1.9F, 1.15F, through));
}

}  // namespace

void play_last_ember(const Take& take) {
    if (take.before(Beats::kShotFace)) return shoot_clearing(take);
    if (take.before(Beats::kShotRing)) return shoot_face(take);
    if (take.before(Beats::kShotFigure)) return shoot_clearing(take);
    if (take.before(Beats::kShotHands)) return shoot_figure(take);
    shoot_hands(take);
}

}  // namespace firelight::view::endings
