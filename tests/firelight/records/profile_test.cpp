#include <algorithm>

#include "firelight/bots/champions.hpp"
#include "firelight/records/nights.hpp"

namespace firelight {
namespace {

/// A finished run, told from others by when it began.
Run ended(std::int64_t began_at, int score, std::optional<Death> death = std::nullopt) {
    Save save{.began_at = began_at, .state = {.phase = death ? Phase::Dead : Phase::Dawn, .score = score}};
    if (death) save.state.demise = Demise{.cause = *death};
    return Run(save);
}

TEST_CASE("P-BOARD-1: the board keeps the ten best, and the earlier of a tie") {
    Profile profile;
    for (int run = 0; run < 10; ++run) enter_run(profile, ended(run, 200 + (run * 10)), run);
    const Board& board = profile.boards[Difficulty::Normal];
    CHECK(board.front().score == 290);

    enter_run(profile, ended(10, 200), 10);
    CHECK_FALSE(place_of(profile, ended(10, 200)));
    enter_run(profile, ended(11, 290), 11);
    CHECK(place_of(profile, ended(11, 290)) == 1);
    CHECK(board.size() == 10);
    CHECK(board.back().score == 210);
    CHECK(profile.boards[Difficulty::Hard].empty());
    CHECK(value_of(read_profile(write_profile(profile))) == profile);
}

TEST_CASE("P-BOARD-1: a score is on the board before it is signed, with three letters or digits") {
    Profile profile;
    const Run run = ended(1, 250);
    enter_run(profile, run, 99);
    const Board& board = profile.boards[Difficulty::Normal];
    CHECK(board == Board{{.initials = "???", .score = 250, .nights = 1, .at = 99, .run = run.id()}});
    sign(profile, run, " <é>a-7z9");
    CHECK(board[0].initials == "A7Z");
    CHECK(profile.initials == "A7Z");
    CHECK(clean_initials("<>") == "???");

    profile.boards[Difficulty::Normal][0].initials = "<b>";
    CHECK_THAT(problem_with(read_profile(write_profile(profile))),
               ContainsSubstring("boards.normal[0], initials"));
}

TEST_CASE("P-BOARD-2: the tally counts each run once; a death scores no place") {
    Profile profile;
    for (int twice = 0; twice < 2; ++twice) enter_run(profile, ended(1, 250), 0);
    for (int twice = 0; twice < 2; ++twice) enter_run(profile, ended(2, 0, Death::Mimic), 0);
    CHECK(profile.tally.nights == 2);
    CHECK(profile.tally.dawns == 1);
    CHECK(profile.tally.deaths[Death::Mimic] == 1);
    CHECK(profile.boards[Difficulty::Normal].size() == 1);
}

TEST_CASE("A score that only an edited save can reach leaves the profile readable") {
    Profile profile;
    enter_run(profile, ended(1, 250, Death::Mimic), 0);
    CHECK(profile.boards[Difficulty::Normal].empty());
    enter_run(profile, ended(2, 1'000'000'250), 0);
    CHECK(profile.boards[Difficulty::Normal].at(0).score == 1'000'000'000);
    CHECK(value_of(read_profile(write_profile(profile))) == profile);
}

TEST_CASE("P-BOARD-1, P-BOARD-2, F-SCORE-5: a run has one row that rises at each dawn and outlasts a death") {
    Profile profile;
    Setup setup{.seed = 2, .difficulty = Difficulty::Hard};
    setup.challenges[Challenge::NoTorches] = true;
    Run run(surviving_run(setup, 2).setup());
    const auto bot = make_bot(BotName::Reference, run.setup());
    for (int night = 1; night <= 2; ++night) {
        play_out(*bot, run);
        REQUIRE_FALSE(run.over());
        enter_run(profile, run, night);
        if (night == 1) sign(profile, run, "ann");
        run.send(Command::GoOn);
    }
    const Board at_dawn = profile.boards[Difficulty::Hard];
    CHECK(at_dawn == Board{{.initials = "ANN",
                            .score = run.verdict().score,
                            .nights = 2,
                            .challenges = {Challenge::NoTorches},
                            .at = 2,
                            .run = run.id()}});

    run.send(Command::BeginNight);
    while (!run.over()) {
        for (const Command answer : {Command::KeepShut, Command::Listen, Command::Decline}) run.send(answer);
        run.step();
    }
    for (int twice = 0; twice < 2; ++twice) enter_run(profile, run, 3);
    CHECK(profile.boards[Difficulty::Hard] == at_dawn);
    CHECK((profile.tally.nights == 3 && profile.tally.dawns == 2 &&
           commonest_killers(profile.tally).at(0).count == 1));
    CHECK(profile.finishes.empty());
}

TEST_CASE("F-CHAL-2, F-CHAL-3: a person's best finish is the record, however low, for its effective set") {
    const auto finished = [](int score, std::initializer_list<Challenge> chosen) {
        Save save{.began_at = score,
                  .state = {.phase = Phase::Ended, .night = 5, .score = score, .ending = Ending::Ash}};
        for (const Challenge each : chosen) save.state.challenges[each] = true;
        return Run(save);
    };
    Challenges alone;
    alone[Challenge::NoVisitors] = true;
    Profile profile;
    const Record bots = record_for(profile, Difficulty::Normal, {});
    CHECK((bots.holder == Record::Holder::Bots && bots.score > 1000));

    const Run best = finished(700, {Challenge::NoVisitors, Challenge::NoAxe});
    for (const Run& run :
         {finished(600, {Challenge::NoVisitors}), best, finished(650, {Challenge::NoVisitors})})
        enter_run(profile, run, 0);
    sign(profile, best, "bo");
    CHECK(record_for(profile, Difficulty::Normal, alone) ==
          Record{.holder = Record::Holder::Player, .score = 700, .initials = "BO"});
    alone[Challenge::OneTrap] = true;
    CHECK(record_for(profile, Difficulty::Normal, alone).holder != Record::Holder::Player);
    CHECK(value_of(read_profile(write_profile(profile))) == profile);
}

TEST_CASE("F-CHAL-2: else it is the bots' best finish, or presumed impossible with their tries") {
    for (const Contest& contest : every_contest()) {
        INFO(name_of(contest));
        const BestRun* run = record_book().record_for(contest);
        REQUIRE(run != nullptr);
        CHECK(record_for({}, contest.difficulty, contest.challenges) ==
              (run->finished()
                   ? Record{.holder = Record::Holder::Bots, .score = run->score, .tries = run->tries}
                   : Record{.holder = Record::Holder::Nobody, .tries = run->tries}));
    }
}

TEST_CASE("P-ACH-1: an achievement is unlocked once, with its time, unsynced") {
    Profile profile;
    const Run run = bots_night(1);
    const std::vector<Achievement> fresh = unlock_earned(profile, run, 77);
    CHECK(std::ranges::count(fresh, Achievement::Night1) == 1);
    CHECK(profile.unlocks.front() == Unlock{.achievement = fresh.front(), .at = 77, .synced = false});
    CHECK(unlock_earned(profile, run, 78).empty());
    CHECK_THAT(write_profile(profile), ContainsSubstring(R"("id":"night_1")"));
}

TEST_CASE("P-BOARD-3, P-EXP-1: a bot's run, a playtest and a run with a goose touch nothing") {
    Run by_bot = bots_night(1);
    by_bot.hand_to_bot();
    Run silly = bots_night(1, 101);
    while (silly.send(Command::CallGoose) != Refusal::None) silly.step();
    play_out(*make_bot(BotName::Strong, silly.setup()), silly);
    for (const Run& played : {by_bot, silly, bots_run({.seed = 1, .opening = {.night = 2}}, 1)}) {
        const Run run(value_of(read_save(write_save(played.save()))));
        REQUIRE(run.halted());
        Profile profile;
        enter_run(profile, run, 0);
        CHECK(unlock_earned(profile, run, 0).empty());
        CHECK(profile == Profile{});
    }
}

TEST_CASE("P-BOARD-3: staged and unfinished runs touch nothing") {
    Profile profile;
    enter_run(profile, bots_night(1, 100), 0);
    Run staged = bots_night(1);
    REQUIRE_FALSE(staged.stage(R"({"score":5000})"));
    enter_run(profile, staged, 0);
    CHECK(profile == Profile{});
}

}  // namespace
}  // namespace firelight
