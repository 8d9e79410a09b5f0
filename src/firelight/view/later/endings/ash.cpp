#include "firelight/rules/ending_beats.hpp"
#include "firelight/view/later/endings/art.hpp"
#include "firelight/view/later/endings/cabin.hpp"
#include "firelight/view/later/endings/films.hpp"
#include "firelight/view/later/endings/landscape.hpp"
#include "firelight/view/later/endings/moods.hpp"
#include "firelight/view/later/endings/sets.hpp"
#include "firelight/view/later/endings/stranger.hpp"
#include "firelight/view/later/endings/trees.hpp"
#include "firelight/view/room/room.hpp"
#include "firelight/view/stagecraft/anatomy.hpp"

namespace firelight::view::endings {
namespace {

using Beats = beats::AshEnding;

constexpr Vec kVeiledSun{196, 62};

void draw_ashfall(const Take& take, int count) {
    draw_motes(take, {.source = {-40, 0, 340, 170},
                      .count = count,
                      .wind = {14, 3},
                      .life = 5,
                      .swirl = 14,
                      .tones = kAshTones});
}

// Ash lying on the ground, thickest in the middle.
void draw_ash_drift(const Canvas& canvas, Vec middle, Vec radii) {
    canvas.shade(box_around(middle - radii, middle + radii), [&](int x, int y) {
        const Vec at{x, y};
        const float depth = 0.75F - length({(at.x - middle.x) / radii.x, (at.y - middle.y) / radii.y}) +
                            0.4F * noise({at.x / 9, at.y / 1.5F}, 3) - 0.15F;
        return depth > 0.3F * scatter(x, y) ? tone(kStoneRamp, 2.6F + depth * 2 + scatter(x, y, 1) * 0.7F)
                                            : Color{};
    });
}

void shoot_room(const Take& take) {
    const Percept percept = emptied(take.sight.percept);
    const Sight sight = seeing(percept, take.sight);
    const Stage stage{.fire = 1.1F, .door_open = ease(take.over(Beats::kDoorOpens, 1.6)), .daylight = 0.8F};
    draw_room_back(take.frame, sight, stage);
    if (stage.door_open > 0) {
        const Canvas outside = take.canvas().clipped(kDoorway);
        const Grade grey(kGreyMorning);
        print(outside, sky_plate(), {0, -30}, grey);
        print(outside, field_plate(), {0, 90}, grey);
        print_standing(outside, art::kneeling(), kThreshold + Vec{3, -1},
                       Grade(kGreyMorning.with(stuff::kHerSkin, {0x0c0b10, 0x6c6975})),
                       {.scale = {0.36F, 0.36F}});
    }
    draw_room_fittings(take.frame, sight, stage);
    draw_ash_drift(take.canvas().clipped({0, kFloorRow - 1, kRoom.w, kRoom.h}), kThreshold + Vec{-6, 2},
                   {48, 22});
    draw_room_front(take.frame, sight, stage);
    draw_motes(take, {.source = kDoorway,
                      .count = whole(40 * stage.door_open),
                      .wind = {-16, 6},
                      .life = 3,
                      .tones = kAshTones});
    take.frame.effects.cast = faded(rgb(0xc8ccd8), 0.8F);
    const float push = ease(take.between(0, Beats::kShotDoorstep));
    aim(take.frame, mix(Vec{190, 96}, Vec{248, 86}, push), mix(1.15F, 2.3F, push));
}

void shoot_doorstep(const Take& take) {
    const float through = ease(take.between(Beats::kShotDoorstep, Beats::kShotFace));
    const Grade grey(kGreyMorning);
    const Canvas canvas = take.canvas();
    draw_sky(take, grey);
    draw_land(take, grey, {mix(24, 12, through), 0});
    print(canvas.clipped({0, 0, 134, 156}), log_wall_plate(), {}, grey);
    canvas.shade({100, 30, 26, 126}, [](int x, int y) {
        return tone(kBloodRamp, 1.9F * progress(static_cast<float>(y), 60, 170) *
                                        progress(static_cast<float>(x), 90, 126) +
                                    dither(x, y) * 0.6F);
    });
    print(canvas, door_plate(), {52, 30}, grey);
    for (const int x : {41, 124}) print(canvas.clipped({0, 0, kRoom.w, 157}), post_plate(), {x, 0}, grey);
    print(canvas, eave_plate(), {-34, 0}, grey);
    print(canvas, field_plate(), {-40, 149}, grey);
    draw_ash_drift(canvas, {186, 157}, {104, 10});
    print(canvas, art::kneeling(), {126, 59}, grey);
    draw_motes(take,
               {.source = {176, 64, 26, 70}, .count = 60, .wind = {26, -5}, .life = 3, .tones = kAshTones});
    draw_ashfall(take, 50);
    aim(take.frame, {mix(90, 166, through), 100}, mix(1.6F, 1.15F, through));
}

void shoot_face(const Take& take) {
    const float through = take.between(Beats::kShotFace, Beats::kShotClearing);
    const Grade grey(kGreyMorning);
    draw_deep_wood(take, grey, 12 * through);
    draw_wood_floor(take, grey, 12 * through);
    const Profile profile{.at = {136, 3}, .eye = 0};
    draw_hood(take, profile, grey);
    draw_crumbling(take,
                   {.box = {160, 30, 76, 150},
                    .from = {164, 80},
                    .to = {236, 112},
                    .since = take.since(Beats::kCrumbles),
                    .lasts = 3,
                    .wind = {-62, -10},
                    .tones = std::span{kStoneRamp}.first(5),
                    .motes = 5000},
                   [&] {
                       draw_face(take, profile, grey);
                       draw_cracks(take.frame.glow(), profile,
                                   0.55F + 0.45F * take.between(Beats::kShotFace, Beats::kCrumbles), kSoot);
                   });
    const float spark = 1 - ease(take.over(Beats::kSparkDies - 0.5, 0.9));
    if (spark > 0)
        draw_cracks(take.frame.glow().faded(spark), profile, 0.2F + 0.25F * spark,
                    mix(kCoal, kAmber, spark * take.flicker()));
    draw_motes(take,
               {.source = {0, 0, 360, 170}, .count = 40, .wind = {-22, 2}, .life = 4, .tones = kAshTones});
    aim(take.frame, {176, 86}, mix(1.4F, 1.04F, ease(through)));
}

// Her ash goes up in one long veil.
void draw_veil(const Take& take, Vec from, float reach) {
    constexpr int kGrains = 2600;
    const Canvas canvas = take.canvas();
    for (int grain = 0; grain < kGrains; ++grain) {
        const float along = fraction(scatter(grain) + take.seconds * mix(0.04F, 0.08F, scatter(grain, 1)));
        if (along > reach) continue;
        const Vec spine =
            from + Vec{-20 * along + 34 * std::sin(along * 7.5F) * ease_out(along), -160 * along};
        const float strand = static_cast<float>(grain % 4) - 1.5F;
        const float wide = strand * 6 * wobble(along * 6 - take.seconds * 0.3F, grain % 4) +
                           12 * ease_in(2 * scatter(grain, 2) - 1);
        const Vec at = spine + Vec{wide, 9 * scatter(grain, 3) - 4.5F} * (0.25F + 2 * along);
        canvas.fill({whole(at.x), whole(at.y), grain % 7 == 0 ? 2 : 1, 1},
                    faded(grain % 5 == 0 ? kBone : kSoot, 1.1F - along));
    }
}

// The wind has hung her cloak on a dead tree.
void draw_snagged_cloak(const Take& take, const Grade& grade) {
    static const Plate kSnag(110, kRoom.h, [](const Canvas& canvas) {
        paint_trunk(canvas, {.foot = {84, 179}, .height = 200, .girth = 7, .taper = 0.7F});
        canvas.curve({84, 62}, {56, 60}, {22, 30}, 3.4F, 0.6F, ink(stuff::kTree, 0));
        canvas.curve({50, 51}, {46, 38}, {50, 24}, 1.4F, 0.4F, ink(stuff::kTree, 0));
    });
    const Sprite cloak = art::blown_cloak();
    const Rect hung{160, 50, cloak.w, cloak.h};
    for (int column = 0; column < cloak.w; ++column) {
        const float out = 1 - static_cast<float>(column) / static_cast<float>(cloak.w);
        const float lifted =
            out * (3.5F * wave(take.seconds - out * 2.6F, 0.7F) - 16 * out * noise(take.seconds * 0.5F, 2));
        print(take.canvas().clipped({hung.x + column, 0, 1, kRoom.h}), cloak, hung.corner() + Vec{0, lifted},
              grade);
    }
    print(take.canvas(), kSnag.picture(), {222, 0}, grade);
}

void shoot_clearing(const Take& take) {
    const float settled = ease(take.between(Beats::kShotClearing, Beats::kEnd));
    const Vec pan{0, 2};
    const Vec cabin = pan + Vec{-146, -2};
    const Grade grey(kGreyMorning, kGreyMorning.with(stuff::kSky, {0x8c888c, 0xdad4c8}),
                     {kVeiledSun, {190, 120}, 0.9F});
    const Canvas canvas = take.canvas();
    draw_sky(take, grey);
    draw_clouds(take, grey, pan);
    canvas.haze(kVeiledSun, {30, 30}, faded(kBone, 0.5F));
    canvas.shade(box_around(kVeiledSun, kVeiledSun).grown(13), [&](int x, int y) {
        const Vec at{x, y};
        const float veil = progress(noise({(at.x + take.seconds) / 22, at.y / 2.5F}, 3), 0.75F, 0.4F);
        return length(at - kVeiledSun) < 13 ? faded(rgb(0xf0eade), 0.25F + 0.75F * veil) : Color{};
    });
    draw_peaks(take, grey, {0, 30});
    draw_treeline(take, treeline_plate(), grey, pan);
    draw_field(take, grey, pan);
    draw_cabin(take, Grade(kGreyMorning.with(stuff::kGround, {0x1c1b24, 0x6c6975, 0xc0bcb8, 0xe4ded2})),
               0.35F, cabin);
    const Vec remains = kBeforeTheDoor + cabin + Vec{0, 4};
    draw_ash_drift(canvas, remains, {30, 5});
    print_standing(canvas, art::small_you(), remains + Vec{-14, 7}, grey);
    draw_veil(take, remains, 0.25F + take.over(Beats::kShotClearing, 4));
    draw_snagged_cloak(take, grey);
    draw_bank(take, grey);
    draw_motes(take,
               {.source = {0, 0, 360, 170}, .count = 50, .wind = {-16, 3}, .life = 5, .tones = kAshTones});
    aim(take.frame, {mix(92, 150, settled), 130}, mix(2.3F, 1, settled));
}

}  // namespace

void play_ash(const Take& take) {
    if (take.before(Beats::kShotDoorstep)) return shoot_room(take);

    if (take.before(Beats::kShotFace)) return shoot_doorstep(take);
    if (take.before(Beats::kShotClearing)) return shoot_face(take);
    shoot_clearing(take);
}

}  // namespace firelight::view::endings
