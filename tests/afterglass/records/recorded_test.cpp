#include <cmath>

#include "afterglass/records/daily.hpp"
#include "afterglass/records/keeps.hpp"
#include "afterglass/records/outcome.hpp"
#include "afterglass/records/piloted.hpp"
#include "afterglass/records/playback.hpp"

namespace afterglass {
namespace {

using Cause = Divergence::Cause;

const std::vector<Action>& actions_of(const RecordedKeep& keep) { return keep.record().recording.actions; }

bool replays_exactly(const RecordedKeep& keep) {
    return play_through(keep.record()) == outcome_of(keep.state());
}

TEST_CASE("A-CLK-3: an accepted action is logged with its moment, and a refused one leaves no trace") {
    RecordedKeep keep(1);
    Events events;
    for (int tick = 0; tick < 7; ++tick) keep.step(events);
    const std::string before = write_save(keep.record(), kStamp);
    CHECK(keep.perform(BeginNight{}, events) == Refusal::OnlyAtDusk);
    CHECK(keep.perform(SetHelp{8, Help::None, static_cast<Job>(99)}, events) == Refusal::NoSuchOption);
    CHECK(write_save(keep.record(), kStamp) == before);

    REQUIRE(keep.perform(Assign{0, Job::Mason}, events) == Refusal::None);
    CHECK(events[events.size() - 1].kind == EventKind::Assigned);
    wait_out_the_phase(keep);
    REQUIRE(keep.perform(BeginNight{}, events) == Refusal::None);
    REQUIRE(actions_of(keep).size() == 2);
    CHECK(actions_of(keep)[0].when == Moment{1, 1, Phase::Day, 7});
    CHECK(actions_of(keep)[1].when == Moment{1, 1, Phase::Place, 0});
}

TEST_CASE("A-CLK-3: recording a keep does not change how it plays") {
    RecordedKeep keep = quick_keep(4);
    const auto bare = std::make_unique<PilotedKeep>(4, keep.tuning(), bots::Autopilot{});
    bots::Autopilot pilot;
    fly_through(pilot, keep, 1);
    while (bare->state.phase() < Phase::End) bare->advance();
    CHECK(keep.state() == bare->state);
}

TEST_CASE("A-SET-2: a value that cannot be set is refused with the cause, and nothing changes") {
    RecordedKeep keep(1);
    CHECK(keep.set({"hardnes", 1}) == Objection::Unknown);
    CHECK(keep.set({"rite.vigil", -1}) == Objection::Negative);
    CHECK(keep.set({"hardness", std::nan("")}) == Objection::NotFinite);
    CHECK(keep.set({"hardness", INFINITY}) == Objection::NotFinite);
    CHECK(keep.set({"day_secs", 9}) == Objection::OutOfRange);
    CHECK(keep.set({"fire", 2}) == Objection::OutOfRange);
    CHECK(keep.set({"room_cap", 2.5}) == Objection::NotWhole);
    CHECK(keep.set({"tide.during.low", 1}) == Objection::LowAboveHigh);
    keep.stage([](State& state) { state.cracks = 2; });
    CHECK(keep.set({"cracks_max", 2}) == Objection::WouldEndKeep);
    CHECK(actions_of(keep).empty());
    CHECK(keep.settings().empty());
    CHECK(keep.tuning().cracks_max == Tuning{}.cracks_max);
    CHECK(keep.set({"cracks_max", 3}) == Objection::None);
}

TEST_CASE("A-SET-2: a change in mid-night is a logged action, and leaves that night its length") {
    RecordedKeep keep = quick_keep_at({1, 1, Phase::Night, 50});
    const Ticks length = keep.state().calendar.dark_ticks;
    REQUIRE(keep.set({"night_secs", 40}) == Objection::None);
    CHECK(actions_of(keep).back().when == Moment{1, 1, Phase::Night, 50});
    REQUIRE(keep.set({"light.burn", 0}) == Objection::None);
    const double wax = keep.state().candles[0].wax;
    Events events;
    keep.step(events);
    CHECK(keep.state().candles[0].wax == wax);
    CHECK(keep.state().calendar.dark_ticks == length);
    fly_to(keep, {1, 2, Phase::Night, 1});
    CHECK(keep.state().calendar.dark_ticks == 2 * length);
    CHECK(replays_exactly(keep));
}

TEST_CASE("A-SET-3: what the player never set follows the game, and a new keep inherits only the rest") {
    RecordedKeep keep(1);
    REQUIRE(keep.set({"hardness", 2}) == Objection::None);
    REQUIRE(keep.set({"raid.base[1]", 9}) == Objection::None);
    REQUIRE(keep.set({"fire", 0}) == Objection::None);
    REQUIRE(keep.unset("fire") == Objection::None);
    CHECK(keep.tuning().fire);

    Tuning later;
    later.hardness = 3;
    later.fire = false;
    later.tide.drift = {0.9, 1};  // Its low end has to wait for the high.
    const core::Span drift = keep.tuning().tide.drift;
    CHECK(keep.follow(later) == std::vector<Followed>{{"fire", 1, 0},
                                                      {"tide.drift.high", drift.high, 1},
                                                      {"tide.drift.low", drift.low, 0.9}});
    CHECK(keep.tuning().hardness == 2);
    CHECK(actions_of(keep).size() == 7);
    CHECK(keep.follow(later).empty());

    const RecordedKeep next(2, keep.settings());
    CHECK(next.settings() == std::vector<Setting>{{"hardness", 2}, {"raid.base[1]", 9}});
    CHECK((next.tuning().fire && next.tuning().tide.drift == drift && next.tuning().raid.base[1] == 9));
}

TEST_CASE("A-DAILY-1: a date's seed is pinned, and its keep has the game's own rules, locked") {
    CHECK(daily_seed("2026-12-31") == 3'250'109'906);
    CHECK(daily_seed("2028-02-29") == 2'062'995'714);
    RecordedKeep keep = resumed(write_save(RecordedKeep::daily("2026-12-31").record(), kStamp)).keep;
    CHECK(keep.state() == begin_keep(3'250'109'906, Tuning{}));
    CHECK(keep.set({"hardness", 1}) == Objection::Locked);
    CHECK(keep.unset("hardness") == Objection::Locked);
    CHECK(!RecordedKeep(1).locked());

    CHECK(core::is_date("2028-02-29"));
    for (const char* wrong :
         {"", "2026-02-29", "2026-13-01", "2026-1-011", "31/12/2026", "-026-12-31", "2026-12-31 "})
        CHECK(!core::is_date(wrong));
}

TEST_CASE("A-TEST-1: each season keeps its own answer and note") {
    RecordedKeep keep = quick_keep(1);
    CHECK(!keep.answer(Answer::Yes, "too soon"));
    fly_to(keep, {1, kDaysInSeason, Phase::End});
    CHECK(keep.history().seasons.at(0).answer == Answer::Unanswered);
    CHECK(keep.answer(Answer::Yes, "<b>\"Cold\"</b>\r\n\xFF\xED\xA0\x80\x01\xF0\x9F\x95\xAF\xE2\x82"));
    fly_to(keep, {2, 1});
    CHECK(!keep.answer(Answer::No, "too late"));
    fly_to(keep, {2, kDaysInSeason, Phase::End});
    std::string longest;
    for (int i = 0; i < kMostNoteCharacters; ++i) longest += "\xF0\x9F\x95\xAF";
    CHECK(keep.answer(Answer::No, longest + "and more"));

    const History history = resumed(write_save(keep.record(), kStamp)).keep.history();
    REQUIRE(history.seasons.size() == 2);
    CHECK((history.seasons[0].answer == Answer::Yes && history.seasons[1].answer == Answer::No));
    CHECK(history.seasons[0].note == "<b>\"Cold\"</b>\n\xF0\x9F\x95\xAF");
    CHECK(history.seasons[1].note == longest);
    CHECK(static_cast<const SeasonFigures&>(history.seasons[1]) == keep.state().annals.season);
    REQUIRE(history.days.size() == 2 * kDaysInSeason);
    CHECK(history.days.back() == DayRecord{keep.state().annals.days[kDaysInSeason - 1], 2});
}

TEST_CASE("The log holds what it takes to word an event once its people are gone") {
    RecordedKeep keep(1);
    keep.stage([](State& state) {
        state.fate = {};
        state.fate.old_age.push_back({.person = 2, .at = state.calendar.day_ticks / 4});
    });
    wait_out_the_phase(keep);
    const auto& log = keep.history().log;
    const auto died =
        std::ranges::find(log, EventKind::Died, [](const LogEntry& entry) { return entry.event.kind; });
    REQUIRE(died != log.end());
    CHECK(died->event.as<Death>() == Death::OldAge);
    CHECK((died->name == 2 && died->bond == Bond::Friend && died->partner_name == 7));
    CHECK(died->minute == 9 * 60);
    CHECK((log.front().event.kind == EventKind::DayBegan && log.back().minute == 18 * 60));

    // The tides show only once the bodies have crossed.
    REQUIRE(keep.state().phase() == Phase::Crypt);
    CHECK(perceive(keep.state(), keep.tuning()).forecast == Forecast{});
    Events events;
    keep.perform(Cross{}, events);
    CHECK(!perceive(keep.state(), keep.tuning()).forecast.tides.empty());
}

TEST_CASE("A-REPLAY-2: a unit is a tick, and a phase that waits dwells 20 units and then 10") {
    RecordedKeep keep = quick_keep(1);
    Events events;
    keep.perform(Assign{0, Job::Mason}, events);
    wait_out_the_phase(keep);
    keep.perform(PlaceCandle{{0, 20}}, events);
    keep.perform(PlaceCandle{{0, 90}}, events);
    keep.perform(BeginNight{}, events);
    wait_out_the_phase(keep);

    Playback playback(keep.record());
    const Timeline& timeline = playback.timeline();
    CHECK(timeline.phases == std::vector<PhaseStart>{{0, {1, 1, Phase::Day}},
                                                     {100, {1, 1, Phase::Place}},
                                                     {140, {1, 1, Phase::Night}},
                                                     {340, {1, 1, Phase::Dawn}}});
    CHECK(timeline.length == 340);
    CHECK(playback.state().living[0].job == Job::Mason);
    for (const auto& [unit, candles] : {std::pair{119, 0}, {120, 1}, {129, 1}, {130, 2}}) {
        playback.seek(unit);
        CHECK(playback.state().candles.size() == candles);
    }
}

TEST_CASE(
    "A-REPLAY-2: deaths, cracks, grips and the fall are marked, and seeking comes to what playing does") {
    RecordedKeep keep(3, std::vector<Setting>{{"day_secs", 10}, {"life.old_age", 1}});
    // Nobody lights a candle.
    for (Events events; keep.state().phase() != Phase::Over; events.clear()) {
        for (const Command& next : {Command{Cross{}}, {BeginNight{}}, {BeginDay{}}, {NextSeason{}}})
            keep.perform(next, events);
        keep.step(events);
    }
    Playback playback(keep.record());
    std::vector<std::uint64_t> hashes{hash_of(playback.state())};
    std::vector<std::pair<int, EventKind>> happened;
    const std::array kinds{EventKind::Died, EventKind::Cracked, EventKind::Gripped, EventKind::KeepFell};
    for (Events events; !playback.ended(); events.clear()) {
        playback.advance(events);
        hashes.push_back(hash_of(playback.state()));
        for (const Event& event : events) {
            if (std::ranges::count(kinds, event.kind) > 0) happened.emplace_back(playback.at(), event.kind);
        }
    }
    CHECK(playback.state() == keep.state());
    std::vector<std::pair<int, EventKind>> marked;
    for (const Mark& mark : playback.timeline().marks) marked.emplace_back(mark.unit, mark.entry.event.kind);
    CHECK(marked == happened);
    for (const EventKind kind : kinds)
        CHECK(std::ranges::count(marked, kind, &std::pair<int, EventKind>::second) > 0);

    core::Random random = core::Random::seeded(1);
    const int length = playback.timeline().length;
    for (int seeks = 0; seeks < 30; ++seeks) {
        const int unit = random.between(-50, length + 50);
        playback.seek(unit);
        REQUIRE(hash_of(playback.state()) ==
                hashes.at(static_cast<std::size_t>(std::clamp(unit, 0, length))));
    }
}

TEST_CASE("A-REPLAY-3: a replay says where and why it diverges") {
    const RecordedKeep keep = quick_keep_at({1, 3, Phase::Day, 5});
    const auto record = std::make_unique<Record>(keep.record());
    std::vector<Action>& actions = record->recording.actions;
    const auto night = std::ranges::find(actions, Moment{1, 2, Phase::Place}, &Action::when);
    const auto index = static_cast<int>(night - actions.begin());
    const auto only_divergence = [&](const Moment& ends) {
        Playback playback(*record);
        playback.seek(kMostUnits);
        CHECK(moment_in(playback.state().calendar) == ends);
        REQUIRE(playback.timeline().divergences.size() == 1);
        return playback.timeline().divergences[0];
    };

    SECTION("it stops at an action that is refused") {
        night->what = Command{WardStair{19}};
        const Divergence found = only_divergence({1, 2, Phase::Place});
        CHECK((found.cause == Cause::Refused && found.action == index &&
               found.refusal == Refusal::NoSuchStair));
        CHECK(describe(found) == "season 1, day 2, place, tick 0: action " + std::to_string(index + 1) +
                                     " is refused (noSuchStair)");
    }
    SECTION("it stops short of an action that it cannot come to") {
        night->when = {1, 2, Phase::Day, 5000};
        const Divergence found = only_divergence({1, 2, Phase::Place});
        CHECK((found.cause == Cause::Unreachable && found.action == index && found.wanted == night->when));
    }
    SECTION("it plays on past a day whose figures differ") {
        DayRecord& day = record->history.days.at(1);
        for (const auto& [cause, figure] : {std::pair{Cause::Living, &day.living},
                                            {Cause::Shades, &day.shades},
                                            {Cause::Dread, &day.dread}}) {
            ++*figure;
            const Divergence found = only_divergence({1, 3, Phase::Day, 5});
            --*figure;
            CHECK((found.cause == cause && found.played == *figure && found.recorded == *figure + 1));
            CHECK(found.when == Moment{1, 2, Phase::Dawn});
        }
    }
    SECTION("it takes no end on trust") {
        record->state.stores.glass += 1;
        CHECK(only_divergence({1, 3, Phase::Day, 5}).cause == Cause::Drift);
        CHECK(play_through(*record).hash == hash_of(keep.state()));
    }
}

TEST_CASE("A-REPLAY-3: a replay by older rules goes on from each snapshot, and says where it drifted") {
    const RecordedKeep keep = quick_keep_at({2, 3, Phase::Night, 5});
    // Rules under which the first day's building could be paid for.
    const std::string older = edited(write_replay(keep.record(), kStamp), [](core::Json& file) {
        file["rules"] = file["recording"]["oldest_rules"] = kRulesVersion - 1;
        file["recording"]["first_tuning"]["start_stone"] = 0;
    });
    Playback playback(*read_keep_file(older)->record);
    const Timeline& timeline = playback.timeline();
    REQUIRE(timeline.divergences.size() == 1);
    CHECK((timeline.divergences[0].refusal == Refusal::NoStone && timeline.divergences[0].when.season == 1));
    CHECK(std::ranges::count(timeline.phases, Moment{2, 2, Phase::Night}, &PhaseStart::when) == 1);
    playback.seek(timeline.length);
    CHECK(playback.state() == keep.state());

    // It can be played on, and what is played from there replays.
    Resumed again = resumed(older);
    CHECK((again.keep.state() == keep.state() && again.divergences == timeline.divergences));
    fly_to(again.keep, {2, 5});
    CHECK(play_through(resumed(write_save(again.keep.record(), kStamp)).keep.record()).divergences ==
          timeline.divergences);
}

TEST_CASE("A-SAVE-2: a keep with more actions than a recording holds still saves, and replays its latest") {
    RecordedKeep keep = quick_keep(1);
    Events events;
    for (int action = 0; action < kMostActions + 100; ++action, events.clear()) {
        keep.perform(Assign{0, action % 2 == 0 ? Job::Mason : Job::None}, events);
        if (action == 10) keep.set({"work.rate.mason", 50});
        if (action % 200 == 0) keep.step(events);
    }
    CHECK(std::ssize(actions_of(keep)) == (kMostActions / 2) + 101);
    const RecordedKeep again = resumed(write_save(keep.record(), kStamp)).keep;
    CHECK(again.state() == keep.state());
    CHECK(actions_of(again).size() == actions_of(keep).size());
    CHECK(again.record().recording.first_tuning.work.rate[Job::Mason] == 50);
    CHECK(replays_exactly(again));
}

TEST_CASE("A-SAVE-2: a keep of thirty years saves within its limit, and exports", "[.][long]") {
    RecordedKeep keep(1, std::vector<Setting>{{"hardness", 1},
                                              {"cracks_max", 100},
                                              {"life.newcomers_below", 24},
                                              {"work.rate.cook", 40},
                                              {"work.rate.chandler", 30},
                                              {"work.rate.guard", 20},
                                              {"sickness.chance", 0},
                                              {"blaze.chance", 0},
                                              {"unlit.creeper.health", 0.2},
                                              {"unlit.hollow.speed", 1},
                                              {"fade_per_night", 2},
                                              {"life.old_age", 0.3}});
    bots::Autopilot pilot;
    for (int season = 4; season <= 120; season += 4) {
        CAPTURE(season);
        fly_through(pilot, keep, season);
        REQUIRE(keep.state().phase() == Phase::End);
        keep.answer(Answer::Yes, std::string(kMostNoteCharacters, 'x'));
        REQUIRE(is_fit_to_save(keep.record()));
        const std::string save = write_save(keep.record(), kStamp);
        CHECK(save.size() <= kMostSaveBytes);
        const RecordedKeep again = resumed(save).keep;
        CHECK((again.state() == keep.state() && again.history() == keep.history()));
        if (season % 40 != 0) continue;
        CHECK(*verify(write_replay(keep.record(), kStamp)) == outcome_json(outcome_of(keep.state())));
        Playback playback(again.record());
        playback.seek(playback.timeline().length);
        CHECK(playback.state() == keep.state());
    }
    CHECK(std::ssize(keep.history().log) == kMostLogEntries);
    CHECK(std::ssize(keep.history().days) == kMostPastDays);
    CHECK(!keep.record().recording.whole);
}

}  // namespace
}  // namespace afterglass
