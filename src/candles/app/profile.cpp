#include "candles/app/profile.hpp"

#include <algorithm>
#include <limits>

#include "candles/records/files.hpp"
#include "core/stored_file.hpp"

namespace candles {
namespace {

constexpr core::FileType kProfileFile{.game = kGameName, .kind = "profile", .format = 1};
constexpr core::FileType kLaterProfileFile{.game = kGameName, .kind = "profile", .format = 2};
constexpr int kMostGames = 1'000'000'000;
constexpr double kLatestMillisecond = 8.64e15;

bool is_slowed(const BestTime& time) { return time.slowed.has_value(); }

bool same_contest(const BestTime& one, const BestTime& other) {
    return one.persona == other.persona && one.house == other.house;
}

auto first_to_give_way(std::vector<BestTime>& times, const BestTime& to) {
    if (to.slowed) return std::ranges::find_if(times, is_slowed);
    const auto generated =
        std::ranges::find_if(times, [](const BestTime& each) { return !each.house.empty(); });
    return generated == times.end() ? times.begin() : generated;
}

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
    f.if_held("slowed", best.slowed);
}

void fields(core::Fields& f, EnteredGame& game) { f.hex("id", game.id); }

void fields(core::Fields& f, Profile& profile) {
    f.keyed("switches", profile.switches);
    f("persona", profile.persona);
    f.keyed("tallies", profile.tallies);
    f.list("best_times", profile.best_times, kMostBestTimes);
    f.if_held("last_game", profile.last_game);
}

bool keep_time(std::vector<BestTime>& times, const BestTime& time) {
    if (time.ticks < 1) return false;  // Only an edited save is won at once, and the profile would not read.
    auto old = std::ranges::find_if(times, [&](const BestTime& each) {
        return same_contest(each, time) && is_slowed(each) == is_slowed(time);
    });
    if (old != times.end() && old->ticks <= time.ticks) return false;
    if (old == times.end() && times.size() == kMostBestTimes) {
        old = first_to_give_way(times, time);
        if (old == times.end()) return false;
    }
    if (old != times.end()) times.erase(old);
    times.push_back(time);
    return true;
}

screens::Merit enter_game(Profile& profile, const BestTime& game, int candles_out) {
    Tally& tally = profile.tallies[game.persona];
    tally.played = std::min(tally.played + 1, kMostGames);
    tally.most_candles = std::max(tally.most_candles, candles_out);
    if (candles_out < kCandleCount) return screens::Merit::None;
    tally.won = std::min(tally.won + 1, kMostGames);

    const bool first = std::ranges::none_of(profile.best_times,
                                            [&](const BestTime& each) { return same_contest(each, game); });
    if (!keep_time(profile.best_times, game)) return screens::Merit::None;
    if (first) return screens::Merit::FirstWin;
    return game.slowed ? screens::Merit::BestSlowedTime : screens::Merit::BestTime;
}

core::PerEnum<minds::Persona, screens::Standing> standings_in(const Profile& profile,
                                                              std::string_view house) {
    core::PerEnum<minds::Persona, screens::Standing> standings;
    for (const minds::Persona persona : core::every<minds::Persona>()) {
        const Tally& tally = profile.tallies[persona];
        standings[persona] = {.played = tally.played, .won = tally.won, .most_candles = tally.most_candles};
    }
    for (const BestTime& best : profile.best_times) {
        if (best.house != house) continue;
        if (best.slowed) {
            standings[best.persona].best_slowed = {best.ticks, *best.slowed};
        } else {
            standings[best.persona].best = best.ticks;
        }
    }
    return standings;
}

std::string write_profile(Profile profile) {
    const bool later = profile.last_game || std::ranges::any_of(profile.best_times, is_slowed);
    return core::write_file(later ? kLaterProfileFile : kProfileFile, core::fields_of(profile));
}

core::Result<Profile> read_profile(std::string_view text) {
    Profile profile;
    if (auto error = core::read_file(text, kLaterProfileFile, core::fields_of(profile))) return *error;
    return profile;
}

}  // namespace candles
