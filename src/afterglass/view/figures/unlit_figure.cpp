#include "afterglass/view/figures/unlit_figure.hpp"

#include <algorithm>

#include "afterglass/view/figures/art/unlit.hpp"
#include "afterglass/view/figures/doll.hpp"
#include "afterglass/view/figures/grain.hpp"
#include "afterglass/view/figures/motes.hpp"

namespace afterglass::view::figures {
namespace {

constexpr bool is_eye(char glyph) { return glyph == '*' || glyph == '!' || glyph == '?'; }

constexpr bool moves(const UnlitFigure& unlit) {
    return unlit.deed == Deed::Stalking || unlit.deed == Deed::Climbing;
}

/// How far it has walked, as its gait counts it.
float trodden(const UnlitFigure& unlit) {
    return (unlit.feet.x * static_cast<float>(unlit.facing)) + unlit.feet.y;
}

/// Each has a knee above its back and a second joint below that.
void put_creepers_legs(Cel& cel, const UnlitFigure& creeper, bool near) {
    struct Leg {
        float hip, knee, foot;
    };
    constexpr std::array<Leg, 3> kLegs{{{-9, -12, -14}, {-5, -6, -7}, {-2, 2, 6}}};
    float phase = (trodden(creeper) / 6) + (creeper.light * creeper.seconds * 3) + (near ? 0 : 0.5F);
    for (const Leg leg : kLegs) {
        phase += 0.37F;
        const float swing = engine::wave(phase, 1) * 1.5F;
        const Vec knee{leg.knee + (swing / 2) + (near ? 0.0F : 2.0F), (near ? -10.0F : -8.5F) + (swing / 2)};
        const Vec ankle{leg.foot + swing + (near ? 0.0F : 1.0F), -5};
        cel.line({leg.hip, -5}, knee, near ? 'k' : 'L');
        cel.line(knee, ankle, near ? 'k' : 'L');
        cel.line(ankle, {ankle.x + (leg.foot > 0 ? 1.0F : 0.0F), -1}, near ? 'k' : 'L');
    }
}

Cel creeper_cel(const UnlitFigure& creeper) {
    // A-EYE-2: as it gnaws, its head snaps forward and worries at the light.
    const bool feeds = creeper.deed == Deed::Gnawing || creeper.deed == Deed::Gripping;
    const int bite = feeds ? frame_at(creeper.seconds, 11, 4) : 0;
    const int ahead = std::array{0, 1, 1, -1}[bite];
    const int down = (bite == 1 ? 1 : 0) - (creeper.reared ? 2 : 0);
    Cel cel;
    if (creeper.light > 0) {
        put_creepers_legs(cel, creeper, false);
        cel.put(art::kCreeper[frame_at(creeper.seconds, 8, 2)].moved(ahead, down));
        put_creepers_legs(cel, creeper, true);
    }
    cel.put(art::kCreeperEyes[creeper.health < 0.5F ? 1 : 0].moved(ahead, down));
    return cel;
}

Cel wraith_cel(const UnlitFigure& wraith) {
    const bool claws = wraith.deed == Deed::Gnawing || wraith.deed == Deed::Gripping;
    Cel cel;
    cel.put(art::kWraith[claws ? frame_at(wraith.seconds, 5, 2) : 0].moved(
        0, -frame_at(wraith.seconds, 1.2F, 2)));
    return cel.bent([&](int y) {
        constexpr int kRagsFrom = -7;
        if (y < kRagsFrom) return 0;
        const float flutter = engine::wave(wraith.seconds - (static_cast<float>(y) / 9), 1.4F);
        return engine::nearest(static_cast<float>(y - kRagsFrom) *
                               ((flutter * 0.25F) - (moves(wraith) ? 0.4F : 0)));
    });
}

Cel weeper_cel(const UnlitFigure& weeper) {
    Cel cel;
    const bool sobs = weeper.deed == Deed::Weeping;
    const int frame = sobs ? 1 + (frame_at(weeper.seconds, 5, 5) % 2) : 0;
    cel.put(art::kWeeper[frame]);
    const int cheek = frame - 9;
    for (int y = cheek; y < (sobs ? 0 : -3); ++y) {
        for (const int side : {-1, 1}) {
            const int flow = frame_at(weeper.seconds - (static_cast<float>(y + side) / 12), 12, 4);
            if (sobs || flow != 3) cel.put(side * 2, y, flow == 0 ? 'O' : 'o');
        }
    }
    const int sway = moves(weeper) ? frame_at(trodden(weeper), 0.5F, 2) : 0;
    return cel.bent([sway](int y) { return y < -3 ? sway : 0; });
}

/// From 0, shut, to 1.
float gape_of(const UnlitFigure& maw) {
    switch (maw.deed) {
        case Deed::Emerging: return 0.7F + (0.3F * engine::wave(maw.seconds, 0.5F));
        case Deed::Gnawing: return wind_up(maw.seconds * 2);
        case Deed::Battering: return wind_up(maw.seconds);
        default: return 0.8F + (0.2F * engine::wave(maw.seconds, 0.6F));
    }
}

Cel maw_cel(const UnlitFigure& maw) {
    constexpr int kHinge = -8;
    constexpr int kGums = -8;
    const float gape = gape_of(maw);
    const int step = moves(maw) ? frame_at(trodden(maw), 0.6F, 4) : 0;
    const int heave = step % 2;
    const Part skull = art::kMawSkull[0].moved(0, 1 - heave);
    const auto lift_at = [&](int x) {
        return engine::nearest(gape * 0.45F * static_cast<float>(std::max(0, x - kHinge)));
    };

    Cel cel;
    for (int x = kHinge; x < 7; ++x)
        cel.line({x, kGums - lift_at(x)}, {x, -5}, x < -5 ? 'x' : x < -3 ? 'X' : '0');
    cel.put(art::kMawJaw[0].moved(0, -heave));
    for (int column = 0; column < skull.box.w; ++column)
        cel.put(skull.column(column).moved(0, -lift_at(skull.box.x + column)));
    cel.put(art::kMawLimbs[step]);
    return cel.bent([](int) { return 3; });
}

/// A wound is a crack that glows, 'w' about 'W'. In death it crumbles behind a line of cinders, 'c'.
void wound(Cel& cel, const UnlitFigure& unlit) {
    if (unlit.health >= 1 && unlit.gone <= 0) return;
    constexpr int kCinders = 36;
    const int crack = engine::whole(17 * (1 - unlit.health));
    const int crumbled = engine::whole(unlit.gone * (255 + kCinders)) - kCinders;
    cel.change([=, &blots = Grain::coarse(), id = unlit.id](char glyph, int x, int y) {
        const int grain = blots.at(x + (id * 13), y + (id * 7));
        const int off = std::abs(grain - 128);
        if ((off >= crack && grain >= crumbled + kCinders) || glyph == '\0' || is_eye(glyph)) return glyph;
        if (grain < crumbled + kCinders) return grain < crumbled || glyph == '#' ? '\0' : 'c';
        if (glyph == '#' || glyph == 'B' || glyph == '0') return glyph;
        return off < crack / 2 ? 'W' : 'w';
    });
}

void draw_body(const engine::Canvas& canvas, const UnlitFigure& unlit, const Cel& whole, Vec feet) {
    Palette dye = dye_of(unlit.kind, unlit.light);
    dye.set({{'w', unlit.burns ? kRust : kTeal},
             {'W', unlit.burns ? kAmber : kGhost},
             {'c', unlit.light > 0 ? kEmber : kViolet},
             {'*', {}},
             {'!', {}},
             {'?', {}}});
    if (unlit.kind == UnlitKind::Hollow) dye.set({{'#', kBlood}});
    if (unlit.flinches) dye.set({{'L', kFrost}});
    Cel cel = unlit.kind == UnlitKind::Creeper ? whole : whole.edged();
    wound(cel, unlit);
    cel.draw(canvas, feet, unlit.facing, dye);
}

/// Its eyes, its tears and the fire in its throat.
void draw_gleams(const engine::Canvas& canvas, const UnlitFigure& unlit, const Cel& cel, Vec feet) {
    static constexpr Palette kGleams{{'*', kSnow},  {'!', kGlare},         {'?', kBlood},
                                     {'x', kEmber}, {'o', kUnlitDye['o']}, {'O', kFrost}};
    const EyeColors eye = eye_of(unlit.kind);
    const int across = engine::nearest(feet.x);
    const int floor = engine::nearest(feet.y);
    cel.for_each([&](char glyph, int x, int y) {
        if (kGleams[glyph].a == 0) return;
        canvas.plot(across + (x * unlit.facing), floor + y,
                    glyph == '!'   ? eye.color
                    : glyph == '?' ? eye.fringe
                                   : kGleams[glyph]);
    });
}

/// Its eyes redden the wall, except in the shadow of its head. As it gnaws, its arms reach from the light's
/// edge and rake at the candle.
void draw_creepers_menace(const Brush& brush, const UnlitFigure& creeper) {
    brush.add_light({.at = creeper.feet + Vec{0.5F, creeper.reared ? -5 : -3},
                     .radius = 9,
                     .color = kUnlitGlare,
                     .strength = 1.5F * (1 - creeper.sunk) * (1 - creeper.gone),
                     .within = {0, engine::nearest(creeper.feet.y) - kStorey, kWidth, kStorey}});
    if (creeper.sunk <= 0 && creeper.gone <= 0) {
        const int top = engine::nearest(creeper.feet.y) - (creeper.reared ? 7 : 5);
        brush.set_light({engine::nearest(creeper.feet.x) - 2, top, 5, 5}, kVoid);
    }
    if (creeper.deed != Deed::Gnawing) return;
    const auto stroke = [&](Vec from, Vec to) {
        const auto placed = [&](Vec at) {
            return creeper.feet + Vec{(at.x + creeper.set_back) * static_cast<float>(creeper.facing), at.y};
        };
        brush.bright.line(placed(from - Vec{1, 0}), placed(to - Vec{1, 0}), kBlood);
        brush.bright.line(placed(from), placed(to), kVoid);
    };
    for (const float high : {0.0F, 1.0F}) {
        const float rake = engine::wave(creeper.seconds + (high * 0.3F), 1.6F);
        const Vec elbow{1 + rake, -9 - (8 * high)};
        const Vec wrist{5 + rake, -6 - (9 * high) + rake};
        stroke({0, -5}, elbow);
        stroke(elbow, wrist);
        for (const Vec claw : {Vec{2, -1}, Vec{2, 2}, Vec{0, 3}}) stroke(wrist, wrist + claw);
    }
}

/// What its deed throws into the air.
void draw_debris(const Brush& brush, const UnlitFigure& unlit) {
    const auto ahead = static_cast<float>(unlit.facing);
    const bool small = unlit.kind == UnlitKind::Creeper;
    const Vec mouth = unlit.feet + Vec{(small ? 2.0F : 7.0F) * ahead, small ? -2 : -8};
    if (unlit.deed == Deed::Gnawing && unlit.kind != UnlitKind::Hollow) {
        draw_stream(brush.glow,
                    {.from = mouth + Vec{6 * ahead, -2},
                     .area = {1, 2},
                     .travel = {-5 * ahead, 2},
                     .count = small ? 1 : 4,
                     .color = kAmber,
                     .seed = unlit.id},
                    unlit.seconds * 2.2F);
    }
    if (unlit.deed == Deed::Battering) {
        draw_burst(brush.bright,
                   {.from = unlit.feet + Vec{0, -kRoomHeight + 1},
                    .area = {18, 0},
                    .fall = 18,
                    .count = 14,
                    .color = kAsh,
                    .seed = engine::whole(unlit.seconds)},
                   engine::fraction(unlit.seconds) / 0.6F);
    }
    if (unlit.deed == Deed::Weeping) {
        draw_stream(brush.glow,
                    {.from = unlit.feet + Vec{0, -1},
                     .area = {2, 0},
                     .travel = {0, -9},
                     .stray = {9, 2},
                     .fall = 8,
                     .count = 4,
                     .color = kFrost,
                     .seed = unlit.id},
                    unlit.seconds * 1.5F);
        const int pool = 4 + engine::whole(10 * unlit.progress);
        brush.bright.fill({engine::nearest(unlit.feet.x) - pool, engine::nearest(unlit.feet.y), 2 * pool, 1},
                          kSky);
    }
    if (unlit.burns && unlit.gone <= 0) {
        draw_stream(brush.glow,
                    {.from = unlit.feet + Vec{-4 * ahead, -7},
                     .area = {5, 1},
                     .travel = {0, -9},
                     .stray = {2, 0},
                     .count = 2,
                     .color = kEmber,
                     .seed = unlit.id},
                    unlit.seconds * 2);
    }
}

}  // namespace

float wind_up(float seconds) {
    const float beat = engine::fraction(seconds);
    return engine::ease(engine::progress(beat, 0.25F, 0.75F)) * (1 - engine::progress(beat, 0.92F, 1));
}

Cel cel_of(const UnlitFigure& unlit) {
    switch (unlit.kind) {
        case UnlitKind::Creeper: return creeper_cel(unlit);
        case UnlitKind::Wraith: return wraith_cel(unlit);
        case UnlitKind::Weeper: return weeper_cel(unlit);
        case UnlitKind::Maw: return maw_cel(unlit);
        default: return hollow_cel(unlit);
    }
}

void draw_unlit(const Brush& brush, const UnlitFigure& unlit) {
    const Cel cel = cel_of(unlit);
    Vec feet = unlit.feet + Vec{0, unlit.sunk * static_cast<float>(cel.box().y) * -1};
    if (unlit.flinches) feet.x -= static_cast<float>(unlit.facing);
    if (unlit.kind == UnlitKind::Maw && unlit.deed == Deed::Battering)
        feet.x += (3 - (6 * wind_up(unlit.seconds))) * static_cast<float>(unlit.facing);
    const Rect above_floor{kGrounds.x, kGrounds.y, kGrounds.w, engine::nearest(unlit.feet.y) - kGrounds.y};

    if (unlit.kind == UnlitKind::Hollow) draw_hollows_hunger(brush, unlit);
    if (unlit.kind == UnlitKind::Creeper) draw_creepers_menace(brush, unlit);
    if (unlit.kind != UnlitKind::Creeper || unlit.light > 0)
        draw_body(brush.bright.clipped(above_floor), unlit, cel, feet);
    draw_debris(brush, unlit);
    draw_gleams(brush.glow.clipped(above_floor).faded(1 - engine::ease_in(unlit.gone)), unlit, cel, feet);
}

}  // namespace afterglass::view::figures
