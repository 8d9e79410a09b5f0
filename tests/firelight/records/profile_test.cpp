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
