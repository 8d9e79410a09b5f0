#include <nlohmann/json.hpp>

#include "core/stored_file.hpp"
#include "firelight/records/nights.hpp"

namespace firelight {
namespace {

using core::Json;

/// The file with a merge patch laid over it, and a checksum to match.
std::string forged(const std::string& text, const char* patch) {
    Json document = Json::parse(text);
    document.merge_patch(Json::parse(patch));
    return core::seal(document);
}

/// Checks that all that an older file held is in what is written of it today.
void check_kept(const std::string& older, const std::string& today) {
    const Json kept = Json::parse(today);
    const Json leaves = Json::parse(older).flatten();
    std::string lost;
    for (const auto& [path, value] : leaves.items()) {
        if (path == "/checksum" || path == "/format") continue;
        const Json::json_pointer pointer(path);
        // Flattening spells an empty list as null.
        if (!kept.contains(pointer) || (value.is_null() ? !kept[pointer].empty() : kept[pointer] != value))
            lost += path + ' ';
    }
    CHECK(lost.empty());
}

TEST_CASE("A save of format 1 opens whole, and plays on past its first dawn") {
    const Save save = value_of(read_save(sample("save-1.json")));
    check_kept(sample("save-1.json"), write_save(save));
    Run run(save);
    CHECK(run.perceive().dialogue.talk == Talk::Knock);
    CHECK(run.tick() == save.replay.verdict.ticks);

    play_out(*make_bot(BotName::Skilled, run.setup()), run, 2);
    CHECK(run.perceive().night == 2);
    const Playback playback = value_of(play_back(value_of(read_save(write_save(run.save()))).replay));
    CHECK(playback.verdict.score == run.verdict().score);
    CHECK(playback.drifts.empty());
}

TEST_CASE("A replay of format 1 plays as it did, with or without its snapshots") {
    Replay replay = value_of(read_replay(sample("replay-1.json")));
    check_kept(sample("replay-1.json"), write_replay(replay));
    for (int pass = 0; pass < 2; ++pass, replay.snapshots.clear()) {
        const Playback playback = value_of(play_back(replay));
        CHECK(playback.verdict.outcome == "dawn");
        CHECK(playback.verdict.score == replay.verdict.score);
        CHECK(playback.verdict.ticks == replay.verdict.ticks);
        CHECK(playback.drifts.empty());
    }
}

TEST_CASE("A profile of format 1 opens whole, and gains the achievements that its tally proves") {
    const Profile profile = value_of(read_profile(sample("profile-1.json")));
    check_kept(sample("profile-1.json"), write_profile(profile));
    CHECK(profile.boards[Difficulty::Normal].size() == 10);
    CHECK(profile.tally.nights == 14);
    CHECK(profile.last_night == 1);
    const Achievements held = unlocked_in(profile);
    CHECK((held[Achievement::Night1] && !held[Achievement::Night2]));
    for (const Death death : core::every<Death>())
        CHECK(held[achievement_for(death)] == (profile.tally.deaths[death] > 0));
    CHECK(value_of(read_profile(write_profile(profile))) == profile);
}

TEST_CASE("The samples of format 2 open whole") {
    const Save save = value_of(read_save(sample("save-2.json")));
    CHECK(Run(save).perceive().night == 4);
    CHECK(write_save(save) + '\n' == sample("save-2.json"));

    const Replay replay = value_of(read_replay(sample("replay-2.json")));
    const Playback playback = value_of(play_back(replay));
    CHECK(playback.ending);
    CHECK(playback.verdict == replay.verdict);
    CHECK(playback.drifts.empty());

    const Profile profile = value_of(read_profile(sample("profile-2.json")));
    CHECK((!profile.unlocks.empty() && !profile.finishes.empty() && profile.settings.terrifying));
    CHECK(write_profile(profile) + '\n' == sample("profile-2.json"));
}

TEST_CASE("A reader names the field that is wrong") {
    const std::string save = write_save(bots_night(1, 2000).save());
    const auto problem = [&](const char* patch) { return problem_with(read_save(forged(save, patch))); };
    CHECK(problem("{}") == "accepted");
    CHECK(problem(R"({"state":{"stores":{"pile":-1}}})") ==
          "state.stores.pile is -1, but must be a whole number from 0 to 100000");
    CHECK_THAT(problem(R"({"state":{"traps":[{},{"uses":"3"}]}})"), ContainsSubstring("state.traps[1].uses"));
    CHECK_THAT(problem(R"({"state":{"window":{"phase":"dance"}}})"), ContainsSubstring("one of idle, warn"));
    CHECK_THAT(problem(R"({"state":{"cat":1}})"),
               ContainsSubstring(R"(in state, "cat" is not a known field)"));
    CHECK_THAT(problem(R"({"state":{"ending":"keeper"}})"), ContainsSubstring("only the last dawn"));
    CHECK_THAT(problem(R"({"state":{"hearth":{"level":0}}})"), ContainsSubstring("burn timer disagree"));
    CHECK_THAT(problem(R"({"state":{"phase":"dawn","trip":{"errand":"shed"}}})"),
               ContainsSubstring("without a night"));
    CHECK_THAT(problem(R"({"replay":{"seed":"-4"}})"), ContainsSubstring("seed is not a 64-bit number"));
    CHECK_THAT(problem(R"({"replay":{"tuning":{"food":{"cook_time":0}}}})"),
               ContainsSubstring("cook_time is 0"));
    CHECK_THAT(problem(R"({"journal":[{"event":"died","amount":99}]})"), ContainsSubstring("does not fit"));
    CHECK_THAT(problem_with(read_replay(save)), ContainsSubstring(R"(its kind is "save", not "replay")"));
}

TEST_CASE("A file from a newer format or newer rules is refused as too new") {
    const std::string save = write_save(bots_night(1, 100).save());
    for (const char* patch : {R"({"format":4})", R"({"replay":{"rules":3,"new":1},"state":{"new":1}})"}) {
        const auto result = read_save(forged(save, patch));
        REQUIRE_FALSE(result);
        CHECK(result.error().fault == core::Fault::TooNew);
    }
}

TEST_CASE("A run keeps its own tuning and a seed beyond JavaScript's numbers") {
    Tuning tuning;
    tuning.difficulties[Difficulty::Hard].start_wood = 20;
    tuning.fire.burn.hourly = -1.0 / 3;
    tuning.bargains[Command::BuildTrap].price.wood = 1;
    const Run run({.seed = 18'446'744'073'709'551'615U, .difficulty = Difficulty::Hard}, 5, tuning);
    const Run loaded(value_of(read_save(write_save(run.save()))));
    CHECK(loaded.tuning() == tuning);
    CHECK(loaded.setup() == run.setup());
    CHECK(loaded.id() == run.id());
}

/// Swaps one value of a file for another, and plays on from whatever a reader still accepts.
int survive_forgeries(int forgeries) {
    const std::array<Json, 12> odd_values{0,     1,    -1,          2,    3,       0.05,
                                          99.99, 1000, 100'000'000, true, nullptr, "dead"};
    auto random = core::Random::seeded(1);
    int accepted = 0;
    for (int forgery = 0; forgery < forgeries; forgery += 50) {
        Run played(
            {.seed = static_cast<std::uint64_t>(forgery), .opening = {.night = (forgery / 50 % 5) + 1}});
        const auto player = make_bot(BotName::Reference, played.setup());
        for (Ticks ticks = random.between(1, 8400); ticks > 0; --ticks, played.step())
            offer_turn(*player, played);
        Save save = played.save();
        save.journal.resize(2);
        save.replay.snapshots.clear();
        save.replay.moves.resize(1);
        const Json original = Json::parse(write_save(save));
        const Json leaves = original.flatten();
        for (int i = 0; i < 50; ++i) {
            Json document = original;
            const auto leaf =
                std::next(leaves.begin(), random.between(0, static_cast<int>(leaves.size()) - 1));
            document[Json::json_pointer(leaf.key())] = odd_values.at(random.next() % odd_values.size());
            const auto read = read_save(core::seal(document));
            if (!read) continue;
            ++accepted;
            Run run(*read);
            const auto bot = make_bot(BotName::Strong, played.setup());
            for (int ticks = 0; ticks < 1500; ++ticks, run.step()) {
                if (const auto command = ticks % 10 == 0 ? bot->decide(run.perceive()) : std::nullopt)
                    run.send(*command);
            }
            if (run.perceive().time > kNightLength) FAIL(leaf.key());
        }
    }
    return accepted;
}

TEST_CASE("Whatever a reader accepts is safe to play") { CHECK(survive_forgeries(250) > 50); }

TEST_CASE("Whatever a reader accepts is safe to play, at length", "[.long]") {
    CHECK(survive_forgeries(6000) > 1200);
}

}  // namespace
}  // namespace firelight
