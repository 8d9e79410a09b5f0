#include "firelight/view/room/gear.hpp"

#include <algorithm>

#include "firelight/rules/tuning.hpp"
#include "firelight/view/room/flame.hpp"
#include "firelight/view/room/omens.hpp"
#include "firelight/view/room/placing.hpp"
#include "firelight/view/room/timber.hpp"

namespace firelight::view {
namespace {

// Set, with its jaws spread about the pan, a spring at each end, and chained to the wall.
constexpr auto kTrap = sprite<R"(
    .0j0........0...0...0........
    0j0j0...0..0k0.0k0.0k0..0....
    0j0i0..0k0.0k0.0k0.0k0.0k0...
    .0k0...0k00kji0kji0kji00j0...
    .0i0...0kjiiiiihhhhhhhhij0...
    0j0j0.0ih000000000000000hi0..
    0j0i0.0k0....0ddddc0....0k0..
    .0k0..0k00k0hh0bbb0hh0k00j0..
    .0i0000kj0k000k000k000k0ji000
    ..0jjjjjjkkj0kkj0kkj0kkjiijji
    ..0i000ijjjjjjjjjjjjjiiih000i
    ..0iiiih00iiiiihhhhhhh00hhhhh
    ...00000..000000000000..00000
)">(kPalette);

constexpr Palette kSteelTrap =
    kPalette.with({{'k', rgb(0xb4d0ea)}, {'j', rgb(0x7890ac)}, {'i', rgb(0x54647e)}, {'h', rgb(0x363e54)}});
constexpr Palette kIronTrap =
    kPalette.with({{'k', rgb(0x78b4f0)}, {'j', kSlate}, {'i', kDusk}, {'h', kNight}});

constexpr auto kSaltCrust = sprite<R"(
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .............................
    .....55...................5..
    ....5555....5.....55.....555.
    .......5..55555.555555.5.....
    .....5555555545555455555555..
)">(kPalette);

constexpr auto kWreck = sprite<R"(
    ....000.................000.......
    ...0jkk0...............0kk0.......
    ...0j0........000.......0ii0......
    ..0jjkk0.....0kk0.....0k0ih0......
    ..0jj0...0k0.0ih0....0kiih0..j.j..
    0000jjk00jk0.0in0.000iihh0..j.i.ij
    jiih0jjiiih0nnonnm0iihh00..i......
    0000.00000mnnnnmmmm0000...........
    ............mm...m................
)">(kPalette);

constexpr auto kLanternBracket = sprite<R"(
    .0j0.
    0iji0
    0h0h0
    0iji0
    .0i0.
)">(kPalette);

constexpr auto kEmptyHook = sprite<R"(
    ...j...
    ...i...
    ...j...
    ...h...
    ...j...
    ...i...
    ..0j0..
    ..0ki0.
    ...0jj0
    .k..0j0
    0j0.0j0
    0jjjji0
    .0iii0.
)">(kPalette);

constexpr auto kLantern = sprite<R"(
    .....j.....
    .....i.....
    ....jji....
    ...j...i...
    ...i...h...
    ....0d0....
    ...0edc0...
    ..0eeddc0..
    .0eeddccb0.
    0ddccccbba0
    .0d11b11b0.
    .0d31b11b0.
    .0d21b11b0.
    .0d11b11b0.
    .0d11b11b0.
    .0d11b11b0.
    .0dmmbmmb0.
    .0dmmbmmb0.
    0eeddccbba0
    .000000000.
)">(kPalette);

constexpr auto kLitPanes = sprite<R"(
    nonon
    oRoRo
    oRpRo
    RRuRR
    RpupR
    RpupR
    oRpRo
    nooon
)">(kPalette);

constexpr auto kSnowshoe = sprite<R"(
    ...aaa...
    ..aefea..
    .ae.j.da.
    ae.j.j.da
    afj.j.jda
    afeeeddda
    ae.j.j.da
    aejbbbjda
    ae.bcb.da
    aejbbbjda
    ae.j.j.da
    aeeedddca
    .aej.jda.
    .ae.j.da.
    ..aejda..
    ..ae.da..
    ...aea...
    ...ada...
    ...aca...
)">(kPalette);

constexpr auto kSpearhead = sprite<R"(
    .....000.0.......
    ..000kkk0k00.00..
    00kkkkkkkkkk0no0.
    kkkkjjjjjjjjjon0.
    00iijiji0ii00no0.
    ..000000.00..0o..
    ..............n..
)">(kPalette);

constexpr auto kCharm = sprite<R"(
    ....o....
    ....n....
    ....o....
    ....n....
    ....o....
    ..0kkj0..
    .0kkkkj0.
    .0#kk#j0.
    ..0kkj0..
    k0.0k0.0j
    0kkkojjj0
    j0.0n0.0i
    .k..o..j.
    .k..k..j.
    .j..k..i.
    ....j....
)">(kPalette);

