#include "afterglass/bots/turn.hpp"
#include "afterglass/rules/year.hpp"

namespace afterglass::bots {
namespace {

constexpr std::array kFirstBuried{ShadeKind::Restless, ShadeKind::Pale, ShadeKind::Stranger,
                                  ShadeKind::Serene, ShadeKind::Loyal};
constexpr int kDreadToBuryThePale = 3;

constexpr int kLineLevel = 1;
constexpr int kDoublesFromNight = 3;
constexpr double kSecondInward = 2;
constexpr double kWorkersInward = 10;
constexpr double kWistfulOnTheLine = 0.3;
constexpr double kRestsBelow = 50;
constexpr double kFewCandles = 6;

bool wants_funeral(const Turn& turn, const SeenBody& body) {
    if (turn.plan.funerals == Funerals::All || body.kind == ShadeKind::Restless || body.overflows)
        return true;
    return turn.plan.funerals == Funerals::PaleInDread && body.kind == ShadeKind::Pale &&
           turn.seen.dread >= kDreadToBuryThePale;
}

/// Hands out tonight's posts, one to a shade.
class Muster {
  public:
    explicit Muster(const Turn& turn) : turn_(&turn) {}

    void post_best_fighter(Spot spot) {
        if (const SeenShade* shade = best_fighter()) post(*shade, spot);
    }

    /// Posts in that kind of room the best of those who are `fit`. Answers whether there was one, and a room.
    template <class Fit, class Merit>
    bool post_best(RoomKind kind, Fit fit, Merit merit) {
        return post_in(room_of(kind), best_left(fit, merit));
    }

    template <class Fit>
    void post_all(RoomKind kind, Fit fit) {
        for (bool posted = true; posted;) posted = post_best(kind, fit, [](const Shade&) { return 0; });
    }

    void post_best_worker(RoomKind kind) {
        const Turn& turn = *turn_;
        post_best(kind, anyone, [&](const SeenShade& shade) {
            return turn.tuning.kinds[shade.kind].work * shade.strength *
                   turn.tuning.dead(turn.trait_of(shade)).work;
        });
    }

    // A-AUTO-9: Guard.
    void post_against_weepers() {
        const Percept& seen = turn_->seen;
        const int room = room_of(weeping_room(seen));
        if (seen.forecast.weepers > 0 && level_of_room(room) <= kLineLevel) post_in(room, best_fighter());
    }

    // A-AUTO-9: Dream. A dream is as good from the worst fighter, and better from the Wistful.
    void post_dreamer() {
        const Turn& turn = *turn_;
        post_in(first_of(RoomKind::Quarters), best_left(anyone, [&](const SeenShade& shade) {
                    return std::pair{turn.is(shade, DeadTrait::Wistful), -prowess_of(turn, shade)};
                }));
    }

    static bool anyone(const Shade& /*shade*/) { return true; }

  private:
    template <class Fit, class Merit>
    [[nodiscard]] const SeenShade* best_left(Fit fit, Merit merit) const {
        return best_of(
            turn_->seen.shades,
            [&](const SeenShade& shade) {
                return shade.housed() && !posted_.contains(shade.id) && fit(shade);
            },
            merit);
    }

    [[nodiscard]] const SeenShade* best_fighter() const {
        return best_left(anyone, [&](const Shade& shade) { return prowess_of(*turn_, shade); });
    }

    [[nodiscard]] int first_of(RoomKind kind) const {
        for (int room = 0; room < turn_->seen.room_count(); ++room) {
            if (turn_->seen.rooms[room].kind == kind) return room;
        }
        return kNone;
    }

    /// A room of that kind that it would post in, or `kNone`.
    [[nodiscard]] int room_of(RoomKind kind) const {
        const int choir = first_of(RoomKind::Chapel);
        for (int room = 0; room < turn_->seen.room_count(); ++room) {
            if (turn_->seen.rooms[room].kind != kind) continue;
            // A-AUTO-9: Below.
            const bool with_the_choir =
                turn_->plays(Variant::Below) && choir != kNone && room % 2 == choir % 2;
            if (level_of_room(room) <= kLineLevel || room == choir || with_the_choir) return room;
        }
        return kNone;
    }

