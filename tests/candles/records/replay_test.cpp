#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fstream>
#include <limits>
#include <sstream>

#include "candles/records/bot_game.hpp"
#include "candles/records/fields.hpp"
#include "candles/records/files.hpp"
#include "candles/records/game.hpp"
#include "candles/records/playback.hpp"
#include "core/document.hpp"

namespace candles {
namespace {

using Catch::Matchers::ContainsSubstring;
using minds::Persona;

Replay through_a_file(const Replay& replay) {
    const core::Result<Replay> read = read_replay(write_replay(replay));
    if (!read) FAIL(read.error().message);
    return *read;
}

/// Live play, by a bot with a player's hands. `watch` sees the game after every tick.
template <class Watch>
void play_live(Game& game, Ticks most, const Watch& watch) {
    bots::Bot bot =
        bots::begin_bot({.style = bots::Style::Hider, .skill = 0.9, .curious = true}, game.setup().key);
    KidInput input;
    while (!game.over() && game.ticks() < most) {
        input = game.ticks() % kTicksPerStep == 0 ? bots::decide(bot, game.perceive(), game.atlas())
                                                  : input.held();
        game.tick(input);
        watch();
    }
}

Replay a_replay() {
    static const Replay replay = [] {
        for (std::uint64_t key = 1;; ++key) {
            Replay recorded = record({.key = key, .persona = Persona::Stalker});
            if (recorded.snapshots.size() >= 3) return recorded;
        }
    }();
    return replay;
}

TEST_CASE("moves keep every input that a game takes") {
    core::Random random{1};
    std::vector<Move> moves;
    for (Ticks tick = 0; moves.size() < 2000; tick += random.between(1, kMostTicksBetweenMoves)) {
        KidInput input;
        for (double* axis : {&input.stick.x, &input.stick.z}) *axis = random.within({-1.5, 1.5});
        for (bool* button : {&input.creep, &input.blow, &input.use, &input.throw_toy})
            *button = random.chance(0.5);
        moves.push_back({tick, notched(input)});
        REQUIRE(distance(moves.back().input.stick, within_limits(input.stick)) < 0.006);
    }
    CHECK(read_moves(spell_moves(moves)) == moves);
    CHECK(spell_moves({{17, {.stick = {1, 0}, .use = true}}}) == "0114fe7f");
    CHECK(notched({.stick = {std::numeric_limits<double>::quiet_NaN(), 1}}) == KidInput{});
    for (const char* bad : {"0114fe7", "0114fe7g", "-114fe7f", "0114ff7f", "0114fe7f0004fe7f"})
        CHECK_FALSE(read_moves(bad));
}

TEST_CASE("C-GAME-7: a bot game's replay is that game, through a file too", "[C-GAME-7]") {
    Mix mix = data_mix();
    mix.limit = to_ticks(45);
    for (std::uint64_t index = 0; index < 28; ++index) {
        Config config = batch_config("replays", index, mix);
        config.persona = static_cast<Persona>(index % core::kCountOf<Persona>);
        BotGame game(config, our_atlas());
        game.play_out();
        const Replay replay = record(config);
        const Replay read = through_a_file(replay);
        CHECK((read.moves == replay.moves && read.snapshots == replay.snapshots));

        const Playback playback(read);
        CHECK(playback.drifts().empty());
        CHECK(playback.ending() == Verdict{std::string(outcome_name(game.outcome())),
                                           kCandleCount - count_lit(game.state().candles), game.ticks(),
                                           game.hash()});
    }
}

TEST_CASE("a file holds any mind that play comes to, whole") {
    for (const Persona persona : core::every<Persona>()) {
        Game game({.key = 5, .persona = persona});
        play_live(game, to_ticks(60), [&] {
            minds::Mind mind = game.mind();
            if (game.ticks() % 7 == 0) REQUIRE(core::in_range(core::fields_of(mind)));
        });
        const Replay replay = game.replay();
        CHECK(through_a_file(replay).snapshots == replay.snapshots);
    }
}

TEST_CASE("C-GAME-5: in live play the mind thinks every tick, and a seek finds any moment", "[C-GAME-5]") {
    Game game({.key = 2,
               .house = GENERATE("", "a new house"),
               .persona = GENERATE(Persona::Warden, Persona::Nightmare)});
    std::vector<std::pair<State, minds::Mind>> moments{{game.state(), game.mind()}};
    play_live(game, to_ticks(25), [&] {
        REQUIRE(game.mind().thought_at == game.state().clock - 1);
        moments.emplace_back(game.state(), game.mind());
    });

    Playback playback(through_a_file(game.replay()));
    CHECK((playback.ticks() == 0 && playback.ending() == game.verdict() && playback.drifts().empty()));
    core::Random random{1};
    for (int jump = 0; jump < 20; ++jump) {
        const Ticks tick = random.between(0, playback.length() - 1);
        playback.seek(tick);
        CHECK(playback.perceive().events.empty());
        playback.tick();
        REQUIRE(std::pair(playback.state(), playback.mind()) == moments[tick + 1]);
    }
    playback.seek(kLongestReplay);
    playback.tick();
    CHECK((playback.ended() && playback.hash() == game.hash()));
}

TEST_CASE("a percept holds the events since the last one") {
    Game game({.persona = Persona::Classic});
    game.tick({.throw_toy = true});
    game.tick({.use = true});
    CHECK(game.perceive().events.size() == 2);
    CHECK(game.perceive().events.empty());
}

TEST_CASE("a replay carries a house from a file, and its tuning") {
    Tuning tuning;
    tuning.kid.run = 5;
    Game game({.key = 1, .own_house = std::make_shared<House>(house_of("drawn")), .persona = Persona::Brute},
              tuning);
    play_live(game, to_ticks(12), [] {});
    const Playback playback(through_a_file(game.replay()));
    CHECK(playback.house() == house_of("drawn"));
    CHECK(
        (playback.tuning().kid.run == 5 && playback.ending() == game.verdict() && playback.drifts().empty()));
}

TEST_CASE("a staged game puts bodies where they fit, and its replay goes on from there") {
    Game game({.persona = Persona::Classic});
    game.place_kid({-5, 1e300});
    game.place_monster({28.5, 16.5});
    CHECK((game.staged() && game.state().monster.position == Vec2{28.5, 16.5}));
    CHECK(game.house().tile_at(game.state().kid.position) == Tile::Floor);
    play_live(game, to_ticks(5), [] {});
    CHECK(Playback(through_a_file(game.replay())).ending() == game.verdict());
}

TEST_CASE("C-GAME-8: live play has no time limit, and its replay stays within a file's", "[C-GAME-8]") {
    Tuning harmless;
    harmless.monster.sleep = to_ticks(3600);
    harmless.light.first = to_ticks(3600);
    Game game({.persona = Persona::Classic}, harmless);
    while (game.ticks() < kLongestReplay + 100) {
        const bool rests = game.ticks() < 3 * kMostTicksBetweenMoves;
        game.tick({.stick = {rests ? 0 : game.ticks() % 2 == 0 ? 0.5 : -0.5, 0}});
    }
    CHECK_FALSE(game.over());
    const Playback playback(through_a_file(game.replay()));
    CHECK((playback.length() == kLongestReplay && playback.drifts().empty()));
    CHECK(playback.ending().outcome == "unfinished");
    CHECK(playback.replay().snapshots.size() > kMostSnapshots / 2);
}

TEST_CASE("a replay from today's rules stands on its moves, whatever else it claims") {
    Replay replay = a_replay();
    const Verdict truth = replay.verdict;
    replay.snapshots[1].state.candles.fill({.lit = false, .progress = 1});
    replay.verdict.score = (truth.score + 1) % kCandleCount;
    const Playback playback(through_a_file(replay));
    CHECK(playback.ending() == truth);
    CHECK(playback.drifts() == std::vector{replay.snapshots[1].tick, truth.ticks});
}

TEST_CASE("a replay from other weights or another house goes on from each snapshot") {
    Replay replay = a_replay();
    ++(replay.*GENERATE(&Replay::weights, &Replay::house_hash));
    std::erase_if(replay.moves, [&](const Move& move) { return move.tick < replay.snapshots[0].tick - 60; });
    Playback playback(through_a_file(replay));
    CHECK(playback.ending() == replay.verdict);
    CHECK(playback.drifts() == std::vector{replay.snapshots[0].tick});
    playback.seek(replay.snapshots[0].tick - 1);
    playback.tick();
    CHECK(playback.state() == replay.snapshots[0].state);
}

TEST_CASE("a reader names what is wrong with a replay") {
    const auto complaint = [](void (*spoil)(Replay&)) {
        Replay replay = a_replay();
        spoil(replay);
        const core::Result<Replay> read = read_replay(write_replay(replay));
        return read ? "" : read.error().message;
    };
    CHECK_THAT(complaint([](Replay& replay) { replay.tuning.kid.radius = 2; }),
               ContainsSubstring("tuning.kid.radius is 2"));
    CHECK_THAT(complaint([](Replay& replay) { replay.verdict.ticks = 5; }),
               ContainsSubstring("an input comes after the end"));
    CHECK_THAT(complaint([](Replay& replay) { replay.snapshots[1].tick = 0; }),
               ContainsSubstring("out of order"));
    CHECK_THAT(complaint([](Replay& replay) { replay.setup.house.assign(201, 'x'); }),
               ContainsSubstring("at most 200 bytes"));
    CHECK_THAT(complaint([](Replay& replay) { replay.moves[1].tick = 0; }),
               ContainsSubstring("inputs is not"));
    CHECK_THAT(complaint([](Replay& replay) {
                   replay.snapshots[0].mind.errand = {.mode = minds::Mode::Check, .subject = 5};
               }),
               ContainsSubstring("in snapshots[0].mind, the subject does not suit"));
    CHECK_THAT(complaint([](Replay& replay) { replay.snapshots[0].mind.persona = Persona::Nightmare; }),
               ContainsSubstring("another persona"));

    std::string text = write_replay(a_replay());
    CHECK_FALSE(read_replay(text.substr(0, text.size() / 2)));
    text.replace(text.find("stalker"), 7, "classic");
    CHECK_THAT(read_replay(text).error().message, ContainsSubstring("checksum"));

    Replay later = a_replay();
    ++later.rules;
    CHECK(read_replay(write_replay(later)).error().fault == core::Fault::TooNew);
}

TEST_CASE("the sample of format 1 opens, and plays to its end") {
    std::ostringstream text;
    text << std::ifstream(FIRELIGHT_TEST_DATA "/candles/replay-1.json").rdbuf();
    const core::Result<Replay> replay = read_replay(text.str());
    if (!replay) FAIL(replay.error().message);
    const Playback playback(*replay);
    CHECK(playback.length() >= replay->snapshots.back().tick);
    if (replay->rules != kRulesVersion) return;
    INFO("If a game plays differently now, raise kRulesVersion.");
    CHECK(playback.drifts().empty());
}

}  // namespace
}  // namespace candles
