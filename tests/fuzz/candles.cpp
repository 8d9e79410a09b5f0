#include "candles/app/app.hpp"
#include "candles/app/profile.hpp"
#include "candles/records/files.hpp"
#include "candles/records/playback.hpp"
#include "candles/rules/house/generator.hpp"
#include "engine/platform/fake_host.hpp"
#include "fuzz/fidgeting.hpp"
#include "fuzz/reader.hpp"
#include "fuzz/wandering.hpp"

namespace candles {
namespace {

using fuzz::any_of;
using fuzz::Depth;
using fuzz::expect;
using fuzz::Trial;

/// GameNet on a device that never gets it.
class NoDreamer final : public gamenet::Dreamer {
    void load(std::string_view /*model*/) override {}
    void cancel() override {}
    [[nodiscard]] gamenet::Loading loading() const override { return {}; }
    void begin(const gamenet::Beginning& /*beginning*/) override {}
    void step(const gamenet::Turn& /*turn*/) override {}
    [[nodiscard]] std::optional<gamenet::Dreamt> take() override { return std::nullopt; }
};

/// As a player who finds `key` in storage, or else who picks the file.
void visit_house(Trial& trial, std::string_view key = {}) {
    engine::FakeHost host;
    NoDreamer dreamer;
    if (!key.empty()) host.disk.entries.emplace(key, trial.text);
    const auto app = std::make_unique<App>(host, dreamer);
    if (key.empty()) app->open_file("a.json", trial.text);
    if (key == "game") app->key("enter");
    fuzz::wander(*app, trial.random);
}

core::Result<std::string> take_watched(Trial& trial) {
    const core::Result<Replay> replay = read_replay_or_save(trial.text);
    if (!replay) return replay.error();
    std::string written = write_replay(*replay);
    if (trial.depth == Depth::Read) return written;

    Playback playback(*replay);
    playback.seek(trial.random.between(0, playback.length()));
    playback.tick();
    static_cast<void>(playback.perceive());
    static_cast<void>(playback.reveal());
    if (trial.random.chance(0.1)) expect(read_replay(written));
    if (trial.depth == Depth::Page) visit_house(trial);
    return written;
}

core::Result<std::string> take_game(Trial& trial) {
    const core::Result<Save> save = read_save(trial.text);
    if (!save) return save.error();
    std::string written = write_save(*save);
    if (trial.depth == Depth::Read) return written;

    Game game(*save);
    fuzz::fidget(game, trial.random, 180);
    if (trial.random.chance(0.2)) {
        // Play may carry a figure past its range. The page then says so, and keeps the last save.
        Save later = game.save();
        expect(read_save(fit_to_write(later) ? write_save(later) : written));
    }
    Profile profile;
    enter_game(profile, {game.setup().persona, game.setup().house, game.ticks(), 1, game.slowed()},
               game.verdict().score);
    expect(read_profile(write_profile(profile)));
    if (trial.depth == Depth::Page) visit_house(trial, "game");
    return written;
}

core::Result<std::string> take_tallies(Trial& trial) {
    core::Result<Profile> profile = read_profile(trial.text);
    if (!profile) return profile.error();
    std::string written = write_profile(*profile);
    if (trial.depth == Depth::Read) return written;

    const auto persona = any_of<minds::Persona>(trial.random);
    const Ticks ticks = trial.random.between(1, 9000);
    enter_game(*profile, {.persona = persona, .ticks = ticks}, trial.random.between(4, kCandleCount));
    static_cast<void>(standings_in(*profile, ""));
    expect(read_profile(write_profile(*profile)));
    if (trial.depth == Depth::Page) visit_house(trial, "profile");
    return written;
}

/// Every persona and start, in each kind of house.
std::vector<Game> games_under_way() {
    std::vector<Game> games;
    auto random = core::Random::seeded(1);
    for (int index = 0; index < 30; ++index) {
        Setup setup{
            .key = random.next(), .persona = any_of<minds::Persona>(random), .start = any_of<Start>(random)};
        if (index % 10 == 8) setup.house = "a";
        if (index % 10 == 9) setup.own_house = std::make_shared<House>(generate_house("b"));
        Game game(setup);
        fuzz::fidget(game, random, random.between(1, 600));
        games.push_back(std::move(game));
    }
    return games;
}

/// Play goes on from a staged snapshot, so its values reach the rules.
std::vector<std::string> short_replays() {
    std::vector<std::string> seeds;
    auto random = core::Random::seeded(2);
    for (Game& game : games_under_way()) {
        if (seeds.size() % 4 != 0) game.place_kid(game.state().kid.position);
        fuzz::fidget(game, random, 120);
        seeds.push_back(write_replay(game.replay()));
    }
    seeds.push_back(write_replay(record({.limit = to_ticks(5)})));
    return seeds;
}

std::vector<std::string> short_games() {
    std::vector<std::string> seeds;
    for (const Game& game : games_under_way()) {
        Save save = game.save();
        if (seeds.size() % 8 != 0) save.replay.snapshots.clear();
        if (!save.replay.setup.own_house) seeds.push_back(write_save(save));
    }
    return seeds;
}

std::vector<std::string> some_tallies() {
    Profile profile;
    std::vector<std::string> seeds{write_profile(profile)};
    for (const minds::Persona persona : core::every<minds::Persona>()) {
        enter_game(profile,
                   {.persona = persona, .house = seeds.size() % 2 == 0 ? "a key" : "", .ticks = 5000},
                   kCandleCount);
        seeds.push_back(write_profile(profile));
    }
    return seeds;
}

const fuzz::Enlisted kWatched(
    {"candles-replay", {"candles/replay", "candles/nightmare"}, take_watched, short_replays});
const fuzz::Enlisted kGames({"candles-save", {"candles/save"}, take_game, short_games});
const fuzz::Enlisted kTallies({"candles-profile", {"candles/profile"}, take_tallies, some_tallies});

}  // namespace
}  // namespace candles
