#include <map>
#include <tuple>

#include "afterglass/rules/random_play.hpp"
#include "afterglass/rules/stage.hpp"

namespace afterglass {
namespace {

/// Rift, whether it hunts, outcome and target.
using Sort = std::tuple<int, bool, Outcome, int>;
using Tally = std::map<Sort, int>;

Stage dusk_of(int day, Tuning tuning = quiet([](Tuning& t) { t.tide = {}, t.maw = {}; })) {
    Stage keep(tuning);
    keep.skip_to(1, day);
    keep.go_to(Phase::Place);
    keep.state.stores.essence = 100;
    return keep;
}

Preview preview_of(const Stage& keep) {
    const auto preview = foresee(keep.state, keep.tuning);
    REQUIRE(preview);
    return *preview;
}

Tally foretold(const Preview& preview) {
    Tally tally;
    for (const Prong& prong : preview.prongs) {
        if (!prong.first_tide) continue;
        if (prong.climbers > 0) tally[{prong.rift, false, prong.outcome, prong.target}] += prong.climbers;
        if (prong.hunters > 0) tally[{prong.rift, true, prong.outcome, prong.target}] += prong.hunters;
    }
    return tally;
}

/// Plays the real night, and judges each Creeper by how it stands after each tick. The preview reads events.
struct Witness {
    Tally tally;
    std::map<Id, Unlit> open;
    std::vector<int> seeped_into;

    void close(const Unlit& creeper, Outcome outcome, int target) {
        ++tally[{creeper.rift, creeper.hunter, outcome, target}];
        open.erase(creeper.id);
    }

    void judge(const State& state, const Events& events, const Unlit& was) {
        const auto event = [&](EventKind kind, auto field) {
            return std::ranges::find_if(events,
                                        [&](const Event& e) { return e.kind == kind && e.*field == was.id; });
        };
        const Unlit* now = with_id(state.unlit, was.id);
        // What a Creeper sets about in the tick that it leaves in, or that the night ends in, shows in no
        // state.
        if (now == nullptr || state.phase() != Phase::Night) {
            if (const auto* e = event(EventKind::Sensed, &Event::who); e != events.end())
                return close(was, Outcome::Senses, e->what);
            if (const auto* e = event(EventKind::GnawBegan, &Event::who); e != events.end())
                return close(was, Outcome::Gnaws, e->what);
            if (const auto* e = event(EventKind::Cracked, &Event::who); e != events.end())
                return close(was, Outcome::Crosses, e->what);
            if (event(EventKind::UnlitSlain, &Event::who) == events.end())
                return close(was, Outcome::TooLate, kNone);
            const auto* slayer = event(EventKind::ShadeSlew, &Event::what);
            return close(was, Outcome::Slain, slayer != events.end() ? slayer->who : kNone);
        }
        if (now->aim == Aim::Chase || now->aim == Aim::Grip) return close(was, Outcome::Senses, now->target);
        if (now->aim == Aim::Candle &&
            (now->at_work || event(EventKind::GnawBegan, &Event::who) != events.end())) {
            return close(was, Outcome::Gnaws, now->target);
        }
        if (now->aim == Aim::Wait) close(was, Outcome::Blocked, kNone);
    }