    bool post_in(int room, const SeenShade* shade) {
        if (room == kNone || shade == nullptr) return false;
        const Spot line = turn_->line(room % 2);
        if (level_of_room(room) == line.level) {
            post(*shade, inward_of(line, kWorkersInward));
            return true;
        }
        post(*shade, middle_of(room));
        if (!shade->lit && has_candle_to_spare(turn_->seen)) turn_->send(PlaceCandle{middle_of(room)});
        return true;
    }

    void post(const Shade& shade, Spot spot) {
        posted_.push_back(shade.id);
        if (shade.post != spot) turn_->send(Post{shade.id, spot});
    }

    const Turn* turn_;
    core::FixedList<Id, kMostShades> posted_{};
};

// A-AUTO-5
void post_workers(const Turn& turn, Muster& muster) {
    const Percept& seen = turn.seen;
    if (turn.plays(Variant::Guard)) muster.post_against_weepers();
    if (turn.plays(Variant::Dream)) muster.post_dreamer();
    muster.post_all(RoomKind::Hearth, [&](const Shade& shade) { return turn.is(shade, DeadTrait::Wistful); });
    muster.post_all(RoomKind::Chapel,
                    [&](const Shade& shade) { return turn.is(shade, DeadTrait::Hoarding); });
    muster.post_best_worker(RoomKind::Chapel);
    muster.post_best_worker(RoomKind::Forge);
    muster.post_best(
        RoomKind::Hearth, [](const Shade& shade) { return shade.memory < kRestsBelow; },
        [](const Shade& shade) { return -shade.memory; });
    if (seen.free_places <= 1) muster.post_best_worker(RoomKind::Glazier);
    if (seen.stores.candles < kFewCandles) muster.post_best_worker(RoomKind::Chandlery);
    if (turn.anyone_sick()) muster.post_best_worker(RoomKind::Infirmary);
    if (turn.raid_on(seen.calendar.day + 1)) muster.post_all(RoomKind::Barracks, Muster::anyone);
    muster.post_all(RoomKind::Chapel, Muster::anyone);
}

}  // namespace

double prowess_of(const Turn& turn, const Shade& shade) {
    return turn.tuning.kinds[shade.kind].fight * shade.memory * turn.tuning.dead(turn.trait_of(shade)).fight *
           core::factor_if(turn.is(shade, DeadTrait::Wistful), kWistfulOnTheLine);
}

Spot second_place(const Turn& turn, int side) { return inward_of(turn.line(side), kSecondInward); }

bool has_candle_to_spare(const Percept& seen) { return seen.stores.candles > 1; }

// A-AUTO-3
void choose_funerals(const Turn& turn) {
    for (const ShadeKind kind : kFirstBuried) {
        for (const SeenBody& body : turn.seen.bodies) {
            if (body.kind == kind && !body.funeral && wants_funeral(turn, body))
                turn.send(SetFuneral{body.id});
        }
    }
    // On taking over from a player who has chosen more funerals than there are priests.
    for (const SeenBody& body : turn.seen.bodies) {
        if (body.funeral && !turn.allows(Cross{})) turn.send(SetFuneral{body.id, false});
    }
}

// A-AUTO-4
void set_the_night(const Turn& turn) {
    const Calendar& calendar = turn.seen.calendar;
    Muster muster(turn);
    for (const int side : {0, 1}) {
        turn.send(PlaceCandle{turn.line(side)});
        muster.post_best_fighter(turn.line(side));
    }
    if (!is_new_moon(calendar)) {
        if (turn.plan.nights == Nights::Doubles && calendar.day >= kDoublesFromNight) {
            for (const int side : {0, 1}) muster.post_best_fighter(second_place(turn, side));
        }
        post_workers(turn, muster);
    }
    muster.post_all(RoomKind::Hearth, Muster::anyone);
}

}  // namespace afterglass::bots
