#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "core/random.hpp"
#include "firelight/app/player.hpp"
#include "firelight/records/nights.hpp"

namespace firelight {
namespace {

using replays::Film;
using replays::Projector;
using screens::Mark;
using screens::Screen;

Film film_of(Replay replay) {
    core::Result<Film> film = Film::of(std::move(replay));
    if (!film) FAIL(film.error().message);
    return std::move(*film);
}

const Run& five_nights() {
    static const Run kRun = surviving_run({.seed = 1});
    return kRun;
}

int marks_of(const Film& film, Mark::Kind kind) {
    return static_cast<int>(std::ranges::count(film.marks(), kind, &Mark::kind));
}

/// All that a frame shows.
struct Still {
    State state;
    Memory memory;
    Memory sight_memory;
    std::vector<JournalEntry> journal;
    std::vector<Command> chosen;
    std::string message;
    Screen screen;
    int frames_on_screen;

    explicit Still(const Projector& now)
        : state(now.walker().state()),
          memory(now.walker().memory()),
          sight_memory(now.sight_memory()),
          journal(now.journal()),
          chosen(now.chosen()),
          message(now.narrator().message() != nullptr ? now.narrator().message()->words : ""),
          screen(now.screen()),
          frames_on_screen(now.frames_on_screen()) {}
    bool operator==(const Still&) const = default;
};

TEST_CASE("P-REP-2: seeking anywhere, in any order, shows what playing straight through does", "[P-REP-2]") {
    constexpr int kEvery = 97;
    const Replay replay = five_nights().replay();
    std::vector<Still> straight;
    std::set<Screen> screens;
    Projector projector(replay, {});
    for (; !projector.ended(); projector.advance({})) {
        if (projector.frame() % kEvery == 0) straight.emplace_back(projector);
        screens.insert(projector.screen());
    }
    for (const Screen each : {Screen::Night, Screen::Dawn, Screen::Day, Screen::EndingScene})
        CHECK(screens.contains(each));

    Film film = film_of(replay);
    core::Random random(1);
    for (int seeks = 0; seeks < 300; ++seeks) {
        const int nth = random.between(0, static_cast<int>(straight.size()) - 1);
        CAPTURE(nth);
        film.seek(nth * kEvery);
        REQUIRE((Still(film.now()) == straight[static_cast<std::size_t>(nth)]));
    }
    film.seek(film.last_frame());
    CHECK(film.now().screen() == Screen::End);
    CHECK(verdict_of(film.now().walker().state()) == five_nights().verdict());
    CHECK((film.now().walker().memory() == five_nights().memory()));
}

TEST_CASE("P-REP-3: each of a bot's answers and chores waits to be read, and is then shown", "[P-REP-3]") {
    const Replay replay = five_nights().replay();
    Projector projector(replay, {});
    int answers = 0;
    int chores = 0;
    int still_for = 0;
    int chosen_for = 0;
    while (!projector.ended()) {
        const State before = projector.walker().state();
        const std::vector<Command> chosen = projector.chosen();
        const bool waiting = before.talking() || before.phase == Phase::Day;
        const Command answer = waiting ? projector.walker().next_command() : Command::Count;
        chosen_for = chosen == std::vector{answer} ? chosen_for + 1 : 0;
        ++still_for;
        projector.advance({});
        if (projector.walker().state() == before) continue;
        if (waiting) {
            ++(before.talking() ? answers : chores);
            REQUIRE(still_for >= core::to_ticks(1.7));
            REQUIRE(chosen_for >= core::to_ticks(0.9));
        }
        still_for = 0;
    }
    CHECK(answers > 20);
    CHECK(chores > 10);
}

/// Stands at the first knock for so long, and answers it if it is given an answer.
Run knocked_at(Ticks wait, std::optional<Command> answer) {
    Run run({.seed = 1});
    const auto bot = make_bot(BotName::Reference, run.setup());
    for (; !run.events().has(EventKind::Knocked); run.step()) offer_turn(*bot, run);
    for (; wait > 0; --wait) run.step();
    if (answer) REQUIRE(run.send(*answer) == Refusal::None);
    return run;
}

TEST_CASE("P-REP-3: a long wait in a dialogue takes no longer to watch than a short one", "[P-REP-3]") {
    CHECK(film_of(knocked_at(50'000, Command::Open).replay()).last_frame() ==
          film_of(knocked_at(1, Command::Open).replay()).last_frame());
}

TEST_CASE("P-REP-4: the marks give each night, and who was really at the door", "[P-REP-4]") {
    const Replay replay = five_nights().replay();
    int real = 0;
    int impostors = 0;
    int visits = 0;
    for (Walker walker(replay); walker.stride(walker.last()) != Walker::Stride::None;) {
        const Caller caller = walker.state().door.caller.value_or(Caller{});
        if (walker.events().has(EventKind::Knocked)) ++(caller.nature == Nature::Real ? real : impostors);
        if (walker.events().has(EventKind::WindowScraped)) ++visits;
    }
    REQUIRE(std::min({real, impostors, visits}) > 0);

    Film film = film_of(replay);
    CHECK(marks_of(film, Mark::Kind::Night) == kNightsInRun);
    CHECK(marks_of(film, Mark::Kind::Caller) == real);
    CHECK(marks_of(film, Mark::Kind::Impostor) == impostors);
    CHECK(marks_of(film, Mark::Kind::Window) == visits);
    CHECK(marks_of(film, Mark::Kind::Hatch) > 0);
    CHECK(film.marks().back().kind == Mark::Kind::Ending);
    CHECK(std::ranges::adjacent_find(film.marks(), std::greater_equal{}, &Mark::frame) == film.marks().end());
    for (const Mark& mark : film.marks()) {
        if (mark.kind != Mark::Kind::Night) continue;
        film.seek(mark.frame);
        CHECK(film.now().walker().state().night == mark.night);
        CHECK(film.now().screen() == Screen::Night);
    }
}

TEST_CASE("P-REP-4: a knock that still waits for its answer is not given away", "[P-REP-4]") {
    CHECK(film_of(knocked_at(5, std::nullopt).replay()).marks().back().words == "A knock, not yet answered");
    CHECK(film_of(knocked_at(5, Command::KeepShut).replay()).marks().back().words ==
          "A knock: it is the stranger");
}

TEST_CASE("P-REP-4: a close call and a death are marked", "[P-REP-4]") {
    Run run({.seed = 1});
    run.send(Command::Stoke);
    REQUIRE_FALSE(run.stage(R"({"recap":{"close_calls":{"window":{"closeness":0.9,"to_spare":9}}}})"));
    while (!run.over()) run.step();
    REQUIRE(run.verdict().outcome == "dark");
    const Film film = film_of(run.replay());
    REQUIRE(film.marks().size() == 3);
    CHECK(marks_of(film, Mark::Kind::CloseCall) == 1);
    CHECK(marks_of(film, Mark::Kind::Death) == 1);
}

TEST_CASE("Every stored sample can be watched, to the end that play_back finds") {
    const char* name = GENERATE("replay-1.json", "replay-2.json", "replay-2-playtest.json", "replay-3.json",
                                "save-1.json", "save-1-dawn.json", "save-2.json");
    CAPTURE(name);
    const Replay replay = value_of(read_replay_or_save(sample(name)));
    const Film film = film_of(replay);
    CHECK(playback_json(film.playback()) == playback_json(value_of(play_back(replay))));
    CHECK(film.playback().verdict.ticks == replay.verdict.ticks);
    CHECK(marks_of(film, Mark::Kind::Drift) == 0);
}

TEST_CASE("P-REP-4: a replay from older rules goes on from each snapshot, and marks its drift", "[P-REP-4]") {
    Replay replay = value_of(read_replay(sample("replay-1.json")));
    const Verdict straight = value_of(play_back(replay)).verdict;
    ++replay.setup.seed;  // As if the first hour had played out differently.
    const Film film = film_of(replay);
    CHECK(film.playback().verdict == straight);
    CHECK(marks_of(film, Mark::Kind::Drift) == 1);
}

TEST_CASE("A replay that would take hours to watch is refused") {
    Run run({.seed = 1, .opening = {.night = 2, .by_day = true}});
    REQUIRE(run.send(Command::Scavenge) == Refusal::None);
    for (int visits = 0; visits < 5000; ++visits) {
        REQUIRE(run.send(Command::VisitGate) == Refusal::None);
        run.send(Command::LeavePlace);
    }
    const core::Result<Film> film = Film::of(run.replay());
    CHECK(problem_with(film) == "it is far longer than any run");
}

}  // namespace
}  // namespace firelight
