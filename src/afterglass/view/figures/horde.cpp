#include "afterglass/view/figures/horde.hpp"

#include <algorithm>

#include "afterglass/view/figures/doll.hpp"
#include "afterglass/view/figures/motes.hpp"
#include "afterglass/view/figures/unlit_figure.hpp"

namespace afterglass::view::figures {
namespace {

// In the order of UnlitKind, in seconds.
constexpr std::array kRisesIn{0.5F, 0.9F, 1.2F, 0.5F, 2.5F};
constexpr std::array kCrumblesIn{0.7F, 1.4F, 1.4F, 2.0F, 3.5F};
constexpr float kStainLasts = 3;

constexpr std::size_t row_for(UnlitKind kind) { return static_cast<std::size_t>(kind); }

int heading_of(const Stalker& unlit) {
    if (unlit.facing != 0) return unlit.facing;
    if (unlit.aim == Aim::Grip || unlit.target_at.x == unlit.at.x) return unlit.heading;
    return unlit.target_at.x > unlit.at.x ? 1 : -1;
}

/// Only a Maw's teeth reach a candle or a shade, or the shade would hide it.
float maws_aside(const Stalker& maw, const Percept& seen) {
    constexpr double kToItsTeeth = 14;
    double back = maw.at_work && maw.aim == Aim::Candle ? 9 : 0;
    for (const SeenShade& shade : seen.shades) {
        const double ahead = (shade.walker.at.x - maw.at.x) * maw.heading;
        if (shade.housed() && shade.walker.at.level == maw.at.level && ahead > -5)
            back = std::max(back, kToItsTeeth - ahead);
    }
    if (back <= 0 || maw.stair != kNone) return 0;
    return static_cast<float>(std::clamp(maw.at.x - (back * maw.heading), 12.0, kKeepWidth - 12) - maw.at.x);
}

Deed deed_of(const Stalker& unlit) {
    if (unlit.stair != kNone) return Deed::Climbing;
    if (unlit.aim == Aim::Emerge) return Deed::Emerging;
    if (unlit.aim == Aim::Grip) return Deed::Gripping;
    if (unlit.at_work && unlit.kind == UnlitKind::Weeper) return Deed::Weeping;
    if (unlit.at_work && (unlit.aim == Aim::Room || unlit.aim == Aim::Ward)) return Deed::Battering;
    if (unlit.feeding || (unlit.at_work && unlit.aim == Aim::Candle)) return Deed::Gnawing;
    return unlit.facing != 0 ? Deed::Stalking : Deed::Lurking;
}

UnlitFigure figure_of(const Stalker& unlit, const Sight& sight) {
    const Deed deed = deed_of(unlit);
    const float seconds = dark_seconds(sight) + (engine::scatter(unlit.id) * 9);
    float sunk = 1 - engine::ease_out(engine::clamp01(unlit.risen_for / kRisesIn[row_for(unlit.kind)]));
    if (deed == Deed::Emerging) {
        // It heaves itself out in four pulls.
        const float pulls = static_cast<float>(unlit.progress) * 4;
        sunk =
            std::max(sunk, 0.6F - (0.15F * (std::floor(pulls) + engine::ease_in(engine::fraction(pulls)))));
    }
    return {.id = unlit.id,
            .kind = unlit.kind,
            .deed = deed,
            .feet = unlit.pace.at(sight) + Vec{unlit.aside, 0},
            .facing = unlit.heading,
            .seconds = seconds,
            .light = unlit.lit ? 1.0F : 0.0F,
            .health = static_cast<float>(unlit.health),
            .progress = static_cast<float>(unlit.progress),
            .sunk = sunk,
            .flinches = unlit.struck && frame_at(seconds, 8, 4) == 0,
            .burns = unlit.lit && unlit.kind < UnlitKind::Maw,
            .reared = unlit.reared,
            .hung = !sight.flipped,
            .set_back = -unlit.aside * static_cast<float>(unlit.heading)};
}

// A-TIDE-4: the wall sweats where it came through.
void draw_stain(const Brush& brush, const Stalker& unlit) {
    const float share = unlit.risen_for / kStainLasts;
    const engine::Canvas wall = brush.bright.dithered(2.5F * (1 - share));
    const int floor = engine::nearest(unlit.rose_at.y);
    for (int drip = -6; drip <= 6; ++drip) {
        const float luck = engine::scatter(unlit.id, drip);
        const int top = -16 + (drip * drip / 5) + engine::whole(luck * 2);
        const float run = engine::clamp01(share * (std::abs(drip) < 3 ? 9 : 1 + (3 * luck)));
        const Rect streak{engine::nearest(unlit.rose_at.x) + drip, floor + top, 1,
                          engine::whole(static_cast<float>(-top) * run)};
        wall.fill({streak.x, streak.y - 1, 1, streak.h + 2}, kViolet);
        wall.fill(streak, kVoid);
    }
}

// A-VEIL-1: the glass shows all of it as it climbs in, head first.
void draw_crossing(Brush brush, UnlitFigure creeper, float share) {
    const auto mirror = static_cast<int>(kVeilMirrors[creeper.feet.x < kWidth / 2.0F ? 0 : 1].x);
    const Rect this_side{creeper.facing > 0 ? mirror + 3 - kWidth : mirror - 3, -kStorey, kWidth, kStorey};
    brush.bright = brush.bright.clipped(this_side);
    brush.glow = brush.glow.clipped(this_side);
    creeper.feet = {static_cast<float>(mirror) +
                        (static_cast<float>(creeper.facing) * ((20 * engine::ease_in(share)) - 1)),
                    -5 * engine::ease_out(engine::clamp01(3 * share))};
    creeper.gone = 0;
    creeper.burns = false;
    draw_unlit(brush, creeper);
}

void draw_exit(const Brush& brush, const Sight& sight, const Stalker& unlit) {
    const float share = unlit.gone_for / kCrumblesIn[row_for(unlit.kind)];
    UnlitFigure figure = figure_of(unlit, sight);
    figure.deed = Deed::Lurking;
    figure.seconds = unlit.gone_for * 2;
    figure.flinches = false;
    figure.gone = engine::progress(share, 0.3F, 0.9F);
    const bool large = unlit.kind >= UnlitKind::Maw;
    Motes remains{.from = figure.feet + Vec{-3 * figure.facing, large ? -9 : -5},
                  .area = {large ? 9 : 5, 3},
                  .travel = {0, -7},
                  .stray = {7, 4},
                  .count = large ? 24 : 4,
                  .color = kEmber,
                  .seed = unlit.id};
    if (unlit.exit == Exit::Withdrew) {
        figure.sunk = engine::ease_in(share);
        return draw_unlit(brush, figure);
    }
    figure.light = 1;
    if (unlit.exit == Exit::Crossed) {
        remains.color = kFrost;
        remains.fall = 12;
    }
    if (unlit.exit == Exit::Crossed && !large) {
        draw_crossing(brush, figure, share);
    } else {
        draw_unlit(brush, figure);
    }
    draw_burst(brush.glow, remains, engine::progress(share, 0.25F, 1));
}

}  // namespace

void Horde::see_off(const Percept& seen) {
    std::erase_if(stalkers_, [&](const Stalker& unlit) {
        if (with_id(seen.unlit, unlit.id) != nullptr) return false;
        Stalker& last = leaving_.emplace_back(unlit);
        last.pace.from = last.pace.to;
        if (told(seen, EventKind::UnlitSlain, unlit.id) != nullptr) last.exit = Exit::Slain;
        if (told(seen, EventKind::Cracked, unlit.id) != nullptr) last.exit = Exit::Crossed;
        return true;
    });
}

// The rules let any number stand on one spot. Each steps back to the first place that is free.
void Horde::spread_out(const Percept& seen) {
    constexpr int kTries = 24;
    std::array<std::array<std::uint8_t, kWidth>, kMostFloors> low{};
    std::array<std::array<std::uint8_t, kWidth>, kMostFloors> high{};
    for (Stalker& unlit : stalkers_) {
        if (unlit.kind == UnlitKind::Maw) unlit.aside_goal = maws_aside(unlit, seen);
        if (unlit.kind >= UnlitKind::Maw) continue;
        const bool creeper = unlit.kind == UnlitKind::Creeper;
        const int half = creeper ? 4 : 6;
        auto& taken = (creeper ? low : high)[unlit.at.level];
        const int spot = engine::nearest(unlit.pace.to.x);
        const int grips = unlit.aim == Aim::Grip ? half : 0;
        unlit.aside_goal = 0;
        unlit.reared = false;
        for (int tried = 0; tried < kTries * 4 && unlit.stair == kNone; ++tried) {
            // Backward first, and forward when the wall is reached.
            const int back = tried < kTries * 2 ? tried + grips : (kTries * 2) - tried;
            const int x = spot - (back * unlit.heading);
            if (x < kLeftWall + 1 || x > kRightWall - 2 || (taken[x] & 1U) != 0) continue;
            unlit.aside_goal = static_cast<float>(x - spot);
            unlit.reared = creeper && (taken[x] & 2U) != 0;
            for (int near = -half; near <= half; ++near) taken[x + near] |= 1U;
            // Whoever comes next to it holds its head at the other height.
            for (int near = -half - 2; near <= half + 2 && creeper && !unlit.reared; ++near)
                taken[x + near] |= 2U;
            break;
        }
    }
}

void Horde::notice(const Percept& seen, bool ticked) {
    constexpr double kHollowEatsWithin = 10;
    see_off(seen);
    for (const SeenUnlit& now : seen.unlit) {
        const Vec feet = feet_on(now.at, now.stair, now.climbed);
        Stalker* unlit = with_id(stalkers_, now.id);
        if (unlit == nullptr) {
            stalkers_.push_back({now, {feet, feet}, feet.x < kWidth / 2.0F ? 1 : -1});
            unlit = &stalkers_.back();
            unlit->rose_at = feet;
            unlit->seeped = told(seen, EventKind::Seeped, now.id) != nullptr;
            if (unlit->seeped || told(seen, EventKind::UnlitRose, now.id) != nullptr) unlit->risen_for = 0;
        }
        if (ticked) {
            unlit->pace = {unlit->pace.to, feet};
            unlit->struck = now.health < unlit->health;
        }
        static_cast<SeenUnlit&>(*unlit) = now;
        unlit->heading = heading_of(*unlit);
        unlit->feeding =
            now.kind == UnlitKind::Hollow && std::ranges::any_of(seen.candles, [&](const Candle& candle) {
                return within(candle.spot, now.at, kHollowEatsWithin);
            });
    }
    spread_out(seen);
}

void Horde::pass(float seconds) {
    for (Stalker& unlit : stalkers_) {
        unlit.risen_for += seconds;
        settle(unlit.aside, unlit.aside_goal, 10, seconds);
    }
    for (Stalker& unlit : leaving_) unlit.gone_for += seconds;
    std::erase_if(leaving_,
                  [](const Stalker& unlit) { return unlit.gone_for >= kCrumblesIn[row_for(unlit.kind)]; });
}

void Horde::draw_kind(const Brush& brush, const Sight& sight, UnlitKind kind) const {
    for (const Stalker& unlit : stalkers_) {
        if (unlit.kind == kind && in_view(brush, unlit.pace.to)) draw_unlit(brush, figure_of(unlit, sight));
    }
}

void Horde::draw_behind(const Brush& brush, const Sight& sight) const {
    for (const Stalker& unlit : stalkers_) {
        if (unlit.seeped && unlit.risen_for < kStainLasts) draw_stain(brush, unlit);
    }
    for (const UnlitKind kind : {UnlitKind::Hollow, UnlitKind::Maw, UnlitKind::Weeper, UnlitKind::Wraith})
        draw_kind(brush, sight, kind);
    for (const Stalker& unlit : leaving_) draw_exit(brush, sight, unlit);
}

void Horde::draw_before(const Brush& brush, const Sight& sight) const {
    draw_kind(brush, sight, UnlitKind::Creeper);
}

}  // namespace afterglass::view::figures
