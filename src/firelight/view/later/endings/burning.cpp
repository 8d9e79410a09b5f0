#include "firelight/rules/ending_beats.hpp"
#include "firelight/view/deaths/inferno.hpp"
#include "firelight/view/later/endings/art.hpp"
#include "firelight/view/later/endings/beasts.hpp"
#include "firelight/view/later/endings/films.hpp"
#include "firelight/view/later/endings/landscape.hpp"
#include "firelight/view/later/endings/meadow.hpp"
#include "firelight/view/later/endings/moods.hpp"
#include "firelight/view/later/endings/sets.hpp"
#include "firelight/view/later/endings/stranger.hpp"

namespace firelight::view::endings {
namespace {

using Beats = beats::Burning;

void shoot_clearing(const Take& take) {
    constexpr Vec kMoon{160, 74};
    const float through = take.between(0, Beats::kShotFace);
    const float out = mix(0.06F, 0.27F, through);
    const Vec feet{160, on_the_path(out).y};
    const Grade sky(kRedMoon, kRedHalo, {kMoon, {150, 120}});
    draw_red_moon(take, kMoon, 44, sky);
    draw_clouds(take, sky);
    draw_peaks(take, sky);
    draw_treeline(take, treeline_plate(), sky);
    draw_watching(take, {.box = {70, 114, 180, 10}, .pairs = 16, .awake = 0.3F + through, .scale = 0.45F});
    draw_field(take, Grade(kRedMoon, kFirelit, {feet, {80, 24}, 0.6F * take.flicker()}));
    const float scale = mix(0.95F, 0.62F, through);
    print_standing(take.canvas(), art::cloaked_back(), feet + Vec{0, -std::abs(wave(take.now, 0.7F))}, sky,
                   {.scale = {scale, scale},
                    .lean = 1.5F * wave(take.now, 0.7F),
                    .flutter = 3,
                    .seconds = take.seconds});
    draw_hem(take, feet, 58 * scale, 1);
    draw_motes(take, {.source = {140, whole(feet.y) - 12, 40, 8}, .count = 26, .wind = {10, -16}});
    draw_doorway(take, Grade(kRedMoon), 86 + nearest(26 * ease(through)));
    aim(take.frame, kRoom.centre(), 1 + 0.08F * through);
}

void shoot_face(const Take& take) {
    const float through = take.between(Beats::kShotFace, Beats::kShotFigure);
    const float lit = ease(take.over(Beats::kEyesOpen, 1.3));
    const Grade sky(kRedMoon, kRedHalo, {{120, 84}, {220, 170}});
    draw_red_moon(take, {150 - 8 * through, 84}, 62, sky);

    draw_treeline(take, treeline_plate(), sky, {-14 * through, 52});
    draw_field(take, Grade(kRedMoon), {0, 42});
    const Profile profile{.at = {130, 2},
                          .eye = ease_out(take.over(Beats::kEyesOpen, 0.25)),
                          .fire = 1,
                          .wind = 0.3F + 0.7F * through};
    const Dye shadowed =
        kRedMoon.with(stuff::kHerSkin, {0x08050e, 0x141028, 0x2a2040, 0x483454, 0x905060, 0xf09078})
            .with(stuff::kGrey, {0x06050b, 0x1c1424, 0x44304a, 0xb06068});
    const Grade grade(
        shadowed, kFirelit,
        {profile.at + Vec{54, 84}, Vec{44, 66} * (0.4F + 0.6F * through), 0.25F * through + 0.25F * lit});
    draw_hood(take, profile, grade);
    draw_face(take, profile, grade);
    draw_cracks(take.frame.glow(), profile, take.over(Beats::kShotFace + 0.3, 2.6), mix(kEmber, kFlame, lit));
    draw_motes(
        take,
        {.source = {150, 60, 120, 130}, .count = whole(14 + 90 * lit), .wind = {24, -46}, .life = 1.6F});
    aim(take.frame, profile.at + Vec{46, 80},
        1.05F + 0.12F * through + 0.3F * ease_out(take.over(Beats::kEyesOpen, 1.5)));
}

void shoot_figure(const Take& take) {
    constexpr Vec kFeet{160, 160};
    const float bared = take.over(Beats::kCloakFalls, 0.9);
    const float spread = ease(take.over(Beats::kSpreadsArms - 0.7, 1.2));
    const float wings = ease_out(take.over(Beats::kSpreadsArms - 0.2, 1.2));
    const Vec feet = kFeet + Vec{0, -10 * ease(take.over(Beats::kCloakFalls + 0.6, 2.4))};
    const Grade grade(kRedMoon, kFirelit,
                      {kFeet + Vec{0, -24}, Vec{150, 110} * (0.4F + 0.6F * bared + 0.5F * wings),
                       (0.25F + 0.55F * bared) * take.flicker()});
    const Grade sky(kRedMoon, kRedHalo, {{160, 62}, {200, 150}, 1 - 0.6F * bared});
    draw_red_moon(take, {160, 62}, 52, sky);
    take.canvas().fill({0, 0, kRoom.w, 126}, faded(kClot, 0.65F * bared));
    draw_treeline(take, treeline_plate(), grade, {0, 20});
    draw_watching(take, {.box = {0, 124, 320, 12}, .pairs = 20, .scale = 0.55F});
    draw_field(take, grade, {0, 14});
    draw_rays(take, feet + Vec{0, -84}, 230, faded(kEmber, 0.07F * bared));
    if (bared > 0) {
        draw_living_flame(take, {.feet = feet, .arms = spread, .wings = wings});
        draw_falling_cloak(take, kFeet, 1, bared, grade);
    } else {
        print_standing(take.canvas(), art::cloaked(), kFeet, Grade(kRedMoon, kFirelit, {{160, 70}, {30, 50}}),
                       {.flutter = 4, .seconds = take.seconds * 2});
        draw_hem(take, kFeet, 58, 1.3F);
    }
    draw_motes(take, {.source = {130 - whole(90 * wings), 50, 60 + whole(180 * wings), 110},
                      .count = whole(20 + 60 * bared + 90 * wings),
                      .wind = {0, -44},
                      .life = 1.6F,
                      .swirl = 18});
    aim(take.frame, {160, 90},
        mix(1.35F, 1.02F, ease(take.between(Beats::kCloakFalls - 0.6, Beats::kSpreadsArms + 0.6))));
    shake(take.frame, 1.2F * wings, take.seconds);
    // A burst of light covers the moment when she catches.
    if (const float burst = arch(take.over(Beats::kCloakFalls - 0.35, 0.7)); burst > 0) {
        take.canvas().adding().haze(kFeet + Vec{0, -70}, Vec{110, 130} * burst, kEmber);
        take.canvas().adding().haze(kFeet + Vec{0, -80}, Vec{50, 80} * burst, kFlame);
    }
}

void shoot_trees(const Take& take) {
    const float through = take.between(Beats::kShotTrees, Beats::kShotBlaze);
    const float pan = mix(16, -14, through);
    const float front = 30 + 75 * take.since(Beats::kShotTrees);
    const Grade grade(kRedMoon, kFirelit, {{front - 150, 110}, {330, 300}, 1.2F});
    const Grade backlit(kRedMoon, kRedMoon.toward(kFirelit, 0.6F), {{front - 150, 130}, {330, 200}, 1.5F});
    const Canvas canvas = take.canvas();
    draw_deep_wood(take, grade, pan);
    deaths::draw_fire_bank(canvas,
                           {.foot_row = 146, .height = 135, .began_at = -20, .spread = front + 50, .seed = 1},
                           take.seconds);

    const float scream = ease_out(take.over(Beats::kHunterBurns - 0.6, 0.5));
    const StandingHunter hunter{.head = {238 + pan * 0.7F, 42 - 3 * scream},
                                .scale = 0.7F,
                                .turn = scream * (0.16F + 0.05F * wobble(take.seconds * 9, 2)),
                                .lit = 0.7F - 0.4F * progress(front, 160, 260),
                                .grin = 1,
                                .gape = 0.8F * scream};
    draw_crumbling(take,
                   {.box = {170, 0, 140, 156},
                    .from = {200, 150},
                    .to = {260, 0},
                    .since = take.since(Beats::kHunterBurns),
                    .lasts = 2,
                    .wind = {40, -30},
                    .motes = 1400},
                   [&] {
                       draw_hunter_body(take, hunter);
                       draw_hunter_head(take, hunter);
                   });
    draw_wood_floor(take, backlit, pan);
    draw_crumbling(take,
                   {.box = {92, 56, 84, 100},
                    .from = {112, 150},
                    .to = {146, 62},
                    .since = take.since(Beats::kWomanBurns),
                    .lasts = 1.2F,
                    .wind = {40, -30}},
                   [&] {
                       draw_standing_woman(take, {128 + pan, 150}, 0.8F,
                                           ease_out(take.over(Beats::kWomanBurns - 0.7, 0.5)));
                   });
    draw_near_wood(take, backlit, pan);
    draw_crumbling(take,
                   {.box = {0, 120, 260, 48},
                    .from = {30, 160},
                    .to = {230, 160},
                    .since = take.since(Beats::kSwarmBurns),
                    .lasts = 1.6F,
                    .wind = {40, -30}},
                   [&] { draw_swarm(take, {16, 146, 110, 14}, take.over(Beats::kShotTrees, 2.4)); });
    deaths::draw_fire_bank(
        canvas, {.foot_row = 184, .height = 34, .began_at = -20, .spread = front, .gaps = 0.3F, .seed = 2},
        take.seconds);
    draw_motes(take, {.source = {-40, 30, whole(front) + 40, 150},
                      .count = 130,
                      .wind = {70, -40},
                      .life = 1.3F,
                      .swirl = 16});
    aim(take.frame, {160 + 30 * through, 84},
        1.04F + 0.14F * ease(take.over(Beats::kHunterBurns - 0.8, 1.5)));
    shake(take.frame, 0.7F + 1.2F * scream, take.seconds);
}

void shoot_blaze(const Take& take) {
    constexpr Vec kWhereSheStood{146, 152};
    const float cleared = ease(take.over(Beats::kClears, 1.8));
    const float grown = take.over(Beats::kGreens, 3.6);
    const float spread = ease(take.over(Beats::kGreens, 2.8));
    const Dye burnt = kRedMoon.toward(kFirelit, 0.55F).toward(kCinders, cleared);
    const Dye day = burnt.toward(kSpring, spread);
    const Grade sky(day, day.with(stuff::kSky, {0xe4dcb0, 0xfff8d8}), {{140, 84}, {130, 90}, spread});
    const Grade land(burnt, kSpring, {kWhereSheStood, Vec{420, 190} * spread, 14});
    const Canvas canvas = take.canvas();
    draw_sky(take, sky);
    if (!take.before(Beats::kClears)) draw_clouds(take, sky, {0, -500 * (1 - cleared)});
    draw_rays(take, {140, 80}, 200, faded(kFlame, 0.06F * spread));
    if (cleared < 1) deaths::draw_smoke_ceiling(canvas, 70 * (1 - cleared), 0.9F, take.seconds);
    draw_peaks(take, sky);
    draw_crumbling(
        take,
        {.box = {20, 0, 260, 130},
         .from = {150, 130},
         .to = {150, 0},
         .since = take.since(Beats::kClears - 0.2),
         .lasts = 1.5F,
         .motes = 1400},
        [&] { draw_living_flame(take, {.feet = {150, 138}, .scale = 0.9F, .arms = 1, .wings = 1}); });
    deaths::draw_fire_bank(canvas,
                           {.foot_row = 126,
                            .height = 50 * (1 - cleared),
                            .began_at = 160,
                            .spread = 240,
                            .small_licks = true,
                            .seed = 3},
                           take.seconds);
    draw_treeline(take, burnt_treeline_plate(), land);
    draw_field(take, land);
    draw_stream(take, ease(take.over(Beats::kGreens + 0.8, 2.4)));
    draw_cabin(take, land, 0.9F);
    print_standing(canvas, art::small_you(), kWhereSheStood + Vec{24, 3}, land);
    draw_her_tree(take, kWhereSheStood, grown);

    draw_bank(take, land);
    draw_antlers(take, {234, 184}, grown);
    draw_meadow(take, kWhereSheStood, grown);
    draw_birds(take, ease_out(take.over(Beats::kGreens + 1, 3.5)));
    draw_motes(take, {.source = {0, 70, 320, 70}, .count = whole(140 * (1 - cleared)), .wind = {8, -30}});
    aim(take.frame, {160, 80}, mix(1.16F, 1, ease(take.between(Beats::kShotBlaze, Beats::kEnd - 1))));
}

}  // namespace

void play_burning(const Take& take) {
    if (take.before(Beats::kShotFace)) return shoot_clearing(take);
    if (take.before(Beats::kShotFigure)) return shoot_face(take);
    if (take.before(Beats::kShotTrees)) return shoot_figure(take);
    if (take.before(Beats::kShotBlaze)) return shoot_trees(take);
    shoot_blaze(take);
}

}  // namespace firelight::view::endings
