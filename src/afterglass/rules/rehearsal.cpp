#include "afterglass/rules/rehearsal.hpp"

#include <utility>

#include "afterglass/rules/by_night.hpp"

namespace afterglass {
namespace {

class Rehearsal {
  public:
    Rehearsal(const State& dusk, const Tuning& tuning, Preview& preview)
        : dusk_(dusk), tuning_(tuning), preview_(preview), night_(dusk), to_come_(dusk.fate.arrivals.size()) {
        const Light light(dusk, tuning);
        // A sort of Creeper that the first tide lacks at a rift is shown by the first to come at any time.
        for (const bool first_tide : {false, true}) {
            for (const Arrival& arrival : dusk.fate.arrivals) {
                const bool from_a_rift =
                    arrival.kind == UnlitKind::Creeper && !seep_spot(dusk, tuning, light, arrival);
                if ((arrival.tide == 0) != first_tide) continue;
                if (first_tide) ++tide_to_come_;
                if (from_a_rift) wanted(open_rift(dusk.wards, arrival.rift), arrival.hunter) = !first_tide;
            }
        }
    }

    void play() {
        const Turn turn{night_, tuning_, events_};
        begin_night(turn);
        while (night_.phase() == Phase::Night && !done()) {
            events_.clear();
            step_night(turn);
            ++now_;
            for (const Event& event : events_) note(event);
            if (night_.phase() == Phase::Night) trace();
        }
        while (!followed_.empty()) conclude(followed_[0].id, Outcome::TooLate, kNone, std::nullopt);
    }

  private:
    struct Followed {
        Id id = kNone;
        Prong prong{};
    };

    bool& wanted(int rift, bool hunter) { return wanted_[(2 * rift) + (hunter ? 1 : 0)]; }

    [[nodiscard]] bool done() const {
        return tide_to_come_ == 0 && followed_.empty() && std::ranges::count(wanted_, true) == 0;
    }

    /// Each arrival tells of itself once, in order.
    void greet(const Event& event) {
        const Arrival& arrival = dusk_.fate.arrivals[--to_come_];
        const bool first_tide = arrival.tide == 0;
        if (first_tide) --tide_to_come_;
        if (arrival.kind != UnlitKind::Creeper) return;
        if (event.kind == EventKind::Seeped) {
            if (first_tide && room_at(event.at) != kNone) preview_.seeps_into[room_at(event.at)] = true;
            return;
        }
        const int rift = open_rift(dusk_.wards, arrival.rift);
        if (!first_tide && !std::exchange(wanted(rift, arrival.hunter), false)) return;
        Followed creeper{event.who, {.rift = rift, .first_tide = first_tide}};
        ++(arrival.hunter ? creeper.prong.hunters : creeper.prong.climbers);
        extend(creeper.prong.trail, event.at);
        followed_.push_back(creeper);
    }

    [[nodiscard]] Id slayer_of(Id unlit) const {
        for (const Event& event : events_) {
            if (event.kind == EventKind::ShadeSlew && event.what == unlit) return event.who;
        }
        return kNone;
    }

    void note(const Event& event) {
        switch (event.kind) {
            case EventKind::UnlitRose:
            case EventKind::Seeped: return greet(event);
            case EventKind::GnawBegan: return conclude(event.who, Outcome::Gnaws, event.what, event.at);
            case EventKind::Cracked: return conclude(event.who, Outcome::Crosses, event.what, event.at);
            case EventKind::Sensed: return conclude(event.who, Outcome::Senses, event.what, event.at);
            case EventKind::UnlitSlain:
                return conclude(event.who, Outcome::Slain, slayer_of(event.who), event.at);
            default: return;
        }
    }

    void trace() {
        for (const Unlit& unlit : night_.unlit) {
            Followed* creeper = with_id(followed_, unlit.id);
            if (creeper == nullptr) continue;
            extend(creeper->prong.trail, unlit.walker.at);
            if (unlit.aim == Aim::Wait) conclude(unlit.id, Outcome::Blocked, kNone, std::nullopt);
        }
    }

    void conclude(Id id, Outcome outcome, int target, std::optional<Spot> at) {
        Followed* creeper = with_id(followed_, id);
        if (creeper == nullptr) return;
        Prong prong = creeper->prong;
        drop(followed_, id);
        prong.outcome = outcome;
        prong.target = target;
        prong.at = now_;
        if (at) extend(prong.trail, *at);

        for (Prong& same : preview_.prongs) {
            if (same.rift != prong.rift || same.first_tide != prong.first_tide || same.outcome != outcome ||
                same.target != target) {
                continue;
            }
            same.climbers += prong.climbers;
            same.hunters += prong.hunters;
            return;
        }
        preview_.prongs.push_back(prong);
    }

    const State& dusk_;
    const Tuning& tuning_;
    Preview& preview_;
    State night_;
    Events events_;
    Ticks now_ = 0;
    int to_come_;
    int tide_to_come_ = 0;
    std::array<bool, 4> wanted_{};
    core::FixedList<Followed, kMostCreepers> followed_;
};

}  // namespace

void extend(Trail& trail, Spot spot) {
    const int size = trail.size();
    if (size > 0 && trail[size - 1] == spot) return;
    if (size > 1) {
        const Spot before = trail[size - 2];
        Spot& last = trail[size - 1];
        if (before.level == spot.level && last.level == spot.level &&
            (last.x > before.x) == (spot.x > last.x)) {
            last = spot;
            return;
        }
    }
    trail.push_back(spot);
}

void rehearse(const State& state, const Tuning& tuning, Preview& preview) {
    Rehearsal(state, tuning, preview).play();
}

}  // namespace afterglass
