#include "referee/ruling.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "afterglass/records/outcome.hpp"
#include "afterglass/rules/tuning_fields.hpp"
#include "candles/records/fields.hpp"
#include "candles/records/playback.hpp"
#include "candles/rules/house/plan.hpp"
#include "firelight/records/fields.hpp"
#include "firelight/records/tonight.hpp"
#include "referee/entries.hpp"
#include "samples.hpp"

namespace referee {
namespace {

using Catch::Matchers::ContainsSubstring;
using Persona = candles::minds::Persona;

Ruling ruled(std::string_view text) {
    const core::Result<Ruling> ruling = judge(text);
    if (!ruling) FAIL(ruling.error().message);
    return *ruling;
}

std::string refusal_of(std::string_view text) {
    const core::Result<Ruling> ruling = judge(text);
    return ruling ? "it ranks" : ruling.error().message;
}

struct Edit {
    std::string pointer;
    core::Json value;
    std::string cause;
};

void check_refused(std::string_view text, const std::vector<Edit>& edits) {
    for (const Edit& edit : edits) {
        CAPTURE(edit.pointer);
        CHECK_THAT(refusal_of(with(text, edit.pointer, edit.value)), ContainsSubstring(edit.cause));
    }
}

template <class Tuning>
std::string hash_of_shipped() {
    Tuning tuning{};
    return core::to_hex(core::hash_fields(core::fields_of(tuning)));
}

const core::Json kSlowed{{"speed_percent", 50}};

}  // namespace

TEST_CASE("Five nights rank by their own set-up, and are kept with snapshots that play bears out") {
    using firelight::Challenge;
    firelight::Setup setup{.seed = 1, .difficulty = firelight::Difficulty::Hard};
    setup.challenges[Challenge::NoShed] = true;
    const firelight::Run run = nights_on(setup, 5);
    const std::string entry = write_entry(run);
    CHECK(firelight::read_replay(entry)->snapshots.empty());

    const Ruling ruling = ruled(entry);
    CHECK(ruling.board == Board{"firelight", firelight::kRulesVersion, "hard", {"noShed"}});
    CHECK(ruling.score == run.verdict().score);
    CHECK((ruling.finished && ruling.nights == 5));
    const firelight::Replay kept = *firelight::read_replay(ruling.replay);
    CHECK(kept.snapshots.size() == 13);
    CHECK(play_back(kept)->drifts.empty());
    CHECK(ruled(write_replay(run.replay())).replay == ruling.replay);
}

TEST_CASE("A moot challenge makes neither another board nor another run") {
    using firelight::Challenge;
    firelight::Setup setup{.seed = 1};
    setup.challenges[Challenge::NoVisitors] = true;
    const firelight::Run run = nights_on(setup, 5);
    const Ruling plain = ruled(write_entry(run));

    firelight::Replay copy = run.replay();
    copy.setup.challenges[Challenge::NoAxe] = copy.setup.challenges[Challenge::NoLantern] = true;
    copy.verdict = play_back(copy)->verdict;
    REQUIRE(copy.verdict.hash != plain.hash);
    const Ruling moot = ruled(write_replay(copy));
    CHECK(moot.board == plain.board);
    CHECK(moot.hash == plain.hash);
}

TEST_CASE("A date's seed has that day's board, if it is played plainly") {
    firelight::Setup setup{.seed = firelight::daily_seed("2026-12-31")};
    const Ruling ruling = ruled(write_entry(nights_on(setup, 1)));
    CHECK(ruling.board == Board{"firelight", firelight::kRulesVersion, "normal", {}, "2026-12-31"});
    CHECK((!ruling.finished && ruling.nights == 1));
    setup.difficulty = firelight::Difficulty::Hard;
    CHECK(ruled(write_entry(nights_on(setup, 1))).board.day.empty());
}

TEST_CASE("A night that claims too much, or was helped, is refused with the cause") {
    const firelight::Run run = nights_on({.seed = 1}, 1);
    const std::string entry = write_entry(run);
    check_refused(entry, {{"/verdict/score", 9999, "it claims the score 9999, but plays to"},
                          {"/verdict/hash", "0000000000000001", "it claims the hash 0000000000000001"},
                          {"/verdict/outcome", "mimic", "it claims the outcome \"mimic\""},
                          {"/verdict/ticks", 2'000'000'000, "it claims to end at tick 2000000000"},
                          {"/commands/0/command", "eat", "the rules refuse commands[0]"},
                          {"/staged", true, "it is a playtest"},
                          {"/opening/night", 2, "it is a playtest"},
                          {"/by_bot", true, "a bot played it"},
                          {"/slowed", kSlowed, "slower speed"},
                          {"/rules", 1, "it was played by rules 1"},
                          {"/game", "chess", "its game is \"chess\""}});
    CHECK(judge(with(entry, "/rules", 99)).error().fault == core::Fault::TooNew);
    CHECK_THAT(refusal_of(write_save(run.save())), ContainsSubstring("its kind is \"save\""));

    firelight::Tuning eased;
    eased.score.survived += 1;
    CHECK(refusal_of(write_entry(nights_on({.seed = 1}, 1, eased))) == "its tuning is not the shipped one");
}

TEST_CASE("A run with no end, no score or a silly extra does not rank") {
    firelight::Run run({.seed = 1});
    firelight::Replay endless = run.replay();
    endless.verdict.ticks = 2'000'000'000;
    CHECK_THAT(refusal_of(write_replay(endless)), ContainsSubstring("it claims the hash"));
    CHECK(refusal_of(write_replay(run.replay())) == "it ends at neither a dawn nor a death");

    run.send(firelight::Command::Stoke);
    firelight::Run helped = run;
    while (!run.halted()) {
        if (run.perceive().talking()) run.send(run.perceive().dialogue.choices[0]);
        run.step();
    }
    CHECK(write_entry(run).empty());
    CHECK(refusal_of(write_replay(run.replay())) == "it has no score");

    REQUIRE(helped.send(firelight::Command::CallGoose) == firelight::Refusal::None);
    play_out(*make_bot(firelight::BotName::Best, helped.setup()), helped);
    CHECK(write_entry(helped).empty());
    CHECK(refusal_of(write_replay(helped.replay())) == "it used an experimental extra");
}

TEST_CASE("A win in Candles ranks by its time, its monster and its day") {
    const candles::Replay won =
        game_ending(candles::Outcome::Won, {.house = "2026-12-31", .persona = Persona::Pathfinder});
    const std::string entry = write_entry(won);
    CHECK(candles::read_replay(entry)->snapshots.empty());
    const Ruling ruling = ruled(entry);
    CHECK(ruling.board == Board{"candles", candles::kRulesVersion, "pathfinder", {}, "2026-12-31"});
    CHECK(ruling.score == won.verdict.ticks);
    CHECK(ruling.replay == write_replay(won));

    check_refused(entry, {{"/verdict/ticks", candles::kLongestReplay, "it claims to end at tick 144000"},
                          {"/verdict/hash", "0000000000000001", "it claims the hash"},
                          {"/tuning/light/drift", 0.72, "its tuning is not the shipped one"},
                          {"/house_hash", "0000000000000001", "its house is not the shipped one"},
                          {"/weights", "0000000000000001", "its monster is not the shipped one"},
                          {"/house", "13-rook-lane", "only the old house and each day's"},
                          {"/persona", "nightmare", "its monster is not the shipped one"},
                          {"/staged", true, "it is a playtest"},
                          {"/slowed", kSlowed, "slower speed"}});
}

TEST_CASE("A loss, a bot's game and GameNet's do not rank") {
    const candles::Replay lost = game_ending(candles::Outcome::Caught, {.persona = Persona::Nightmare});
    CHECK(write_entry(lost).empty());
    CHECK(refusal_of(write_replay(lost)) == "only a win ranks");
    CHECK_THAT(refusal_of(with(write_replay(lost), "/verdict/outcome", "won")),
               ContainsSubstring("but plays to \"caught\""));
    CHECK(refusal_of(write_replay(candles::record({.limit = 60}))) == "a bot played it");

    const candles::Replay dreamt =
        candles::read_save(samples::text_of("candles/save-1-gamenet.json"))->replay;
    CHECK_THAT(refusal_of(write_replay(dreamt)), ContainsSubstring("was not played by the rules"));
}

TEST_CASE("A season ranks by the days held, and the player's own words go nowhere") {
    afterglass::RecordedKeep keep = season_of(afterglass::RecordedKeep::daily("2026-12-31"));
    REQUIRE(keep.answer(afterglass::Answer::Yes, "My name is Ada"));
    const std::string entry = write_entry(keep.record());
    CHECK_THAT(entry, !ContainsSubstring("My name"));
    const Ruling ruling = ruled(write_replay(keep.record(), {.build = "My name too"}));
    CHECK_THAT(ruling.replay, !ContainsSubstring("My name"));
    CHECK(ruling.replay == ruled(entry).replay);
    CHECK(ruling.board == Board{"afterglass", afterglass::kRulesVersion, "", {}, "2026-12-31"});
    CHECK(ruling.score == 7);
    CHECK(afterglass::verify(ruling.replay)->ends_with(R"("divergences":[]})"));

    check_refused(entry, {{"/recording/actions", "", "play never comes to the day"},
                          {"/state/annals/season/days_held", 6, "it claims the score 6, but plays to 7"},
                          {"/state/cracks", keep.state().cracks + 1, "it claims the hash"},
                          {"/recording/first_tuning/cracks_max", 9, "its tuning is not the shipped one"},
                          {"/recording/actions", "1 1 day 0 set cracks_max 9", "its tuning is not"},
                          {"/recording/actions", "9 1 day 0 do assign 2 priest", "moment of action 1"},
                          {"/staged", true, "it is a playtest"},
                          {"/slowed", kSlowed, "slower speed"}});
    CHECK(refusal_of(write_save(keep.record(), {})) == "it is a save, and no replay");
}

TEST_CASE("A keep that is under way, or has a setting changed, does not rank") {
    CHECK_THAT(refusal_of(write_replay(afterglass::RecordedKeep(2).record(), {})),
               ContainsSubstring("neither a season's end"));
    const std::vector<afterglass::Setting> eased{{"cracks_max", 100}};
    CHECK(write_entry(season_of(afterglass::RecordedKeep(2, eased)).record()).empty());
}

// One board must not mix two games. When this fails, raise that game's `kRulesVersion`, and pin it afresh.
TEST_CASE("Each version of the rules has one tuning, one house and one nightmare") {
    CHECK(firelight::kRulesVersion == 2);
    CHECK(hash_of_shipped<firelight::Tuning>() == "0207cacfdeac1747");
    CHECK(afterglass::kRulesVersion == 1);
    CHECK(hash_of_shipped<afterglass::Tuning>() == "d13b52cc1e5a89f3");
    CHECK(candles::kRulesVersion == 1);
    CHECK(hash_of_shipped<candles::Tuning>() == "8f837b862164890d");
    CHECK(core::to_hex(house_hash(candles::house_of(""))) == "07deb191e06b470d");
    CHECK(core::to_hex(house_hash(candles::house_of("2026-12-31"))) == "b3b71b4e179931fe");
    CHECK(core::to_hex(candles::our_weights()) == "cc2ee2b731e0eb76");
}

}  // namespace referee
