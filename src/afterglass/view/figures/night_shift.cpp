#include "afterglass/view/figures/night_shift.hpp"

#include <algorithm>
#include <span>

#include "afterglass/view/figures/art/shades.hpp"
#include "afterglass/view/figures/doll.hpp"
#include "afterglass/view/figures/errands.hpp"
#include "afterglass/view/figures/motes.hpp"
#include "afterglass/view/figures/shade_figure.hpp"
#include "afterglass/view/figures/unlit_figure.hpp"

namespace afterglass::view::figures {
namespace {

constexpr float kWakesIn = 1.2F;
constexpr float kLeavesIn = 3;

// In the order of art::kTokens.
enum class Token : std::uint8_t { Name, Twin };

Vec feet_of(const Walker& walker) {
    if (!walker.on_stair()) return feet_at(walker.at);
    return feet_on(walker.at, walker.stair, 1 - (static_cast<double>(walker.climb_left) / walker.climb));
}

/// Toward the nearest of the Unlit that is close, or else the way that it walks.
int facing_of(const Haunter& shade, const Percept& seen) {
    constexpr double kWatchesWithin = 24;
    const Spot at = shade.walker.at;
    const float stepped = shade.pace.to.x - shade.pace.from.x;
    if (stepped != 0 && shade.activity != Activity::Fighting) return stepped > 0 ? 1 : -1;
    double least = kWatchesWithin;
    int facing = shade.facing;
    for (const SeenUnlit& unlit : seen.unlit) {
        if (!within(unlit.at, at, least) || unlit.at.x == at.x) continue;
        least = apart(unlit.at.x, at.x);
        // A Maw that has pushed a little way past it is still drawn in front.
        if (unlit.kind != UnlitKind::Maw || least >= 5) facing = unlit.at.x > at.x ? 1 : -1;
    }
    return facing;
}

/// Shades on one spot stand in a row about it. One alone steps aside from a candle.
float aside_of(const SeenShade& shade, const Percept& seen) {
    constexpr float kHalfApart = 4.5F;
    constexpr double kTouches = 6;
    const Spot at = shade.walker.at;
    if (shade.walker.on_stair() || (seen.dark() && shade.ordered)) return 0;
    bool crowded = false;
    float aside = 0;
    for (const SeenShade& other : seen.shades) {
        if (other.id == shade.id || !other.housed() || !within(other.walker.at, at, kTouches)) continue;
        const float room = kHalfApart - static_cast<float>(apart(at.x, other.walker.at.x) / 2);
        aside += std::pair{at.x, shade.id} < std::pair{other.walker.at.x, other.id} ? -room : room;
        crowded = true;
    }
    if (crowded) return aside;
    for (const SeenCandle& candle : seen.candles) {
        if (!within(candle.spot, at, kTouches)) continue;
        const double clear =
            candle.spot.x + (inward_of(at, kTolerance).x < candle.spot.x ? -kTouches : kTouches);
        return static_cast<float>(clear - at.x);
    }
    return 0;
}

Bearing bearing_of(const Haunter& shade, const Percept& seen) {
    if (!seen.dark() || !shade.housed()) return Bearing::Idle;
    if (shade.walker.on_stair()) return Bearing::Climbing;
    if (shade.held) return Bearing::Held;
    if (seen.hush) return Bearing::Hushed;
    const RoomKind room = seen.kind_at(shade.walker.at);
    switch (shade.activity) {
        case Activity::Fighting: return Bearing::Fighting;
        case Activity::Walking: return Bearing::Walking;
        case Activity::Working:
            if (room == RoomKind::Hearth || room == RoomKind::Quarters) return Bearing::Resting;
            return twin_has_job(room) && room != RoomKind::Barracks ? Bearing::Working : Bearing::Idle;
        default: return Bearing::Idle;
    }
}

/// Those with no mirror huddle in the corners of the Waking Room, clear of its Veil mirror.
void huddle(ShadeFigure& figure, int corner) {
    constexpr std::array kCorners{60, 103, 69, 94};
    constexpr int kCount = static_cast<int>(kCorners.size());
    const int x = kCorners[static_cast<std::size_t>(corner % kCount)];
    figure.facing = x < kVeilMirrors[1].x ? -1 : 1;
    figure.feet = {x + (figure.facing * 2 * (corner / kCount % 2)),
                   floor_row(0) - (3 * (corner / kCount % 2))};
}

int first_free_corner(std::span<const Haunter> shades) {
    int corner = 0;
    while (std::ranges::count(shades, corner, &Haunter::corner) > 0) ++corner;
    return corner;
}

ShadeFigure figure_of(const Haunter& shade, const Sight& sight) {
    const Bearing bearing = bearing_of(shade, sight.seen);
    const bool by_the_rules = bearing == Bearing::Fighting || bearing == Bearing::Held;
    const float seconds = by_the_rules ? dark_seconds(sight) : sight.restless_seconds();
    const float waking =
        std::min(shade.awake_for / kWakesIn, shade.fresh ? (sight.souls_sunk - 0.7F) / 0.3F : 1);
    ShadeFigure figure{.id = shade.id,
                       .kind = shade.kind,
                       .bearing = bearing,
                       .feet = shade.pace.at(sight) + shade.lag,
                       .facing = shade.facing,
                       .seconds = seconds + (engine::scatter(shade.id) * 9),
                       .light = shade.light,
                       .frayed = engine::progress(static_cast<float>(shade.memory), 75, 0),
                       .gone = 1 - engine::clamp01(waking)};
    if (!shade.housed()) huddle(figure, shade.corner);
    return figure;
}

void draw_token(const engine::Canvas& canvas, Token token, Vec at, const ShadeFigure& figure) {
    Cel cel;
    cel.put(art::kTokens[static_cast<int>(token)]);
    cel.draw(canvas, at, 1, dye_of(figure.kind, 0));
}

void draw_pall(const engine::Canvas& canvas, const ShadeFigure& figure, float raised) {
    Cel cel;
    cel.put(art::kPall);
    cel.edged().draw(canvas, figure.feet - Vec{0, raised}, figure.facing,
                     kFolkDye.with({{'p', kStone}, {'P', kLime}}));
}

/// What hangs about it: its name, its bond, its work, and the memory that it is losing.
void draw_trappings(const Brush& brush, const Haunter& shade, const ShadeFigure& figure) {
    const Color pale = dye_of(shade.kind, 0)['4'];
    const Vec chest = figure.feet + Vec{0, -7};
    const float seconds = figure.seconds;
    const auto ahead = static_cast<float>(figure.facing);
    if (shade.named) draw_token(brush.glow, Token::Name, figure.feet + Vec{-5 * ahead, -16}, figure);
    if (shade.twinned) draw_token(brush.glow, Token::Twin, figure.feet + Vec{-7 * ahead, -11}, figure);
    if (figure.frayed > 0.6F) {
        draw_stream(brush.glow,
                    {.from = chest,
                     .area = {4, 4},
                     .travel = {0, -8},
                     .stray = {3, 0},
                     .count = 3,
                     .color = faded(pale, 0.6F),
                     .seed = shade.id},
                    seconds * 0.4F);
    }
    if (figure.bearing == Bearing::Held) {
        draw_stream(brush.glow,
                    {.from = chest - Vec{0, 3},
                     .area = {2, 2},
                     .travel = {5 * ahead, 8},
                     .count = 7,
                     .color = pale,
                     .seed = shade.id},
                    seconds * 2);
    }
    if (figure.bearing != Bearing::Working) return;
    draw_stream(brush.glow,
                {.from = chest + Vec{5 * ahead, -1},
                 .area = {1, 1},
                 .travel = {0, -6},
                 .stray = {2, 0},
                 .count = 3,
                 .color = pale,
                 .seed = shade.id},
                seconds);
}

/// Outside the night a Wraith waits in the Waking Room.
void draw_waiting_wraith(const Brush& brush, const ShadeFigure& figure) {
    draw_unlit(brush, {.id = figure.id,
                       .kind = UnlitKind::Wraith,
                       .feet = figure.feet,
                       .facing = figure.facing,
                       .seconds = figure.seconds,
                       .gone = figure.gone});
}

void draw_leaving(const Brush& brush, const Sight& sight, const Haunter& shade) {
    const float share = shade.gone_for / kLeavesIn;
    ShadeFigure figure = figure_of(shade, sight);
    figure.bearing = shade.ending == Ending::Drained ? Bearing::Held : Bearing::Idle;
    figure.gone = engine::progress(share, 0.15F, 0.8F);
    if (shade.kind == ShadeKind::Wraith) return draw_waiting_wraith(brush, figure);

    const bool at_rest = is_at_rest(shade.ending);
    const Vec chest = figure.feet + Vec{0, -8};
    if (at_rest && shade.ending != Ending::Covered) figure.feet.y -= 10 * engine::ease(share);
    if (shade.ending != Ending::Covered) {
        draw_shade(brush, figure);
    } else {
        const float left = 1 - engine::progress(share, 0.6F, 1);
        const Rect above_floor{engine::whole(figure.feet.x) - 8, engine::whole(figure.feet.y) - 20, 16, 20};
        draw_pall(brush.bright.dithered(left).clipped(above_floor), figure,
                  -12 * engine::ease_in(engine::progress(share, 0.25F, 0.55F)));
    }
    draw_burst(brush.glow,
               {.from = chest,
                .area = {4, 6},
                .travel = {0, at_rest ? -16 : 0},
                .stray = {at_rest ? 4 : 12, 4},
                .fall = at_rest ? 0.0F : 6.0F,
                .count = 20,
                .color = at_rest ? kFlame : kSky,
                .seed = shade.id},
               engine::progress(share, 0.25F, 1));
}

}  // namespace

void NightShift::notice(const Percept& seen, bool ticked) {
    for (Haunter& shade : shades_) {
        const Event* departed = told(seen, EventKind::Departed, shade.id);
        if (departed == nullptr || (shade.kind == ShadeKind::Wraith && seen.dark())) continue;
        shade.ending = departed->as<Ending>();
        shade.pace.from = shade.pace.to;
        leaving_.push_back(shade);
    }
    std::erase_if(shades_, [&](const Haunter& shade) { return with_id(seen.shades, shade.id) == nullptr; });

    for (const SeenShade& now : seen.shades) {
        const Vec feet = feet_of(now.walker);
        Haunter* shade = with_id(shades_, now.id);
        if (shade == nullptr) {
            shades_.push_back(
                {now, {feet, feet}, {}, feet.x < kWidth / 2.0F ? -1 : 1, now.lit ? 1.0F : 0.0F});
            shade = &shades_.back();
        }
        const bool woke = told(seen, EventKind::Woke, now.id) != nullptr;
        if (woke || shade->kind != now.kind) shade->awake_for = 0;
        shade->fresh = seen.at_dusk() && (woke || shade->fresh);
        static_cast<SeenShade&>(*shade) = now;
        if (!seen.dark()) {
            shade->lag = shade->lag + shade->pace.to - feet;
            shade->pace = {feet, feet};
        } else if (ticked) {
            shade->pace = {shade->pace.to, feet};
        }
        shade->facing = facing_of(*shade, seen);
        shade->aside = std::clamp(feet.x + aside_of(now, seen), 6.0F, kWidth - 6.0F) - feet.x;
        if (now.housed()) shade->corner = kNone;
        if (!now.housed() && shade->corner == kNone) shade->corner = first_free_corner(shades_);
    }
}

void NightShift::pass(float seconds) {
    for (Haunter& shade : shades_) {
        shade.awake_for += seconds;
        settle(shade.light, shade.lit ? 1 : 0, 8, seconds);
        settle(shade.lag.x, shade.aside, 14, seconds);
        settle(shade.lag.y, 0, 14, seconds);
    }
    for (Haunter& shade : leaving_) shade.gone_for += seconds;
    std::erase_if(leaving_, [](const Haunter& shade) { return shade.gone_for >= kLeavesIn; });
}

void NightShift::draw_at_posts(const Brush& brush, const Sight& sight) const {
    const bool at_the_rite = sight.seen.phase() == Phase::Dawn;
    for (const Haunter& shade : shades_) {
        ShadeFigure figure = figure_of(shade, sight);
        if (!in_view(brush, figure.feet) || figure.gone >= 1) continue;
        const Choice choice = at_the_rite ? shade.choice : Choice::Keep;
        if (choice == Choice::Release || choice == Choice::Banish) figure.gone = 0.45F;
        if (shade.kind == ShadeKind::Wraith) {
            const auto is_its = [&](const SeenUnlit& unlit) { return unlit.soul == shade.id; };
            if (std::ranges::none_of(sight.seen.unlit, is_its)) draw_waiting_wraith(brush, figure);
        } else if (choice == Choice::Cover) {
            draw_pall(brush.bright, figure, 0);
        } else {
            if (figure.gone <= 0) draw_trappings(brush, shade, figure);
            draw_shade(brush, figure);
        }
    }
    for (const Haunter& shade : leaving_) draw_leaving(brush, sight, shade);
}

// A-HELP-1, A-HELP-2
void NightShift::draw_keep(const Brush& brush, const Sight& sight) const {
    if (sight.seen.phase() == Phase::Dawn) draw_at_posts(brush, sight);
    if (sight.seen.phase() != Phase::Day) return;
    core::PerEnum<Job, int> helpers;
    for (const Haunter& shade : shades_) {
        if (shade.help == Help::None || !shade.housed()) continue;
        const bool whispers = shade.help == Help::Whisper;
        const Job job = whispers ? shade.job : shade.help_job;
        const Station station = helpers_station(sight.seen, job, helpers[job]++);
        ShadeFigure figure = figure_of(shade, sight);
        figure.feet = Stroller{station}.feet();
        figure.facing = station.facing;
        figure.light = 0;
        figure.bearing = whispers ? Bearing::Resting : Bearing::Working;
        draw_shade(brush, figure, whispers ? 0.75F : 1);
        if (!whispers) continue;
        draw_stream(brush.glow,
                    {.from = figure.feet + Vec{-3, -10},
                     .travel = {-14, 0},
                     .stray = {0, 2},
                     .count = 5,
                     .color = kGhost,
                     .seed = shade.id},
                    figure.seconds * 0.5F);
    }
    if (sight.seen.eclipsed) return;
    for (const Haunter& shade : leaving_) draw_leaving(brush, sight, shade);
}

}  // namespace afterglass::view::figures