constexpr auto kBlock = sprite<R"(
    .....aaaaaaaaa.......
    ..aaadeeffeefeaaa....
    .adeeddcddbdeeffea...
    adeddeeefecedddefea..
    abddeddddecddeeefda..
    abbcddeeeedeefeddca..
    aabbbcccdddddddcdca..
    aababbabcbccbcdcdca..
    aababbabcbccbdcbdca..
    aaabbbacbbcbccdbcda..
    aababbacbaccbcdbcca..
    aababbabcabcbcdcdca..
    aabaabbbcbccbccbcdca.
    aaababbabbbcacdbbcdca
    .00aabaabbabbabcaaaa.
    ...0000000000000.....
)">(kPalette);

constexpr auto kAxe = sprite<R"(
    aa....................
    afeaa.................
    adefeaa...............
    .aadeefaa.............
    ...aadeefaa....000....
    .....aadeefaa.0ijj0...
    .......aadeefa0ijj0...
    .........aade0hijk0...
    ...........aa0hijjea..
    ............0hiij0da..
    ...........0hiijj0a...
    ..........0hiijjk0....
    .........0jjjjkk50....
    ..........00k5550.....
)">(kPalette);

constexpr auto kCandle = sprite<R"(
    ...a...
    ..kkj..
    ..kkj..
    .kkkj..
    .jkjj..
    ..kjj..
    ..kjjk.
    ..kjij.
    ijjjiih
    .0hhh0.
)">(kPalette);

constexpr float kWreckSeconds = 25;                // P-ROOM-2
constexpr int kShedLogs = WoodTuning{}.shed_logs;  // F-SHED-1
constexpr float kLookSeconds = 2.5F;               // P-IN-1
constexpr float kLanternRadius = 28;               // P-DRAW-2

void draw_traps(Frame& frame, const Sight& sight) {
    const Canvas canvas = frame.standing(kOnTheWall);
    const auto& traps = sight.percept.traps;
    for (int slot = 0; slot < traps.size(); ++slot) {
        const Vec nail{kTraps.x + kTraps.w / 2 - 1, kTraps.bottom() - 9 - slot * (kTrap.h + 1)};
        hang(canvas, kTrap.with(traps[slot].iron ? kIronTrap : kSteelTrap), nail);
        if (traps[slot].salted) hang(canvas, kSaltCrust, nail);
    }
    const float since_wrecked = sight.since(EventKind::TrapWrecked);
    if (since_wrecked < kWreckSeconds) {
        const float left = 1 - progress(since_wrecked, kWreckSeconds - 1, kWreckSeconds);
        stand(frame.lit(Mark::Rimmed).dithered(left), kWreck, kThreshold + Vec{30, 24});
    }
}

void draw_lantern(Frame& frame, const Sight& sight, const Stage& stage) {
    const Canvas canvas = frame.standing(kOnTheWall);
    stand(canvas, kLanternBracket, kLanternHook + Vec{0, 1});
    if (!sight.percept.gear[Gear::Lantern]) {
        const float swung =
            omen_swell(sight, Omen::HookSwings) * wave(omen_seconds(sight, Omen::HookSwings), 0.8F);
        canvas.warp(kEmptyHook, kLanternHook, {.pivot = {3, 0}, .turn = 0.95F * swung});
        return;
    }
    const float swing = 0.4F * stage.door_jolt + draught(sight, stage, 9) * 0.4F;
    const Vec nail = kLanternHook + Vec{nearest(swing * 5), 1};
    hang(canvas, kLantern, nail);
    if (!sight.percept.door.lantern_lit) return;

    const float flicker = 0.85F + 0.15F * wobble(sight.moment.seconds * 5, 12);
    const Vec panes = nail + Vec{-2, 10};
    frame.glow().faded(flicker).warp(kLitPanes, fine(panes), {.scale = {kGlowScale, kGlowScale}});
    frame.add_light({kLanternFlame, kLanternRadius, rgb(0xff3028), 1.1F * flicker});
}

void draw_bought(Frame& frame, const Sight& sight, const Stage& stage) {
    const Canvas canvas = frame.standing(kOnTheWall);
    const auto& gear = sight.percept.gear;
    if (gear[Gear::Snowshoes]) {
        hang(canvas, kSnowshoe, {277, 30}, 0.15F);
        hang(canvas, kSnowshoe, {284, 32}, -0.15F);
    }
    if (gear[Gear::Charm]) hang(canvas, kCharm, {225, kTieBeam.bottom() - 1}, 2 * draught(sight, stage, 7));
    if (gear[Gear::Spear]) {
        draw_plank(canvas, {kMeatRack.x + 12, 24, 52, 3}, 4.6F, 3);
        canvas.blit(kSpearhead, {kMeatRack.x - 2, 22});
    }
}

