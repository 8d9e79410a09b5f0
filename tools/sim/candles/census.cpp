#include "candles/census.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

#include "candles/scores.hpp"

namespace sim::dollhouse {
namespace {

using candles::Cause;
using candles::EventKind;
using candles::minds::Mode;

/// The rule that reports each event.
constexpr std::string_view rule_of(EventKind kind) {
    switch (kind) {
        using enum EventKind;
        case Won:
        case Caught: return "C-GAME-2";
        case KidStep: return "C-KID-6";
        case Creak: return "C-NOISE-4";
        case Squeak: return "C-NOISE-5";
        case EnteredPassage:
        case LeftPassage: return "C-TILE-4";
        case BlowBegan: return "C-CANDLE-1";
        case CandleOut:
        case Thump: return "C-CANDLE-4";
        case DoorOpened:
        case DoorShut: return "C-DOOR-3";
        case DoorSmashed: return "C-DOOR-6";
        case Hid: return "C-WARD-1";
        case LeftWardrobe: return "C-WARD-3";
        case ToyTaken: return "C-TOY-1";
        case ToyThrown: return "C-TOY-3";
        case ToyLanded: return "C-TOY-5";
        case BlowAtNothing: return "C-CANDLE-6";
        case UseAtNothing: return "C-DOOR-2";
        case ShutRefused: return "C-DOOR-4";
        case ExitRefused: return "C-WARD-4";
        case ThrowRefused: return "C-TOY-4";
        case Woke: return "C-MON-1";
        case MonsterStep: return "C-MON-10";
        case OpenBegan:
        case SmashBegan:
        case WorkRefused: return "C-DOOR-5";
        case LookBegan:
        case WardrobeEmpty: return "C-WARD-6";
        case Yell:
        case YellRefused: return "C-MON-2";
        case Crouch:
        case Lunge:
        case LungeMissed: return "C-MON-3";
        case Spotted: return "C-SENSE-3";
        case LightWarning:
        case LightOn:
        case LightOff: return "C-LIGHT-1";
        case LightHit: return "C-LIGHT-6";
        case HandShadow:
        case HandDown:
        case HandUp: return "C-HAND-4";
        case HandMissed: return "C-HAND-6";
        case SightLost:
        case DoorInFace: return "C-SENSE-8";
        case Heard: return "C-NOISE-1";
        case Ping: return "C-SENSE-4";
        case SawHide: return "C-WARD-5";
        case SawPassage: return "C-SENSE-7";
        case BloodlustRose: return "C-MON-5";
        case Kicked: return "C-MON-9";
        case HandArmed: return "C-HAND-1";
        case LungeRefused: return "C-CRAWL-5";
        case LightRefused: return "C-LIGHT-3";
        case HandRefused: return "C-HAND-3";
        case Count: break;
    }
    return {};
}

template <class Enum>
void add_counts(Census::Counts<Enum>& sum, const Census::Counts<Enum>& more) {
    for (const Enum each : core::every<Enum>()) sum[each] += more[each];
}

std::int64_t total_of(const Census::Counts<Cause>& counts) {
    return std::accumulate(counts.values.begin(), counts.values.end(), std::int64_t{0});
}

}  // namespace

void Census::note(const candles::BotGame& game) {
    constexpr double kStandsOffWithin = 3;
    constexpr double kStill = 0.2;
    const candles::Kid& kid = game.state().kid;
    const bool covered = kid.hidden() || is_crawl(game.atlas().house().tile_at(kid.position));
    if (covered && length(kid.velocity) < kStill &&
        within(kid.position, game.state().monster.position, kStandsOffWithin))
        ++stand_offs;
    ++steps;
    ++modes[game.mind().mode()];
    for (const candles::Event& event : game.events()) ++events[event.kind][event.cause];
}

void Census::operator+=(const Census& other) {
    steps += other.steps;
    stand_offs += other.stand_offs;
    add_counts(modes, other.modes);
    for (const EventKind kind : core::every<EventKind>()) add_counts(events[kind], other.events[kind]);
}

void Census::fields(core::Fields& f) {
    f("steps", steps, kAnyCount);
    f("stand_offs", stand_offs, kAnyCount);
    f.keyed("modes", modes, kAnyCount);
    f.object("events", [&] {
        for (const EventKind kind : core::every<EventKind>())
            f.list(core::name_of(kind), events[kind].values, kAnyCount);
    });
}

Object Census::rule_counts() const {
    Object counts;
    for (const EventKind kind : core::every<EventKind>()) {
        if (const std::int64_t total = total_of(events[kind]); total > 0)
            counts.set(core::name_of(kind), total);
    }
    return counts;
}

// Steps of one game are not independent, so shares of steps get no intervals.
void Census::add_to(Report& report) const {
    const auto share = [&](std::int64_t count) { return share_of(count, steps).value; };
    Table fired{.title = "Events", .columns = {"Event", "Rule", "Count", "Causes"}};
    Object by_kind;
    std::vector<std::string_view> never;
    for (const EventKind kind : core::every<EventKind>()) {
        Object causes;
        std::vector<std::string> listed;
        for (const Cause cause : core::every<Cause>()) {
            if (cause == Cause::None || events[kind][cause] == 0) continue;
            causes.set(core::name_of(cause), events[kind][cause]);
            listed.push_back(fmt::format("{} {}", core::name_of(cause), events[kind][cause]));
        }
        const std::int64_t total = total_of(events[kind]);
        by_kind.set(core::name_of(kind),
                    Object{{"rule", rule_of(kind)}, {"count", total}, {"causes", causes}});
        fired.rows.push_back(
            {core::name_of(kind), rule_of(kind), total, fmt::format("{}", fmt::join(listed, ", "))});
        if (total == 0) never.push_back(core::name_of(kind));
    }

    Table time{.title = "The mind's modes", .columns = {"", "Share of steps"}};
    Object by_mode;
    for (const Mode mode : core::every<Mode>()) {
        by_mode.set(core::name_of(mode), share(modes[mode]));
        time.rows.push_back({core::name_of(mode), Cell::share({share(modes[mode])})});
    }

    report.tables.insert(report.tables.end(), {time, fired});
    report.csv = fired;
    report.notes.push_back(fmt::format("Stand-offs: {:.1f}% of {} steps.", 100 * share(stand_offs), steps));
    if (!never.empty()) report.notes.push_back(fmt::format("Never came up: {}.", fmt::join(never, ", ")));
    report.json.add({{"steps", steps},
                     {"stand_offs", share(stand_offs)},
                     {"modes", by_mode},
                     {"events", by_kind},
                     {"never", never}});
}

}  // namespace sim::dollhouse
