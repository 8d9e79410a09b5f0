#include "afterglass/view/marks/routes.hpp"

#include "afterglass/view/marks/signs.hpp"
#include "engine/pixels/noise.hpp"

namespace afterglass::view::marks {
namespace {

/// Where a kind of sign runs. Signs are spaced from a trail's start, so trails from one rift keep in step.
struct Lane {
    Sign sign;
    Color thread;
    int height;   ///< Above the floor.
    int aside;    ///< Of a ladder, toward the middle of its room.
    int spacing;  ///< In steps.
    int offset;   ///< Along the trail.
    int pace;     ///< In steps a second.
};

constexpr Lane kClimbersLane{Sign::Route, kBlood, 5, 0, 20, 0, 9};
constexpr Lane kHuntersLane{Sign::Hunters, kBlood, 5, 0, 20, 10, 9};
constexpr Lane kMawLane{Sign::Maw, kRust, 13, 7, 30, 0, 5};
constexpr Lane kHollowLane{Sign::Hollow, kSlate, 13, 7, 30, 15, 5};

/// An omen stands clear of a shade's head.
constexpr Vec kOverhead{0, -19};

/// Calls `visit` for each straight leg of every trail, with its lane, its ends and the steps before it.
void each_leg(const Preview& preview, auto visit) {
    const auto follow = [&](const Trail& trail, const Lane& lane) {
        const auto point_of = [&](int corner) {
            const Spot spot = trail[corner];
            const bool climbs = (corner > 0 && trail[corner - 1].level != spot.level) ||
                                (corner + 1 < trail.size() && trail[corner + 1].level != spot.level);
            const bool left_of_middle = spot.x < middle_of(spot.x < kKeepWidth / 2 ? 0 : 1).x;
            const double x = spot.x + (climbs ? lane.aside * (left_of_middle ? 1 : -1) : 0);
            return Vec{engine::whole(static_cast<float>(x)), floor_row(spot.level) - lane.height};
        };
        int before = 0;
        for (int corner = 1; corner < trail.size(); ++corner) {
            visit(lane, point_of(corner - 1), point_of(corner), before);
            before += engine::nearest(length(point_of(corner) - point_of(corner - 1)));
        }
    };
    if (preview.hollow) follow(preview.hollow->trail, kHollowLane);
    if (preview.maw) follow(preview.maw->trail, kMawLane);
    for (const Prong& prong : preview.prongs) {
        if (prong.climbers > 0) follow(prong.trail, kClimbersLane);
        if (prong.hunters > 0) follow(prong.trail, kHuntersLane);
    }
}

/// Black water gathers in a room that seepers may come into.
void draw_seeping(const Brush& brush, const Sight& sight, int room) {
    const Rect box = room_box(room);
    if (!brush.shows(box)) return;
    const int top = sight.flipped ? box.y : box.bottom() - 1;
    const int down = sight.flipped ? 1 : -1;
    constexpr int kHalf = 12;  // they rise in the middle half of it
    for (int x = -kHalf; x < kHalf; ++x) {
        const float drip =
            engine::noise(Vec{static_cast<float>(x) * 0.9F, sight.restless_seconds() * 0.4F}, room);
        const int deep = engine::nearest(4 * drip * drip);
        for (int y = 0; y <= deep; ++y)
            brush.bright.plot(box.x + (box.w / 2) + x, top + (down * y),
                              y == deep && deep > 1 ? kViolet : kPlum);
    }
    draw_sign(brush.bright, Sign::Seep, {box.centre().x, top + (12 * down)}, !sight.flipped);
}

std::optional<Spot> candle_spot(const Percept& seen, Id id) {
    const SeenCandle* candle = with_id(seen.candles, id);
    return candle != nullptr ? std::optional{candle->spot} : std::nullopt;
}

struct MawTarget {
    Aim aim = Aim::Wait;
    int target = kNone;
};

/// As foretold at dusk, and as it is at night.
MawTarget maw_target_of(const Sight& sight) {
    for (const SeenUnlit& unlit : sight.seen.unlit) {
        if (unlit.kind == UnlitKind::Maw) return {unlit.aim, unlit.target};
    }
    if (sight.preview == nullptr || !sight.overlay.routes || !sight.preview->maw) return {};
    return {sight.preview->maw->aim, sight.preview->maw->target};
}

/// The room lies between two jaws.
void edge_with_teeth(const engine::Canvas& canvas, Rect room) {
    for (const int y : {room.y - 1, room.bottom()}) {
        const int inward = y < room.y ? 1 : -1;
        canvas.fill({room.x, y, room.w, 1}, kGlare);
        for (int x = room.x + (y < room.y ? 1 : 4); x < room.right() - 2; x += 6) {
            canvas.fill({x, y + inward, 3, 1}, kRust);
            canvas.plot(x + 1, y + (2 * inward), kRose);
        }
    }
}

/// Sets signs over spots. One that finds its place taken stands aside, so set the worst news first.
class Omens {
  public:
    Omens(const Brush& brush, const Sight& sight) : brush_(brush), sight_(sight) {}

