#include "afterglass/rules/random_play.hpp"

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

#include "afterglass/rules/command_fields.hpp"
#include "afterglass/rules/fields.hpp"
#include "afterglass/rules/tuning_fields.hpp"
#include "allocations.hpp"
#include "core/document.hpp"

namespace afterglass {
namespace {

template <class Value>
Value through_json(Value value, Value read = {}) {
    const auto error = core::read_fields(core::Json::parse(core::write_fields(core::fields_of(value))),
                                         core::fields_of(read));
    if (error) FAIL(error->message);
    return read;
}

/// What must hold besides the ranges of the field lists, or null.
const char* broken_invariant(const State& state, const Tuning& tuning) {
    if (const char* fault = fault_in(state)) return fault;
    if (state.phase() != Phase::Over && state.cracks >= tuning.cracks_max && state.dark())
        return "too many cracks";
    if (!state.dark() && state.phase() != Phase::Over && !state.unlit.empty()) return "Unlit by daylight";
    if (!state.bodies.empty() && state.phase() > Phase::Crypt && state.phase() != Phase::Over)
        return "a body left over";

    int open_pages = 0;
    for (const Page& page : state.annals.book) open_pages += page.ending == Ending::None ? 1 : 0;
    if (open_pages != state.shades.size() + state.bodies.size()) return "the book and the dead disagree";
    for (const Shade& shade : state.shades) {
        if (shade.memory <= 0 || with_id(state.living, shade.id) != nullptr)
            return "a shade that should not be";
        if (shade.held && (state.hush || shade.walker.on_stair())) return "a grip that should not be";
    }
    for (const Person& person : state.living) {
        if (person.sent_to != kNone && !state.rooms[person.sent_to].burning()) return "sent to no fire";
        const Page* page = with_id(state.annals.book, person.partner);
        if (person.grieving && page != nullptr && page->ending != Ending::None &&
            page->ending != Ending::Taken) {
            return "grief for one who is gone";
        }
    }
    for (const Unlit& unlit : state.unlit) {
        if (!unlit.active() || unlit.walker.at.x < kLeftWall - 1e-6 || unlit.walker.at.x > kRightWall + 1e-6)
            return "a stray Unlit";
    }
    return nullptr;
}

bool overfull(const Percept& seen) {
    return std::ranges::any_of(seen.mirrors,
                               [](const SeenMirror& mirror) { return mirror.shades > mirror.places; }) ||
           std::ranges::any_of(seen.jobs.values,
                               [](const SeenJob& job) { return job.living + job.stepped > job.places; });
}

struct Coverage {
    core::PerEnum<EventKind, bool> events;
    core::PerEnum<Verb, bool> verbs;
};

/// A refusal changes nothing and tells nothing, and `check` agrees with `perform`.
void try_command(core::Random& random, State& state, const Tuning& tuning, Events& events,
                 Coverage& coverage) {
    const Command command = any_command(random, state);
    const bool compare = random.chance(0.1);
    const std::uint64_t before = compare ? hash_of(state) : 0;
    const Refusal foreseen = check(state, tuning, command);
    if (perform(state, tuning, command, events) != foreseen) FAIL("check and perform disagree");
    if (foreseen == Refusal::None) {
        coverage.verbs[verb_of(command)] = true;
    } else if (!events.empty() || (compare && hash_of(state) != before)) {
        FAIL("a refusal had an effect");
    }
}

void soak(std::uint64_t first_seed, std::uint64_t keeps) {
    Coverage coverage;
    Percept seen;
    Events events;
    for (std::uint64_t seed = first_seed; seed < first_seed + keeps; ++seed) {
        CAPTURE(seed);
        core::Random random = core::Random::seeded(seed);
        const Tuning tuning = any_tuning(random);
        State state = begin_keep(seed, tuning);
        state.guidance = random.between(0, 3);
        const long allocated = allocations;
        for (int move = 0; state.phase() != Phase::Over && state.calendar.season <= 4; ++move) {
            events.clear();
            if (state.waits() || random.chance(0.15)) {
                try_command(random, state, tuning, events, coverage);
            } else {
                step(state, tuning, events);
            }
            for (const Event& event : events) coverage.events[event.kind] = true;
            if (events.empty() && move % 16 != 0) continue;
            if (const char* broken = broken_invariant(state, tuning)) FAIL(broken << ", at move " << move);
            perceive(state, tuning, events, seen);
            if (overfull(seen)) FAIL("a mirror or a job is overfull, at move " << move);
            if (seen.check(BeginDay{}) != check(state, tuning, BeginDay{}))
                FAIL("the percept's check differs");
            if (state.phase() == Phase::Place && move % 32 == 0 && !foresee(state, tuning))
                FAIL("no preview");
        }
        const long in_play = allocations - allocated;
        REQUIRE(in_play == 0);
        REQUIRE(through_json(state) == state);
    }
    for (const Verb verb : core::every<Verb>()) {
        if (!coverage.verbs[verb]) FAIL_CHECK("never done: " << core::name_of(verb));
    }
    for (const EventKind kind : core::every<EventKind>()) {
        if (!coverage.events[kind]) FAIL_CHECK("never seen: " << core::name_of(kind));
    }
}

/// Sets a few numbers and switches of a field list to the ends of their ranges, or to anything between.
class Meddler final : public core::Fields {
  public:
    Meddler(core::Random& random, double chance) : random_(random), chance_(chance) {}
    void text(std::string_view, std::string&, std::size_t) override {}
    void require(bool, std::string_view) override {}