    Witness(State state, const Tuning& tuning) {
        Events events;
        perform(state, tuning, BeginNight{}, events);
        auto due = state.fate.arrivals;
        while (state.phase() == Phase::Night) {
            events.clear();
            step(state, tuning, events);
            for (const Event& event : events) {
                if (event.kind != EventKind::UnlitRose && event.kind != EventKind::Seeped) continue;
                const Arrival arrival = due[due.size() - 1];
                due.resize(due.size() - 1);
                if (arrival.kind != UnlitKind::Creeper || arrival.tide != 0) continue;
                if (event.kind == EventKind::Seeped) {
                    seeped_into.push_back(room_at(event.at));
                } else {
                    open[event.who] = {
                        .id = event.who, .hunter = arrival.hunter, .rift = event.at.x < 56 ? 0 : 1};
                }
            }
            for (const auto& [id, was] : std::map(open)) judge(state, events, was);
        }
    }
};

bool is_a_real_way(const Trail& trail, const Keep& keep) {
    for (int i = 1; i < trail.size(); ++i) {
        const Spot a = trail[i - 1];
        const Spot b = trail[i];
        bool joined = a.level == b.level;
        for (int stair = 0; stair < stair_count(keep.floors); ++stair) {
            joined = joined || (a == head_of(stair) && b == foot_of(stair)) ||
                     (b == head_of(stair) && a == foot_of(stair));
        }
        if (!joined) return false;
    }
    return !trail.empty();
}

void check_first_tides(std::uint64_t first_seed, std::uint64_t keeps) {
    core::PerEnum<Outcome, int> outcomes;
    for (std::uint64_t seed = first_seed; seed < first_seed + keeps; ++seed) {
        core::Random random = core::Random::seeded(seed);
        const Tuning tuning = any_tuning(random);
        State state = begin_keep(seed, tuning);
        Events events;
        while (state.phase() != Phase::Over && state.calendar.season < 2) {
            if (state.phase() == Phase::Place && random.chance(0.05)) {
                CAPTURE(seed, state.calendar.day);
                const Preview preview = foresee(state, tuning).value();
                const Witness witness(state, tuning);
                REQUIRE(foretold(preview) == witness.tally);
                for (const int room : witness.seeped_into)
                    REQUIRE((room == kNone || preview.seeps_into[room]));
                for (const Prong& prong : preview.prongs) {
                    REQUIRE((is_a_real_way(prong.trail, state) &&
                             prong.trail[0] == rift_spot(state.floors, prong.rift)));
                    ++outcomes[prong.outcome];
                }
            }
            events.clear();
            play_at_random(random, state, tuning, events);
        }
    }
    for (const Outcome outcome : core::every<Outcome>()) {
        CAPTURE(outcome);
        CHECK(outcomes[outcome] > 0);
    }
}

TEST_CASE("A-PREV-3: in random keeps, the preview names what the first tide really does when nobody acts") {
    check_first_tides(0, 80);
}

TEST_CASE("A-PREV-3: the same, in many more", "[.][long]") { check_first_tides(1000, 2000); }

TEST_CASE("A-PREV-1, A-PREV-3: the preview follows each candle, post and ward, and changes nothing") {
    Stage keep = dusk_of(1);
    keep.state.fate.arrivals.clear();
    keep.state.fate.arrivals.push_back({.at = 600, .kind = UnlitKind::Creeper, .rift = 1, .hunter = true});
    keep.state.fate.arrivals.push_back({.at = 300, .kind = UnlitKind::Creeper, .rift = 0, .tide = 0});
    const State before = keep.state;
    CHECK(foretold(preview_of(keep)) == Tally{{{0, false, Outcome::Senses, kLoyalShade}, 1}});
    CHECK(keep.state == before);

    keep.act(Post{kLoyalShade, {0, 100}});
    keep.act(Post{kSereneShade, {0, 100}});
    const Prong open = preview_of(keep).prongs[0];
    CHECK((open.outcome == Outcome::Crosses && open.target == 0));
    const std::array<Spot, 8> corners{
        {{3, 12}, {3, 24}, {2, 24}, {2, 40}, {1, 40}, {1, 16}, {0, 16}, {0, 30}}};
    CHECK(std::ranges::equal(open.trail, corners));

    const Id left = keep.light({1, 16});
    keep.light({1, 96});
    const Preview barred = preview_of(keep);
    CHECK(foretold(barred) == Tally{{{0, false, Outcome::Gnaws, left}, 1}});
    CHECK((!barred.prongs[1].first_tide && barred.prongs[1].hunters == 1 && barred.rifts[1].hunters == 1));
    keep.act(WardStair{4});
    keep.act(WardStair{5});
    CHECK(preview_of(keep).prongs[0].outcome == Outcome::Blocked);
    keep.act(BeginNight{});
    CHECK(!foresee(keep.state, keep.tuning));
}

TEST_CASE("A-PREV-3: a light that bars the way at dusk, but will have shrunk by the tide, is not trusted") {
    Stage keep = dusk_of(1);
    keep.state.shades.clear();
    keep.state.fate.arrivals.clear();
    keep.state.fate.arrivals.push_back({.at = 600, .kind = UnlitKind::Creeper, .tide = 0});
    keep.act(WardStair{1});
    keep.light({0, 49});
    CHECK(keep.seen().candles[0].span.holds(kVeilMirrors[0], -1));
    CHECK(preview_of(keep).prongs[0].outcome == Outcome::Crosses);
}

TEST_CASE("A-PREV-2: tides, stragglers and seepers add up, and the dark rooms are named") {
    Stage keep = dusk_of(6);
    keep.light({2, 30});
    const Preview preview = preview_of(keep);
    int counted = preview.forecast.stragglers;
    for (const Tide& tide : preview.forecast.tides) {
        counted += tide.creepers;
        CHECK(tide.creepers == count_if(keep.state.fate.arrivals, [&](const Arrival& arrival) {
                  return arrival.kind == UnlitKind::Creeper && std::abs(arrival.at - tide.at) <= 49;
              }));
    }
    CHECK(counted == 17);
    const auto [left, right] = preview.rifts;
    CHECK(preview.seepers > 0);
    CHECK(preview.seepers + left.climbers + left.hunters + right.climbers + right.hunters == 17);
    CHECK(
        (preview.seeps_into[kInfirmary] && !preview.seeps_into[kChandlery] && !preview.seeps_into[kHearth]));
}

TEST_CASE("A-PREV-4: the Maw's target, the Hollow's way, the Weepers and tomorrow's raid") {
    Stage keep(quiet([](Tuning& t) { t.maw = {}, t.weepers_max = 3, t.raid = {}, t.light.burn = 0; }));
    keep.skip_to(1, 3);
    keep.die(kDiligent, Death::Fire);
    keep.go_to(Phase::Place);
    keep.state.watch = 3;
    keep.light({0, 16});
    CHECK(preview_of(keep).weepers.value().has_dark);
    keep.light({0, 40});
    const Preview preview = preview_of(keep);
    REQUIRE((preview.maw && preview.weepers && preview.raid && !preview.hollow));
    CHECK((preview.weepers->count == 1 && preview.weepers->room == RoomKind::Hearth &&
           !preview.weepers->has_dark));
    CHECK((preview.raid->least == 5.5 && preview.raid->most == 8.5 && preview.raid->defense == 4));
    keep.act(BeginNight{});
    const auto maw_has_chosen = [&] {
        return count_if(keep.state.unlit,
                        [](const Unlit& u) { return u.kind == UnlitKind::Maw && u.aim != Aim::Emerge; }) > 0;
    };
    while (!maw_has_chosen() && !keep.state.waits()) keep.run(1);
    CHECK(count_if(keep.state.unlit, [&](const Unlit& u) {
              return u.kind == UnlitKind::Maw && u.aim == preview.maw->aim && u.target == preview.maw->target;
          }) == 1);

    Stage moon = dusk_of(7, quiet([](Tuning& t) { t.night_secs = 200; }));
    for (const int stair : {0, 1, 4, 5}) moon.act(WardStair{stair});
    const HollowPreview hollow = preview_of(moon).hollow.value();
    REQUIRE(hollow.wards.size() == 2);
    moon.act(BeginNight{});
    for (const int stair : hollow.wards) {
        moon.run_until(EventKind::WardBroken);
        CHECK(moon.last(EventKind::WardBroken).what == stair);
    }
    moon.run_until(EventKind::Cracked);
    CHECK(moon.last(EventKind::Cracked).at == hollow.trail[hollow.trail.size() - 1]);
}

TEST_CASE("A-PREV-6: the cost of warding every stair, and a night that outlasts a candle") {
    for (int day = 4; day <= 7; ++day) {
        const Preview preview = preview_of(dusk_of(day));
        CHECK(preview.every_stair_cost.value_or(0) == (day == 5 || day == 6 ? 30 : 0));
        CHECK(!preview.outlasts_candle);
    }
    Stage winter;
    winter.skip_to(4, 1);
    winter.go_to(Phase::Place);
    CHECK(preview_of(winter).outlasts_candle);
}

}  // namespace
}  // namespace afterglass