// The way through to the shed is boarded up from the floor as the logs go in.
void draw_shed_works(const Canvas& canvas, int logs_built) {
    constexpr int kCourse = 4;
    canvas.fill(kCabinet, kVoid);
    draw_plank(canvas, {kCabinet.x - 1, kCabinet.y - 2, kCabinet.w + 2, 3}, 4.8F, 15);
    for (const int x : {kCabinet.x, kCabinet.right() - 3})
        draw_plank(canvas, {x, kCabinet.y - 2, 3, kCabinet.h + 2}, 4.8F, x);
    const int height = 2 + (kCabinet.h - 2) * std::min(logs_built, kShedLogs) / kShedLogs;
    const Canvas built = canvas.clipped({kCabinet.x, kCabinet.bottom() - height, kCabinet.w, height});
    for (int y = kCabinet.bottom() - kCourse; y > kCabinet.y - kCourse; y -= kCourse) {
        draw_plank(built, {kCabinet.x + 1, y, kCabinet.w - 2, kCourse}, 4.6F, y);
    }
}

// How far the cabinet stands open, in a swing that `lasts` so long.
float swing(float since, float lasts) {
    return ease_out(progress(since, 0, 0.25F)) * (1 - ease_in(progress(since, lasts - 0.5F, lasts)));
}

void draw_cabinet(Frame& frame, const Sight& sight, const Stage& stage) {
    const Canvas canvas = frame.lit();
    const Rect inside = kCabinet.grown(-2);
    const float since = std::min(sight.since(EventKind::LogsShelved), sight.since(EventKind::LogsFetched));
    const float look = sight.percept.gear[Gear::Plank] ? 0 : swing(sight.moment.cabinet_look, kLookSeconds);
    float open = std::max(swing(since, 1.4F), look);
    for (const EventKind kind : {EventKind::GoblinEntered, EventKind::GoblinBalked}) {
        const auto& entry = sight.memory.last(kind);
        if (entry && entry->event.as<Way>() == Way::Cabinet)
            open = std::max(open, swing(sight.since(kind), 1.2F));
    }
    draw_plank(canvas, kCabinet, 3, 13);
    if (open > 0) {
        canvas.fill(inside, kVoid);
        for (int log = 0; log < std::min(sight.percept.stores.shed_logs, 15); ++log) {
            const Vec centre{inside.x + 4 + log % 3 * 6, inside.bottom() - 3 - log / 3 * 6};
            draw_log_end(canvas.clipped(inside), centre, 3.3F, 5, log);
        }
    }
    const int leaf = nearest(mix(static_cast<float>(inside.w), 4, open));
    const Canvas door = canvas.clipped({inside.right() - leaf, inside.y, leaf, inside.h});
    for (int x = inside.right() - leaf; x < inside.right(); x += 5)
        draw_plank(door, {x, inside.y, 5, inside.h}, 4.2F, 30 + (x + leaf) % 7);
    for (const int y : {inside.y + 4, inside.bottom() - 6}) door.fill({inside.right() - 9, y, 9, 2}, kSoot);
    door.fill({inside.right() - leaf + 2, inside.y + 13, 2, 4}, kInk);
    door.fill({inside.right() - leaf + 2, inside.y + 13, 1, 3}, kAsh);
    draw_plank(canvas, {kCabinet.x - 2, kCabinet.y - 2, kCabinet.w + 4, 3}, 4.6F, 14);

    stand(canvas, kCandle, {kCandleFlame.x, kCabinet.y - 2});
    if (stage.moonlight <= 0) return;
    const float seconds = sight.moment.seconds;
    draw_candle_flame(frame, kCandleFlame + Vec{0, 1}, seconds);
    frame.add_light({kCandleFlame, 24, rgb(0xffc880), 0.9F + 0.1F * wobble(seconds * 6, 14)});
}

}  // namespace

void draw_gear(Frame& frame, const Sight& sight, const Stage& stage) {
    draw_traps(frame, sight);
    draw_lantern(frame, sight, stage);
    draw_bought(frame, sight, stage);
    if (sight.percept.gear[Gear::Shed]) {
        draw_cabinet(frame, sight, stage);
    } else if (sight.percept.shed_built > 0) {
        draw_shed_works(frame.lit(), sight.percept.shed_built);
    }
}

void draw_chopping_block(Frame& frame, const Sight& sight) {
    const Canvas canvas = frame.lit(Mark::Rimmed);
    stand(canvas, kBlock, kChoppingBlock);
    if (sight.percept.gear[Gear::Axe]) stand(canvas, kAxe, kChoppingBlock + Vec{-3, -12});
}

}  // namespace firelight::view