  private:
    void number(std::string_view, double& value, core::Range range, bool whole) override {
        if (!random_.chance(chance_)) return;
        const double between = random_.within({range.least, std::min(range.most, range.least + 120)});
        value =
            std::array{range.least, range.most, whole ? std::floor(between) : between}[random_.between(0, 2)];
    }
    void flag(std::string_view, bool& value) override { value = value != random_.chance(chance_); }
    void choice(std::string_view, std::size_t& index, std::span<const std::string_view> names) override {
        if (random_.chance(chance_)) index = random_.next() % names.size();
    }
    bool present(std::string_view, bool held) override { return held; }
    bool enter_object(std::string_view) override { return true; }
    bool enter_list(std::string_view, std::size_t&, core::Range) override { return true; }
    void leave() override {}

    core::Random& random_;
    double chance_;
};

/// Answers whether the change passed the field list, and was kept.
template <class Value>
bool meddle(core::Random& random, Value& value, double chance) {
    Value changed = value;
    Meddler meddler(random, chance);
    fields(static_cast<core::Fields&>(meddler), changed);
    if (!core::in_range(core::fields_of(changed))) return false;
    value = changed;
    return true;
}

void play_on(core::Random& random, State& state, const Tuning& tuning, int moves) {
    static Events events;
    static Percept seen;
    for (int move = 0; move < moves; ++move) {
        events.clear();
        play_at_random(random, state, tuning, events);
        if (move % 50 == 0) perceive(state, tuning, events, seen);
    }
}

void play_under_odd_tunings(std::uint64_t first_seed, std::uint64_t keeps) {
    for (std::uint64_t seed = first_seed; seed < first_seed + keeps; ++seed) {
        CAPTURE(seed);
        core::Random random = core::Random::seeded(seed);
        Tuning tuning = any_tuning(random);
        meddle(random, tuning, 0.03);
        State state = begin_keep(seed, tuning);
        for (int round = 0; round < 12 && state.phase() != Phase::Over; ++round) {
            play_on(random, state, tuning, 700);
            if (!core::in_range(core::fields_of(state))) through_json(state);
            meddle(random, tuning, 0.02);
        }
        REQUIRE(through_json(state) == state);
    }
}

void play_from_odd_states(std::uint64_t first_seed, std::uint64_t keeps) {
    int played = 0;
    for (std::uint64_t seed = first_seed; seed < first_seed + keeps; ++seed) {
        CAPTURE(seed);
        core::Random random = core::Random::seeded(seed);
        const Tuning tuning = any_tuning(random);
        State state = begin_keep(seed, tuning);
        for (int round = 0; round < 20; ++round) {
            play_on(random, state, tuning, 400);
            State odd = state;
            if (!meddle(random, odd, 0.01)) continue;
            ++played;
            CHECK(foresee(odd, tuning).has_value() == (odd.phase() == Phase::Place));
            play_on(random, odd, tuning, 300);
        }
    }
    CHECK(played > 0);
}

TEST_CASE("A-CLK-3: random play holds the invariants, comes to every event, and allocates nothing") {
    soak(0, 24);
}

TEST_CASE("A-SET-2: any tuning in range can be played, and changed to at any time") {
    play_under_odd_tunings(0, 20);
}

TEST_CASE("Any state that passes its field list can be played on") { play_from_odd_states(0, 8); }

TEST_CASE("Random play, at length", "[.][long]") {
    soak(1000, 1500);
    play_under_odd_tunings(1000, 1500);
    play_from_odd_states(1000, 500);
}

TEST_CASE("A-CLK-3: a keep is the same for the same seed and commands, through JSON and on any machine") {
    core::Random random = core::Random::seeded(3);
    const Tuning tuning = any_tuning(random);
    State state = begin_keep(3, tuning);
    State reloaded = begin_keep(3, through_json(tuning));
    Events events;
    for (int move = 0; move < 20'000 && state.phase() != Phase::Over; ++move) {
        events.clear();
        if (state.waits() || random.chance(0.05)) {
            const Command command = any_command(random, state);
            if (perform(state, tuning, command, events) != Refusal::None) continue;
            REQUIRE(perform(reloaded, tuning, through_json(command), events) == Refusal::None);
            if (move % 16 == 0) reloaded = through_json(reloaded);
        } else {
            step(state, tuning, events);
            step(reloaded, tuning, events);
        }
    }
    CHECK(reloaded == state);
    CHECK(hash_of(reloaded) == hash_of(state));
}

TEST_CASE("A-SET-2: a figure that is negative, out of range or unknown is refused by name") {
    const auto error_of = [](const char* patch) {
        Tuning tuning;
        return core::patch_fields(patch, core::fields_of(tuning)).value_or(core::Error{}).message;
    };
    CHECK(error_of(R"({"go_around": false, "unlit": {"maw": {"health": 9}}})").empty());
    CHECK(error_of(R"({"day_secs": 9})") == "day_secs is 9, but must be a number from 10 to 600");
    CHECK(error_of(R"({"rite": {"vigil": -1}})").starts_with("rite.vigil is -1"));
    CHECK(error_of(R"({"hardnes": 1})").find("hardnes") != std::string::npos);
    Tuning endless{.hardness = INFINITY};
    CHECK(!core::in_range(core::fields_of(endless)));
}

TEST_CASE("A state whose parts disagree is refused, with the reason") {
    State state = begin_keep(1, Tuning{});
    state.shades[0].post.level = 3;
    State read;
    const auto error = core::read_fields(core::Json::parse(core::write_fields(core::fields_of(state))),
                                         core::fields_of(read));
    CHECK(error.value_or(core::Error{}).message == "a shade is outside the keep");
}

TEST_CASE("A-SND-1: events are only told: a keep whose events are never cleared plays the same") {
    std::array<std::uint64_t, 2> hashes{};
    for (const bool cleared : {false, true}) {
        core::Random random = core::Random::seeded(5);
        const Tuning tuning = any_tuning(random);
        State state = begin_keep(5, tuning);
        Events events;
        for (int move = 0; move < 10'000; ++move) {
            if (cleared) events.clear();
            play_at_random(random, state, tuning, events);
        }
        CHECK(events.full() == !cleared);
        hashes[cleared ? 1 : 0] = hash_of(state);
    }
    CHECK(hashes[0] == hashes[1]);
}

}  // namespace
}  // namespace afterglass
