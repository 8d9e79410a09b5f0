#include "firelight/rules/ending_beats.hpp"
#include "firelight/view/later/endings/art.hpp"
#include "firelight/view/later/endings/beasts.hpp"
#include "firelight/view/later/endings/cabin.hpp"
#include "firelight/view/later/endings/films.hpp"
#include "firelight/view/later/endings/landscape.hpp"
#include "firelight/view/later/endings/moods.hpp"
#include "firelight/view/later/endings/sets.hpp"
#include "firelight/view/later/endings/stranger.hpp"
#include "firelight/view/people/art/stranger.hpp"
#include "firelight/view/people/figures.hpp"
#include "firelight/view/room/flame.hpp"
#include "firelight/view/room/room.hpp"

namespace firelight::view::endings {
namespace {

using Beats = beats::Keeper;

constexpr Vec kPalms{160, 128};

void draw_small_fire(const Take& take, Vec base, float size) {
    const Flame flame{.base = base, .size = Vec{13, 25} * size, .seed = 3};
    draw_flame(take.frame, flame, take.seconds * 0.7F);
    draw_sparks(take.frame, flame, whole(4 + 8 * size), take.seconds * 0.6F);
}

void shoot_room(const Take& take) {
    constexpr Vec kHerPalm{181, 118};
    const float lifted = ease(take.over(Beats::kLiftsFire, 1.9));
    const Percept percept = emptied(take.sight.percept);
    const Sight sight = seeing(percept, take.sight);
    const Stage stage{.fire = 3.4F * (1 - progress(lifted, 0, 0.5F)),
                      .flame_lean = 0.8F * take.over(1.1, 0.9),
                      .daylight = 0.2F};
    const Vec flame = mix(kFire + Vec{0, -4}, kHerPalm, lifted) + Vec{0, -22 * arch(lifted)};
    draw_room_back(take.frame, sight, stage);
    take.frame.lighting.key = {flame + Vec{0, -8}, mix(130, 58, lifted), rgb(0xffc484),
                               1.6F * take.flicker()};
    draw_room_fittings(take.frame, sight, stage);

    const Canvas her = take.frame.standing(kStrangerSeat.y).moved(kStrangerSeat - seated_stranger().feet);
    her.blit(view::art::kStrangerSeated, {0, 12});
    her.blit(view::art::kStrangerHead, {6, 0});
    her.blit(
        take.before(1) ? view::art::kArmClasped.with(kWardrobe) : view::art::kArmSpeaking.with(kWardrobe),
        {-5, 11});
    draw_room_front(take.frame, sight, stage);
    if (lifted > 0) draw_small_fire(take, flame, mix(1.5F, 0.6F, lifted));
    const float push = ease(take.between(0, Beats::kShotFace));
    aim(take.frame, mix(Vec{160, 96}, Vec{182, 116}, push), mix(1.1F, 2.3F, push));
}

// The wall behind her, with the first light in its window.
void draw_wall(const Take& take, const Pool& light, Rect window) {
    const Dye dark = kBeforeDawn.with(stuff::kTimber, {0x06050b, 0x130f1e, 0x241e30});
    const Grade wall(dark, kFirelit, light);
    const Canvas canvas = take.canvas();
    print(canvas, log_wall_plate(), {}, wall);
    if (window.w == 0) return;
    canvas.fill(window.grown(4), wall.at(stuff::kTimber(4), window.centre()));
    canvas.fill(window.grown(1), kVoid);
    const Grade dawn(kBeforeDawn);
    print(canvas.clipped(window), sky_plate(), {0, window.bottom() - 130}, dawn);
    print(canvas.clipped(window), treeline_plate(), {-20, window.bottom() - 54}, dawn);
    canvas.fill({window.x + window.w / 2 - 1, window.y, 3, window.h}, kInk);
    canvas.fill({window.x, window.y + window.h / 3, window.w, 2}, kInk);
}

void shoot_face(const Take& take) {
    const float through = take.between(Beats::kShotFace, Beats::kShotHands);
    const Vec hand{84, 116 + nearest(wave(take.seconds, 0.2F))};
    const Vec flame = hand + Vec{34, 12};
    draw_wall(take, {flame, {170, 140}, 0.7F * take.flicker()}, {36 + nearest(6 * through), 24, 52, 54});
    const Grade grade(kBeforeDawn, kFirelit, {flame + Vec{20, -20}, {200, 170}, 1.5F * take.flicker()});
    const Profile profile{.at = {142, 2},
                          .eye = ease(take.over(Beats::kSmiles - 0.4, 0.5)),
                          .fire = 0.8F,
                          .smiles = !take.before(Beats::kSmiles + 0.4)};
    draw_hood(take, profile, grade);
    draw_face(take, profile, grade);
    print(take.canvas(), art::holding_hand(), hand, grade);
    draw_small_fire(take, flame, 1.6F);
    draw_motes(take, {.source = {70, 60, 110, 90}, .count = 16, .wind = {2, -9}, .life = 4});
    aim(take.frame, {172, 88}, mix(1.02F, 1.14F, ease(through)));
}

void shoot_hands(const Take& take) {
    const float reached = ease_out(take.over(Beats::kShotHands, 1.7));
    const float dropped = ease(take.over(Beats::kPasses - 0.5, 0.6));
    const float swell = overshoot(take.over(Beats::kPasses, 1.2));
    const Vec her_hand =
        mix(Vec{190, -22}, Vec{146, -4}, reached) + Vec{26, -4} * ease(take.over(Beats::kPasses, 2.5));
    const Vec flame = mix(her_hand + Vec{16, 84}, kPalms, dropped);
    draw_wall(
        take,
        {flame + Vec{0, -24}, Vec{170, 140} * (1 + 0.4F * swell), mix(0.35F, 0.5F, swell) * take.flicker()},
        {});
    draw_rays(take, flame + Vec{0, -14}, 190, faded(kEmber, 0.07F * swell));
    const Grade grade(kBeforeDawn, kFirelit,
                      {flame + Vec{0, -10}, Vec{150, 130} * mix(0.8F, 1.5F, swell), 1.3F * take.flicker()});
    const Vec wrists = kPalms + Vec{0, 60 + 26 * (1 - reached)};
    for (const bool left : {true, false})
        print_standing(take.canvas(), art::own_hand(), wrists + Vec{left ? -43 : 43, 0}, grade,
                       {.flip = left});
    draw_crumbling(take,
                   {.box = {140, 0, 180, 84},
                    .from = {160, 50},
                    .to = {330, 10},
                    .since = take.since(Beats::kUnravels),
                    .lasts = 2.2F,
                    .wind = {-10, -16},
                    .motes = 1500},
                   [&] { print(take.canvas(), art::giving_hand(), her_hand, grade); });
    take.frame.glow().adding().haze(fine(flame + Vec{0, -8}), Vec{40, 44} * (1 + swell), faded(kEmber, 0.4F));
    draw_small_fire(take, flame, mix(1.0F, 2.9F, swell));
    aim(take.frame, {168, 84}, mix(1.12F, 1.04F, ease(take.between(Beats::kShotHands, Beats::kShotTrees))));
}

void shoot_trees(const Take& take) {
    const float pan = mix(8, -8, take.between(Beats::kShotTrees, Beats::kShotSunrise));
    const float raised = ease(take.over(Beats::kRaises - 0.3, 1));
    const float gone = ease(take.over(Beats::kDrawBack, 2.5));
    const Vec feet{104 + pan, 168};
    const Vec shoulder = feet + Vec{13, -53};
    const Vec elbow = shoulder + rotated({13, 0}, mix(1.0F, -0.6F, raised));
    const Vec hand = elbow + rotated({13, 0}, mix(-0.3F, -1.15F, raised));
    const Dye dark = kBeforeDawn.toward(kSunrise, 0.5F * gone);
    const Pool light{hand, Vec{130, 110} * (mix(0.7F, 1.5F, raised) + 0.7F * gone), take.flicker()};
    const Grade grade(dark, kFirelit, light);
    draw_deep_wood(take, grade, pan);
    const Surface behind = take.frame.lit_layer();

    const StandingHunter hunter{.head = mix(Vec{228, 38}, Vec{258, 74}, gone) + Vec{pan * 0.7F, 0},
                                .scale = mix(0.64F, 0.4F, gone),
                                .turn = 0.3F * arch(gone),
                                .lit = 0.7F * (1 - gone),
                                .eyes = 1 - progress(gone, 0.7F, 0.9F),
                                .grin = 0.9F * (1 - progress(gone, 0, 0.5F))};
    // It fades among the far trunks.
    const Rect its_box{170, 0, 130, 150};
    const float faded_away = progress(gone, 0.35F, 0.95F);
    draw_hunter_body(take, hunter);
    draw_hunter_head(take, hunter);
    if (faded_away > 0) {
        const Canvas mist = take.canvas().dithered(faded_away);
        mist.shade(its_box, [&](int x, int y) {
            const Color wood = behind.at(x, y);
            return Color{wood.r, wood.g, wood.b, 255};
        });
    }
    draw_watching(take, {.box = {150, 124, 165, 10}, .pairs = 9, .awake = 1 - gone, .scale = 0.8F});
    draw_wood_floor(take, grade, pan);
    draw_near_wood(take, grade, pan);
    draw_rays(take, hand + Vec{0, -8}, 200, faded(kAmber, 0.06F * raised));

    const Canvas canvas = take.canvas();
    canvas.polygon({feet + Vec{-13, -2}, feet + Vec{11, -2}, feet + Vec{-14, 14}, feet + Vec{-56, 14}},
                   faded(kInk, 0.5F));
    const Grade backlit(kBeforeDawn, kFirelit, {hand, {90, 90}, 1.2F});
    for (const float lit : {1.0F, 0.0F}) {
        const Color sleeve = kFirelit[stuff::kTimber(2 + 4 * lit)];
        canvas.limb(shoulder + Vec{lit, 0}, elbow + Vec{lit, 0}, 4, 3.2F, sleeve);
        canvas.limb(elbow + Vec{lit, 0}, mix(elbow, hand, 0.7F) + Vec{lit, 0}, 3.2F, 2.6F, sleeve);
    }
    canvas.limb(hand + Vec{-2, 1}, hand + Vec{3, 0}, 1.8F, 1.2F, kPale);
    print_standing(canvas, art::keeper_back(), feet, backlit);
    draw_small_fire(take, hand + Vec{0, -1}, mix(0.6F, 1, raised));
    aim(take.frame, {164, 86}, 1.04F);
}

// Her face, in the light over the peaks.
void draw_her_in_the_sky(const Take& take, Vec corner, float shown) {
    const Sprite face = art::face();
    const Sprite top = art::hood_top();
    const Sprite bottom = art::hood_bottom();
    const Canvas sky = take.canvas().moved(corner);
    sky.shade({24, 8, 120, 140}, [&](int x, int y) {
        const char hood = y < top.h ? top.glyph(x, y) : bottom.glyph(x, y - top.h);
        const char glyph = x < face.w && face.glyph(x, y) != '.' ? face.glyph(x, y) : hood;
        if (glyph == '.') return Color{};
        const float light = static_cast<float>((glyph - (glyph < 'a' ? '0' : 'a')) % 8) / 7;
        const float near =
            clamp01(1.25F - static_cast<float>((x - 44) * (x - 44) + (y - 76) * (y - 76)) / 4600);
        return faded(light < 0.5F ? mix(kPlum, kRose, light * 2) : mix(kRose, kFlame, light * 2 - 1),
                     shown * near * (0.4F + 0.5F * light));
    });
    const Color line = faded(kPlum, shown);
    sky.curve({46, 73}, {53, 76}, {59, 71}, 0.5F, 0.5F, line);
    sky.curve({39, 105}, {45, 106}, {49, 103}, 0.5F, 0.5F, line);

    // Her sparks settle along the profile, from the chin up.
    for (int y = 122; y > 122 - whole(150 * shown) && y > 46; --y) {
        int x = 0;
        while (face.glyph(x, y) == '.') ++x;
        const Vec at = corner + Vec{x, y};
        take.frame.glow().fill(fine(Rect{nearest(at.x), nearest(at.y), 1, 1}),
                               faded(kFlame, 0.4F + 0.6F * noise(take.seconds + scatter(y) * 9, y)));
    }
}

void shoot_sunrise(const Take& take) {
    const float settled = ease_out(take.between(Beats::kShotSunrise, Beats::kEnd));
    const Vec pan{-6, mix(0, 8, settled)};
    const Vec sun = kSunGap + Vec{0, mix(10, -3, settled)};
    const Grade grade(kBeforeDawn.toward(kSunrise, mix(0.5F, 1, settled)), kSunGlare,
                      {sun, {170, 80}, mix(0.7F, 1.05F, settled)});
    draw_sky(take, grade, pan);
    draw_clouds(take, grade, pan);
    draw_her_in_the_sky(take, {150, -30}, ease(take.over(Beats::kShotSunrise + 1.2, 3)));
    draw_rays(take, sun, 190, faded(kAmber, 0.06F * settled));
    take.canvas().ellipse(sun, {11, 11}, rgb(0xfffdf0));
    draw_peaks(take, grade, pan);
    draw_treeline(take, treeline_plate(), grade, pan);
    draw_field(take, grade, pan);
    draw_cabin(take, grade, 1, pan);

    const Vec feet = Vec{166, 146} + pan;
    take.canvas().polygon({feet + Vec{-3, 0}, feet + Vec{4, 0}, feet + Vec{19, 26}, feet + Vec{7, 26}},
                          faded(kDusk, 0.45F));
    print_standing(take.canvas(), art::small_you(), feet, Grade(kSunrise));
    take.canvas().line(feet + Vec{4, -14}, feet + Vec{7, -19}, kUmber);
    draw_small_fire(take, feet + Vec{7, -20}, 0.4F);
    draw_near_firs(take, grade, pan);
    draw_motes(take, {.source = {164, 112, 8, 20}, .count = 46, .wind = {5, -13}, .life = 5, .swirl = 26});
    aim(take.frame, {170, 110}, mix(1.45F, 1, settled));
}

}  // namespace

void play_keeper(const Take& take) {
    if (take.before(Beats::kShotFace)) return shoot_room(take);
    if (take.before(Beats::kShotHands)) return shoot_face(take);
    if (take.before(Beats::kShotTrees)) return shoot_hands(take);
    if (take.before(Beats::kShotSunrise)) return shoot_trees(take);
    shoot_sunrise(take);
}

}  // namespace firelight::view::endings
