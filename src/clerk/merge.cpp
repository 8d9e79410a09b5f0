#include "clerk/merge.hpp"

#include <algorithm>
#include <array>

#include "afterglass/app/preferences_file.hpp"
#include "candles/records/files.hpp"
#include "clerk/settings.hpp"
#include "clerk/standings.hpp"
#include "clerk/stories.hpp"
#include "firelight/records/files.hpp"

namespace clerk {
namespace {

/// As the game starts one, so that an import turns on no shaking that the device has asked to do without.
candles::Profile fresh_candles_profile(bool calm) {
    using candles::screens::Switch;
    candles::Profile profile;
    profile.switches[Switch::Shaking] = profile.switches[Switch::Flashes] = !calm;
    return profile;
}

Holdings open_holdings(Desk& desk) {
    using afterglass::screens::Preferences;
    return {{desk.open_both<firelight::Profile>(keys::kFirelightProfile, firelight::read_profile), {}},
            {desk.open_both<candles::Profile>(keys::kCandlesProfile, candles::read_profile),
             fresh_candles_profile(desk.picks.calm)},
            {desk.open_both<Preferences>(keys::kPreferences, afterglass::read_preferences), {}}};
}

std::optional<std::uint64_t> last_game_in(const Progress& device) {
    const auto text = device.texts.find(keys::kCandlesProfile);
    if (text == device.texts.end()) return std::nullopt;
    const core::Result<candles::Profile> profile = candles::read_profile(text->second);
    return profile && profile->last_game ? std::optional(profile->last_game->id) : std::nullopt;
}

int size_of(const auto& list) { return static_cast<int>(list.size()); }

/// Joins what is offered into a list, and answers how many of its entries are new or better for it.
template <class Item>
int take_in(std::vector<Item>& list, const std::vector<Item>& offered) {
    const std::vector<Item> before = joined(list, {});
    std::vector<Item> after = joined(list, offered);
    if (after == before) return 0;
    list = std::move(after);
    return static_cast<int>(std::ranges::count_if(
        list, [&](const Item& item) { return std::ranges::find(before, item) == before.end(); }));
}

void merge_standings(Desk& desk, firelight::Profile& profile, const firelight::Profile& offered) {
    int rows = 0;
    int gained = 0;
    for (const auto difficulty : core::every<firelight::Difficulty>()) {
        rows += size_of(offered.boards[difficulty]);
        gained += take_in(profile.boards[difficulty], offered.boards[difficulty]);
    }
    desk.sum(Game::Firelight, Sum::Of::Scores, rows, gained);
    desk.sum(Game::Firelight, Sum::Of::Achievements, size_of(offered.unlocks),
             take_in(profile.unlocks, offered.unlocks));
    desk.sum(Game::Firelight, Sum::Of::Records, size_of(offered.finishes),
             take_in(profile.finishes, offered.finishes));
}

void merge_standings(Desk& desk, candles::Profile& profile, const candles::Profile& offered) {
    desk.sum(Game::Candles, Sum::Of::BestTimes, size_of(offered.best_times),
             take_in(profile.best_times, offered.best_times));
    for (const auto persona : core::every<candles::minds::Persona>()) {
        int& most = profile.tallies[persona].most_candles;
        most = std::max(most, offered.tallies[persona].most_candles);
    }
}

int games_in(const candles::Profile& profile) {
    int games = 0;
    for (const candles::Tally& tally : profile.tallies.values)
        games = std::min(games + tally.played, kMostCount);
    return games;
}

void merge_tallies(Desk& desk, Holdings& holdings) {
    auto& [night, game, keep] = holdings;
    const auto [here, offer] = desk.open_both<Ledger>(keys::kLedger, read_ledger);
    if (here.newer || offer.newer) return;
    Ledger own = here.file.value_or(Ledger{});
    Ledger other = offer.file.value_or(Ledger{});
    settle(own, desk.here.device, counts_in(night.before));
    settle(own, desk.here.device, counts_in(game.before));
    if (night.offered()) settle(other, desk.offer.device, counts_in(*night.offered()));
    if (game.offered()) settle(other, desk.offer.device, counts_in(*game.offered()));

    // Against a total that cannot be read or raised, new shares would hide what is played here later.
    for (auto& [device, counts] : other) {
        std::erase_if(counts, [&](const auto& count) {
            return (night.here.newer && count.first.starts_with(firelight::kGameName)) ||
                   (game.here.newer && count.first.starts_with(candles::kGameName));
        });
    }
    const Ledger ledger = joined(own, other);
    if (shares_in(ledger) > kMostShares) return desk.note(Side::Offer, keys::kLedger, Unread::Why::Damaged);
    if (ledger != own) desk.write(keys::kLedger, write_ledger(ledger));
    if (!night.here.newer) take_totals(night.after, ledger);
    if (!game.here.newer) take_totals(game.after, ledger);

    desk.sum(Game::Firelight, Sum::Of::Nights, night.offered() ? night.offered()->tally.nights : 0,
             night.after.tally.nights - night.before.tally.nights);
    desk.sum(Game::Candles, Sum::Of::Games, game.offered() ? games_in(*game.offered()) : 0,
             games_in(game.after) - games_in(game.before));
}

/// The profile must know which nights of the run in hand the tally has already, or they would count again.
void follow_run(Holding<firelight::Profile>& holding, const Shelved& run) {
    firelight::Profile& profile = holding.after;
    const firelight::Profile* offered = holding.offered();
    if (offered && offered->last_run == run.identity &&
        (profile.last_run != offered->last_run || profile.last_night < offered->last_night)) {
        profile.last_run = offered->last_run;
        profile.last_night = offered->last_night;
    }
    // Or it would be read as a profile of format 1.
    if (profile.tally.nights > 0) profile.last_night = std::max(profile.last_night, 1);
}

void follow_run(Holding<candles::Profile>& holding, const Shelved& game) {
    const candles::Profile* offered = holding.offered();
    if (offered && offered->last_game && offered->last_game->id == game.identity)
        holding.after.last_game = offered->last_game;
}

/// A profile is written with its run even if it is the same, so that an undo takes the two back together.
template <class File>
void write_back(Desk& desk, std::string_view key, const Holding<File>& holding, std::string (*write)(File),
                bool run_changed = false) {
    if (!holding.here.newer && (run_changed || holding.after != holding.before))
        desk.write(key, write(holding.after));
}

}  // namespace

Review merge(const Progress& here, const Progress& offer, const Picks& picks) {
    Desk desk(here, offer, picks);
    const Shelved run = shelve(desk, Game::Firelight, Shelf::Of::Run, std::array{keys::kRun}, firelight_run);
    const Shelved game = shelve(desk, Game::Candles, Shelf::Of::Run, std::array{keys::kGame}, candles_game,
                                last_game_in(here));
    shelve(desk, Game::Firelight, Shelf::Of::Replay, std::array{keys::kLastRun}, firelight_replay);
    shelve(desk, Game::Candles, Shelf::Of::Replay, std::array{keys::kLastGame}, candles_replay);
    shelve(desk, Game::Afterglass, Shelf::Of::Keep, keys::kSlots, afterglass_keep);

    Holdings holdings = open_holdings(desk);
    if (const auto* offered = holdings.firelight.offered())
        merge_standings(desk, holdings.firelight.after, *offered);
    if (const auto* offered = holdings.candles.offered())
        merge_standings(desk, holdings.candles.after, *offered);
    merge_tallies(desk, holdings);
    merge_settings(desk, holdings);
    follow_run(holdings.firelight, run);
    follow_run(holdings.candles, game);

    write_back(desk, keys::kFirelightProfile, holdings.firelight, firelight::write_profile, run.changed);
    write_back(desk, keys::kCandlesProfile, holdings.candles, candles::write_profile, game.changed);
    write_back(desk, keys::kPreferences, holdings.afterglass, afterglass::write_preferences);
    return std::move(desk.review);
}

Progress after_writes(Progress here, const Review& review) {
    for (const Write& write : review.writes) {
        if (write.spared) here.texts.erase(spare_of(write.key));
        here.texts[write.key] = write.text;
        if (write.text.empty()) here.texts.erase(write.key);
    }
    return here;
}

}  // namespace clerk
