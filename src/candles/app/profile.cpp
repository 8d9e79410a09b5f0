#include "candles/app/profile.hpp"

#include <algorithm>
#include <limits>

#include "candles/records/files.hpp"
#include "core/stored_file.hpp"

namespace candles {
namespace {

constexpr core::FileType kProfileFile{.game = kGameName, .kind = "profile", .format = 1};
constexpr int kMostGames = 1'000'000'000;
constexpr double kLatestMillisecond = 8.64e15;

}  // namespace

void fields(core::Fields& f, Tally& tally) {
    f("played", tally.played, {0, kMostGames});
    f("won", tally.won, {0, kMostGames});
    f("most_candles", tally.most_candles, {0, kCandleCount});
}

void fields(core::Fields& f, BestTime& best) {
    f("persona", best.persona);
    f.text("house", best.house, kLongestHouseKey);
    f("ticks", best.ticks, {1, std::numeric_limits<Ticks>::max()});
    f("at", best.at, {-kLatestMillisecond, kLatestMillisecond});
}

void fields(core::Fields& f, Profile& profile) {
    f.keyed("switches", profile.switches);
    f("persona", profile.persona);
    f.keyed("tallies", profile.tallies);
    f.list("best_times", profile.best_times, kMostBestTimes);
}

screens::Merit enter_game(Profile& profile, const BestTime& game, int candles_out) {
    Tally& tally = profile.tallies[game.persona];
    tally.played = std::min(tally.played + 1, kMostGames);
    tally.most_candles = std::max(tally.most_candles, candles_out);
    if (candles_out < kCandleCount) return screens::Merit::None;
    tally.won = std::min(tally.won + 1, kMostGames);

    std::vector<BestTime>& times = profile.best_times;
    const auto old = std::ranges::find_if(times, [&](const BestTime& each) {
        return each.persona == game.persona && each.house == game.house;
    });
    const bool first = old == times.end();
    if (!first && old->ticks <= game.ticks) return screens::Merit::None;
    if (!first) {
        times.erase(old);
    } else if (times.size() == kMostBestTimes) {
        const auto generated =
            std::ranges::find_if(times, [](const BestTime& each) { return !each.house.empty(); });
        times.erase(generated == times.end() ? times.begin() : generated);
    }
    times.push_back(game);
    return first ? screens::Merit::FirstWin : screens::Merit::BestTime;
}

core::PerEnum<minds::Persona, screens::Standing> standings_in(const Profile& profile,
                                                              std::string_view house) {
    core::PerEnum<minds::Persona, screens::Standing> standings;
    for (const minds::Persona persona : core::every<minds::Persona>()) {
        const Tally& tally = profile.tallies[persona];
        standings[persona] = {.played = tally.played, .won = tally.won, .most_candles = tally.most_candles};
    }
    for (const BestTime& best : profile.best_times) {
        if (best.house == house) standings[best.persona].best = best.ticks;
    }
    return standings;
}

std::string write_profile(Profile profile) {
    return core::write_file(kProfileFile, core::fields_of(profile));
}

core::Result<Profile> read_profile(std::string_view text) {
    Profile profile;
    if (auto error = core::read_file(text, kProfileFile, core::fields_of(profile))) return *error;
    return profile;
}

}  // namespace candles