    void set(Sign sign, Spot spot) {
        constexpr double kApart = 10;
        if (std::ranges::any_of(
                standing_, [&](const Omen& omen) { return omen.sign == sign && within(omen.over, spot, 3); }))
            return;
        const double step = spot.x < middle_of(spot.x < kKeepWidth / 2 ? 0 : 1).x ? kApart : -kApart;
        Spot at = spot;
        while (
            std::ranges::any_of(standing_, [&](const Omen& omen) { return within(omen.at, at, kApart - 2); }))
            at.x += step;
        standing_.push_back({sign, spot, at});
        const Vec bob{0, engine::wave(sight_.restless_seconds(), 0.8F) > 0.3F ? 1 : 0};
        draw_sign(brush_.bright, sign, feet_at(at) + kOverhead + bob, !sight_.flipped);
    }

    void set_outcome(const Prong& prong) {
        if (prong.trail.empty()) return;
        const Spot end = prong.trail[prong.trail.size() - 1];
        switch (prong.outcome) {
            case Outcome::Gnaws:
                return set(Sign::Gnawed, candle_spot(sight_.seen, prong.target).value_or(end));
            case Outcome::Crosses:
                return set(Sign::Open, kVeilMirrors[static_cast<std::size_t>(prong.target)]);
            case Outcome::Senses: {
                const SeenShade* shade = with_id(sight_.seen.shades, prong.target);
                return set(Sign::Doomed, shade != nullptr ? shade->walker.at : end);
            }
            case Outcome::Slain: return set(Sign::Slain, end);
            case Outcome::Blocked: return set(Sign::Blocked, end);
            case Outcome::TooLate:
            case Outcome::Count: return;
        }
    }

    void set_maw_target(MawTarget maw) {
        const auto [aim, target] = maw;
        if (aim == Aim::Room) set(Sign::Target, middle_of(target));
        if (aim != Aim::Candle) return;
        if (const auto spot = candle_spot(sight_.seen, target)) set(Sign::Target, *spot);
    }

  private:
    struct Omen {
        Sign sign{};
        Spot over{};
        Spot at{};
    };

    const Brush& brush_;
    const Sight& sight_;
    core::FixedList<Omen, 32> standing_;
};

}  // namespace

void draw_trails(const Brush& brush, const Sight& sight) {
    if (sight.preview == nullptr || !sight.overlay.routes) return;
    for (int room = 0; room < sight.seen.room_count(); ++room) {
        if (sight.preview->seeps_into[static_cast<std::size_t>(room)]) draw_seeping(brush, sight, room);
    }
    each_leg(*sight.preview,
             [&](const Lane& lane, Vec from, Vec to, int) { brush.bright.line(from, to, lane.thread); });
    each_leg(*sight.preview, [&](const Lane& lane, Vec from, Vec to, int before) {
        const float steps = length(to - from);
        if (steps < 1) return;
        const Vec ahead = (to - from) * (1 / steps);
        const int run =
            engine::whole(sight.restless_seconds() * static_cast<float>(lane.pace)) + lane.offset - before;
        const int first = ((run % lane.spacing) + lane.spacing) % lane.spacing;
        for (int step = first; step < engine::nearest(steps); step += lane.spacing)
            draw_heading(brush.bright, lane.sign, from + (ahead * static_cast<float>(step)) + Vec{0.5F, 0.5F},
                         ahead);
    });
}

void draw_omens(const Brush& brush, const Sight& sight) {
    Omens omens(brush, sight);
    const MawTarget maw = maw_target_of(sight);
    if (maw.aim == Aim::Room) edge_with_teeth(brush.bright, room_box(maw.target));
    if (sight.preview == nullptr || !sight.overlay.routes) return omens.set_maw_target(maw);
    const Preview& preview = *sight.preview;
    for (const Outcome outcome :
         {Outcome::Crosses, Outcome::Senses, Outcome::Gnaws, Outcome::Blocked, Outcome::Slain}) {
        for (const Prong& prong : preview.prongs) {
            if (prong.outcome == outcome) omens.set_outcome(prong);
        }
    }
    omens.set_maw_target(maw);
    if (!preview.hollow) return;
    for (const int stair : preview.hollow->wards) omens.set(Sign::Hollow, foot_of(stair));
}

}  // namespace afterglass::view::marks
