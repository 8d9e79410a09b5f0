#include "candles/app/archive.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "candles/records/files.hpp"
#include "candles/screens/words.hpp"
#include "core/names.hpp"

namespace candles {
namespace {

using engine::Vault;
using screens::Switch;

constexpr std::string_view kLastGame = "last-game";
constexpr std::array kSharedSwitches{Switch::Sound, Switch::Music, Switch::Captions, Switch::Shaking,
                                     Switch::Flashes};

Vault::Verdict judge_profile(std::string_view text) { return engine::verdict_on(read_profile(text)); }

Vault::Validator judge_game(std::optional<Save>& first_good) {
    return [&first_good](std::string_view text) {
        core::Result<Save> save = read_save(text);
        const Vault::Verdict verdict = engine::verdict_on(save);
        if (save && !first_good) first_good = std::move(*save);
        return verdict;
    };
}

std::string_view words_for(Vault::Trouble trouble, std::string_view if_newer, std::string_view if_invalid) {
    switch (trouble) {
        case Vault::Trouble::Blocked: return screens::words::kBlocked;
        case Vault::Trouble::Full: return screens::words::kFull;
        case Vault::Trouble::Newer: return if_newer;
        case Vault::Trouble::Invalid: return if_invalid;
        case Vault::Trouble::None: break;
    }
    return {};
}

std::string_view words_for(Vault::Damage damage, std::string_view if_recovered, std::string_view if_lost) {
    if (damage == Vault::Damage::None) return {};
    return damage == Vault::Damage::Lost ? if_lost : if_recovered;
}

}  // namespace

Archive::Archive(engine::Host& host)
    : host_(host),
      games_(host.storage(), "game", judge_game(stored_game_)),
      profiles_(host.storage(), "profile", judge_profile) {
    if (const auto stored = read_profile(profiles_.contents().value_or(""))) {
        profile_ = *stored;
    } else if (host.prefers_reduced_motion()) {
        profile_.switches[Switch::Shaking] = profile_.switches[Switch::Flashes] = false;
    }
    follow_site();

    if (stored_game_ && profile_.last_game == EnteredGame{game_id(*stored_game_)}) {
        stored_game_.reset();
        game_entered_ = true;
    }
}

// The site has no word on a switch that is at its default there, but going back to the default is a choice.
void Archive::follow_site() {
    const bool less_motion = host_.prefers_reduced_motion();
    const bool less_flashing = host_.access().reduced_flashing;
    if (std::exchange(less_motion_, less_motion) != less_motion)
        profile_.switches[Switch::Shaking] = !less_motion;
    if (std::exchange(less_flashing_, less_flashing) != less_flashing)
        profile_.switches[Switch::Flashes] = !less_flashing;
    for (const Switch each : kSharedSwitches)
        profile_.switches[each] = host_.shared_switch(core::name_of(each)).value_or(on(each));
}

void Archive::save() { profiles_.save(write_profile(profile_)); }

// C-IN-3
void Archive::toggle(Switch which) {
    profile_.switches[which] = !on(which);
    if (std::ranges::count(kSharedSwitches, which) > 0) host_.share_switch(core::name_of(which), on(which));
    save();
}

void Archive::choose(minds::Persona persona) {
    profile_.persona = persona;
    save();
}

void Archive::keep(Save save) {
    game_entered_ = false;
    const Vault::Verdict verdict = engine::good_if(fit_to_write(save));
    games_.save(write_save(std::move(save)), verdict);
}

void Archive::forget_game() {
    game_entered_ = false;
    games_.erase();
}

void Archive::forget_entered_game() {
    if (game_entered_ && !profiles_.owed()) forget_game();
}

void Archive::pass(double seconds) {
    profiles_.pass(seconds);
    games_.pass(seconds);
    forget_entered_game();
}

void Archive::retry() {
    profiles_.retry();
    games_.retry();
    forget_entered_game();
}

screens::Merit Archive::enter(const Game& game, bool counts, std::optional<std::int64_t> began_at) {
    damage_told_ = true;
    screens::Merit merit = screens::Merit::Uncounted;
    if (counts) {
        const Setup& setup = game.setup();
        merit = enter_game(
            profile_, {setup.persona, setup.house, game.ticks(), host_.unix_milliseconds(), game.slowed()},
            game.verdict().score);
        if (began_at) profile_.last_game = {game_id(setup, *began_at)};
        save();
    }
    host_.boards().enter(counts ? write_entry(game.replay()) : std::string());
    if (began_at) game_entered_ = true;
    forget_entered_game();
    host_.files().keep(kLastGame, write_replay(game.replay()));
    return merit;
}

std::optional<std::string> Archive::last_game() const { return host_.files().kept(kLastGame); }

std::string_view Archive::trouble() const {
    namespace words = screens::words;
    std::string_view said = words_for(profiles_.trouble(), words::kNewerProfile, words::kNotWritten);
    if (said.empty()) said = words_for(games_.trouble(), words::kNewerGame, words::kGameNotWritten);
    if (!said.empty() || damage_told_) return said;
    said = words_for(profiles_.damage(), words::kRecovered, words::kLost);
    return said.empty() ? words_for(games_.damage(), words::kGameRecovered, words::kGameLost) : said;
}

}  // namespace candles
